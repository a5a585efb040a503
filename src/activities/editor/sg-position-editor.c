/* A position that is being edited. */
#include "activities/editor/sg-position-editor-private.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

G_DEFINE_FINAL_TYPE (SgPositionEditor, sg_position_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint worksheet_ready_signal;

void
sg_position_editor_announce (SgPositionEditor *self)
{
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

void
sg_position_editor_report (SgPositionEditor *self, char *remark, gboolean is_fault)
{
  g_free (self->remark);
  self->remark = remark;
  self->remark_is_fault = is_fault;
  self->robbed = 0;
  sg_position_editor_announce (self);
}

void
sg_position_editor_drop_sketch (SgPositionEditor *self)
{
  sg_sketch_clear (&self->sketch);
  sg_sketch_clear (&self->fourth);
}

static void
on_position_changed (SgPositionEditor *self)
{
  sg_search_task_cancel (&self->search);
  sg_position_editor_drop_sketch (self);
  self->has_best = FALSE;
  self->purpose = FOR_NOTHING;
  sg_position_editor_report (self, NULL, FALSE);
}

static void
sg_position_editor_finalize (GObject *object)
{
  sg_search_task_cancel (&SG_POSITION_EDITOR (object)->search);
  g_array_unref (SG_POSITION_EDITOR (object)->history);
  g_object_unref (SG_POSITION_EDITOR (object)->seats);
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
  self->seats = sg_setup_new ();
  sg_position_editor_drop_sketch (self);
}

static SgPosition
get_opening (guint n_players)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  SgPosition opening;

  sg_setup_set_n_players (setup, n_players);
  opening = sg_setup_get_position (setup);
  opening.swap_tile = 0;
  return opening;
}

SgPositionEditor *
sg_position_editor_new (const char *text)
{
  SgPositionEditor *self = g_object_new (SG_TYPE_POSITION_EDITOR, NULL);
  SgPosition first;

  if (!sg_position_parse (text, &first, NULL))
    first = get_opening (SG_FEWEST_PLAYERS);
  g_array_append_val (self->history, first);
  return self;
}

const SgPosition *
sg_position_editor_get_position (SgPositionEditor *self)
{
  return &g_array_index (self->history, SgPosition, self->cursor);
}

void
sg_position_editor_set_position (SgPositionEditor *self, const SgPosition *position)
{
  if (sg_position_equal (position, sg_position_editor_get_position (self)))
    {
      sg_position_editor_cancel (self);
      return;
    }
  g_array_set_size (self->history, ++self->cursor);
  g_array_append_vals (self->history, position, 1);
  on_position_changed (self);
}

void
sg_position_editor_bring (SgPositionEditor *self, const SgPosition *position,
                          const SgPlayers *players)
{
  sg_setup_seat_position (self->seats, position);
  sg_setup_set_players (self->seats, players);
  self->selected = SG_SPOT_SWAP_TILE;
  sg_position_editor_set_position (self, position);
}

SgSetup *
sg_position_editor_get_seats (SgPositionEditor *self)
{
  return self->seats;
}

const SgColour *
sg_position_editor_get_colours (SgPositionEditor *self)
{
  return sg_setup_get_players (self->seats)->colours;
}

SgGame *
sg_position_editor_new_game (SgPositionEditor *self, gboolean seated, GRand *rand)
{
  g_auto (SgPlayers) people;

  sg_players_init (&people);
  SG_FOREACH_SIDE (side)
    people.colours[side] = sg_position_editor_get_colours (self)[side];
  return sg_game_new_shuffled (sg_position_editor_get_position (self),
                               seated ? sg_setup_get_players (self->seats) : &people, rand);
}

void
sg_position_editor_seal (SgPositionEditor *self, const SgPosition *position)
{
  self->has_secret = position != NULL;
  if (position != NULL)
    self->secret = *position;
  on_position_changed (self);
}

void
sg_position_editor_start_over (SgPositionEditor *self, guint n_players)
{
  SgPosition opening = get_opening (n_players);

  sg_position_editor_set_position (self, &opening);
}

void
sg_position_editor_paste (SgPositionEditor *self, const char *text)
{
  g_autofree char *line = sg_text_to_line (text);
  g_autoptr (GError) error = NULL;
  SgPosition position;

  if (sg_position_parse (line, &position, &error))
    sg_position_editor_set_position (self, &position);
  else
    sg_position_editor_report (self, g_strdup (error->message), TRUE);
}

char *
sg_position_editor_copy (SgPositionEditor *self)
{
  sg_position_editor_report (self, g_strdup (_("Position copied")), FALSE);
  return sg_position_to_string (sg_position_editor_get_position (self));
}

void
sg_position_editor_dismiss_remark (SgPositionEditor *self)
{
  if (self->remark != NULL)
    sg_position_editor_report (self, NULL, FALSE);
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
                              sg_colour_label (sg_position_editor_get_colours (self)[side]));
  if (position->stones[position->mover] == 0)
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (
        _("%s is to move, but has no stones."),
        sg_colour_label (sg_position_editor_get_colours (self)[position->mover]));
  return g_strdup (error->message);
}

void
sg_position_editor_set_brush (SgPositionEditor *self, SgSide side)
{
  self->brush = side;
  sg_position_editor_report (self, NULL, FALSE);
}

void
sg_position_editor_set_mover (SgPositionEditor *self, SgSide side)
{
  SgPosition position = *sg_position_editor_get_position (self);

  position.mover = side;
  sg_position_editor_set_position (self, &position);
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

gboolean
sg_position_editor_is_open (SgPositionEditor *self)
{
  const SgPosition *position = sg_position_editor_get_position (self);

  return sg_position_editor_is_playable (self)
         && !(self->has_secret && position->swap_tile == self->secret.swap_tile
              && memcmp (position->faces, self->secret.faces, sizeof position->faces) == 0);
}

void
sg_position_editor_set_leave_room (SgPositionEditor *self, gboolean leave_room)
{
  SgPosition position = *sg_position_editor_get_position (self);

  position.rules = leave_room ? SG_RULES_STANDARD : SG_RULES_PRINTED;
  sg_position_editor_set_position (self, &position);
}

gboolean
sg_position_editor_can_undo (SgPositionEditor *self)
{
  return self->cursor > 0 || !sg_sketch_is_empty (&self->sketch);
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
  if (sg_sketch_is_empty (&self->sketch))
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
  sg_position_editor_report (self, NULL, FALSE);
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
  if (!sg_position_editor_is_open (self))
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
