/* Playing a wrong try's moves, and then showing what was wrong. */
#include "activities/needs/sg-replay.h"

#include "activities/needs/sg-pupil-record.h"
#include "learn/sg-step-judge.h"
#include "learn/sg-wrong-try.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"
#include "words/sg-words.h"

/* In the computer's delays. */
enum
{
  BEATS_TO_LOOK = 2
};

struct _SgReplay
{
  GObject parent_instance;

  SgController *controller;
  SgLoggedTask *task;
  char *pupil;
  /* SgWrongTry */
  GArray *tries;
  guint index;

  SgStepJudge judge;
  guint n_played;
};

G_DEFINE_FINAL_TYPE (SgReplay, sg_replay, G_TYPE_OBJECT)

static const SgWrongTry *
get_try (SgReplay *self)
{
  return &g_array_index (self->tries, SgWrongTry, self->index);
}

static gboolean
has_ended (SgReplay *self)
{
  return self->n_played == get_try (self)->n_moves;
}

static void
begin (SgReplay *self, guint index)
{
  self->index = index;
  self->n_played = 0;
  sg_step_judge_clear (&self->judge);
  sg_step_judge_init (&self->judge, self->task->step);
  if (get_try (self)->kind == SG_TRY_TAP && has_ended (self))
    sg_step_judge_tap (&self->judge, get_try (self)->tapped);
  sg_controller_begin (self->controller, self->judge.game);
}

/* What the page shows */

static char *
dup_title (SgReplay *self)
{
  return sg_logged_task_dup_title (self->task);
}

static char *
dup_question (SgReplay *self)
{
  return sg_isolate (sg_step_get_question (self->task->step));
}

static char *
dup_count (SgReplay *self)
{
  guint n = get_try (self)->n_times;
  g_autofree char *which =
      g_strdup_printf (_("Wrong try %1$u of %2$u"), self->index + 1, self->tries->len);
  g_autofree char *times = g_strdup_printf (ngettext ("made %u time", "made %u times", n), n);

  return g_strjoin (" · ", which, n > 1 ? times : NULL, NULL);
}

/* What the pupil was told. */
static const char *
get_answer (SgReplay *self)
{
  if (!has_ended (self))
    return NULL;
  if (get_try (self)->kind == SG_TRY_REFUSED)
    return sg_words_refusal (get_try (self)->reason);
  return self->judge.fault != NULL ? _(self->judge.fault) : NULL;
}

static gboolean
can_go_back (SgReplay *self)
{
  return self->index > 0;
}

static gboolean
can_go_on (SgReplay *self)
{
  return self->index + 1 < self->tries->len;
}

static gboolean
has_several (SgReplay *self)
{
  return self->tries->len > 1;
}

/* The controller's hooks */

static gboolean
never (gpointer self)
{
  return FALSE;
}

static gboolean
is_rival (gpointer self, SgSide side)
{
  return TRUE;
}

static void
take_tap (gpointer self, SgSpot spot)
{
  sg_replay_repeat (self);
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgReplay *self = data;

  if (sg_event_is_move (event) && self->judge.fault == NULL && self->judge.state != SG_STEP_DONE)
    sg_step_judge_move (&self->judge);
  sg_object_refresh (self);
}

static guint
count_beats (gpointer self)
{
  return has_ended (self) ? 0 : BEATS_TO_LOOK;
}

static void
act (gpointer data)
{
  SgReplay *self = data;

  sg_controller_enact_move (self->controller, get_try (self)->moves[self->n_played++]);
}

/* A hand does as the pupil did. */
static void
add_refusal (SgScene *scene, const SgWrongTry *wrong)
{
  SgVerdict verdict = sg_wrong_try_judge (wrong, &scene->position);
  SgMove tried = wrong->tried;
  SgSpot place = sg_place_to_spot (tried.place);

  scene->n_trails = 0;
  if (tried.face != SG_FACE_DOWN)
    sg_scene_preview (scene, tried.place, tried.face);
  sg_scene_add_refusal (scene, &verdict);
  scene->selected = sg_spots_of (tried.from) & ~scene->culprits;
  if (tried.to != SG_NOWHERE)
    scene->gesture = (SgGesture){ SG_GESTURE_CARRY_STONE, tried.from, tried.to };
  else if (tried.from != SG_NOWHERE)
    scene->gesture = (SgGesture){ SG_GESTURE_TAP, SG_NOWHERE, tried.from };
  else if (place != SG_NOWHERE && tried.face == SG_FACE_DOWN)
    scene->gesture = (SgGesture){ SG_GESTURE_CARRY_TILE, SG_SPOT_SWAP_TILE, place };
  scene->culprits |= sg_spots_of (scene->gesture.to);
}

