# Each folder but common/ is one module, which sees nothing of Sheen but the plugin header.
modules = {
  'blur': [
    'bloom.c',
    'bloom.glsl',
    'blur.c',
    'depth_of_field.c',
    'depth_of_field.glsl',
    'disc.glsl',
    'gaussian.c',
    'gaussian.glsl',
    'grid.c',
    'plugin.c',
    'pyramid.c',
    'sharpen.c',
    'sharpen.glsl',
    'spread.c',
    'survey.c',
    'survey.glsl',
  ],
  'bump': ['bump.c', 'bump.glsl', 'normal_blend.c', 'normal_blend.glsl', 'plugin.c'],
  'color': [
    'blend.c',
    'blend.glsl',
    'chroma_key.c',
    'chroma_key.glsl',
    'grade.c',
    'grade.glsl',
    'hsv.c',
    'hsv.glsl',
    'hsv_to_rgb.c',
    'plugin.c',
    'ramp.c',
    'rgb_to_hsv.c',
    'tone_map.c',
    'tone_map.glsl',
    'vignette.c',
    'vignette.glsl',
  ],
  'copies': ['copies.c', 'plugin.c', 'repeat.c', 'scatter.c'],
  'cubemap': ['capture.c', 'face_names.c', 'plugin.c', 'sample.c', 'sample.glsl', 'source.c', 'source.glsl'],
  'environment': ['plugin.c', 'sky.c', 'sky.glsl', 'studio.c', 'studio.glsl'],
  'feedback': ['feedback.c', 'feedback.glsl'],
  'field': ['checker.c', 'checker.glsl', 'geometry.c', 'plugin.c', 'sample.c', 'time.c', 'uv_transform.c'],
  'fog': ['fog.c', 'fog.glsl'],
  'fresnel': ['fresnel.c', 'fresnel.glsl'],
  'glsl': ['function.c', 'glsl.c', 'shadertoy.c', 'shadertoy_after.glsl', 'shadertoy_before.glsl'],
  'grab': ['grab.c', 'grab.glsl'],
  'image': ['image.c', 'picture.c', 'plugin.c', 'video.c'],
  'isf': [
    'corners.glsl',
    'fragment.glsl',
    'inputs.c',
    'isf.c',
    'output.glsl',
    'passes.c',
    'prelude.glsl',
    'shader.c',
    'stage.c',
    'vertex.glsl',
  ],
  'lambert': ['lambert.c', 'lambert.glsl'],
  'lut': ['cube_file.c', 'lut.c', 'lut.glsl'],
  'mask_blend': ['mask_blend.c', 'mask_blend.glsl'],
  'math': [
    'clamp.c',
    'combine.c',
    'math.c',
    'mix.c',
    'plugin.c',
    'remap.c',
    'smoothstep.c',
    'split.c',
    'value.c',
  ],
  'mirror': ['mirror.c', 'mirror.glsl'],
  'model': ['model.c', 'model.glsl'],
  'normal_map': ['normal_map.c', 'normal_map.glsl'],
  'pattern': [
    'gradient.c',
    'gradient.glsl',
    'lattice.c',
    'noise.c',
    'plugin.c',
    'shape.c',
    'shape.glsl',
    'voronoi.c',
  ],
  'pbr': ['pbr.c'],
  'post': [
    'chromatic_aberration.c',
    'chromatic_aberration.glsl',
    'dither.c',
    'dither.glsl',
    'grain.c',
    'grain.glsl',
    'plugin.c',
    'transform.c',
    'transform.glsl',
  ],
  'projector': [
    'ink.c',
    'ink.glsl',
    'paint.c',
    'paint.glsl',
    'plugin.c',
    'projector.c',
    'projector.glsl',
    'splats.c',
  ],
  'reflect': ['reflect.c', 'reflect.glsl'],
  'refract': ['refract.c', 'refract.glsl'],
  'scene': ['camera.c', 'group.c', 'light.c', 'mesh.c', 'object.c', 'plugin.c', 'render.c', 'skybox.c'],
  'scene_depth': ['scene_depth.c', 'scene_depth.glsl'],
  'text': ['lettering.c', 'text.c', 'text.glsl'],
}

node_dependencies = [plugin_sdk, cglm, libm]

node_common = static_library(
  'node-common',
  'common/aspect.c',
  'common/display.c',
  'common/environment.c',
  'common/pbr.c',
  'common/random.c',
  'common/shapes.c',
  embed.process('common/aspect.glsl', 'common/display.glsl', 'common/random.glsl'),
  embed.process('common/environment.glsl', 'common/pbr.glsl'),
  dependencies: node_dependencies,
  gnu_symbol_visibility: 'hidden',
)

glsl_text = declare_dependency(
  link_with: static_library(
    'glsl-text',
    'common/tokens.c',
    'common/lenient.c',
    dependencies: [glib, libm],
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: glib,
)

isf_header = declare_dependency(
  link_with: static_library(
    'isf-header',
    'isf/formula.c',
    'isf/header.c',
    dependencies: node_dependencies + [glib, json_c],
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: [glib, json_c],
)

model_libraries = [
  glib,
  dependency('assimp', include_type: 'system'),
  dependency('libxxhash', include_type: 'system'),
]
model_files = declare_dependency(
  link_with: static_library(
    'model-files',
    'common/model/import.c',
    'common/model/import_material.c',
    'common/model/import_part.c',
    'common/model/meshes.c',
    'common/model/nesting.c',
    'common/model/parse.c',
    'common/model/surface.c',
    'common/model/vertex_set.c',
    'common/model/whole_file.c',
    dependencies: node_dependencies + model_libraries,
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: model_libraries,
)

# What a module links besides.
libraries = {
  'glsl': [glsl_text],
  'isf': [glsl_text, isf_header],
  'lut': [glib],
  'model': [model_files],
  'scene': [model_files],
  'text': [
    dependency('pangocairo', include_type: 'system'),
    # GObject's types cannot be unloaded.
    declare_dependency(link_args: '-Wl,-z,nodelete'),
  ],
}

node_modules = []
foreach name, file_names : modules
  sources = []
  foreach file_name : file_names
    path = name / file_name
    sources += path.endswith('.c') ? files(path) : embed.process(path)
  endforeach
  node_modules += shared_module(
    name,
    sources,
    name_prefix: '',
    dependencies: node_dependencies + libraries.get(name, []),
    link_with: node_common,
    link_args: '-Wl,--no-undefined',
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: get_option('libdir') / bundled_folder,
  )
endforeach
