/* What home offers. */
#include "activities/home/sg-home.h"

#include "activities/home/sg-challenge.h"
#include "activities/lessons/sg-tutoring.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgHome
{
  GObject parent_instance;

  SgSession *session;
  /* It is NULL until home is first shown. */
  SgTally *tally;
  /* What the large button opens. Without a station, it is today's puzzle. */
  const SgStation *goal;
  /* Whether it takes up a game against the station's animal. */
  gboolean resumes;
  gboolean has_other_game;
};

G_DEFINE_FINAL_TYPE (SgHome, sg_home, G_TYPE_OBJECT)

static SgLearner *
get_learner (SgHome *self)
{
  return sg_session_get_learner (self->session);
}

static const SgStation *
find_goal (SgHome *self)
{
  const SgTally *tally = self->tally;
  guint index = 0;

  if (tally->next < tally->stands->len)
    return sg_tally_get (tally, tally->next)->station;
  if (!sg_progress_has (sg_course_map_get_progress (get_learner (self)->puzzles),
                        sg_learner_find_daily_puzzle (get_learner (self))))
    return NULL;
  /* An animal's stars can be won on any day, and so come before the others'. */
  while (index + 1 < tally->stands->len
         && (sg_tally_get (tally, index)->station->kind != SG_STATION_ANIMAL
             || sg_tally_get (tally, index)->stars.gold == SG_ALL_STARS))
    index++;
  return sg_tally_get (tally, index)->station;
}

static void
update (SgHome *self)
{
  SgOpenGames *games = sg_session_get_games (self->session);
  SgGame *open = sg_open_games_get (games, SG_BOARD_MAIN);
  SgGame *with_animal;

  g_clear_pointer (&self->tally, sg_tally_free);
  self->tally = sg_learner_new_tally (get_learner (self), sg_session_get_sets (self->session));
  self->goal = find_goal (self);
  with_animal = self->goal != NULL && self->goal->kind == SG_STATION_ANIMAL
                    ? sg_challenge_find_game (games, self->goal->stage)
                    : NULL;
  self->resumes = with_animal != NULL;
  self->has_other_game = open != NULL && open != with_animal && sg_game_can_go_on (open);
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

const SgTally *
sg_home_get_tally (SgHome *self)
{
  return self->tally;
}

gboolean
sg_home_is_new (SgHome *self)
{
  return !self->tally->is_begun && !self->has_other_game
         && !sg_library_has_games (sg_session_get_library (self->session))
         && !sg_roster_has_several (sg_session_get_roster (self->session));
}

gboolean
sg_home_suggests_game (SgHome *self)
{
  return self->has_other_game && self->tally->next == 0;
}

guint
sg_home_take_last_place (SgHome *self)
{
  const SgTally *tally = self->tally;
  SgLearner *learner = get_learner (self);
  guint last = 0;

  while (last < tally->next && sg_tally_get (tally, last)->station != learner->stood_at)
    last++;
  learner->stood_at =
      tally->next < tally->stands->len ? sg_tally_get (tally, tally->next)->station : NULL;
  return last;
}

static void
open_station (SgHome *self, const SgStation *station)
{
  if (station->kind == SG_STATION_LESSON)
    sg_tutoring_open_step (
        self->session, "lesson",
        sg_course_map_find_resume (get_learner (self)->lessons, station->lesson));
  else if (station->kind == SG_STATION_ANIMAL)
    sg_open (self->session, "animal", station->id);
  else
    sg_open (self->session, station->kind == SG_STATION_DRILL ? "drill" : "round", station->id);
}

void
sg_home_open (SgHome *self, guint index)
{
  open_station (self, sg_tally_get (self->tally, index)->station);
}

void
sg_home_go_on (SgHome *self)
{
  if (self->goal == NULL)
    sg_tutoring_open_step (self->session, "puzzle",
                           sg_learner_find_daily_puzzle (get_learner (self)));
  else if (self->resumes)
    sg_challenge_resume (self->session, self->goal->stage);
  else
    open_station (self, self->goal);
}

static char *
dup_way_on (SgHome *self)
{
  /* Two buttons must not have one name. */
  if (self->resumes && !self->has_other_game)
    return g_strdup (_("Continue Game"));
  if (self->tally->next == 0)
    return g_strdup (_("Learn to Play"));
  if (self->goal != NULL && self->goal->kind == SG_STATION_ANIMAL)
    return g_strdup_printf (_("Play with %s"), sg_station_get_title (self->goal));
  /* Translators: %s names a lesson, or something else to do. */
  return g_strdup_printf (_("Next: %s"), self->goal != NULL ? sg_station_get_title (self->goal)
                                                             : _("Today’s Puzzle"));
}

static char *
dup_total (SgHome *self)
{
  return g_strdup_printf ("%u", self->tally->n_stars);
}

static char *
dup_spoken_total (SgHome *self)
{
  return g_strdup_printf (ngettext ("You have %u star", "You have %u stars", self->tally->n_stars),
                          self->tally->n_stars);
}

static void
sg_home_finalize (GObject *object)
{
  g_clear_pointer (&SG_HOME (object)->tally, sg_tally_free);
  G_OBJECT_CLASS (sg_home_parent_class)->finalize (object);
}

static void
sg_home_class_init (SgHomeClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("way-on", dup_way_on),
    SG_FIELD ("offers-other-game", SgHome, has_other_game, NULL),
    SG_READABLE ("total", dup_total),
    SG_READABLE ("spoken-total", dup_spoken_total),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_home_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_HOME, G_TYPE_NONE);
}

static void
sg_home_init (SgHome *self)
{
}

/* The activity */

/* A backup, or another window, may bring stars and games while it is shown. */
static void
on_store_changed (SgActivity *self, SgTopics topics)
{
  if (topics != SG_TOPIC_NONE && self == sg_get_shown (sg_activity_get_session (self)))
    update (sg_activity_get_model (self));
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgHome *home = g_object_new (SG_TYPE_HOME, NULL);

  home->session = sg_activity_get_session (self);
  /* Its stations outlast a change of player for as long as its page does. */
  sg_object_own (home, g_object_ref (get_learner (home)->journey));
  sg_activity_set_model (self, home, NULL);
  /* After the others, as it asks some of them. */
  g_signal_connect_object (sg_session_get_store (home->session), "changed",
                           G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  SgOpenGames *games = sg_session_get_games (sg_activity_get_session (self));

  sg_open_games_drop_finished (games);
  sg_open_games_drop_stale (games);
  sg_open_games_resume (games, SG_BOARD_MAIN);
  update (sg_activity_get_model (self));
}

const SgActivityInterface sg_home_activity = { .make = make, .start = start };
