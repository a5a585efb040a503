/* What the animal makes of a game. */
#include "activities/play/sg-companion.h"

#include "ai/sg-view.h"
#include "ai/sg-why.h"
#include "game/sg-enum-types.h"
#include "paint/sg-theme.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words-animal.h"

enum
{
  /* Of the five rows from the start to the finish. */
  LONG_RUN = 3
};

/* Beside its own lines, every animal has these. */
enum
{
  LINE_YOUR_FINISH = SG_N_LINES,
  LINE_MY_FINISH,
  NO_LINE
};

struct _SgCompanion
{
  GObject parent_instance;

  SgController *controller;
  /* The controller's. */
  SgGame *game;
  /* Its seat, or SG_SIDE_NONE. */
  SgSide side;
  SgCoachNotes notes;
  gboolean paused;

  /* Its answer to the latest moves. */
  SgMood reaction;
  guint line;
  /* A bit for each line that this game has had. */
  guint said;
  gboolean has_just_ended;
};

G_DEFINE_FINAL_TYPE (SgCompanion, sg_companion, G_TYPE_OBJECT)

static guint
get_rung_at (SgCompanion *self, SgSide side)
{
  return side != SG_SIDE_NONE ? sg_game_get_players (self->game)->rungs[side] : 0;
}

static guint
get_rung (SgCompanion *self)
{
  return get_rung_at (self, self->side);
}

static const char *
get_language (SgCompanion *self)
{
  return sg_controller_get_language (self->controller);
}

static char *
dup_name (SgCompanion *self)
{
  SG_IN_LANGUAGE (get_language (self));

  return get_rung (self) > 0 ? sg_players_dup_label (sg_game_get_players (self->game), self->side)
                             : NULL;
}

static SgColour
get_colour (SgCompanion *self)
{
  return get_rung (self) > 0 ? sg_game_get_players (self->game)->colours[self->side]
                             : SG_COLOUR_RED;
}

static gboolean
is_over (SgCompanion *self)
{
  return sg_game_get_status (self->game) != SG_STATUS_PLAYING;
}

static SgSide
get_winner (SgCompanion *self)
{
  return sg_game_get_result (self->game).winner;
}

static gboolean
is_halted (SgCompanion *self)
{
  return self->paused && self->notes.halt != NULL;
}

static guint
get_mood (SgCompanion *self)
{
  if (get_rung (self) == 0 || (is_over (self) && get_winner (self) == SG_SIDE_NONE))
    return SG_MOOD_CALM;
  if (is_over (self) && get_winner (self) != self->side)
    return SG_MOOD_BEATEN;
  /* It does not go on laughing while it comforts. */
  if (is_over (self))
    return self->has_just_ended || !sg_game_has_person (self->game) ? SG_MOOD_PLEASED
                                                                    : SG_MOOD_CALM;
  if (is_halted (self))
    return SG_MOOD_SURPRISED;
  return self->reaction == SG_MOOD_CALM && sg_game_get_mover_rung (self->game) > 0 && !self->paused
             ? SG_MOOD_THINKING
             : self->reaction;
}

/* The best that can truly be said of the only person's game, or NULL. */
static char *
dup_went_well (SgCompanion *self)
{
  SgSide person = sg_game_find_lone_person (self->game);
  guint n_finished = 0;
  guint n_forward = 0;
  int longest = 0;

  for (guint i = 0; i < sg_game_get_cursor (self->game); i++)
    {
      SgMove move = sg_game_get_move (self->game, i);

      if (sg_game_get_position_at (self->game, i)->mover != person || sg_move_is_pass (move))
        continue;
      longest = MAX (longest, sg_move_rows_gained (person, move));
      n_forward += sg_move_rows_gained (person, move) > 0;
      n_finished += sg_spots_has (sg_side_finish (person), move.to);
    }
  if (n_finished == 1 && longest < LONG_RUN)
    return g_strdup (_("Well done, you brought a stone to the flags!"));
  if (n_finished > 1 && longest < LONG_RUN)
    return g_strdup_printf (ngettext ("Well done, you brought %u stone to the flags!",
                                      "Well done, you brought %u stones to the flags!", n_finished),
                            n_finished);
  if (longest > 1)
    return g_strdup_printf (ngettext ("Well done, you ran %d row in one move!",
                                      "Well done, you ran %d rows in one move!", longest),
                            longest);
  if (n_forward < 2)
    return NULL;
  return g_strdup_printf (ngettext ("Well done, you went forward %u time!",
                                    "Well done, you went forward %u times!", n_forward),
                          n_forward);
}

static char *
dup_last_word (SgCompanion *self)
{
  char *went_well = NULL;

  /* It had its say at the win, before the others played on. */
  if (!sg_game_has_person (self->game) || sg_seating_is_past_win (sg_game_get_seating (self->game)))
    return NULL;
  if (get_winner (self) != SG_SIDE_NONE && get_winner (self) != self->side)
    return g_strdup (sg_words_animal (get_rung (self), SG_LINE_YOU_WON));
  if (!sg_companion_has_more_to_say (self))
    went_well = dup_went_well (self);
  return went_well == NULL && get_winner (self) == self->side
             ? g_strdup (sg_words_animal (get_rung (self), SG_LINE_I_WON))
             : went_well;
}

