/* The button that reads aloud. It sets its own "visible", to whether the voice is available.
 *
 *   "text"  What a press reads, from the beginning. Turning the setting read-aloud on reads it too.
 *   "news"  While that setting is on, each new value is read by itself, once the button is mapped.
 *           Of the changes in one turn of the main loop, only the last counts. NULL says nothing.
 *   "language"  That of both, or NULL for the window's.
 *
 * It stops at any click, touch or key in its window, other than a modifier, and when it is
 * unmapped. News that such an input brings is read. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_NARRATOR (sg_narrator_get_type ())
G_DECLARE_FINAL_TYPE (SgNarrator, sg_narrator, SG, NARRATOR, GtkButton)

/* Until it has them, it reads no news. */
void sg_narrator_set_settings (SgNarrator *self, GSettings *settings);

/* Does what a press does, if the button is mapped. */
void sg_narrator_read (SgNarrator *self);
