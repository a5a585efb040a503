/* What the position editor has to show: its properties and its scene. */
#include "activities/editor/sg-position-editor-private.h"

#include "game/sg-enum-types.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"

static gboolean
shows_best (SgPositionEditor *self)
{
  return self->has_best && self->purpose == FOR_THE_BOARD;
}

void
sg_position_editor_make_scene (SgPositionEditor *self, SgScene *scene)
{
  sg_scene_init (scene, sg_position_editor_get_position (self),
                 sg_position_editor_get_colours (self));
  scene->active = scene->position.mover;
  scene->useful = sg_board_spots ();
  scene->culprits = self->robbed;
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

  if (fault != NULL)
    return fault;
  if (!sg_position_editor_is_playable (self))
    return g_strdup (sg_words_refusal (SG_REASON_GAME_OVER));
  if (!sg_position_editor_is_open (self))
    return g_strdup (_(
        "The computer gives no help with a tournament game. End the game, or change the position."));
  if (!shows_best (self))
    return self->search != NULL ? g_strdup (_("Looking for a good move…")) : NULL;
  option = sg_words_option (position, self->best);
  credit = sg_move_is_pass (self->best)
               ? NULL
               : sg_words_credit (&self->why, sg_setup_get_players (self->seats));
  return sg_join_sentences ((const char *[]){ option, credit }, 2);
}

static gboolean
is_warning (SgPositionEditor *self)
{
  return self->remark != NULL ? self->remark_is_fault : !sg_position_editor_is_playable (self);
}

/* What a screen reader says of the selected tile: its name, and then its paths. */
static char *
dup_selection (SgPositionEditor *self)
{
  return sg_words_spot (sg_position_editor_get_position (self),
                        sg_position_editor_get_colours (self), self->selected);
}

static gboolean
is_face_up (SgPositionEditor *self)
{
  return sg_spot_is_place (self->selected) && sg_position_editor_get_face (self) != SG_FACE_DOWN;
}

static gboolean
is_sketching (SgPositionEditor *self)
{
  return !sg_sketch_is_empty (&self->sketch);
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
    SG_READABLE ("selection", dup_selection),
    SG_READABLE ("sketching", is_sketching),
    SG_READABLE ("face-up", is_face_up),
    SG_ENUM ("brush", sg_side, get_brush, sg_position_editor_set_brush),
    SG_ENUM ("mover", sg_side, get_mover, sg_position_editor_set_mover),
    SG_WRITABLE ("leave-room", get_leave_room, sg_position_editor_set_leave_room),
    SG_READABLE ("message", dup_message),
    SG_READABLE ("warning", is_warning),
    SG_READABLE ("valid", sg_position_editor_is_valid),
    SG_READABLE ("playable", sg_position_editor_is_playable),
    SG_READABLE ("open", sg_position_editor_is_open),
    SG_READABLE ("can-undo", sg_position_editor_can_undo),
    SG_READABLE ("can-redo", sg_position_editor_can_redo),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}
