sources = files(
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
  'sg-scenery.c',
  'sg-sprites.c',
  'sg-theme.c',
  'sg-trails.c',
)
sources += gnome.compile_resources(
  'sg-art-resources',
  data_dir / 'art' / 'art.gresource.xml',
  source_dir: data_dir / 'art',
  c_name: 'sg_art',
)
