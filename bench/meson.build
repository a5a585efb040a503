bench_dep = declare_dependency(
  link_with: static_library(
    'sg-bench',
    'sg-contender.c',
    'sg-distance.c',
    'sg-match.c',
    'sg-model.c',
    'sg-plain.c',
    dependencies: ai_dep,
  ),
  include_directories: '.',
  dependencies: ai_dep,
)

pupil_dep = declare_dependency(
  link_with: static_library('sg-pupil', 'sg-pupil.c', dependencies: learn_dep),
  include_directories: '.',
  dependencies: learn_dep,
)

# The tests link those libraries, but run none of the programs.
if not get_option('benchmarks')
  subdir_done()
endif

foreach name : ['cancel', 'even', 'fit', 'match', 'perft', 'train']
  executable('bench-' + name, 'bench-' + name + '.c', dependencies: bench_dep)
endforeach

executable('bench-review', 'bench-review.c', dependencies: [activities_dep, bench_dep])
foreach name : ['board', 'window']
  executable('bench-' + name, 'bench-' + name + '.c', 'sg-stage.c', dependencies: app_dep)
endforeach
if cc.has_function('mallinfo2')
  executable('bench-record', 'bench-record.c', dependencies: formats_dep)
endif
executable('bench-pairing', 'bench-pairing.c', dependencies: tournament_dep)
executable('make-puzzles', 'make-puzzles.c', dependencies: [bench_dep, course_dep])
executable('fill-store', 'fill-store.c', dependencies: player_dep)
executable('bench-practice', 'bench-practice.c', dependencies: pupil_dep)
