/* Questions about a class, and about a row of a class list. */
#pragma once

#include <gtk/gtk.h>

#include "activities/classes/sg-enrolment.h"
#include "session/sg-session.h"

/* These two are about the class at the board. Renaming asks again before it merges two classes, and
 * removing says how many pupils it is about. */
void sg_ask_to_rename_class (GtkWindow *parent, SgSession *session);
void sg_ask_to_remove_class (GtkWindow *parent, SgSession *session);

void sg_ask_to_edit_row (GtkWindow *parent, SgEnrolment *enrolment, guint index);
