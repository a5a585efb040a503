/* A position that is being edited. */
#include "analysis/sg-position-editor-private.h"

#include "engine/sg-notation.h"
#include "game/sg-setup.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

G_DEFINE_FINAL_TYPE (SgPositionEditor, sg_position_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint worksheet_ready_signal;

/* Takes `remark` over. It may be NULL. */
static void
report (SgPositionEditor *self, char *remark, gboolean is_fault)
{
  g_free (self->remark);
  self->remark = remark;
  self->remark_is_fault = is_fault;
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_position_changed (SgPositionEditor *self)
{
  sg_search_task_cancel (&self->search);
  self->has_best = FALSE;
  self->purpose = FOR_NOTHING;
  report (self, NULL, FALSE);
}

static void
sg_position_editor_finalize (GObject *object)
{
  sg_search_task_cancel (&SG_POSITION_EDITOR (object)->search);
  g_array_unref (SG_POSITION_EDITOR (object)->history);
  g_free (SG_POSITION_EDITOR (object)->remark);
  G_OBJECT_CLASS (sg_position_editor_parent_class)->finalize (object);
}

static void
sg_position_editor_class_init (SgPositionEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_position_editor_finalize;
  sg_position_editor_add_properties (klass);
  changed_signal = sg_signal_new ("changed", SG_TYPE_POSITION_EDITOR, G_TYPE_NONE);
  worksheet_ready_signal = sg_signal_new ("worksheet-ready", SG_TYPE_POSITION_EDITOR, G_TYPE_NONE);
}

static void
sg_position_editor_init (SgPositionEditor *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  self->selected = SG_SPOT_SWAP_TILE;
}

static SgPosition
get_opening (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  SgPosition opening = sg_setup_get_position (setup);

  opening.swap_tile = 0;
  return opening;
}

SgPositionEditor *
sg_position_editor_new (const char *text)
{
  SgPositionEditor *self = g_object_new (SG_TYPE_POSITION_EDITOR, NULL);
  SgPosition first;

  if (!sg_position_parse (text, &first, NULL))
    first = get_opening ();
  g_array_append_val (self->history, first);
  return self;
}

const SgPosition *
sg_position_editor_get_position (SgPositionEditor *self)
{
  return &g_array_index (self->history, SgPosition, self->cursor);
}

static void
set_position (SgPositionEditor *self, const SgPosition *position)
{
  if (sg_position_equal (position, sg_position_editor_get_position (self)))
    return;
  g_array_set_size (self->history, ++self->cursor);
  g_array_append_vals (self->history, position, 1);
  on_position_changed (self);
}

void
sg_position_editor_start_over (SgPositionEditor *self)
{
  SgPosition opening = get_opening ();

  set_position (self, &opening);
}

void
sg_position_editor_paste (SgPositionEditor *self, const char *text)
{
  g_autofree char *line = sg_text_to_line (text);
  g_autoptr (GError) error = NULL;
  SgPosition position;

  if (sg_position_parse (line, &position, &error))
    set_position (self, &position);
  else
    report (self, g_strdup (error->message), TRUE);
}

char *
sg_position_editor_copy (SgPositionEditor *self)
{
  report (self, g_strdup (_("Position copied")), FALSE);
  return sg_position_to_string (sg_position_editor_get_position (self));
}

void
sg_position_editor_dismiss_remark (SgPositionEditor *self)
{
  if (self->remark != NULL)
    report (self, NULL, FALSE);
}

char *
sg_position_editor_dup_fault (SgPositionEditor *self)
{
  const SgPosition *position = sg_position_editor_get_position (self);
  g_autofree char *text = sg_position_to_string (position);
  g_autoptr (GError) error = NULL;
  SgPosition read;

  if (sg_position_parse (text, &read, &error))
    return NULL;
  /* The parser names sides by their letters, which the editor does not show. */
  SG_FOREACH_SIDE (side)
    if (sg_spots_count (position->stones[side]) > SG_MOST_STONES)
      /* Translators: %s is a colour. Attach no suffix to it. */
      return g_strdup_printf (_("%s has more than five stones."),
                              sg_colour_label ((SgColour) side));
  if (position->stones[position->mover] == 0)
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s is to move, but has no stones."),
                            sg_colour_label ((SgColour) position->mover));
  return g_strdup (error->message);
}

void
sg_position_editor_set_brush (SgPositionEditor *self, SgSide side)
{
  self->brush = side;
  report (self, NULL, FALSE);
}

static void
toggle_stone (SgPositionEditor *self, SgStop stop)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgSide owner = sg_position_owner (&position, stop);
  SgSide side = owner != SG_SIDE_NONE ? owner : self->brush;

  if (!sg_spots_has (sg_board_squares () | sg_side_start (side) | sg_side_finish (side), stop))
    {
      report (self,
              g_strdup (
                  _("A stone can stand only on a square, on its own start or on its own finish.")),
              TRUE);
      return;
    }
  position.stones[side] ^= sg_spots_of (stop);
  set_position (self, &position);
}

