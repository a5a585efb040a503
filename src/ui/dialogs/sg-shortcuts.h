/* Every key, in the one table from which the keys are both bound and listed. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  /* No key, but the start of a group. */
  SG_KEY_HEADING,
  /* GTK's own, for the focus. */
  SG_KEY_OF_FOCUS,
  /* One of the page's actions, or with "win." the window's. The focused widget has the first say,
   * so that typing a name plays no move, and then each row with that key in turn. */
  SG_KEY_OF_PAGE,
  SG_KEY_OF_APPLICATION,
} SgKeyScope;

typedef struct
{
  SgKeyScope scope;
  /* Still to be translated. NULL ends the table. */
  const char *title;
  const char *action;
  /* The first is listed. */
  const char *keys[3];
} SgShortcut;

extern const SgShortcut sg_shortcuts[];

void sg_shortcuts_bind_application (GtkApplication *application);

/* Binds the pages' keys. `try_action` gets the window, the action's name as a string, and the key's
 * GtkEventController. */
void sg_shortcuts_bind_pages (GtkWindow *window, GtkShortcutFunc try_action);
