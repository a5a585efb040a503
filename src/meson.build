subdir('engine')
subdir('model')
