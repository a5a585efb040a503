/* The table without its pages, which need GTK. */
#include "app/sg-activities.h"

#include "util/sg-i18n.h"

enum
{
  KEPT = SG_ACTIVITY_KEPT,
  KEPT_FOR_ALL = SG_ACTIVITY_KEPT_FOR_ALL,
  IMPERSONAL = SG_ACTIVITY_IMPERSONAL,
  HANDED_OVER = SG_ACTIVITY_HANDED_OVER,
  WAITS = SG_ACTIVITY_WAITS,
  RETURNS = SG_ACTIVITY_RETURNS,
  PASSING = SG_ACTIVITY_PASSING,
  GAME = SG_ACTIVITY_GAME,
  YIELDS = SG_ACTIVITY_YIELDS,
  LOCKED = SG_ACTIVITY_LOCKED,
  GUARDED = SG_ACTIVITY_GUARDED,
};

#define DECLARE(name, model, ...) extern const SgActivityInterface sg_##model##_activity;
#define KIND(name, model, page, parent, flags, ...) \
  { name, &sg_##model##_activity, parent, (SgActivityFlags) (flags), __VA_ARGS__ },

SG_ACTIVITIES (DECLARE)

const SgActivityKind sg_activities[] = { SG_ACTIVITIES (KIND){ NULL } };
