<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sheen.Editor</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sheen</name>
  <summary>Build visual effects from nodes</summary>
  <description>
    <p>
      Sheen is a node-graph effect compositor, for building glass, ice, mirrors, ink and post
      effects without an engine. One graph holds materials, scene passes and post, and compiles into
      OpenGL passes.
    </p>
    <p>
      Edit a graph live, save it as JSON, and render or test it from the command line. Nodes of your
      own can be written in GLSL or in C.
    </p>
  </description>
  <launchable type="desktop-id">org.sheen.Editor.desktop</launchable>
  <provides>
    <binary>sheen-editor</binary>
  </provides>
  <recommends>
    <control>pointing</control>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1"/>
</component>
