/* Has a game's positions rated, one background task after another. */
#include "assess/sg-assessment.h"

#include "game/sg-table.h"
#include "play/sg-search-task.h"

enum
{
  COSTLY_PER_PLAYER = 3
};

/* The side's move that has most to earn the badge, among those that now have `present`. */
static guint
find_claimant (const SgAssessment *self, SgSide side, SgBadge badge, SgBadge present)
{
  SgGame *line = sg_report_get_line (self->report);
  guint found = G_MAXUINT;
  double most = -G_MAXDOUBLE;

  for (guint index = 0; index < sg_game_get_n_moves (line); index++)
    {
      const SgJudgement *judgement = sg_report_get_judgement (self->report, index);
      gboolean may_have = badge == SG_BADGE_COSTLY
                              ? judgement->is_costly && judgement->why.kind != SG_WHY_OTHER
                              : !judgement->is_costly;
      /* Everyone has seen the winning move already. */
      double merit =
          sg_game_get_status_at (line, index + 1) == SG_STATUS_WON ? 0 : judgement->merit;
      double claim = badge == SG_BADGE_COSTLY ? judgement->cost : merit - judgement->cost;

      if (sg_game_get_position_at (line, index)->mover == side && self->badges[index] == present
          && !sg_move_is_pass (sg_game_get_move (line, index)) && may_have && claim > most)
        {
          most = claim;
          found = index;
        }
    }
  return found;
}

static void
add_badge (SgAssessment *self, SgSide side, SgBadge badge)
{
  guint found = find_claimant (self, side, badge, SG_BADGE_NONE);

  if (found != G_MAXUINT)
    self->badges[found] = badge;
}

guint
sg_assessment_find_costliest (const SgAssessment *self, SgSide side)
{
  return find_claimant (self, side, SG_BADGE_COSTLY, SG_BADGE_COSTLY);
}

static void
award (SgAssessment *self)
{
  SgGame *line = sg_report_get_line (self->report);

  self->badges = g_new0 (guint8, sg_game_get_n_moves (line));
  SG_FOREACH_SIDE (side)
    {
      gboolean learns = sg_game_get_first_players (line)->rungs[side] == 0
                        || sg_game_get_players (line)->rungs[side] == 0
                        || sg_game_count_people (line) == 0;

      for (guint i = 0; learns && i < COSTLY_PER_PLAYER; i++)
        add_badge (self, side, SG_BADGE_COSTLY);
      add_badge (self, side, SG_BADGE_BEST);
    }
}

static void
on_rated (gpointer data, const SgRating *ratings, guint n_ratings)
{
  SgAssessment *self = data;
  SgQuestion question;

  g_clear_object (&self->search);
  if (sg_report_ask (self->report, &question))
    sg_rating_store_add (self->store, &question, ratings, n_ratings);
  sg_assessment_run (self);
}

void
sg_assessment_run (SgAssessment *self)
{
  SgQuestion question;

  while (self->search == NULL && sg_report_ask (self->report, &question))
    {
      const GArray *ratings = sg_rating_store_find (self->store, &question);

      if (ratings != NULL)
        sg_report_add (self->report, (const SgRating *) ratings->data, ratings->len);
      else
        {
          self->search = g_cancellable_new ();
          sg_search_task_rate (&question, SG_REPORT_WORK, self->search, on_rated, self);
        }
    }
  if (self->search == NULL)
    award (self);
  self->advanced (self->data);
}

void
sg_assessment_clear (SgAssessment *self)
{
  sg_search_task_cancel (&self->search);
  g_hash_table_unref (self->store);
  sg_report_free (self->report);
  g_free (self->badges);
}
