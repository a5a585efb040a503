paint_deps = [engine_dep, cairo_dep, pango_dep, rsvg_dep, math_dep]

paint_lib = static_library(
  'sg-paint',
  'sg-arrow.c',
  'sg-brush.c',
  'sg-export.c',
  'sg-geometry.c',
  'sg-grain.c',
  'sg-ground.c',
  'sg-highlights.c',
  'sg-item.c',
  'sg-motion.c',
  'sg-painter.c',
  'sg-pieces.c',
  'sg-scene.c',
  'sg-sprites.c',
  'sg-theme.c',
  'sg-trails.c',
  gnome.compile_resources(
    'sg-art-resources',
    data_dir / 'art' / 'art.gresource.xml',
    source_dir: data_dir / 'art',
    c_name: 'sg_art',
  ),
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
