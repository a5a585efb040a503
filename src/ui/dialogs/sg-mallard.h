/* Shows a help page as plain widgets. It knows the part of Mallard that help/ uses: titles,
 * sections, paragraphs, lists, figures, and inline marks. In place of a guide's links it shows the
 * pages themselves, each of which must be named for its group. */
#pragma once

#include <gtk/gtk.h>

/* `media_folder` holds the figures. */
gboolean sg_mallard_append_page (GtkBox *box, const char *folder, const char *name,
                                 const char *media_folder, GError **error);
