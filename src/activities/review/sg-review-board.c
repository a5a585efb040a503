/* The review as the guide of its board: it plays the films, and judges the learner's tries. */
#include "activities/review/sg-review-private.h"

#include "play/sg-turn-words.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"

enum
{
  /* In the computer's delays: how long a film shows each move before it is made, and how long a
   * try that missed stays on the board. */
  BEATS_TO_LOOK = 2,
  BEATS_TO_READ = 3,
};

static SgGame *
get_line (SgReview *self)
{
  return sg_report_get_line (self->report);
}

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

/* A deal that turns up what the film hands over. It is not the game's, which stays hidden. */
static SgDeal
deal_for (const SgPosition *start, const SgFilm *film)
{
  g_autoptr (GRand) rand = sg_rand_new (0);
  SgPosition position = *start;
  SgTile turned_up[SG_MOST_FILM_MOVES];
  SgDeal deal;

  for (guint i = 0; i < film->n; i++)
    {
      turned_up[i] =
          sg_position_lifts_face_down (&position, film->moves[i]) ? film->handed[i] : SG_NO_TILE;
      position = sg_position_after (&position, film->moves[i], film->handed[i]);
    }
  deal = sg_deal_shuffle (&position, rand);
  for (guint i = 0; i < film->n; i++)
    if (turned_up[i] != SG_NO_TILE)
      deal.tiles[film->moves[i].place] = turned_up[i];
  return deal;
}

/* Sets up the position before the selected move, with people in every seat. */
static void
begin (SgReview *self, SgAct act, SgFilm film)
{
  SgDeal deal = deal_for (get_start (self), &film);
  g_auto (SgPlayers) players;
  g_autoptr (SgGame) game = NULL;

  sg_players_init_copy (&players, sg_game_get_players (get_line (self)));
  SG_FOREACH_SIDE (side)
    players.rungs[side] = 0;
  game = sg_game_new (get_start (self), &deal, &players);
  self->act = act;
  self->film = film;
  sg_controller_begin (self->controller, game);
}

static const SgJudgement *
get_judgement (SgReview *self)
{
  return sg_report_get_judgement (self->report, self->selected);
}

void
sg_review_stage_selected (SgReview *self)
{
  SgMove move;

  if (self->selected == SG_REVIEW_NO_MOVE)
    {
      sg_controller_begin (self->controller, get_line (self));
      return;
    }
  if (sg_review_is_costly (self))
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
  if (!sg_review_is_costly (self))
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
  if (!sg_review_is_costly (self))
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

SgController *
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

  sg_controller_add_variation (self->source, find_node (self, self->selected), move);
  if (sg_report_is_good (self->report, self->selected, move))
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
  return self->act != SG_ACT_NONE && sg_game_get_cursor (get_shown (self)) < self->film.n;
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
  gboolean assist = FALSE;

  g_object_get (SG_REVIEW (data)->controller, "assist", &assist, NULL);
  return assist && wants_move (data);
}

static void
follow (gpointer data, const SgEvent *event)
{
  if (wants_move (data) && sg_event_is_move (event))
    judge_try (data, event->move);
  sg_object_refresh (data);
}

/* A film shows each move before it makes it, and ends with a ring on the stone that moved last. */
static void
add_highlights (gpointer data, SgScene *scene)
{
  SgReview *self = data;
  guint cursor = sg_game_get_cursor (get_shown (self));

  if (wants_move (self))
    return;
  scene->unaided = FALSE;
  scene->useful = 0;
  if (has_more_film (self))
    {
      scene->n_trails = 0;
      sg_scene_show_move (scene, self->film.moves[cursor]);
    }
  else if (self->act != SG_ACT_NONE && cursor > 0)
    {
      scene->ringed = sg_spots_of (sg_game_get_move (get_shown (self), cursor - 1).to);
      scene->flagged = sg_game_get_position_at (get_shown (self), cursor - 1)->mover;
    }
}

static char *
describe (gpointer data, const SgEvent *event)
{
  SgReview *self = data;
  SgTurn *turn = sg_controller_get_turn (self->controller);
  g_autofree char *choice = NULL;

  if (event->kind == SG_EVENT_BEGAN || (sg_event_is_move (event) && self->act > SG_ACT_FINDING))
    return sg_review_dup_script (self);
  if (!wants_move (self))
    return NULL;
  choice = sg_words_choice (turn);
  return sg_join_sentences ((const char *[]){ choice, sg_words_advice (turn) }, 2);
}

const SgControllerHooks sg_review_hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .assists = assists,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .add_highlights = add_highlights,
  .describe = describe,
};
