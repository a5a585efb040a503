/* The hooks of a board on which one move is judged. */
#include "activities/editor/sg-move-checker.h"

#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgMoveChecker
{
  GObject parent_instance;

  SgController *controller;
};

G_DEFINE_FINAL_TYPE (SgMoveChecker, sg_move_checker, G_TYPE_OBJECT)

static SgGame *
get_game (SgMoveChecker *self)
{
  return sg_controller_get_game (self->controller);
}

static SgTurn *
get_turn (SgMoveChecker *self)
{
  return sg_controller_get_turn (self->controller);
}

static gboolean
is_played (SgMoveChecker *self)
{
  return sg_game_has_moves (get_game (self));
}

static gboolean
is_refused (SgMoveChecker *self)
{
  return sg_turn_get_refusal (get_turn (self)) != NULL;
}

/* A whole move needs no confirming to be judged. */
static gboolean
is_allowed (SgMoveChecker *self)
{
  return is_played (self)
         || (!is_refused (self) && sg_turn_get_phase (get_turn (self)) == SG_PHASE_READY);
}

static char *
dup_headline (SgMoveChecker *self)
{
  if (is_allowed (self))
    return g_strdup (_("Yes, that is allowed"));
  if (is_refused (self))
    return g_strdup (_("No, that is not allowed"));
  return sg_words_headline (get_game (self));
}

static const char *
get_advice (SgMoveChecker *self)
{
  if (is_allowed (self))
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
  sg_move_checker_restart (self);
}

static void
prepare_turn (gpointer self, SgTurn *turn)
{
  sg_turn_make_literal (turn);
}

static void
follow (gpointer self, const SgEvent *event)
{
  sg_object_refresh (self);
}

/* A game keeps a right path to itself. Here, it is what shows that the end was wrong. */
static void
add_true_paths (SgScene *scene, const SgVerdict *refusal)
{
  for (const SgRoute *route = refusal->routes; route < refusal->routes + refusal->n_routes; route++)
    {
      gboolean is_drawn = FALSE;

      for (guint i = 0; i < scene->n_trails; i++)
        is_drawn |= sg_route_equal (&scene->trails[i].route, route);
      if (!is_drawn)
        sg_scene_add_trail (scene, SG_TRAIL_GUIDE, scene->active, route);
    }
}

static void
add_highlights (gpointer self, SgScene *scene)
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
  else if (is_refused (self))
    add_true_paths (scene, sg_turn_get_refusal (get_turn (self)));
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
sg_move_checker_class_init (SgMoveCheckerClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_move_checker_get_controller, NULL),
    SG_READABLE ("allowed", is_allowed),
    SG_READABLE ("refused", is_refused),
    SG_READABLE ("headline", dup_headline),
    SG_READABLE ("advice", get_advice),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_move_checker_init (SgMoveChecker *self)
{
  static const SgControllerHooks hooks = {
    .wants_move = wants_move,
    .take_tap = take_tap,
    .prepare_turn = prepare_turn,
    .follow = follow,

    .add_highlights = add_highlights,
    .describe = describe,
  };

  self->controller = sg_controller_new (self, &hooks);
}

SgMoveChecker *
sg_move_checker_new (SgGame *game)
{
  SgMoveChecker *self = g_object_new (SG_TYPE_MOVE_CHECKER, NULL);

  sg_controller_begin (self->controller, game);
  return self;
}

SgController *
sg_move_checker_get_controller (SgMoveChecker *self)
{
  return self->controller;
}

void
sg_move_checker_restart (SgMoveChecker *self)
{
  g_autoptr (SgGame) game =
      sg_game_new_branch (get_game (self), sg_game_get_node_at (get_game (self), 0));

  sg_controller_begin (self->controller, game);
}
