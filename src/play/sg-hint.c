/* A hint in three presses. */
#include "play/sg-hint.h"

#include "engine/sg-notation.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

/* Strong, and still quick enough that nobody waits. */
enum
{
  HINT_LEVEL = 4
};

typedef enum
{
  STAGE_NONE,
  STAGE_STONE,
  STAGE_PLACE,
  STAGE_MOVE
} Stage;

struct _SgHint
{
  GObject parent_instance;

  SgTurn *turn;
  guint64 seed;
  Stage stage;
  GCancellable *search;
  /* A pass until the search has answered. */
  SgMove move;
};

G_DEFINE_FINAL_TYPE (SgHint, sg_hint, G_TYPE_OBJECT)

static void
clear (SgHint *self)
{
  sg_search_task_cancel (&self->search);
  self->stage = STAGE_NONE;
  self->move = SG_PASS;
}

static void
show (SgHint *self)
{
  if (self->stage == STAGE_MOVE && !sg_move_is_pass (self->move))
    sg_turn_choose (self->turn, self->move);
  else
    sg_turn_cancel (self->turn);
}

static void
on_answer (gpointer data, SgMove move)
{
  SgHint *self = data;

  self->move = move;
  /* The player may have begun a move meanwhile, which only the last part replaces. */
  if (self->stage == STAGE_MOVE)
    show (self);
  else
    g_signal_emit_by_name (self->turn, "changed");
}

static void
sg_hint_dispose (GObject *object)
{
  clear (SG_HINT (object));
  g_clear_object (&SG_HINT (object)->turn);
  G_OBJECT_CLASS (sg_hint_parent_class)->dispose (object);
}

static void
sg_hint_class_init (SgHintClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_hint_dispose;
}

static void
sg_hint_init (SgHint *self)
{
  clear (self);
}

SgHint *
sg_hint_new (SgTurn *turn, guint64 seed)
{
  SgHint *self = g_object_new (SG_TYPE_HINT, NULL);

  self->turn = g_object_ref (turn);
  self->seed = seed;
  sg_signal_follow (sg_turn_get_game (turn), "changed", clear, self);
  return self;
}

gboolean
sg_hint_can_ask (SgHint *self)
{
  return sg_turn_get_phase (self->turn) >= SG_PHASE_START;
}

void
sg_hint_ask (SgHint *self)
{
  if (!sg_hint_can_ask (self))
    return;
  self->stage = MIN (self->stage + 1, STAGE_MOVE);
  if (self->search == NULL)
    {
      self->search = g_cancellable_new ();
      sg_search_task_choose (sg_turn_get_game (self->turn), HINT_LEVEL, self->seed, self->search,
                             on_answer, self);
    }
  show (self);
}

void
sg_hint_give (SgHint *self, SgMove move)
{
  self->stage = MIN (self->stage + 1, STAGE_MOVE);
  self->move = move;
  show (self);
}

static gboolean
is_current (SgHint *self)
{
  return self->stage != STAGE_NONE && sg_hint_can_ask (self);
}

SgSpotSet
sg_hint_get_rings (SgHint *self)
{
  if (!is_current (self) || sg_move_equal (self->move, sg_turn_get_choice (self->turn)))
    return 0;
  return sg_spots_of (self->move.from)
         | (self->stage >= STAGE_PLACE ? sg_spots_of (sg_place_to_spot (self->move.place)) : 0);
}

char *
sg_hint_dup_text (SgHint *self)
{
  if (!is_current (self))
    return NULL;
  if (sg_move_is_pass (self->move))
    return g_strdup (_("Looking for a good move…"));
  if (self->stage == STAGE_STONE)
    /* Translators: %s is a stop such as b2. Attach no suffix to it. */
    return g_strdup_printf (_("Try the ringed stone (%s). Press Hint again for more."),
                               sg_spot_name (self->move.from));
  if (!sg_move_equal (self->move, sg_turn_get_choice (self->turn)))
    /* Translators: %d is an octagon's number. Attach no suffix to it. */
    return g_strdup_printf (
        _("Lay the tile on the ringed octagon (%d). Press Hint again for the whole move."),
           self->move.place + 1);
  return g_strdup (
      sg_words_motive (sg_game_get_position (sg_turn_get_game (self->turn)), self->move));
}
