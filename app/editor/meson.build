editor_sources = files(
  'canvas/actions.c',
  'canvas/canvas.c',
  'canvas/clipboard.c',
  'canvas/diagram.c',
  'canvas/drop.c',
  'canvas/frames.c',
  'canvas/fuzzy.c',
  'canvas/geometry.c',
  'canvas/keyboard.c',
  'canvas/layout.c',
  'canvas/minimap.c',
  'canvas/paint.c',
  'canvas/paint_box.c',
  'canvas/panels.c',
  'canvas/picker.c',
  'canvas/pointer.c',
  'canvas/search.c',
  'canvas/tool_move.c',
  'canvas/tool_sweep.c',
  'canvas/tool_value.c',
  'canvas/tool_wire.c',
  'canvas/view.c',
  'document/document.c',
  'document/drafts.c',
  'document/file.c',
  'document/focus.c',
  'document/port_files.c',
  'inspector/code_view.c',
  'inspector/color_picker.c',
  'inspector/file_kinds.c',
  'inspector/gradient.c',
  'inspector/gradient_editor.c',
  'inspector/graph_page.c',
  'inspector/input_row.c',
  'inspector/inputs.c',
  'inspector/inspector.c',
  'inspector/node_page.c',
  'inspector/number.c',
  'inspector/passes_page.c',
  'inspector/text_entry.c',
  'pen.c',
  'render/display.c',
  'render/export_job.c',
  'render/preview.c',
  'render/renderer.c',
  'render/studio.c',
  'render/worker.c',
  'timeline/lanes.c',
  'timeline/timeline.c',
  'viewer/camera.c',
  'viewer/handles.c',
  'viewer/handles_drag.c',
  'viewer/picture.c',
  'viewer/pointer.c',
  'viewer/viewer.c',
  'widgets.c',
  'window/application.c',
  'window/export.c',
  'window/files.c',
  'window/menus.c',
  'window/plugins.c',
  'window/preferences.c',
  'window/recovery.c',
  'window/saving.c',
  'window/shortcuts.c',
  'window/welcome.c',
  'window/window.c',
  'window/workspace.c',
)

editor_resources = import('gnome').compile_resources(
  'editor-resources',
  'data/editor.gresource.xml',
  source_dir: 'data',
  c_name: 'editor',
  extra_args: '--manual-register',
)

editor_dependencies = [app_common, adwaita, source_view, cglm]

# All but main(), so that the tests can look inside the windows that they drive.
editor = declare_dependency(
  link_with: static_library(
    'editor',
    editor_sources,
    editor_resources,
    # The compiled resources are one long string.
    c_args: '-Wno-overlength-strings',
    dependencies: editor_dependencies,
  ),
  include_directories: '.',
  dependencies: editor_dependencies,
)

sheen_editor = executable(
  'sheen-editor',
  'main.c',
  c_args: '-DSHEEN_EXAMPLES_FROM_PROGRAMS="@0@"'.format(examples_from_programs),
  dependencies: editor,
  install: true,
  install_rpath: app_rpath,
)

# As in an install, the editor is to be found beside sheen, and the examples from the editor.
run_command('ln', '-sfn', '../editor/sheen-editor', meson.current_build_dir() / '../cli/sheen-editor', check: true)
examples_link = meson.current_build_dir() / examples_from_programs
run_command('mkdir', '-p', import('fs').parent(examples_link), check: true)
run_command('ln', '-sfn', meson.project_source_root() / 'examples', examples_link, check: true)
