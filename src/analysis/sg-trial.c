/* The guide of a board on which one move is judged. */
#include "analysis/sg-trial.h"

#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgTrial
{
  GObject parent_instance;

  SgController *controller;
};

G_DEFINE_FINAL_TYPE (SgTrial, sg_trial, G_TYPE_OBJECT)

static SgGame *
get_game (SgTrial *self)
{
  return sg_controller_get_game (self->controller);
}

static SgTurn *
get_turn (SgTrial *self)
{
  return sg_controller_get_turn (self->controller);
}

static gboolean
is_played (SgTrial *self)
{
  return get_game (self) != NULL && sg_game_has_moves (get_game (self));
}

static gboolean
is_refused (SgTrial *self)
{
  return get_game (self) != NULL && sg_turn_get_refusal (get_turn (self)) != NULL;
}

/* A whole move needs no confirming to be judged. */
static gboolean
is_allowed (SgTrial *self)
{
  return is_played (self)
         || (get_game (self) != NULL && !is_refused (self)
             && sg_turn_get_phase (get_turn (self)) == SG_PHASE_READY);
}

static char *
dup_headline (SgTrial *self)
{
  if (is_allowed (self))
    return g_strdup (_("Yes, that is allowed"));
  if (is_refused (self))
    return g_strdup (_("No, that is not allowed"));
  return get_game (self) != NULL ? sg_words_headline (get_game (self)) : NULL;
}

static const char *
get_advice (SgTrial *self)
{
  if (get_game (self) == NULL || is_allowed (self))
    return NULL;
  if (sg_turn_get_phase (get_turn (self)) == SG_PHASE_START
      && !sg_turn_can_cancel (get_turn (self)))
    return _("Lay the swap tile, and move a stone.");
  return sg_words_advice (get_turn (self));
}

static gboolean
wants_move (gpointer self)
{
  return !is_played (self);
}

static void
take_tap (gpointer self, SgSpot spot)
{
  sg_trial_restart (self);
}

static gboolean
assists (gpointer self)
{
  return FALSE;
}

static void
follow (gpointer self, const SgEvent *event)
{
  sg_object_refresh (self);
}

static guint
count_beats (gpointer self)
{
  return 0;
}

static void
add_marks (gpointer self, SgScene *scene)
{
  SgGame *game = get_game (self);
  const SgPosition *start = sg_game_get_position_at (game, 0);

  if (is_played (self))
    {
      sg_scene_init (scene, start, sg_game_get_players (game)->colours);
      sg_scene_show_move (scene, sg_game_get_move (game, 0));
      scene->position.stones[start->mover] = sg_game_get_position (game)->stones[start->mover];
      scene->ends = scene->selected = 0;
    }
  scene->flagged = start->mover;
}

static char *
describe (gpointer self, const SgEvent *event)
{
  g_autofree char *headline = dup_headline (self);
  g_autofree char *choice = sg_words_choice (get_turn (self));

  return sg_join_sentences ((const char *[]){ headline, choice, get_advice (self) }, 3);
}

static void
sg_trial_finalize (GObject *object)
{
  sg_controller_set_guide (SG_TRIAL (object)->controller, NULL, NULL);
  g_object_unref (SG_TRIAL (object)->controller);
  G_OBJECT_CLASS (sg_trial_parent_class)->finalize (object);
}

static void
sg_trial_class_init (SgTrialClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_trial_get_controller, NULL),
    SG_READABLE ("allowed", is_allowed),
    SG_READABLE ("refused", is_refused),
    SG_READABLE ("headline", dup_headline),
    SG_READABLE ("advice", get_advice),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_trial_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_trial_init (SgTrial *self)
{
  static const SgGuide guide = {
    .wants_move = wants_move,
    .take_tap = take_tap,
    .assists = assists,
    .follow = follow,
    .count_beats = count_beats,
    .add_marks = add_marks,
    .describe = describe,
  };

  self->controller = sg_controller_new (NULL);
  sg_controller_set_guide (self->controller, &guide, self);
}

SgTrial *
sg_trial_new (void)
{
  return g_object_new (SG_TYPE_TRIAL, NULL);
}

SgController *
sg_trial_get_controller (SgTrial *self)
{
  return self->controller;
}

void
sg_trial_begin (SgTrial *self, SgGame *game)
{
  sg_controller_begin (self->controller, game);
}

void
sg_trial_restart (SgTrial *self)
{
  g_autoptr (SgGame) game =
      sg_game_new_branch (get_game (self), sg_game_get_node_at (get_game (self), 0));

  sg_trial_begin (self, game);
}
