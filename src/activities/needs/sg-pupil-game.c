/* Reviewing a game that is not on anyone's board. */
#include "activities/needs/sg-pupil-game.h"

#include "activities/review/sg-review.h"
#include "util/sg-i18n.h"
#include "util/sg-object.h"

typedef struct
{
  SgId pupil;
  guint number;
} Choice;

/* A library of its own gives a game of its own, even if that one is open on the pupil's board. */
static SgGame *
read_copy (SgSession *session, const Choice *choice)
{
  g_autoptr (SgLibrary) library = sg_library_new (
      sg_session_get_roster (session),
      choice != NULL ? choice->pupil : sg_player_get_id (sg_session_get_player (session)));
  g_autoptr (GArray) numbers = sg_library_list (library);
  g_autoptr (GError) error = NULL;
  SgGame *game;

  if (choice == NULL && numbers->len == 0)
    return NULL;
  game = sg_library_open (
      library, choice != NULL ? choice->number : g_array_index (numbers, guint, 0), &error);
  if (game == NULL)
    sg_notice_fail (sg_session_get_notice (session), _("Could Not Open the Game"), error->message);
  return game;
}

static void
follow (gpointer self, const SgEvent *event)
{
  sg_game_history_follow (*(SgGameHistory **) sg_activity_get_state (self), event);
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  static const SgControllerHooks hooks = { .follow = follow };
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (SgGame) game = read_copy (session, argument);
  SgGameHistory **history = sg_activity_get_state (self);
  SgController *controller;
  SgReview *review;

  if (game == NULL)
    return FALSE;
  if (sg_game_is_in_timed_play (game))
    {
      sg_notice_post (sg_session_get_notice (session),
                      _("A timed game can be reviewed once it has ended."));
      return FALSE;
    }
  controller = sg_controller_new (self, &hooks);
  *history = sg_object_own (self, sg_game_history_new (controller, NULL));
  g_settings_bind (sg_session_get_settings (session), "show-possible-moves", controller, "assist",
                   G_SETTINGS_BIND_GET);
  sg_controller_begin (controller, game);
  review = sg_review_new (*history, sg_session_get_ratings (session));
  sg_activity_set_model (self, review, sg_review_get_controller (review));
  return TRUE;
}

static void
stop (SgActivity *self)
{
  sg_review_stop (sg_activity_get_model (self));
}

const SgActivityInterface sg_pupil_game_activity = {
  .state_size = sizeof (SgGameHistory *),
  .make = make,
  .stop = stop,
  .is_restless = TRUE,
};

void
sg_pupil_game_open (SgSession *session, SgId pupil, guint number)
{
  Choice choice = { pupil, number };

  sg_open (session, "pupil-game", &choice);
}
