/* Drags on the position editor's board. */
#include "activities/editor/sg-editor-gestures.h"
#include "util/sg-object.h"

/* A stone laps over the edges beside its square, and its very rim is theirs. */
#define STONE_REACH 0.19
/* How far from a stop, or from a tile's centre, a drag still counts for it. */
#define STOP_REACH 0.45
#define TILE_REACH 0.7

struct _SgEditorGestures
{
  GObject parent_instance;

  SgPositionEditor *editor;
  /* The stone in hand, or SG_NOWHERE. */
  SgStop stone;
  SgVec finger;
  /* Empty unless it is being drawn. */
  SgStroke stroke;
  /* The sketch's paths, and a dot on each edge. */
  SgArc ink[SG_PATHS_PER_TILE + SG_N_EDGES];
};

G_DEFINE_FINAL_TYPE (SgEditorGestures, sg_editor_gestures, G_TYPE_OBJECT)

static SgVec
find_centre (SgEditorGestures *self, SgSpot spot)
{
  return sg_spot_centre (spot, sg_position_editor_get_position (self->editor)->mover);
}

static SgSpot
find_nearest (SgEditorGestures *self, SgVec at, SgSpotSet spots, double reach)
{
  return sg_spots_find_nearest (spots, at, reach,
                                sg_position_editor_get_position (self->editor)->mover);
}

static SgSpotSet
list_tiles (void)
{
  return sg_board_places () | sg_spots_of (SG_SPOT_SWAP_TILE);
}

static SgSpot
find_tile (SgEditorGestures *self)
{
  return find_nearest (self, sg_stroke_find_middle (&self->stroke), list_tiles (), TILE_REACH);
}

/* Less than the way from one edge to the next. */
static double
get_slack (gpointer data)
{
  return 0.2;
}

static gboolean
tap (gpointer data, SgVec at, SgSpot spot)
{
  return FALSE;
}

static void
begin (gpointer data, SgVec at, SgSpot spot)
{
  SgEditorGestures *self = data;

  self->stone = find_nearest (
      self, at, sg_position_occupied (sg_position_editor_get_position (self->editor)), STONE_REACH);
  if (self->stone == SG_NOWHERE)
    sg_stroke_add (&self->stroke, at);
}

static void
move (gpointer data, SgVec at)
{
  SgEditorGestures *self = data;

  self->finger = at;
  if (self->stroke.n > 0)
    sg_stroke_add (&self->stroke, at);
}

static void
cancel (gpointer data)
{
  SG_EDITOR_GESTURES (data)->stone = SG_NOWHERE;
  SG_EDITOR_GESTURES (data)->stroke.n = 0;
}

static void
end (gpointer data, SgVec at)
{
  SgEditorGestures *self = data;

  if (self->stone != SG_NOWHERE)
    sg_position_editor_move_stone (
        self->editor, self->stone,
        find_nearest (self, at, sg_board_spots () & ~list_tiles (), STOP_REACH));
  else
    {
      SgSpot tile = find_tile (self);

      sg_position_editor_draw (self->editor, tile, &self->stroke,
                               tile != SG_NOWHERE ? find_centre (self, tile) : at);
    }
  cancel (self);
}

/* The sketch takes the place of whatever lies there. */
static void
show_sketch (SgEditorGestures *self, SgScene *scene, SgSpot tile, const SgSketch *sketch)
{
  SgVec centre = find_centre (self, tile);

  if (sg_spot_is_place (tile))
    scene->position.faces[sg_spot_to_place (tile)] = SG_FACE_DOWN;
  else
    scene->hidden |= sg_spots_of (tile);
  scene->ink = self->ink;
  scene->n_ink =
      sg_sketch_list_arcs (sketch, centre, self->stroke.n > 0 ? &self->finger : NULL, self->ink);
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    self->ink[scene->n_ink++] = (SgArc){ sg_vec_towards (centre, sg_edge_heading (edge), 0.47),
                                         sg_edge_heading (edge), 0, 0.01 };
}

static gboolean
show (gpointer data, SgScene *scene, SgSprite *carried)
{
  SgEditorGestures *self = data;
  SgSpot selected = sg_position_editor_get_selected (self->editor);
  SgSpot tile = self->stroke.n > 0 ? find_tile (self) : selected;
  SgSide side =
      self->stone != SG_NOWHERE ? sg_position_owner (&scene->position, self->stone) : SG_SIDE_NONE;
  SgSketch sketch = *sg_position_editor_get_sketch (self->editor);

  if (tile != selected)
    sg_sketch_clear (&sketch);
  if (self->stroke.n > 0 && tile != SG_NOWHERE)
    sg_sketch_draw (&sketch, &self->stroke, find_centre (self, tile));
  if (!sg_sketch_is_empty (&sketch))
    show_sketch (self, scene, tile, &sketch);
  if (side == SG_SIDE_NONE)
    return FALSE;
  scene->hidden |= sg_spots_of (self->stone);
  *carried = (SgSprite){ SG_SPRITE_STONE, self->finger, 1, .colour = scene->colours[side] };
  return TRUE;
}

const SgDragHandler sg_editor_gestures_drag_handler = { get_slack, tap,    begin, move,
                                                        end,       cancel, show };

static void
sg_editor_gestures_class_init (SgEditorGesturesClass *klass)
{
}

static void
sg_editor_gestures_init (SgEditorGestures *self)
{
  self->stone = SG_NOWHERE;
}

SgEditorGestures *
sg_editor_gestures_new (SgPositionEditor *editor)
{
  SgEditorGestures *self = g_object_new (SG_TYPE_EDITOR_GESTURES, NULL);

  self->editor = sg_object_own (self, g_object_ref (editor));
  return self;
}
