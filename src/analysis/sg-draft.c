/* A position that is being edited. */
#include "analysis/sg-draft.h"

#include <glib/gi18n-lib.h>

#include "engine/sg-notation.h"
#include "game/sg-setup.h"
#include "play/sg-think.h"
#include "util/sg-signal.h"

struct _SgDraft
{
  GObject parent_instance;

  GArray *history;
  guint cursor;
  SgSpot selected;
  SgSide brush;

  GCancellable *search;
  gboolean has_best;
  SgMove best;
};

G_DEFINE_FINAL_TYPE (SgDraft, sg_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_position_changed (SgDraft *self)
{
  sg_think_cancel (&self->search);
  self->has_best = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
sg_draft_finalize (GObject *object)
{
  sg_think_cancel (&SG_DRAFT (object)->search);
  g_array_unref (SG_DRAFT (object)->history);
  G_OBJECT_CLASS (sg_draft_parent_class)->finalize (object);
}

static void
sg_draft_class_init (SgDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_draft_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_DRAFT, G_TYPE_NONE);
}

static void
sg_draft_init (SgDraft *self)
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

SgDraft *
sg_draft_new (const char *text)
{
  SgDraft *self = g_object_new (SG_TYPE_DRAFT, NULL);
  SgPosition first;

  if (!sg_position_parse (text, &first, NULL))
    first = get_opening ();
  g_array_append_val (self->history, first);
  return self;
}

const SgPosition *
sg_draft_get_position (SgDraft *self)
{
  return &g_array_index (self->history, SgPosition, self->cursor);
}

static void
set_position (SgDraft *self, const SgPosition *position)
{
  if (sg_position_equal (position, sg_draft_get_position (self)))
    return;
  g_array_set_size (self->history, ++self->cursor);
  g_array_append_vals (self->history, position, 1);
  on_position_changed (self);
}

void
sg_draft_start_over (SgDraft *self)
{
  SgPosition opening = get_opening ();

  set_position (self, &opening);
}

gboolean
sg_draft_paste (SgDraft *self, const char *text, GError **error)
{
  g_autofree char *line = sg_text_to_line (text);
  SgPosition position;

  if (!sg_position_parse (line, &position, error))
    return FALSE;
  set_position (self, &position);
  return TRUE;
}

char *
sg_draft_dup_fault (SgDraft *self)
{
  const SgPosition *position = sg_draft_get_position (self);
  g_autofree char *text = sg_position_to_string (position);
  g_autoptr (GError) error = NULL;
  SgPosition read;

  if (sg_position_parse (text, &read, &error))
    return NULL;
  /* The parser names sides by their letters, which the editor does not show. */
  SG_FOREACH_SIDE (side)
    if (sg_spots_count (position->stones[side]) > SG_MOST_STONES)
      /* Translators: %s is a colour. Attach no suffix to it. */
      return g_strdup_printf (_ ("%s has more than five stones."),
                              sg_colour_label ((SgColour) side));
  if (position->stones[position->mover] == 0)
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (_ ("%s is to move, but has no stones."),
                            sg_colour_label ((SgColour) position->mover));
  return g_strdup (error->message);
}

SgSpot
sg_draft_get_selected (SgDraft *self)
{
  return self->selected;
}

SgSide
sg_draft_get_brush (SgDraft *self)
{
  return self->brush;
}

void
sg_draft_set_brush (SgDraft *self, SgSide side)
{
  self->brush = side;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
toggle_stone (SgDraft *self, SgStop stop)
{
  SgPosition position = *sg_draft_get_position (self);
  SgSide owner = sg_position_owner (&position, stop);
  SgSide side = owner != SG_SIDE_NONE ? owner : self->brush;

  if (!sg_spots_has (sg_board_squares () | sg_side_start (side) | sg_side_finish (side), stop))
    return FALSE;
  position.stones[side] ^= sg_spots_of (stop);
  set_position (self, &position);
  return TRUE;
}

gboolean
sg_draft_tap (SgDraft *self, SgSpot spot)
{
  if (sg_spot_is_stop (spot))
    return toggle_stone (self, spot);
  if (spot == self->selected)
    sg_draft_rotate (self, 1);
  else
    {
      self->selected = spot;
      g_signal_emit (self, changed_signal, 0);
    }
  return TRUE;
}

void
sg_draft_lay (SgDraft *self, SgTile tile)
{
  SgPosition position = *sg_draft_get_position (self);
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
sg_draft_rotate (SgDraft *self, int direction)
{
  SgPosition position = *sg_draft_get_position (self);
  SgFace *face =
      sg_spot_is_place (self->selected) ? &position.faces[sg_spot_to_place (self->selected)] : NULL;

  if (face == NULL || *face == SG_FACE_DOWN)
    return;
  *face = sg_face (sg_face_tile (*face), sg_face_turn (*face) + SG_N_EDGES + direction);
  set_position (self, &position);
}

void
sg_draft_set_mover (SgDraft *self, SgSide side)
{
  SgPosition position = *sg_draft_get_position (self);

  position.mover = side;
  set_position (self, &position);
}

void
sg_draft_set_rules (SgDraft *self, SgRules rules)
{
  SgPosition position = *sg_draft_get_position (self);

  position.rules = rules;
  set_position (self, &position);
}

gboolean
sg_draft_can_step (SgDraft *self, int direction)
{
  return self->cursor + direction < self->history->len;
}

void
sg_draft_step (SgDraft *self, int direction)
{
  if (!sg_draft_can_step (self, direction))
    return;
  self->cursor += direction;
  on_position_changed (self);
}

gboolean
sg_draft_is_playable (SgDraft *self)
{
  g_autofree char *fault = sg_draft_dup_fault (self);

  return fault == NULL && sg_position_status (sg_draft_get_position (self)) == SG_STATUS_PLAYING;
}

static void
on_best (gpointer data, SgMove move)
{
  SgDraft *self = data;

  g_clear_object (&self->search);
  self->best = move;
  self->has_best = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
sg_draft_ask_best (SgDraft *self)
{
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = NULL;

  if (self->search != NULL || !sg_draft_is_playable (self))
    return;
  game = sg_game_new_shuffled (sg_draft_get_position (self), NULL, rand);
  self->search = g_cancellable_new ();
  sg_think (game, SG_N_LEVELS, 0, self->search, on_best, self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
sg_draft_is_thinking (SgDraft *self)
{
  return self->search != NULL;
}

gboolean
sg_draft_get_best (SgDraft *self, SgMove *move)
{
  *move = self->best;
  return self->has_best;
}
