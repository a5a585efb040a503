/* Shows a game's judged moves: it plays their films, and judges the learner's tries. */
#include "activities/review/sg-review.h"

#include "assess/sg-film.h"
#include "game/sg-enum-types.h"
#include "play/sg-search-task.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

enum
{
  /* In the computer's delays: how long a film shows each move before it is made, and how long a
   * try that missed stays on the board. */
  BEATS_TO_LOOK = 2,
  BEATS_TO_READ = 3,
};

/* What the board is doing with the selected move. */
typedef enum
{
  /* No move is selected. */
  SG_ACT_NONE,
  SG_ACT_PLAYED,
  SG_ACT_BETTER,
  SG_ACT_FINDING,
  /* The learner's move is on the board. After a miss, the search goes on by itself. */
  SG_ACT_MISSED,
  SG_ACT_FOUND,
} SgAct;

struct _SgReview
{
  GObject parent_instance;

  SgGameHistory *source;
  SgAssessment assessment;
  guint selected;
  /* Those who had the seats then. It borrows their names. */
  SgPlayers players;

  SgController *controller;
  SgAct act;
  /* The board plays it up to its end. */
  SgFilm film;
  /* The reason that goes with the act. */
  SgWhy why;
  /* Of the selected move: whether a try has missed, and whether the answer was shown. */
  gboolean has_missed;
  gboolean has_seen_better;
};

G_DEFINE_FINAL_TYPE (SgReview, sg_review, G_TYPE_OBJECT)

static SgGame *
get_line (SgReview *self)
{
  return sg_report_get_line (self->assessment.report);
}

/* The nearest move with a badge in a direction, 1 or -1; or SG_REVIEW_NO_MOVE. */
static guint
find_badge (SgReview *self, int direction)
{
  /* Before the first move the count wraps round, and so is past the last as well. */
  for (guint index = self->selected + direction;
       index < sg_report_count_judged (self->assessment.report); index += direction)
    if (sg_review_get_badge (self, index) != SG_BADGE_NONE)
      return index;
  return SG_REVIEW_NO_MOVE;
}

/* What the page shows */

static gboolean
has_selected (SgReview *self)
{
  return self->selected != SG_REVIEW_NO_MOVE;
}

static gboolean
is_costly (SgReview *self)
{
  return has_selected (self)
         && sg_report_get_judgement (self->assessment.report, self->selected)->is_costly;
}

static gboolean
has_previous_badge (SgReview *self)
{
  return find_badge (self, -1) != SG_REVIEW_NO_MOVE;
}

static gboolean
has_next_badge (SgReview *self)
{
  return find_badge (self, 1) != SG_REVIEW_NO_MOVE;
}

static gboolean
shows_played (SgReview *self)
{
  return self->act == SG_ACT_PLAYED;
}

static gboolean
shows_better (SgReview *self)
{
  return self->act == SG_ACT_BETTER;
}

static gboolean
is_finding (SgReview *self)
{
  return self->act == SG_ACT_FINDING || self->act == SG_ACT_MISSED;
}

static gboolean
is_refused (SgReview *self)
{
  return self->act == SG_ACT_FINDING
         && sg_turn_get_refusal (sg_controller_get_turn (self->controller)) != NULL;
}

static gboolean
is_warning (SgReview *self)
{
  return self->act == SG_ACT_MISSED || is_refused (self);
}

static gboolean
is_praising (SgReview *self)
{
  return (self->act == SG_ACT_FOUND && !self->has_seen_better)
         || sg_review_get_badge (self, self->selected) == SG_BADGE_BEST;
}

static const SgPlayers *
get_players (SgReview *self)
{
  self->players =
      sg_game_get_players_at (get_line (self), has_selected (self) ? self->selected : 0);
  return &self->players;
}

static SgSide
get_mover (SgReview *self)
{
  return sg_game_get_position_at (get_line (self), has_selected (self) ? self->selected : 0)->mover;
}

/* A move is explained to whoever made it. */
static const char *
get_language (gpointer self)
{
  return has_selected (self) && get_players (self)->rungs[get_mover (self)] == 0
             ? get_players (self)->languages[get_mover (self)]
             : NULL;
}

static SgColour
get_colour (SgReview *self)
{
  return get_players (self)->colours[get_mover (self)];
}

