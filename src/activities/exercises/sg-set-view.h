/* One set in the list: its title and stars, and while it is open its exercises as small boards. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

#define SG_TYPE_SET_VIEW (sg_set_view_get_type ())
G_DECLARE_FINAL_TYPE (SgSetView, sg_set_view, SG, SET_VIEW, GtkBox)

/* It shows the set at `index` until the sets change. While `editing`, a tap on an exercise leads to
 * the exercise editor. Its title activates "sets.open" with that index. */
GtkWidget *sg_set_view_new (SgSession *session, guint index, gboolean editing);

/* The exercise at which to go on, with its buttons; NULL if the set is closed. */
GtkWidget *sg_set_view_get_next (SgSetView *self);