void
sg_position_editor_tap (SgPositionEditor *self, SgSpot spot)
{
  if (sg_spot_is_stop (spot))
    toggle_stone (self, spot);
  else if (spot == self->selected)
    sg_position_editor_rotate (self, 1);
  else
    {
      self->selected = spot;
      report (self, NULL, FALSE);
    }
}

void
sg_position_editor_lay (SgPositionEditor *self, SgTile tile)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgFace hand = sg_face (position.swap_tile, 0);
  SgFace *target = sg_spot_is_place (self->selected)
                       ? &position.faces[sg_spot_to_place (self->selected)]
                       : &hand;
  SgFace *source = tile == position.swap_tile ? &hand : NULL;
  SgTile unseen[SG_N_TILES];

  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position.faces[place] != SG_FACE_DOWN && sg_face_tile (position.faces[place]) == tile)
      source = &position.faces[place];
  if (source == target || (target == &hand && tile == SG_NO_TILE))
    return;
  if (source != NULL)
    *source = *target;
  *target = tile != SG_NO_TILE ? sg_face (tile, 0) : SG_FACE_DOWN;

  /* There must be a swap tile, so a face-down one that was traded for it is turned up. */
  if (hand == SG_FACE_DOWN && sg_position_list_unseen (&position, unseen) > 0)
    hand = sg_face (unseen[0], 0);
  position.swap_tile = sg_face_tile (hand);
  set_position (self, &position);
}

void
sg_position_editor_rotate (SgPositionEditor *self, int direction)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgFace *face =
      sg_spot_is_place (self->selected) ? &position.faces[sg_spot_to_place (self->selected)] : NULL;

  if (face == NULL || *face == SG_FACE_DOWN)
    return;
  *face = sg_face (sg_face_tile (*face), sg_face_rotation (*face) + SG_N_EDGES + direction);
  set_position (self, &position);
}

void
sg_position_editor_set_mover (SgPositionEditor *self, SgSide side)
{
  SgPosition position = *sg_position_editor_get_position (self);

  position.mover = side;
  set_position (self, &position);
}

gboolean
sg_position_editor_is_valid (SgPositionEditor *self)
{
  g_autofree char *fault = sg_position_editor_dup_fault (self);

  return fault == NULL;
}

gboolean
sg_position_editor_is_playable (SgPositionEditor *self)
{
  return sg_position_editor_is_valid (self)
         && sg_position_status (sg_position_editor_get_position (self)) == SG_STATUS_PLAYING;
}

void
sg_position_editor_set_leave_room (SgPositionEditor *self, gboolean leave_room)
{
  SgPosition position = *sg_position_editor_get_position (self);

  position.rules = leave_room ? SG_RULES_STANDARD : SG_RULES_PRINTED;
  set_position (self, &position);
}

gboolean
sg_position_editor_can_undo (SgPositionEditor *self)
{
  return self->cursor > 0;
}

gboolean
sg_position_editor_can_redo (SgPositionEditor *self)
{
  return self->cursor + 1 < self->history->len;
}

void
sg_position_editor_undo (SgPositionEditor *self)
{
  if (!sg_position_editor_can_undo (self))
    return;
  self->cursor--;
  on_position_changed (self);
}

void
sg_position_editor_redo (SgPositionEditor *self)
{
  if (!sg_position_editor_can_redo (self))
    return;
  self->cursor++;
  on_position_changed (self);
}

static void
serve_purpose (SgPositionEditor *self)
{
  gboolean prints = self->has_best && self->purpose == FOR_A_WORKSHEET;

  if (prints)
    self->purpose = FOR_NOTHING;
  report (self, NULL, FALSE);
  if (prints)
    g_signal_emit (self, worksheet_ready_signal, 0);
}

static void
on_best (gpointer data, SgMove move)
{
  SgPositionEditor *self = data;

  g_clear_object (&self->search);
  self->best = move;
  self->why = sg_why_good (sg_position_editor_get_position (self), move, SG_NO_TILE, TRUE);
  self->has_best = TRUE;
  serve_purpose (self);
}

static void
ask_best (SgPositionEditor *self, Purpose purpose)
{
  if (!sg_position_editor_is_playable (self))
    return;
  if (!self->has_best && self->search == NULL)
    {
      g_autoptr (GRand) rand = sg_rand_new (0);
      g_autoptr (SgGame) game =
          sg_game_new_shuffled (sg_position_editor_get_position (self), NULL, rand);

      self->search = g_cancellable_new ();
      sg_search_task_choose (game, SG_N_RUNGS, 0, self->search, on_best, self);
    }
  self->purpose = purpose;
  serve_purpose (self);
}

void
sg_position_editor_show_best (SgPositionEditor *self)
{
  ask_best (self, FOR_THE_BOARD);
}

void
sg_position_editor_prepare_worksheet (SgPositionEditor *self)
{
  ask_best (self, FOR_A_WORKSHEET);
}

SgMove
sg_position_editor_get_best (SgPositionEditor *self)
{
  g_return_val_if_fail (self->has_best, SG_PASS);

  return self->best;
}