static char *
dup_headline (SgReview *self)
{
  SG_IN_LANGUAGE (get_language (self));
  g_autofree char *name = sg_players_dup_label (get_players (self), get_mover (self));

  switch (self->act)
    {
    case SG_ACT_NONE:
      return g_strdup (sg_review_is_running (self) ? _("Looking at each move…")
                                                   : _("There is no move to look at."));
    case SG_ACT_PLAYED:
      if (sg_review_get_badge (self, self->selected) == SG_BADGE_BEST)
        /* Translators: a player's name or colour. Attach no suffix to it. */
        return g_strdup_printf (_("Best move: %s"), name);
      /* Translators: a move's number, and a player's name or colour. */
      return g_strdup_printf (
          _("Move %u: %s"),
          sg_ply (sg_game_get_node_at (get_line (self), self->selected + 1))->n_moves, name);
    case SG_ACT_BETTER:
      return g_strdup (_("The better move"));
    case SG_ACT_FOUND:
      return g_strdup (self->has_seen_better ? _("That is a good move.") : _("You found it!"));
    default:
      return g_strdup (self->has_missed ? _("There is a better one. Try again!")
                                        : _("Find the better move!"));
    }
}

static const SgSeating *
get_seating (SgReview *self)
{
  return sg_game_get_seating_at (get_line (self), self->selected);
}

static char *
dup_reason (SgReview *self)
{
  SG_IN_LANGUAGE (get_language (self));
  SgGame *line = get_line (self);

  if (!has_selected (self))
    return NULL;
  if (is_refused (self))
    return g_strdup (sg_words_advice (sg_controller_get_turn (self->controller)));
  if (is_costly (self) && self->act != SG_ACT_BETTER && self->act != SG_ACT_FOUND)
    return is_finding (self) ? sg_words_task (&self->why, get_players (self))
                             : sg_words_blame (&self->why, get_players (self), get_seating (self));
  if (sg_move_is_pass (sg_game_get_move (line, self->selected)))
    return sg_words_move (line, self->selected);
  /* A move that is neither costly nor good has nothing to be said for it or against it. */
  if (self->act == SG_ACT_PLAYED && sg_review_get_badge (self, self->selected) == SG_BADGE_NONE
      && !sg_report_is_good (self->assessment.report, self->selected,
                             sg_game_get_move (line, self->selected)))
    return NULL;
  return sg_words_credit (&self->why, get_players (self), get_seating (self));
}

/* The mover's two points on the graph. */
static char *
dup_chance (SgReview *self)
{
  SG_IN_LANGUAGE (get_language (self));
  guint before[SG_N_SIDES];
  guint after[SG_N_SIDES];

  if (self->act != SG_ACT_PLAYED)
    return NULL;
  sg_report_round_chances (self->assessment.report, self->selected, 100, before);
  sg_report_round_chances (self->assessment.report, self->selected + 1, 100, after);
  /* Translators: in per cent. */
  return g_strdup_printf (!sg_seating_is_past_win (get_seating (self))
                              ? _("Chance of winning: %u%% before, %u%% after")
                              /* Translators: in per cent, while the others play on after a win. */
                              : _("Chance of the next place: %u%% before, %u%% after"),
                          before[get_mover (self)], after[get_mover (self)]);
}

static char *
dup_script (SgReview *self)
{
  g_autofree char *headline = dup_headline (self);
  g_autofree char *reason = dup_reason (self);
  g_autofree char *chance = dup_chance (self);
  g_autofree char *rest = sg_join_sentences ((const char *[]){ reason, chance }, 2);

  return g_strjoin ("\n", headline, rest, NULL);
}

/* The board */

static const SgPosition *
get_start (SgReview *self)
{
  return sg_game_get_position_at (get_line (self), self->selected);
}

static SgGame *
get_shown (SgReview *self)
{
  return sg_controller_get_game (self->controller);
}

static void
begin (SgReview *self, SgAct act, SgFilm film)
{
  g_autoptr (SgGame) game = sg_film_stage (&film, get_line (self), self->selected);

  self->act = act;
  self->film = film;
  sg_controller_begin (self->controller, game);
}

static const SgJudgement *
get_judgement (SgReview *self)
{
  return sg_report_get_judgement (self->assessment.report, self->selected);
}

static void
stage_selected (SgReview *self)
{
  SgMove move;

  if (self->selected == SG_REVIEW_NO_MOVE)
    {
      sg_controller_begin (self->controller, get_line (self));
      return;
    }
  if (is_costly (self))
    {
      self->why = get_judgement (self)->why;
      begin (self, SG_ACT_PLAYED, self->why.worse);
      return;
    }
  move = sg_game_get_move (get_line (self), self->selected);
  self->why = sg_why_good (get_start (self), move, get_start (self)[1].swap_tile, TRUE);
  begin (self, SG_ACT_PLAYED, self->why.better);
}

