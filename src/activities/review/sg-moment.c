/* A film, a task, and the judge of the tries. */
#include "activities/review/sg-moment.h"

#include "ai/sg-view.h"
#include "assess/sg-film.h"
#include "game/sg-enum-types.h"
#include "game/sg-rematch.h"
#include "paint/sg-theme.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

/* In the computer's delays. */
enum
{
  BEATS_TO_LOOK = 3,
  BEATS_TO_READ = 4,
};

typedef enum
{
  STAGE_PLAYED,
  STAGE_BETTER,
  STAGE_TRYING,
  STAGE_MISSED,
  STAGE_FOUND,
} Stage;

struct _SgMoment
{
  GObject parent_instance;

  SgController *controller;
  SgGame *line;
  guint index;
  SgWhy why;
  /* The moves that pass, the best of them first. */
  SgMoveList answers;
  SgSide animal;

  Stage stage;
  /* The board plays it up to its end. */
  SgFilm film;
  /* Whether the better move's stone and end are ringed. The stone alone would invite another miss.
   */
  gboolean has_clues;
  /* From a miss until the learner acts again, so that there is time to read of it. */
  gboolean has_just_missed;
};

G_DEFINE_FINAL_TYPE (SgMoment, sg_moment, G_TYPE_OBJECT)

static SgSide
get_learner (SgMoment *self)
{
  return sg_game_get_position_at (self->line, self->index)->mover;
}

static SgGame *
get_staged (SgMoment *self)
{
  return sg_controller_get_game (self->controller);
}

static void
begin (SgMoment *self, Stage stage, SgFilm film)
{
  g_autoptr (SgGame) game = sg_film_stage (&film, self->line, self->index);

  self->stage = stage;
  self->film = film;
  sg_controller_begin (self->controller, game);
}

void
sg_moment_try (SgMoment *self)
{
  begin (self, STAGE_TRYING, (SgFilm){ 0 });
}

void
sg_moment_show_me (SgMoment *self)
{
  SgFilm film = self->why.better;

  /* The moves after it would be taken for part of the answer. */
  film.n = 1;
  self->has_clues = TRUE;
  begin (self, STAGE_BETTER, film);
}

/* What the page shows */

static guint
get_rung (SgMoment *self)
{
  return sg_game_get_players (self->line)->rungs[self->animal];
}

static char *
dup_name (SgMoment *self)
{
  return sg_players_dup_label (sg_game_get_players (self->line), self->animal);
}

static SgColour
get_colour (SgMoment *self)
{
  return sg_game_get_players (self->line)->colours[self->animal];
}

static guint
get_mood (SgMoment *self)
{
  if (self->stage == STAGE_FOUND)
    return SG_MOOD_PLEASED;
  return self->stage == STAGE_MISSED ? SG_MOOD_THINKING : SG_MOOD_CALM;
}

static const char *
get_line (SgMoment *self)
{
  switch (self->stage)
    {
    case STAGE_PLAYED:
      return sg_words_recall (&self->why, sg_game_get_seating_at (self->line, self->index));
    case STAGE_BETTER:
      return sg_film_goes_on (&self->film, get_staged (self)) ? _("Watch closely…")
                                                              : _("Now you try!");
    case STAGE_TRYING:
    case STAGE_MISSED:
      if (self->has_just_missed)
        return _("There is a better move, so try once more!");
      return self->why.by_rotation && sg_turn_get_assist (sg_controller_get_turn (self->controller))
                 ? _("Make the same move, and see the tile turn!")
                 : sg_words_invite (&self->why);
    default:
      return _("Yes, that is the better move!");
    }
}

static gboolean
is_trying (gpointer self)
{
  return SG_MOMENT (self)->stage == STAGE_TRYING;
}

static gboolean
is_watching (SgMoment *self)
{
  return self->stage <= STAGE_BETTER;
}

static gboolean
is_found (SgMoment *self)
{
  return self->stage == STAGE_FOUND;
}

/* Only where the learner has not simply gone on. */
static const char *
get_advice (SgMoment *self)
{
  SgTurn *turn = sg_controller_get_turn (self->controller);

  return is_trying (self)
                 && (sg_turn_get_refusal (turn) != NULL || sg_turn_wants_tile (turn)
                     || sg_turn_tapped_too_early (turn) || sg_turn_is_armed (turn)
                     || sg_turn_get_phase (turn) == SG_PHASE_WHICH_STONE)
             ? sg_words_advice (turn)
             : NULL;
}

static const char *
get_news (SgMoment *self)
{
  return get_advice (self) != NULL ? get_advice (self) : get_line (self);
}

/* The controller's hooks */

static gboolean
assists (gpointer data)
{
  return sg_controller_get_assist (SG_MOMENT (data)->controller) && is_trying (data);
}

/* The right stone on the right end is enough, as the tile then lands as it should. */
static void
prepare_turn (gpointer data, SgTurn *turn)
{
  SgMoment *self = data;

  sg_turn_prefer (turn, &self->answers);
}

static gboolean
is_rival (gpointer self, SgSide side)
{
  return side != get_learner (self);
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgMoment *self = data;

  if (is_trying (self) && sg_event_is_move (event))
    {
      SgMoveList same;

      sg_move_list_filter (&self->answers, event->move, &same);
      self->stage = same.n > 0 ? STAGE_FOUND : STAGE_MISSED;
      self->has_clues |= same.n == 0;
    }
  if (event->kind != SG_EVENT_BEGAN)
    self->has_just_missed = self->stage == STAGE_MISSED;
  sg_object_refresh (self);
}

