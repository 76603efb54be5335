data_folder = get_option('datadir')

install_man('sheen.1')
install_data('sheen.1', rename: 'sheen-embed.1', install_dir: get_option('mandir') / 'man1')
install_data('completion.bash', rename: 'sheen', install_dir: data_folder / 'bash-completion' / 'completions')
install_data('render.sbatch', install_dir: data_folder / 'sheen')
install_subdir('../../plugins/embedding', install_dir: data_folder / 'sheen' / 'sdk')
install_subdir(
  '../../plugins/samples',
  install_dir: data_folder / 'sheen' / 'sdk',
  exclude_files: 'meson.build',
)
install_subdir('../../nodes', install_dir: data_folder / 'sheen' / 'sdk', exclude_files: 'meson.build')
install_subdir('../../docs', install_dir: data_folder / 'doc' / 'sheen', strip_directory: true)
meson.add_install_script('relink-manual.sh', data_folder, get_option('includedir'))

if is_variable('sheen_editor')
  install_data('sheen.1', rename: 'sheen-editor.1', install_dir: get_option('mandir') / 'man1')
  install_data('org.sheen.Editor.desktop', install_dir: data_folder / 'applications')
  install_data('org.sheen.Editor.metainfo.xml', install_dir: data_folder / 'metainfo')
  install_data(
    '../editor/data/icons/org.sheen.Editor.svg',
    install_dir: data_folder / 'icons' / 'hicolor' / 'scalable' / 'apps',
  )
endif
