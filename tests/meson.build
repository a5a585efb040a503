test_env = environment()
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / 'leaks.supp', 'print_suppressions=0', separator: ':')
test_env.set('SEKIZGEN_BUILD', meson.project_build_root())
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.set('PYTHONUTF8', '1')
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())

support_dep = declare_dependency(
  link_with: static_library('sg-test', 'support/sg-test.c', dependencies: engine_dep),
  include_directories: 'support',
)

# None of these has a display, or links GTK.
unit_tests = {
  'util': [util_dep, ['file', 'language', 'refresh', 'text']],
  'engine': [engine_dep, ['judge', 'notation', 'properties', 'vectors']],
  'paint': [paint_dep, ['paint']],
  'game': [words_dep, ['game', 'setup', 'variations']],
  'lists': [lists_dep, ['class-list', 'workbooks']],
  'tournament': [tournament_dep, ['crosstable', 'events', 'pairing']],
  'formats': [formats_dep, ['game-file', 'mailed', 'seat-changes']],
  'player': [activities_dep, ['library']],
  'play': [play_dep, ['turn']],
  'gestures': [[gestures_dep, learn_dep], ['dragging', 'fingers', 'lit']],
  'pen': [pen_dep, ['pen']],
  'course': [course_dep, ['course', 'drill', 'journey', 'proofs', 'set']],
  'store': [learn_dep, ['backups', 'failures']],
  'migration': [[learn_dep, migration_dep], ['homes']],
  'paper': [paper_dep, ['cut-out', 'pages', 'solutions']],
  'learn': [pupil_dep, ['drills', 'obeying', 'puzzles', 'tutor']],
  'activities': [table_dep, ['again', 'animal', 'annotating', 'attempts', 'bin', 'carrying', 'coach', 'copying', 'diagnosis', 'editor', 'enrolment', 'exercises', 'games', 'judging', 'learning', 'live-game', 'lock', 'navigator', 'needs', 'nothing-lost', 'opponents', 'path', 'players', 'position-editor', 'print-order', 'released', 'report', 'results', 'review', 'seats', 'session', 'sets', 'stars', 'table', 'timed-game', 'tournament']],
}

# One target compiles them all, so that they share a precompiled header.
test_sources = []
foreach layer, entry : unit_tests
  foreach name : entry[1]
    test_sources += layer / 'test-' + name + '.c'
  endforeach
endforeach
test_objects = static_library(
  'test-objects',
  test_sources,
  c_pch: gio_pch,
  dependencies: [support_dep, table_dep, pupil_dep],
  build_by_default: false,
)

foreach layer, entry : unit_tests
  foreach name : entry[1]
    program = executable(
      'test-' + name,
      objects: test_objects.extract_objects(layer / 'test-' + name + '.c'),
      dependencies: [support_dep, entry[0]],
    )
    test(name, program, suite: layer, env: test_env, protocol: 'tap', timeout: 180)
  endforeach
endforeach

# The system's Python is the one that has the GLib bindings.
python = find_program('/usr/bin/python3', 'python3')
headless = find_program('window/headless')

foreach name, suite : {'cli': 'cli', 'store': 'cli', 'print': 'cli', 'project': 'project', 'layout': 'project'}
  script = files(suite / 'test_' + name + '.py')
  test(name, python, args: script, suite: suite, env: test_env, protocol: 'tap', timeout: 300)
endforeach

# The window's cases that CI repeats on the newest toolkit, by words of their names. Between them
# they visit every page, and use what differs between the toolkit's versions.
window_sample = {
  'access': ['announcements', 'not_mirrored', 'controls_in_turkish', 'full_screen'],
  'board': ['reduced_motion'],
  'class': ['family_by_keyboard', 'correcting_a_workbook', 'the_lock'],
  'library': ['fall_through_a_dialog', 'waits_under_a_dialog'],
  'monkey': ['random_input'],
  'paper': ['refused'],
  'play': ['scale_two'],
  'saving': ['bad_input'],
  'sight': ['high_contrast'],
  'store': ['bin_by_keyboard', 'offers_its_copy'],
  'table': ['setting_the_table', 'taking_over', 'face_to_face'],
  'tournament': ['by_keyboard'],
  'wall': ['sizes', 'nothing_else'],
}
screens = {'sight': 'SCREEN=1440x1320x24', 'tournament': 'SCREEN=1920x1080x24', 'wall': 'SCREEN=3840x2160x24'}

# Each has a desktop of its own. The longest come first.
foreach name : ['access', 'monkey', 'practice', 'play', 'library', 'learn', 'referee', 'saving', 'store', 'sight', 'exercises', 'sound', 'speech', 'paper', 'wall', 'table', 'tournament', 'class', 'touch', 'pen', 'board']
  script = files('window' / 'test_' + name + '.py')
  command = [screens.get(name, []), headless.full_path(), python.full_path(), script]
  foreach suite, cases : {'window': [], 'sample': window_sample.get(name, [])}
    if suite == 'window' or cases.length() > 0
      test(
        name,
        find_program('env'),
        args: [command, cases],
        suite: suite,
        env: test_env,
        protocol: 'tap',
        priority: 1,
        timeout: 900,
      )
    endif
  endforeach
endforeach

add_test_setup('all', exclude_suites: 'sample', is_default: true)
add_test_setup('sample', exclude_suites: ['window', 'project'], env: {'MONKEY_ROUNDS': '1', 'TEST_STRIDE': '4'})

# Without the option they are only compiled, so that the compiler and the linters see them.
if get_option('fuzzers')
  foreach name : ['position', 'move', 'record', 'pupils', 'workbook', 'setup', 'lesson', 'puzzles', 'set', 'crosstable', 'tournament']
    executable(
      'fuzz-' + name,
      'fuzz/fuzz-parsers.c',
      c_args: '-DSG_FUZZ_TARGET="@0@"'.format(name),
      link_args: '-fsanitize=fuzzer',
      dependencies: pen_dep,
    )
  endforeach
else
  static_library('fuzz-parsers', 'fuzz/fuzz-parsers.c', dependencies: pen_dep)
endif

subdir('ai')
