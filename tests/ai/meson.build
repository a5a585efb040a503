ai_samples = static_library('sg-samples', 'sg-samples.c', dependencies: [support_dep, bench_dep])

foreach name : ['computer', 'evaluation', 'generator', 'matches', 'ratings', 'why']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: ai_samples,
    dependencies: [support_dep, bench_dep],
  )
  test(name, program, suite: 'ai', env: test_env, protocol: 'tap', timeout: 180)
endforeach
