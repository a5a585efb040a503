/* The way from a game to its review or to its moment, and back. */
#include "activities/review/sg-reviewing.h"

#include "activities/play/sg-play.h"
#include "activities/review/sg-moment.h"

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgActivity *source = argument != NULL ? (SgActivity *) argument : sg_get_shown (session);
  gboolean from_moment = source != NULL && SG_IS_MOMENT (sg_activity_get_model (source));
  guint index = from_moment ? sg_moment_get_index (sg_activity_get_model (source)) : 0;
  SgReview *review;

  if (from_moment)
    source = sg_activity_get_source (source);
  if (!sg_activity_is (source, SG_ACTIVITY_GAME)
      || sg_game_is_in_timed_play (sg_activity_get_game (source)))
    return FALSE;
  review = sg_review_new (sg_live_game_get_history (sg_activity_get_model (source)),
                          sg_session_get_ratings (session));
  if (from_moment)
    sg_review_select (review, index);
  sg_activity_set_model (self, review, sg_review_get_controller (review));
  sg_activity_set_source (self, source);
  return TRUE;
}

static void
hold_game (SgActivity *self, SgActivity *from)
{
  sg_open_games_set_shown (sg_session_get_games (sg_activity_get_session (self)),
                           sg_activity_get_game (sg_activity_get_source (self)));
}

static void
release_game (SgActivity *self)
{
  sg_open_games_set_shown (sg_session_get_games (sg_activity_get_session (self)), NULL);
}

static void
stop (SgActivity *self)
{
  sg_review_stop (sg_activity_get_model (self));
  release_game (self);
}

static GNode *
find_move (SgActivity *self)
{
  return sg_review_find_shown_move (sg_activity_get_model (self));
}

static void
annotate (SgActivity *self, GNode *move, const char *text)
{
  sg_game_history_annotate (sg_review_get_source (sg_activity_get_model (self)), move, text);
}

const SgActivityInterface sg_review_activity = {
  .make = make,
  .start = hold_game,
  .stop = stop,
  .find_move = find_move,
  .annotate = annotate,
  /* Once all moves are judged it chooses one, which must not end a scratch copy. */
  .is_restless = TRUE,
};

void
sg_reviewing_retry (SgActivity *self)
{
  SgReview *review = sg_activity_get_model (self);

  if (sg_review_get_selected (review) == SG_REVIEW_NO_MOVE)
    return;
  sg_game_history_return (sg_review_get_source (review));
  sg_game_history_jump (sg_review_get_source (review), sg_review_get_selected (review));
  sg_open (sg_activity_get_session (self),
           sg_activity_get_kind (sg_activity_get_source (self))->name, NULL);
}

static gboolean
make_moment (SgActivity *self, gconstpointer argument)
{
  SgActivity *source = sg_get_shown (sg_activity_get_session (self));
  const SgReport *report = NULL;
  guint index = 0;
  SgMoment *moment;

  if (sg_activity_is (source, SG_ACTIVITY_GAME))
    report =
        sg_ending_get_moment (sg_live_game_get_ending (sg_activity_get_model (source)), &index);
  if (report == NULL)
    return FALSE;
  moment = sg_moment_new (report, index);
  g_object_bind_property (sg_activity_get_controller (source), "assist",
                          sg_moment_get_controller (moment), "assist", G_BINDING_SYNC_CREATE);
  sg_activity_set_model (self, moment, sg_moment_get_controller (moment));
  sg_activity_set_source (self, source);
  return TRUE;
}

const SgActivityInterface sg_moment_activity = { .make = make_moment,
                                                 .start = hold_game,
                                                 .stop = release_game };

void
sg_reviewing_play_on (SgActivity *moment)
{
  SgSession *session = sg_activity_get_session (moment);
  g_autoptr (GRand) rand = sg_open_games_next_rand (sg_session_get_games (session), SG_BOARD_MAIN);
  g_autoptr (SgGame) game = sg_moment_new_sequel (sg_activity_get_model (moment), rand);

  if (game != NULL)
    sg_play_game (session, game);
}
