/* A class list that has been read, and waits to be confirmed. It knows which of its pupils are on
 * the roster already, so that nobody is added twice.
 *
 * Signal: "changed". */
#pragma once

#include "formats/sg-class-list.h"
#include "player/sg-roster.h"

#define SG_TYPE_ENROLMENT (sg_enrolment_get_type ())
G_DECLARE_FINAL_TYPE (SgEnrolment, sg_enrolment, SG, ENROLMENT, GObject)

/* `pupils` holds SgPupil. Those without a class join the class that has most of them already, or
 * else a new one. */
SgEnrolment *sg_enrolment_new (SgRoster *roster, GArray *pupils);

guint sg_enrolment_count_classes (SgEnrolment *self);
const char *sg_enrolment_get_class (SgEnrolment *self, guint index);

/* A name that is empty changes nothing. */
void sg_enrolment_rename_class (SgEnrolment *self, guint index, const char *name);

/* The SgPlayerInfos of one of its classes, in the list's order. Only those already there have ids.
 */
GPtrArray *sg_enrolment_list (SgEnrolment *self, guint index);

guint sg_enrolment_count_pupils (SgEnrolment *self);
guint sg_enrolment_count_new (SgEnrolment *self);

/* Adds the new ones, and brings the list's first class to the board. */
void sg_enrolment_confirm (SgEnrolment *self);
