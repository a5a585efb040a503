/* Shows a help page as plain widgets. It knows the part of Mallard that help/ uses: titles,
 * sections, paragraphs, lists, figures, and inline marks. */
#pragma once

#include <gtk/gtk.h>

/* `media_folder` holds the figures. */
gboolean sg_mallard_append_page (GtkBox *box, const char *path, const char *media_folder,
                                 GError **error);
