/* Has a game's positions rated, one background task after another, and picks the moves to show. */
#include "activities/review/sg-review-private.h"

#include "play/sg-search-task.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

enum
{
  COSTLY_PER_PLAYER = 3
};

G_DEFINE_FINAL_TYPE (SgReview, sg_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
report_change (SgReview *self)
{
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Marks the side's move that has most to earn the mark, among those without one. */
static void
add_mark (SgReview *self, SgSide side, SgBadge mark)
{
  SgGame *line = sg_report_get_line (self->report);
  guint found = SG_REVIEW_NO_MOVE;
  double most = -G_MAXDOUBLE;

  for (guint index = 0; index < sg_game_get_n_moves (line); index++)
    {
      const SgJudgement *judgement = sg_report_get_judgement (self->report, index);
      gboolean may_have = mark == SG_BADGE_COSTLY
                              ? judgement->is_costly && judgement->why.kind != SG_WHY_OTHER
                              : !judgement->is_costly;
      /* Everyone has seen the winning move already. */
      double merit =
          sg_game_get_status_at (line, index + 1) == SG_STATUS_WON ? 0 : judgement->merit;
      double claim = mark == SG_BADGE_COSTLY ? judgement->cost : merit - judgement->cost;

      if (sg_game_get_position_at (line, index)->mover == side
          && self->marks[index] == SG_BADGE_NONE
          && !sg_move_is_pass (sg_game_get_move (line, index)) && may_have && claim > most)
        {
          most = claim;
          found = index;
        }
    }
  if (found != SG_REVIEW_NO_MOVE)
    self->marks[found] = mark;
}

static void
conclude (SgReview *self)
{
  SgGame *line = sg_report_get_line (self->report);

  self->marks = g_new0 (guint8, sg_game_get_n_moves (line));
  SG_FOREACH_SIDE (side)
    {
      gboolean learns = sg_game_get_players (line)->rungs[side] == 0 || !sg_game_has_person (line);

      for (guint i = 0; learns && i < COSTLY_PER_PLAYER; i++)
        add_mark (self, side, SG_BADGE_COSTLY);
      add_mark (self, side, SG_BADGE_BEST);
    }
  for (SgBadge mark = SG_BADGE_COSTLY; mark <= SG_BADGE_BEST; mark++)
    for (guint index = 0; index < sg_game_get_n_moves (line); index++)
      if (self->selected == SG_REVIEW_NO_MOVE && self->marks[index] == mark)
        sg_review_select (self, index);
}

static void rate_next (SgReview *self);

static void
on_rated (gpointer data, const SgRating *ratings, guint n_ratings)
{
  SgReview *self = data;
  SgQuestion question;

  g_clear_object (&self->search);
  if (sg_report_ask (self->report, &question))
    sg_rating_store_add (self->store, &question, ratings, n_ratings);
  rate_next (self);
}

static void
rate_next (SgReview *self)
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
    conclude (self);
  report_change (self);
}

static void
sg_review_finalize (GObject *object)
{
  SgReview *self = SG_REVIEW (object);

  sg_review_stop (self);
  sg_controller_set_hooks (self->controller, NULL, NULL);
  g_object_unref (self->controller);
  g_object_unref (self->source);
  g_hash_table_unref (self->store);
  sg_report_free (self->report);
  g_free (self->marks);
  G_OBJECT_CLASS (sg_review_parent_class)->finalize (object);
}

static void
sg_review_class_init (SgReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_review_finalize;
  sg_review_add_properties (klass);
  changed_signal = sg_signal_new ("changed", SG_TYPE_REVIEW, G_TYPE_NONE);
}

static void
sg_review_init (SgReview *self)
{
  self->selected = SG_REVIEW_NO_MOVE;
  self->controller = sg_controller_new (NULL);
  sg_controller_set_hooks (self->controller, &sg_review_hooks, self);
}

SgReview *
sg_review_new (SgController *source, SgRatingStore *store)
{
  SgReview *self = g_object_new (SG_TYPE_REVIEW, NULL);
  SgGame *game = sg_controller_get_game (source);

  self->source = g_object_ref (source);
  self->store = g_hash_table_ref (store);
  self->report = sg_report_new (game, sg_game_find_home (game));
  g_object_bind_property (source, "assist", self->controller, "assist", G_BINDING_SYNC_CREATE);
  sg_review_stage_selected (self);
  rate_next (self);
  return self;
}

SgGame *
sg_review_get_game (SgReview *self)
{
  return sg_controller_get_game (self->source);
}

SgController *
sg_review_get_controller (SgReview *self)
{
  return self->controller;
}

const SgReport *
sg_review_get_report (SgReview *self)
{
  return self->report;
}

gboolean
sg_review_is_running (SgReview *self)
{
  return self->search != NULL;
}

void
sg_review_stop (SgReview *self)
{
  sg_search_task_cancel (&self->search);
}

SgBadge
sg_review_get_badge (SgReview *self, guint index)
{
  return self->marks != NULL && index < sg_report_count_judged (self->report) ? self->marks[index]
                                                                              : SG_BADGE_NONE;
}

guint
sg_review_find_badge (SgReview *self, int direction)
{
  /* Before the first move the count wraps round, and so is past the last as well. */
  for (guint index = self->selected + direction; index < sg_report_count_judged (self->report);
       index += direction)
    if (sg_review_get_badge (self, index) != SG_BADGE_NONE)
      return index;
  return SG_REVIEW_NO_MOVE;
}

guint
sg_review_get_selected (SgReview *self)
{
  return self->selected;
}

void
sg_review_select (SgReview *self, guint index)
{
  if (index >= sg_report_count_judged (self->report))
    return;
  if (index != self->selected)
    self->has_missed = self->has_seen_better = FALSE;
  self->selected = index;
  sg_review_stage_selected (self);
  report_change (self);
}

void
sg_review_select_previous (SgReview *self)
{
  sg_review_select (self, self->selected - 1);
}

void
sg_review_select_next (SgReview *self)
{
  sg_review_select (self, self->selected + 1);
}

void
sg_review_select_previous_badge (SgReview *self)
{
  sg_review_select (self, sg_review_find_badge (self, -1));
}

void
sg_review_select_next_badge (SgReview *self)
{
  sg_review_select (self, sg_review_find_badge (self, 1));
}
