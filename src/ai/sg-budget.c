/* When a search must stop. */
#include "ai/sg-budget.h"

static gboolean
is_interrupted (const SgBudget *self)
{
  return (self->clock != NULL && self->clock () >= self->deadline)
         || (self->cancelled != NULL && g_atomic_int_get (self->cancelled) != 0);
}

void
sg_budget_start (SgBudget *self, const SgQuestion *question, guint work)
{
  *self = (SgBudget){ .most_work = work, .cancelled = question->cancelled };
  self->spent = is_interrupted (self);
  if (question->time_ms > 0)
    {
      self->most_work = G_MAXUINT64;
      self->clock = question->clock != NULL ? question->clock : g_get_monotonic_time;
      self->deadline = self->clock () + question->time_ms * G_TIME_SPAN_MILLISECOND;
    }
}

gboolean
sg_budget_spend (SgBudget *self)
{
  if (self->spent)
    return FALSE;
  self->work++;
  self->spent =
      self->work > self->most_work || (self->work % SG_BUDGET_STRIDE == 0 && is_interrupted (self));
  return !self->spent;
}