void
sg_review_show_played (SgReview *self)
{
  sg_review_select (self, self->selected);
}

void
sg_review_show_better (SgReview *self)
{
  if (!is_costly (self))
    return;
  self->has_seen_better = TRUE;
  self->why = get_judgement (self)->why;
  begin (self, SG_ACT_BETTER, self->why.better);
}

static void
begin_finding (SgReview *self)
{
  begin (self, SG_ACT_FINDING, (SgFilm){ 0 });
}

void
sg_review_find_better (SgReview *self)
{
  if (!is_costly (self))
    return;
  self->has_missed = FALSE;
  self->why = get_judgement (self)->why;
  begin_finding (self);
}

/* The game's own node after so many of the reviewed moves. */
static GNode *
find_node (SgReview *self, guint n_moves)
{
  GNode *node = sg_game_find_home (sg_review_get_game (self));

  while (sg_ply (node)->number > n_moves)
    node = node->parent;
  return node;
}

SgGameHistory *
sg_review_get_source (SgReview *self)
{
  return self->source;
}

GNode *
sg_review_find_shown_move (SgReview *self)
{
  if (self->selected == SG_REVIEW_NO_MOVE)
    return find_node (self, sg_game_get_n_moves (get_line (self)));
  return self->act == SG_ACT_PLAYED ? find_node (self, self->selected + 1) : NULL;
}

static void
judge_try (SgReview *self, SgMove move)
{
  SgTile handed = sg_game_get_position (get_shown (self))->swap_tile;

  sg_game_history_add_variation (self->source, find_node (self, self->selected), move);
  if (sg_report_is_good (self->assessment.report, self->selected, move))
    {
      self->act = SG_ACT_FOUND;
      self->why = sg_why_good (get_start (self), move, handed, FALSE);
      return;
    }
  self->act = SG_ACT_MISSED;
  self->has_missed = TRUE;
}

static gboolean
wants_move (gpointer data)
{
  return SG_REVIEW (data)->act == SG_ACT_FINDING;
}

static gboolean
has_more_film (SgReview *self)
{
  return self->act != SG_ACT_NONE && sg_film_goes_on (&self->film, get_shown (self));
}

static guint
count_beats (gpointer data)
{
  SgReview *self = data;

  if (self->act == SG_ACT_MISSED)
    return BEATS_TO_READ;
  return has_more_film (self) ? BEATS_TO_LOOK : 0;
}

static void
act (gpointer data)
{
  SgReview *self = data;

  if (has_more_film (self))
    sg_controller_enact_move (self->controller,
                              self->film.moves[sg_game_get_cursor (get_shown (self))]);
  else
    begin_finding (self);
}

/* A tap hurries what is under way, and plays a film that has ended again. */
static void
take_tap (gpointer data, SgSpot spot)
{
  SgReview *self = data;

  if (count_beats (self) > 0)
    act (self);
  else if (self->act == SG_ACT_PLAYED || self->act == SG_ACT_BETTER)
    begin (self, self->act, self->film);
}

static gboolean
assists (gpointer data)
{
  return sg_controller_get_assist (SG_REVIEW (data)->controller) && wants_move (data);
}

static void
follow (gpointer data, const SgEvent *event)
{
  if (wants_move (data) && sg_event_is_move (event))
    judge_try (data, event->move);
  sg_object_refresh (data);
}

static gboolean
is_rival (gpointer data, SgSide side)
{
  return side != get_mover (data);
}

static void
add_highlights (gpointer data, SgScene *scene)
{
  SgReview *self = data;

  scene->flagged = get_mover (self);
  if (self->act == SG_ACT_NONE)
    scene->useful = 0;
  else if (!wants_move (self))
    sg_scene_add_film (scene, &self->film, get_shown (self));
  if (has_selected (self))
    SG_FOREACH_SIDE (side)
      scene->resting[side] = get_seating (self)->resting[side];
}

static char *
describe (gpointer data, const SgEvent *event)
{
  SgReview *self = data;
  SgTurn *turn = sg_controller_get_turn (self->controller);
  g_autofree char *choice = NULL;

  if (event->kind == SG_EVENT_BEGAN || (sg_event_is_move (event) && self->act > SG_ACT_FINDING))
    return dup_script (self);
  if (!wants_move (self))
    return NULL;
  choice = sg_words_choice (turn);
  return sg_join_sentences ((const char *[]){ choice, sg_words_advice (turn) }, 2);
}

