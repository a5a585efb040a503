/* The window that lists the keys. GtkShortcutsWindow cannot become as narrow as a phone. */
#include "ui/dialogs/sg-shortcuts-window.h"

#include "ui/dialogs/sg-shortcuts.h"
#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-widgets.h"

void
sg_show_shortcuts (GtkWindow *parent)
{
  GtkWindow *window = sg_side_window_new (parent, 460, 560);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (const SgShortcut *entry = sg_shortcuts; entry->title != NULL; entry++)
    if (entry->scope == SG_KEY_HEADING)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _(entry->title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      {
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _(entry->title), NULL);

        adw_action_row_add_suffix (row,
                                   g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                 entry->keys[0], "valign", GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add (group, GTK_WIDGET (row));
      }
  gtk_window_set_modal (window, TRUE);
  sg_side_window_fill (window, _("Keyboard Shortcuts"), GTK_WIDGET (page));
  gtk_window_present (window);
}
