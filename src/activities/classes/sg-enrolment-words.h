/* What an enrolment will do, in words. */
#pragma once

#include "activities/classes/sg-enrolment.h"

/* Its classes and their sizes. */
char *sg_enrolment_dup_summary (SgEnrolment *self);

/* How many are new, move and are no longer listed. */
char *sg_enrolment_dup_changes (SgEnrolment *self);

/* The first thing that the teacher must settle, or NULL. */
char *sg_enrolment_dup_doubt (SgEnrolment *self);

/* For the button that confirms it. */
char *sg_enrolment_dup_verb (SgEnrolment *self);

/* What becomes of one pupil. It is empty for a row that is nobody's. */
char *sg_enrolment_item_dup_fate (const SgEnrolmentItem *item);

const char *sg_role_get_label (SgRole role);

/* For a list that is a class's table, saved as CSV; otherwise NULL. */
const char *sg_enrolment_get_warning (SgEnrolment *self);
