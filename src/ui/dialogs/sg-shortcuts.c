/* Every key. */
#include "ui/dialogs/sg-shortcuts.h"

#include "util/sg-i18n.h"

const SgShortcut sg_shortcuts[] = {
  { N_("Board") },
    { N_("Move left and right"), { "Left Right" }, SG_KEY_OF_FOCUS },
      { N_("Move up and down"), { "Up Down" }, SG_KEY_OF_FOCUS },
        { N_("Next useful choice"), { "n" }, SG_KEY_OF_PAGE, "next-choice" },
          { N_("Previous useful choice"), { "<Shift>n" }, SG_KEY_OF_PAGE, "previous-choice" },
            { N_("Choose"), { "Return" }, SG_KEY_OF_FOCUS },
              { N_("Describe the position"), { "d" }, SG_KEY_OF_PAGE, "describe" },
                { N_("Turn the board"), { "<Control>t" }, SG_KEY_OF_APPLICATION,
                      "win.turn-board" },

                  { N_("Your Move") },
                    { N_("Turn the tile right"), { "r" }, SG_KEY_OF_PAGE, "rotate-right" },
                      { N_("Turn the tile left"), { "<Shift>r" }, SG_KEY_OF_PAGE, "rotate-left" },
                        { N_("Another Way"), { "a" }, SG_KEY_OF_PAGE, "another-way" },
                          { N_("Play the chosen move"), { "m" }, SG_KEY_OF_PAGE, "move" },
                            { N_("Pass"), { "p" }, SG_KEY_OF_PAGE, "pass" },
                              { N_("Cancel"), { "Escape" }, SG_KEY_OF_PAGE, "cancel" },
                                { N_("Hint"), { "h" }, SG_KEY_OF_PAGE, "hint" },
                                  { N_("List the legal moves"), { "l" }, SG_KEY_OF_PAGE,
                                        "list-moves" },
                                    { N_("Undo"), { "<Control>z" }, SG_KEY_OF_APPLICATION,
                                          "win.undo" },
                                      { N_("Redo"), { "<Control><Shift>z", "<Control>y" },
                                            SG_KEY_OF_APPLICATION, "win.redo" },

                                        { N_("Position Editor") },
                                          { N_("Face Down"), { "Delete" }, SG_KEY_OF_PAGE,
                                                "face-down" },
                                            { N_("Best Move"), { "h" }, SG_KEY_OF_PAGE,
                                                  "best-move" },
                                              { N_("Copy Position"), { "<Control>c" },
                                                    SG_KEY_OF_PAGE, "copy" },
                                                { N_("Paste Position"), { "<Control>v" },
                                                      SG_KEY_OF_PAGE, "paste" },
                                                  { N_("Print Worksheet"), { "<Control>p" },
                                                        SG_KEY_OF_PAGE, "print" },

                                                    { N_("General") },
                                                      { N_("New Game"), { "<Control>n" },
                                                            SG_KEY_OF_APPLICATION,
                                                            "win.page::setup" },
                                                        { N_("Open Game"), { "<Control>o" },
                                                              SG_KEY_OF_APPLICATION, "win.open" },
                                                          { N_("Save Game"),
                                                                { "<Control>s",
                                                                  "<Control><Shift>s" },
                                                                SG_KEY_OF_APPLICATION,
                                                                "win.save-as" },
                                                            { N_("Back"), { "<Alt>Left" },
                                                                  SG_KEY_OF_APPLICATION,
                                                                  "win.back" },
                                                              { N_("Full Screen"), { "F11" },
                                                                    SG_KEY_OF_APPLICATION,
                                                                    "win.full-screen" },
                                                                { N_("Preferences"),
                                                                      { "<Control>comma" },
                                                                      SG_KEY_OF_APPLICATION,
                                                                      "app.preferences" },
                                                                  { N_("Keyboard Shortcuts"),
                                                                        { "<Control>question" },
                                                                        SG_KEY_OF_APPLICATION,
                                                                        "app.shortcuts" },
                                                                    { N_("Help"), { "F1" },
                                                                          SG_KEY_OF_APPLICATION,
                                                                          "app.help" },
                                                                      { N_("Close Window"),
                                                                            { "<Control>w" },
                                                                            SG_KEY_OF_APPLICATION,
                                                                            "window.close" },
                                                                        { N_("Quit"),
                                                                              { "<Control>q" },
                                                                              SG_KEY_OF_APPLICATION,
                                                                              "app.quit" },
                                                                          { NULL },
                                                                      };

void
sg_shortcuts_bind_application (GtkApplication *application)
{
  for (const SgShortcut *entry = sg_shortcuts; entry->title != NULL; entry++)
    if (entry->scope == SG_KEY_OF_APPLICATION)
      gtk_application_set_accels_for_action (application, entry->action, entry->keys);
}

void
sg_shortcuts_bind_pages (GtkWindow *window, GtkShortcutFunc try_action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const SgShortcut *entry = sg_shortcuts; entry->title != NULL; entry++)
    for (guint i = 0; entry->scope == SG_KEY_OF_PAGE && entry->keys[i] != NULL; i++)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (entry->keys[i]),
                                           gtk_callback_action_new (try_action, NULL, NULL), "s",
                                           entry->action));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