static guint
count_beats (gpointer data)
{
  SgMoment *self = data;

  if (sg_film_goes_on (&self->film, get_staged (self)))
    return BEATS_TO_LOOK;
  return self->stage == STAGE_MISSED ? BEATS_TO_READ : 0;
}

static void
act (gpointer data)
{
  SgMoment *self = data;

  if (sg_film_goes_on (&self->film, get_staged (self)))
    sg_controller_enact_move (self->controller,
                              self->film.moves[sg_game_get_cursor (get_staged (self))]);
  else
    sg_moment_try (self);
}

/* Whoever reaches for the board wants to try. */
static void
take_tap (gpointer self, SgSpot spot)
{
  if (!is_found (self))
    sg_moment_try (self);
}

static SgSpotSet
get_clues (SgMoment *self)
{
  SgMove best = self->answers.moves[0];

  return is_trying (self) && self->has_clues ? sg_spots_of (best.from) | sg_spots_of (best.to) : 0;
}

static void
add_highlights (gpointer data, SgScene *scene)
{
  SgMoment *self = data;

  if (!is_trying (self))
    sg_scene_add_film (scene, &self->film, get_staged (self));
  scene->flagged = get_learner (self);
  scene->ringed = get_clues (self);
}

static char *
describe (gpointer data, const SgEvent *event)
{
  SgMoment *self = data;
  g_autofree char *choice = sg_words_choice (sg_controller_get_turn (self->controller));
  g_autofree char *clues = sg_words_highlights (get_clues (self), SG_NOWHERE);

  if (sg_event_is_move (event) && is_watching (self))
    return NULL;
  return sg_join_sentences (
      (const char *[]){ sg_event_is_new_position (event) ? get_line (self) : NULL, choice,
                        get_advice (self), clues },
      4);
}

static const SgControllerHooks hooks = {
  .wants_move = is_trying,
  .take_tap = take_tap,
  .assists = assists,
  .prepare_turn = prepare_turn,
  .is_rival = is_rival,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .add_highlights = add_highlights,
  .describe = describe,
};

/* Not into a game that the next move would end. */
static gboolean
can_play_on (SgMoment *self)
{
  const SgPosition *position = sg_game_get_position (get_staged (self));

  return is_found (self) && sg_game_get_status (get_staged (self)) == SG_STATUS_PLAYING
         && (sg_spots_count (sg_position_runners (position, position->mover)) > 1
             || !sg_position_find_finish (position, NULL));
}

static void
sg_moment_class_init (SgMomentClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("animal", get_rung),
    SG_READABLE ("animal-name", dup_name),
    SG_ENUM ("animal-colour", sg_colour, get_colour, NULL),
    SG_READABLE ("mood", get_mood),
    SG_READABLE ("line", get_line),
    SG_READABLE ("advice", get_advice),
    SG_READABLE ("news", get_news),
    SG_READABLE ("script", get_news),
    SG_READABLE ("watching", is_watching),
    SG_READABLE ("trying", is_trying),
    SG_READABLE ("found", is_found),
    SG_READABLE ("can-play-on", can_play_on),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_moment_init (SgMoment *self)
{
  self->controller = sg_controller_new (self, &hooks);
}

/* Whatever does as the task says passes, even if another such move is better still. */
static gboolean
does_task (SgMoment *self, SgMove move)
{
  SgSide side = get_learner (self);

  if (self->why.kind != SG_WHY_MISSED && self->why.kind != SG_WHY_RETREAT)
    return FALSE;
  if (self->why.feat != SG_FEAT_RUN)
    return sg_spots_has (sg_side_finish (side), move.to);
  return sg_move_rows_gained (side, move)
         > sg_move_rows_gained (side, sg_game_get_move (self->line, self->index));
}

static void
list_answers (SgMoment *self, const SgReport *report)
{
  SgMoveList legal;

  sg_position_list_moves (sg_game_get_position_at (self->line, self->index), &legal);
  self->answers.moves[self->answers.n++] = self->why.better.moves[0];
  for (const SgMove *move = legal.moves; move < legal.moves + legal.n; move++)
    if (!sg_move_equal (*move, self->answers.moves[0])
        && (sg_report_is_good (report, self->index, *move) || does_task (self, *move)))
      self->answers.moves[self->answers.n++] = *move;
}

SgMoment *
sg_moment_new (const SgReport *report, guint index)
{
  SgMoment *self = g_object_new (SG_TYPE_MOMENT, NULL);

  self->line = sg_object_own (self, g_object_ref (sg_report_get_line (report)));
  self->index = index;
  self->why = sg_report_get_judgement (report, index)->why;
  self->animal = self->why.side != get_learner (self)
                     ? self->why.side
                     : sg_position_next_side (sg_game_get_position (self->line), self->why.side);
  /* "The same move" needs showing. */
  self->has_clues = self->why.by_rotation;
  list_answers (self, report);
  begin (self, STAGE_PLAYED, self->why.worse);
  return self;
}

SgController *
sg_moment_get_controller (SgMoment *self)
{
  return self->controller;
}

guint
sg_moment_get_index (SgMoment *self)
{
  return self->index;
}

SgGame *
sg_moment_new_sequel (SgMoment *self, GRand *rand)
{
  return can_play_on (self)
             ? sg_game_new_sequel (self->line, sg_game_get_position (get_staged (self)), rand)
             : NULL;
}
