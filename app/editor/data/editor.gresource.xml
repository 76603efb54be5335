<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sheen/Editor">
    <file>empty.json</file>
    <file>new.json</file>
    <file>stage.json</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/sheen/Editor/icons/scalable/actions">
    <file alias="org.sheen.Editor.svg">icons/org.sheen.Editor.svg</file>
    <file alias="sheen-arrange-symbolic.svg">icons/sheen-arrange-symbolic.svg</file>
    <file alias="sheen-key-symbolic.svg">icons/sheen-key-symbolic.svg</file>
    <file alias="sheen-move-symbolic.svg">icons/sheen-move-symbolic.svg</file>
    <file alias="sheen-no-key-symbolic.svg">icons/sheen-no-key-symbolic.svg</file>
  </gresource>
</gresources>