char *
sg_companion_dup_line (SgCompanion *self)
{
  SG_IN_LANGUAGE (get_language (self));
  g_autofree char *hint = NULL;

  if (get_rung (self) == 0)
    return NULL;
  if (is_over (self))
    return dup_last_word (self);
  if (is_halted (self))
    return g_strdup (_(self->notes.halt));
  /* A hint's ring has replaced the one that a tip speaks of. */
  hint = sg_controller_dup_hint (self->controller);
  if (hint != NULL)
    return NULL;
  if (self->notes.tip != NULL)
    return g_strdup (_(self->notes.tip));
  if (self->line == LINE_YOUR_FINISH)
    return g_strdup (_("Hooray! Your stone has reached the finish."));
  if (self->line == LINE_MY_FINISH)
    return g_strdup (_("One of my stones has finished."));
  if (self->line != NO_LINE)
    return g_strdup (sg_words_animal (get_rung (self), self->line));
  return self->notes.praise != NULL ? g_strdup (_(self->notes.praise)) : NULL;
}

static void
react (SgCompanion *self, SgMood mood, guint line)
{
  self->reaction = mood;
  if (self->line != NO_LINE || (self->said >> line & 1) != 0)
    return;
  self->line = line;
  self->said |= 1U << line;
}

static gboolean
is_blocked_by (SgCompanion *self, const SgEvent *event)
{
  SgWhy why = sg_why_good (&event->before, event->move, event->after.swap_tile, FALSE);

  return why.kind == SG_WHY_BLOCK && why.side == self->side;
}

static void
watch_run (SgCompanion *self, const SgEvent *event)
{
  SgSide mover = event->before.mover;
  gboolean is_long = sg_move_rows_gained (mover, event->move) >= LONG_RUN;
  gboolean finishes = sg_spots_has (sg_side_finish (mover), event->move.to);

  if (mover == self->side && (is_long || finishes))
    react (self, SG_MOOD_PLEASED, is_long ? SG_LINE_MY_RUN : LINE_MY_FINISH);
  else if (get_rung_at (self, mover) > 0)
    return;
  else if (is_long || finishes)
    react (self, SG_MOOD_SURPRISED, is_long ? SG_LINE_YOUR_RUN : LINE_YOUR_FINISH);
  else if (is_blocked_by (self, event))
    react (self, SG_MOOD_SURPRISED, SG_LINE_YOUR_BLOCK);
}

static SgSide
find_seat (SgCompanion *self)
{
  const SgPosition *position = sg_game_get_position (self->game);
  SgSide side = is_over (self) ? get_winner (self) : position->mover;

  if (get_rung_at (self, side) > 0)
    return side;
  if (get_rung (self) > 0 && position->stones[self->side] != 0)
    return self->side;
  SG_FOREACH_SIDE (seat)
    if (position->stones[seat] != 0 && get_rung_at (self, seat) > 0)
      return seat;
  return SG_SIDE_NONE;
}

/* One that starts from the middle of another needs no second greeting. */
static gboolean
is_whole_game (SgCompanion *self)
{
  return sg_position_is_covered (sg_game_get_position_at (self->game, 0));
}

static void
follow_position (SgCompanion *self, const SgEvent *event)
{
  SgSide before = self->side;

  if (event->kind == SG_EVENT_BEGAN)
    {
      self->side = SG_SIDE_NONE;
      self->said = 0;
    }
  self->side = find_seat (self);
  self->has_just_ended = sg_event_is_move (event) && is_over (self);
  self->reaction = SG_MOOD_CALM;
  /* What it has said stays through its own move, so that there is time to read it. */
  if (!sg_event_is_move (event) || event->before.mover != self->side || self->side != before)
    self->line = NO_LINE;
  if (self->side == SG_SIDE_NONE || is_over (self))
    return;
  if (event->kind == SG_EVENT_BEGAN && sg_game_has_person (self->game) && is_whole_game (self))
    react (self, SG_MOOD_CALM, SG_LINE_GREETING);
  else if (event->kind == SG_EVENT_STONE_RAN)
    watch_run (self, event);
}

void
sg_companion_follow (SgCompanion *self, const SgEvent *event, const SgCoachNotes *notes,
                     gboolean paused)
{
  self->game = sg_controller_get_game (self->controller);
  self->notes = *notes;
  self->paused = paused;
  if (sg_event_is_new_position (event))
    follow_position (self, event);
  sg_object_refresh (self);
}

gboolean
sg_companion_has_more_to_say (SgCompanion *self)
{
  return self->has_just_ended && get_rung_at (self, get_winner (self)) > 0;
}

void
sg_companion_say_more (SgCompanion *self)
{
  self->has_just_ended = FALSE;
}

static void
sg_companion_class_init (SgCompanionClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("animal", get_rung),
    SG_READABLE ("animal-name", dup_name),
    SG_ENUM ("animal-colour", sg_colour, get_colour, NULL),
    SG_READABLE ("language", get_language),
    SG_READABLE ("mood", get_mood),
    SG_READABLE ("line", sg_companion_dup_line),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_companion_init (SgCompanion *self)
{
  self->side = SG_SIDE_NONE;
}

SgCompanion *
sg_companion_new (SgController *controller)
{
  SgCompanion *self = g_object_new (SG_TYPE_COMPANION, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  return self;
}
