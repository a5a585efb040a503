test_env = environment()
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())

support_dep = declare_dependency(
  link_with: static_library('sg-test', 'support/sg-test.c', dependencies: engine_dep),
  include_directories: 'support',
)

unit_tests = {
  'engine': [engine_dep, ['judge', 'notation', 'properties', 'vectors']],
}

foreach layer, entry : unit_tests
  foreach name : entry[1]
    program = executable(
      'test-' + name,
      layer / 'test-' + name + '.c',
      dependencies: [support_dep, entry[0]],
    )
    test(name, program, suite: layer, env: test_env, protocol: 'tap', timeout: 180)
  endforeach
endforeach

subdir('ai')
