# Each layer is a static library that links only the layers before it.
subdir('engine')
subdir('model')
subdir('paint')
subdir('cli')
subdir('ui')
