/* The window that lists the keys. GtkShortcutsWindow cannot become as narrow as a phone. */
#include "ui/dialogs/sg-shortcuts-window.h"

#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-widgets.h"

/* An entry without keys starts a group. */
static const struct
{
  const char *title;
  const char *keys;
} entries[] = {
  { N_("Board") },
    { N_("Move left and right"), "Left Right" },
      { N_("Move up and down"), "Up Down" },
        { N_("Next useful choice"), "n" },
          { N_("Previous useful choice"), "<Shift>n" },
            { N_("Choose"), "Return" },
              { N_("Describe the position"), "d" },
                { N_("Turn the board"), "<Control>t" },
                  { N_("Your Move") },
                    { N_("Turn the tile right"), "r" },
                      { N_("Turn the tile left"), "<Shift>r" },
                        { N_("Another Way"), "a" },
                          { N_("Play the chosen move"), "m" },
                            { N_("Pass"), "p" },
                              { N_("Cancel"), "Escape" },
                                { N_("Hint"), "h" },
                                  { N_("List the legal moves"), "l" },
                                    { N_("Undo"), "<Control>z" },
                                      { N_("Redo"), "<Control><Shift>z" },
                                        { N_("Position Editor") },
                                          { N_("Face Down"), "Delete" },
                                            { N_("Best Move"), "h" },
                                              { N_("Copy Position"), "<Control>c" },
                                                { N_("Paste Position"), "<Control>v" },
                                                  { N_("Print Worksheet"), "<Control>p" },
                                                    { N_("General") },
                                                      { N_("New Game"), "<Control>n" },
                                                        { N_("Open Game"), "<Control>o" },
                                                          { N_("Save Game"), "<Control>s" },
                                                            { N_("Back"), "<Alt>Left" },
                                                              { N_("Full Screen"), "F11" },
                                                                { N_("Preferences"),
                                                                      "<Control>comma" },
                                                                  { N_("Help"), "F1" },
                                                                    { N_("Quit"), "<Control>q" },
                                                                  };

void
sg_show_shortcuts (GtkWindow *parent)
{
  GtkWindow *window = sg_side_window_new (parent, 460, 560);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _(entries[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      {
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _(entries[i].title), NULL);

        adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                      entries[i].keys, "valign", GTK_ALIGN_CENTER,
                                                      NULL));
        adw_preferences_group_add (group, GTK_WIDGET (row));
      }
  gtk_window_set_modal (window, TRUE);
  sg_side_window_fill (window, _("Keyboard Shortcuts"), GTK_WIDGET (page));
  gtk_window_present (window);
}
