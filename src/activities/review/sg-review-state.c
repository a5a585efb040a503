/* What a review has to show: its properties, and its words. */
#include "activities/review/sg-review-private.h"

#include "game/sg-enum-types.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

static gboolean
has_selected (SgReview *self)
{
  return self->selected != SG_REVIEW_NO_MOVE;
}

gboolean
sg_review_is_costly (SgReview *self)
{
  return has_selected (self) && sg_report_get_judgement (self->report, self->selected)->is_costly;
}

static gboolean
has_previous_badge (SgReview *self)
{
  return sg_review_find_badge (self, -1) != SG_REVIEW_NO_MOVE;
}

static gboolean
has_next_badge (SgReview *self)
{
  return sg_review_find_badge (self, 1) != SG_REVIEW_NO_MOVE;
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
  return sg_game_get_players (sg_report_get_line (self->report));
}

static SgSide
get_mover (SgReview *self)
{
  return sg_game_get_position_at (sg_report_get_line (self->report),
                                  has_selected (self) ? self->selected : 0)
      ->mover;
}

static SgColour
get_colour (SgReview *self)
{
  return get_players (self)->colours[get_mover (self)];
}

static char *
dup_headline (SgReview *self)
{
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
      return g_strdup_printf (_("Move %u: %s"), self->selected + 1, name);
    case SG_ACT_BETTER:
      return g_strdup (_("The better move"));
    case SG_ACT_FOUND:
      return g_strdup (self->has_seen_better ? _("That is a good move.") : _("You found it!"));
    default:
      return g_strdup (self->has_missed ? _("There is a better one. Try again!")
                                        : _("Find the better move!"));
    }
}

static char *
dup_reason (SgReview *self)
{
  SgGame *line = sg_report_get_line (self->report);

  if (!has_selected (self))
    return NULL;
  if (is_refused (self))
    return g_strdup (sg_words_advice (sg_controller_get_turn (self->controller)));
  if (sg_review_is_costly (self) && self->act != SG_ACT_BETTER && self->act != SG_ACT_FOUND)
    return is_finding (self) ? sg_words_task (&self->why, get_players (self))
                             : sg_words_blame (&self->why, get_players (self));
  if (sg_move_is_pass (sg_game_get_move (line, self->selected)))
    return sg_words_move (line, self->selected);
  /* A move that is neither costly nor good has nothing to be said for it or against it. */
  if (self->act == SG_ACT_PLAYED && sg_review_get_badge (self, self->selected) == SG_BADGE_NONE
      && !sg_report_is_good (self->report, self->selected, sg_game_get_move (line, self->selected)))
    return NULL;
  return sg_words_credit (&self->why, get_players (self));
}

/* The mover's two points on the graph. */
static char *
dup_chance (SgReview *self)
{
  guint before[SG_N_SIDES];
  guint after[SG_N_SIDES];

  if (self->act != SG_ACT_PLAYED)
    return NULL;
  sg_report_round_chances (self->report, self->selected, 100, before);
  sg_report_round_chances (self->report, self->selected + 1, 100, after);
  /* Translators: in per cent. */
  return g_strdup_printf (_("Chance of winning: %u%% before, %u%% after"),
                          before[get_mover (self)], after[get_mover (self)]);
}

char *
sg_review_dup_script (SgReview *self)
{
  g_autofree char *headline = dup_headline (self);
  g_autofree char *reason = dup_reason (self);
  g_autofree char *chance = dup_chance (self);
  g_autofree char *rest = sg_join_sentences ((const char *[]){ reason, chance }, 2);

  return g_strjoin ("\n", headline, rest, NULL);
}

void
sg_review_add_properties (SgReviewClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("has-selected", has_selected),
    SG_READABLE ("costly", sg_review_is_costly),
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

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}
