/* What the position editor has to show: its properties and its scene. */
#include "analysis/sg-position-editor-private.h"

#include "engine/sg-notation.h"
#include "game/sg-enum-types.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

static gboolean
shows_best (SgPositionEditor *self)
{
  return self->has_best && self->purpose == FOR_THE_BOARD;
}

void
sg_position_editor_make_scene (SgPositionEditor *self, SgScene *scene)
{
  sg_scene_init (scene, sg_position_editor_get_position (self), NULL);
  scene->active = scene->position.mover;
  scene->useful = sg_board_spots ();
  if (shows_best (self))
    sg_scene_show_move (scene, self->best);
  else
    scene->ringed = sg_spots_of (self->selected);
}

static char *
dup_message (SgPositionEditor *self)
{
  const SgPosition *position = sg_position_editor_get_position (self);
  char *fault =
      self->remark != NULL ? g_strdup (self->remark) : sg_position_editor_dup_fault (self);
  g_autofree char *option = NULL;
  g_autofree char *credit = NULL;
  g_auto (SgPlayers) players = { 0 };

  if (fault != NULL)
    return fault;
  if (!sg_position_editor_is_playable (self))
    return g_strdup (sg_words_refusal (SG_REASON_GAME_OVER));
  if (!shows_best (self))
    return self->search != NULL ? g_strdup (_("Looking for a good move…")) : NULL;
  option = sg_words_option (position, self->best);
  sg_players_init (&players);
  credit = sg_move_is_pass (self->best) ? NULL : sg_words_credit (&self->why, &players);
  return sg_join_sentences ((const char *[]){ option, credit }, 2);
}

static gboolean
is_warning (SgPositionEditor *self)
{
  return self->remark != NULL ? self->remark_is_fault : !sg_position_editor_is_playable (self);
}

static char *
dup_heading (SgPositionEditor *self)
{
  if (!sg_spot_is_place (self->selected))
    return g_strdup (_("Swap tile"));
  return g_strdup_printf (_("Tile on Octagon %s"), sg_spot_name (self->selected));
}

static guint
get_tile (SgPositionEditor *self)
{
  const SgPosition *position = sg_position_editor_get_position (self);
  SgFace face = sg_spot_is_place (self->selected)
                    ? position->faces[sg_spot_to_place (self->selected)]
                    : sg_face (position->swap_tile, 0);

  return face != SG_FACE_DOWN ? sg_face_tile (face) : SG_NO_TILE;
}

static void
set_tile (SgPositionEditor *self, guint tile)
{
  sg_position_editor_lay (self, tile < SG_N_TILES ? tile : SG_NO_TILE);
}

/* A bit for each tile that lies elsewhere, and would be taken from there. */
static guint
get_used_tiles (SgPositionEditor *self)
{
  SgTile unseen[SG_N_TILES];
  guint used = (1U << SG_N_TILES) - 1;
  guint chosen = get_tile (self);

  for (guint n = sg_position_list_unseen (sg_position_editor_get_position (self), unseen); n-- > 0;)
    used &= ~(1U << unseen[n]);
  return chosen != SG_NO_TILE ? used & ~(1U << chosen) : used;
}

static gboolean
is_face_up (SgPositionEditor *self)
{
  return sg_spot_is_place (self->selected) && get_tile (self) != SG_NO_TILE;
}

static SgSide
get_brush (SgPositionEditor *self)
{
  return self->brush;
}

static SgSide
get_mover (SgPositionEditor *self)
{
  return sg_position_editor_get_position (self)->mover;
}

static gboolean
get_leave_room (SgPositionEditor *self)
{
  return sg_position_editor_get_position (self)->rules == SG_RULES_STANDARD;
}

void
sg_position_editor_add_properties (SgPositionEditorClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("heading", dup_heading),
    SG_WRITABLE ("tile", get_tile, set_tile),
    SG_READABLE ("used-tiles", get_used_tiles),
    SG_READABLE ("face-up", is_face_up),
    SG_ENUM ("brush", sg_side, get_brush, sg_position_editor_set_brush),
    SG_ENUM ("mover", sg_side, get_mover, sg_position_editor_set_mover),
    SG_WRITABLE ("leave-room", get_leave_room, sg_position_editor_set_leave_room),
    SG_READABLE ("message", dup_message),
    SG_READABLE ("warning", is_warning),
    SG_READABLE ("valid", sg_position_editor_is_valid),
    SG_READABLE ("playable", sg_position_editor_is_playable),
    SG_READABLE ("can-undo", sg_position_editor_can_undo),
    SG_READABLE ("can-redo", sg_position_editor_can_redo),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}
