/* What the page of a game says about its state. A screen reader gets the animal's line too.
 *
 * Properties: what the page shows, listed in the class. */
#pragma once

#include "activities/play/sg-companion.h"
#include "activities/play/sg-ending.h"

/* What there is to say beside that which the board's game tells. */
typedef struct
{
  gboolean coached;
  SgCoachNotes notes;
  gboolean paused;
  /* The last action was refused, as the game could not have been saved after it. */
  gboolean full;
} SgGameFacts;

/* Whether the coach has stopped play. */
static inline gboolean
sg_game_facts_is_halted (const SgGameFacts *self)
{
  return self->paused && self->notes.halt != NULL;
}

#define SG_TYPE_COMMENTARY (sg_commentary_get_type ())
G_DECLARE_FINAL_TYPE (SgCommentary, sg_commentary, SG, COMMENTARY, GObject)

SgCommentary *sg_commentary_new (SgController *controller, SgCompanion *companion,
                                 SgEnding *ending);

/* Call the first at each new position, and the second after each action on the board. */
void sg_commentary_update_scores (SgCommentary *self);
void sg_commentary_update (SgCommentary *self, const SgGameFacts *facts);

/* The controller's hooks of the same names. */
void sg_commentary_add_highlights (SgCommentary *self, SgScene *scene);
char *sg_commentary_describe (SgCommentary *self);
