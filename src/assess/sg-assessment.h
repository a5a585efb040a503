/* Works out the report on a game in the background, and then gives some of its moves a badge. */
#pragma once

#include <gio/gio.h>

#include "assess/sg-rating-store.h"
#include "assess/sg-report.h"

typedef enum
{
  SG_BADGE_NONE,
  /* One of a person's three costliest moves with a reason to show; of any player's if all are
     computers. */
  SG_BADGE_COSTLY,
  /* A player's best. */
  SG_BADGE_BEST,
} SgBadge;

/* Set the first four fields, and zero the rest. It takes what ratings it can from the store, and
 * adds the others. */
typedef struct
{
  SgReport *report;
  SgRatingStore *store;
  /* Called whenever more moves have been judged. */
  void (*advanced) (gpointer data);
  gpointer data;

  /* Set while it runs. */
  GCancellable *search;
  /* An SgBadge for each move, or NULL until all are judged. */
  guint8 *badges;
} SgAssessment;

void sg_assessment_run (SgAssessment *self);

/* The costliest move of a side that has a reason to show, or G_MAXUINT. All must be judged. */
guint sg_assessment_find_costliest (const SgAssessment *self, SgSide side);

/* Stops it, and frees the report and the reference to the store. */
void sg_assessment_clear (SgAssessment *self);
