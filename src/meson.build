subdir('engine')
subdir('ai')
