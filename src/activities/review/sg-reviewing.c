/* The way from a game to its review, and back. */
#include "activities/review/sg-reviewing.h"

#include "activities/play/sg-live-game.h"
#include "util/sg-object.h"

#define RATINGS_KEY "sg-ratings"

/* They last as long as the session, so that a second look at a game is quick. */
static SgRatingStore *
get_ratings (GObject *session)
{
  if (g_object_get_data (session, RATINGS_KEY) == NULL)
    g_object_set_data_full (session, RATINGS_KEY, sg_rating_store_new (),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (session, RATINGS_KEY);
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgActivity *source = argument != NULL ? (SgActivity *) argument : sg_get_shown (session);
  SgReview *review;

  if (!sg_activity_is (source, SG_ACTIVITY_GAME)
      || sg_game_is_in_timed_play (sg_activity_get_game (source)))
    return FALSE;
  review = sg_review_new (sg_live_game_get_history (sg_activity_get_model (source)),
                          get_ratings (G_OBJECT (session)));
  sg_activity_set_model (self, review, sg_review_get_controller (review));
  sg_activity_set_source (self, source);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  sg_open_games_set_shown (sg_session_get_games (sg_activity_get_session (self)),
                           sg_review_get_game (sg_activity_get_model (self)));
}

static void
stop (SgActivity *self)
{
  sg_review_stop (sg_activity_get_model (self));
  sg_open_games_set_shown (sg_session_get_games (sg_activity_get_session (self)), NULL);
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
  .start = start,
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
