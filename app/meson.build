# From the programs to the library, so that an install works wherever it is put.
app_rpath = '$ORIGIN'
foreach folder : get_option('bindir').split('/')
  app_rpath = app_rpath / '..'
endforeach
app_rpath = app_rpath / get_option('libdir')

subdir('cli')
