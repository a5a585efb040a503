/* A class list that has been read, and all that confirming it would do to the roster. It follows
 * the roster, so what it says is what will happen.
 *
 * Signal: "changed". */
#pragma once

#include "activities/classes/sg-recognition.h"

#define SG_TYPE_ENROLMENT (sg_enrolment_get_type ())
G_DECLARE_FINAL_TYPE (SgEnrolment, sg_enrolment, SG, ENROLMENT, GObject)

typedef enum
{
  SG_FATE_LEFT_OUT,
  /* Another row has the same pupil. */
  SG_FATE_REPEATED,
  SG_FATE_NEW,
  SG_FATE_STAYS,
  SG_FATE_MOVES,
  /* Comes in, and stays where they are too: one of the two is a club. */
  SG_FATE_JOINS,
  /* These three are no longer listed. They stay, leave a club, or go to the bin. */
  SG_FATE_UNLISTED,
  SG_FATE_LEAVES,
  SG_FATE_BINNED,
  SG_N_FATES
} SgFate;

/* One of the list's rows, or after those, a pupil who is no longer listed. */
typedef struct
{
  SgFate fate;
  /* As they will be. */
  const char *name;
  const char *number;
  const char *class_name;
  /* The class that a pupil who moves or joins is in now. */
  const char *origin;
  /* Its `row` is NULL for someone who is no longer listed. */
  SgEntry entry;
} SgEnrolmentItem;

/* Takes the list. Pupils without a class join the one that has most of them, or else a new one. */
SgEnrolment *sg_enrolment_new (SgRoster *roster, SgClassList *list);

const SgClassList *sg_enrolment_get_list (SgEnrolment *self);

/* What these two return lasts until the next change. */
guint sg_enrolment_count_items (SgEnrolment *self);
const SgEnrolmentItem *sg_enrolment_get_item (SgEnrolment *self, guint index);

guint sg_enrolment_count_classes (SgEnrolment *self);
const SgListedClass *sg_enrolment_get_class (SgEnrolment *self, guint index);

guint sg_enrolment_count (SgEnrolment *self, SgFate fate);

/* Corrections. A name that is empty changes nothing. */
void sg_enrolment_set_role (SgEnrolment *self, guint column, SgRole role);
void sg_enrolment_rename_class (SgEnrolment *self, guint index, const char *name);
void sg_enrolment_set_club (SgEnrolment *self, guint index, gboolean is_club);
void sg_enrolment_edit (SgEnrolment *self, guint index, const char *name, const char *class_name);

/* Says which of its namesakes a row is, or with 0, that it is a new pupil. */
void sg_enrolment_identify (SgEnrolment *self, guint index, SgId id);

/* Takes a row in or leaves it out. For someone who is no longer listed, says whether they stay. */
void sg_enrolment_keep (SgEnrolment *self, guint index, gboolean keep);
void sg_enrolment_keep_unlisted (SgEnrolment *self, gboolean keep);

/* Does it all, and brings the list's first class to the board. The enrolment is then spent. */
void sg_enrolment_confirm (SgEnrolment *self);