static void
add_highlights (gpointer data, SgScene *scene)
{
  SgReplay *self = data;
  const SgStep *step = self->task->step;
  const SgWrongTry *wrong = get_try (self);
  const SgRoute *asked = &sg_step_get_goal (step, 0)->route;
  SgRoute taken;

  scene->flagged = sg_game_get_position_at (self->judge.game, step->history->len)->mover;
  scene->ringed = step->rings;
  scene->useful = 0;
  if (!has_ended (self))
    sg_scene_demonstrate (scene, wrong->moves[self->n_played]);
  else if (wrong->kind == SG_TRY_REFUSED)
    add_refusal (scene, wrong);
  else if (wrong->kind == SG_TRY_TAP)
    {
      if (step->laid.face != SG_FACE_DOWN && step->laid.place != SG_NOWHERE)
        sg_scene_preview (scene, step->laid.place, step->laid.face);
      if (asked->n_crossings > 0)
        sg_scene_add_trail (scene, SG_TRAIL_GUIDE, scene->active, asked);
      scene->culprits = sg_spots_of (wrong->tapped);
      scene->gesture = (SgGesture){ SG_GESTURE_TAP, SG_NOWHERE, wrong->tapped };
    }
  /* A puzzle may fail only with the rival's answer, which is drawn as any move is. */
  else if (sg_game_find_last_route (self->judge.game, &taken)
           && sg_position_owner (&scene->position, taken.to) == scene->flagged)
    {
      scene->n_trails = 0;
      sg_scene_add_trail (scene, SG_TRAIL_REFUSED, scene->flagged, &taken);
      scene->culprits = sg_spots_of (taken.to);
    }
}

static char *
describe (gpointer self, const SgEvent *event)
{
  g_autofree char *count = event->kind == SG_EVENT_BEGAN ? dup_count (self) : NULL;

  return sg_join_sentences ((const char *[]){ count, get_answer (self) }, 2);
}

static const SgControllerHooks hooks = {
  .wants_move = never,
  .take_tap = take_tap,
  .assists = never,
  .is_rival = is_rival,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_replay_finalize (GObject *object)
{
  SgReplay *self = SG_REPLAY (object);

  sg_step_judge_clear (&self->judge);
  g_clear_pointer (&self->task, sg_logged_task_free);
  g_array_unref (self->tries);
  g_free (self->pupil);
  G_OBJECT_CLASS (sg_replay_parent_class)->finalize (object);
}

static void
sg_replay_class_init (SgReplayClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("pupil", SgReplay, pupil, NULL), SG_READABLE ("title", dup_title),
    SG_READABLE ("question", dup_question),    SG_READABLE ("count", dup_count),
    SG_READABLE ("answer", get_answer),        SG_READABLE ("can-go-back", can_go_back),
    SG_READABLE ("can-go-on", can_go_on),      SG_READABLE ("has-several", has_several),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_replay_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_replay_init (SgReplay *self)
{
  self->controller = sg_controller_new (self, &hooks);
}

/* An exercise may have been edited since, and a log may have come in anyone's backup. */
static gboolean
fits (const SgWrongTry *wrong, const SgStep *step)
{
  SgGoalKind goal = sg_step_get_goal (step, 0)->kind;
  gboolean is_question = goal == SG_GOAL_TAP || goal == SG_GOAL_PREDICT;
  g_autoptr (SgGame) game = NULL;

  if (goal == SG_GOAL_CHOICE || is_question != (wrong->kind == SG_TRY_TAP)
      || (is_question && wrong->n_moves > 0))
    return FALSE;
  game = sg_step_new_game (step);
  for (guint i = 0; i < wrong->n_moves; i++)
    if (sg_game_play (game, wrong->moves[i]).reason != SG_REASON_NONE)
      return FALSE;
  return wrong->kind != SG_TRY_REFUSED || sg_move_equal (wrong->tried, SG_ANY_MOVE)
         || sg_wrong_try_judge (wrong, sg_game_get_position (game)).reason == wrong->reason;
}

SgReplay *
sg_replay_new (SgPlayer *pupil, const SgPastAttempt *attempt, SgSets *sets)
{
  g_autoptr (SgReplay) self = g_object_new (SG_TYPE_REPLAY, NULL);

  self->tries = sg_wrong_tries_read (attempt->tries);
  self->task = sg_logged_task_find (attempt, sets);
  if (self->task == NULL || sg_player_get_info (pupil) == NULL)
    return NULL;
  for (guint i = self->tries->len; i-- > 0;)
    if (!fits (&g_array_index (self->tries, SgWrongTry, i), self->task->step))
      g_array_remove_index (self->tries, i);
  if (self->tries->len == 0)
    return NULL;
  self->pupil = sg_player_info_dup_label (sg_player_get_info (pupil));
  begin (self, 0);
  return g_steal_pointer (&self);
}

void
sg_replay_go_back (SgReplay *self)
{
  begin (self, self->index - can_go_back (self));
}

void
sg_replay_go_on (SgReplay *self)
{
  begin (self, self->index + can_go_on (self));
}

void
sg_replay_repeat (SgReplay *self)
{
  begin (self, self->index);
}

static SgReplay *
new_latest (SgSession *session)
{
  SgPlayer *player = sg_session_get_player (session);
  g_autoptr (GArray) attempts = sg_player_list_attempts (player);
  g_autoptr (GPtrArray) missed = sg_pupil_record_list_missed (attempts);

  return missed->len > 0 ? sg_replay_new (player, missed->pdata[0], sg_session_get_sets (session))
                         : NULL;
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgReplay *replay = argument != NULL ? g_object_ref ((gpointer) argument)
                                      : new_latest (sg_activity_get_session (self));

  if (replay != NULL)
    sg_activity_set_model (self, replay, replay->controller);
  return replay != NULL;
}

const SgActivityInterface sg_replay_activity = { .make = make };