static const SgControllerHooks hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .assists = assists,
  .is_rival = is_rival,
  .get_language = get_language,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
report_change (SgReview *self)
{
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

static void
on_advanced (gpointer data)
{
  SgReview *self = data;

  for (SgBadge badge = SG_BADGE_COSTLY; badge <= SG_BADGE_BEST; badge++)
    for (guint index = 0; index < sg_game_get_n_moves (get_line (self)); index++)
      if (!has_selected (self) && sg_review_get_badge (self, index) == badge)
        sg_review_select (self, index);
  report_change (self);
}

static void
sg_review_finalize (GObject *object)
{
  SgReview *self = SG_REVIEW (object);

  sg_assessment_clear (&self->assessment);
  G_OBJECT_CLASS (sg_review_parent_class)->finalize (object);
}

static void
sg_review_class_init (SgReviewClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("has-selected", has_selected),
    SG_READABLE ("costly", is_costly),
    SG_READABLE ("has-previous-badge", has_previous_badge),
    SG_READABLE ("has-next-badge", has_next_badge),
    SG_READABLE ("shows-played", shows_played),
    SG_READABLE ("shows-better", shows_better),
    SG_READABLE ("finding", is_finding),

    SG_READABLE ("warning", is_warning),
    SG_READABLE ("praising", is_praising),
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("headline", dup_headline),
    SG_READABLE ("reason", dup_reason),
    SG_READABLE ("chance", dup_chance),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_review_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_REVIEW, G_TYPE_NONE);
}

static void
sg_review_init (SgReview *self)
{
  self->selected = SG_REVIEW_NO_MOVE;
  self->controller = sg_controller_new (self, &hooks);
}

SgReview *
sg_review_new (SgGameHistory *source, SgRatingStore *store)
{
  SgReview *self = g_object_new (SG_TYPE_REVIEW, NULL);
  SgGame *game = sg_game_history_get_game (source);

  self->source = sg_object_own (self, g_object_ref (source));
  self->assessment = (SgAssessment){ sg_report_new (game, sg_game_find_home (game)),
                                     g_hash_table_ref (store), on_advanced, self };
  g_object_bind_property (sg_game_history_get_controller (source), "assist", self->controller,
                          "assist", G_BINDING_SYNC_CREATE);
  stage_selected (self);
  sg_assessment_run (&self->assessment);
  return self;
}

SgGame *
sg_review_get_game (SgReview *self)
{
  return sg_game_history_get_game (self->source);
}

SgController *
sg_review_get_controller (SgReview *self)
{
  return self->controller;
}

const SgReport *
sg_review_get_report (SgReview *self)
{
  return self->assessment.report;
}

gboolean
sg_review_is_running (SgReview *self)
{
  return self->assessment.search != NULL;
}

void
sg_review_stop (SgReview *self)
{
  sg_search_task_cancel (&self->assessment.search);
}

SgBadge
sg_review_get_badge (SgReview *self, guint index)
{
  return self->assessment.badges != NULL && index < sg_report_count_judged (self->assessment.report)
             ? self->assessment.badges[index]
             : SG_BADGE_NONE;
}

guint
sg_review_get_selected (SgReview *self)
{
  return self->selected;
}

void
sg_review_select (SgReview *self, guint index)
{
  if (index >= sg_report_count_judged (self->assessment.report)
      || sg_game_is_change (get_line (self), index))
    return;
  if (index != self->selected)
    self->has_missed = self->has_seen_better = FALSE;
  self->selected = index;
  stage_selected (self);
  report_change (self);
}

/* In a direction, 1 or -1. It passes over changes at the table. */
static void
select_neighbour (SgReview *self, int direction)
{
  guint index = self->selected + direction;

  while (index < sg_game_get_n_moves (get_line (self))
         && sg_game_is_change (get_line (self), index))
    index += direction;
  sg_review_select (self, index);
}

void
sg_review_select_previous (SgReview *self)
{
  select_neighbour (self, -1);
}

void
sg_review_select_next (SgReview *self)
{
  select_neighbour (self, 1);
}

void
sg_review_select_previous_badge (SgReview *self)
{
  sg_review_select (self, find_badge (self, -1));
}

void
sg_review_select_next_badge (SgReview *self)
{
  sg_review_select (self, find_badge (self, 1));
}
