/* What help costs in a game. */
#include "activities/play/sg-stakes.h"

#include "util/sg-properties.h"

struct _SgStakes
{
  GObject parent_instance;

  SgController *controller;
  SgStanding *standing;
  /* The controller's. */
  SgGame *game;
};

G_DEFINE_FINAL_TYPE (SgStakes, sg_stakes, G_TYPE_OBJECT)

static gboolean
is_at_stake (SgStakes *self, SgAnimalStars star)
{
  return self->game != NULL && (sg_game_get_info (self->game)->at_stake & star) != 0
         && !sg_game_has_result (self->game) && sg_game_is_undisturbed (self->game);
}

static gboolean
costs (SgStakes *self, SgAnimalStars star)
{
  return is_at_stake (self, star) && self->standing != NULL
         && (sg_standing_get_stars (self->standing, sg_game_find_strongest (self->game)) & star)
                == 0;
}

/* The last part of a hint draws the move with its dot. */
static SgAnimalStars
price_hint (SgStakes *self)
{
  return SG_STAR_UNHINTED
         | (sg_controller_would_show_move (self->controller) ? SG_STAR_DOTLESS : 0);
}

static gboolean
hint_costs (SgStakes *self)
{
  return costs (self, price_hint (self) & SG_STAR_DOTLESS) || costs (self, SG_STAR_UNHINTED);
}

static gboolean
undo_costs (SgStakes *self)
{
  return costs (self, SG_STAR_UNHINTED) && sg_game_can_undo (self->game);
}

static gboolean
dots_cost (SgStakes *self)
{
  return costs (self, SG_STAR_DOTLESS);
}

static gboolean
wants_dots (SgStakes *self)
{
  return sg_controller_get_assist (self->controller) && !sg_game_is_in_timed_play (self->game);
}

static gboolean
withholds_dots (SgStakes *self)
{
  return is_at_stake (self, SG_STAR_DOTLESS) && wants_dots (self)
         && (dots_cost (self) || sg_game_get_info (self->game)->on_path);
}

static void
sg_stakes_class_init (SgStakesClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("hint-costs", hint_costs),
    SG_READABLE ("undo-costs", undo_costs),
    SG_READABLE ("dots-cost", dots_cost),
    SG_READABLE ("withholds-dots", withholds_dots),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_stakes_init (SgStakes *self)
{
}

SgStakes *
sg_stakes_new (SgController *controller, SgStanding *standing)
{
  SgStakes *self = g_object_new (SG_TYPE_STAKES, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  if (standing != NULL)
    self->standing = sg_object_own (self, g_object_ref (standing));
  return self;
}

void
sg_stakes_begin (SgStakes *self, SgGame *game)
{
  SgGameInfo *info = sg_game_get_info (game);

  self->game = game;
  if (info->at_stake == 0 && !sg_game_has_moves (game) && sg_game_is_for_stars (game))
    info->at_stake = wants_dots (self) ? SG_STAR_WIN | SG_STAR_UNHINTED : SG_ALL_STARS;
}

gboolean
sg_stakes_allow_dots (SgStakes *self)
{
  if (!wants_dots (self) || withholds_dots (self))
    return FALSE;
  sg_game_forfeit (self->game, SG_STAR_DOTLESS);
  return TRUE;
}

void
sg_stakes_show_dots (SgStakes *self)
{
  sg_game_forfeit (self->game, SG_STAR_DOTLESS);
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_JUMPED });
}

void
sg_stakes_take_hint (SgStakes *self)
{
  sg_game_forfeit (self->game, price_hint (self));
}
