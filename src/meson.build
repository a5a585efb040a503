# Each layer is a static library that links only the layers that it names.
subdir('util')
subdir('engine')
subdir('ai')
subdir('model')
subdir('paint')
subdir('cli')
subdir('ui')
