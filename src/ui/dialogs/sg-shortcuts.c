/* Every key. */
#include "ui/dialogs/sg-shortcuts.h"

#include "util/sg-i18n.h"

const SgShortcut sg_shortcuts[] = {
  { SG_KEY_HEADING, N_("Board") },
  { SG_KEY_OF_FOCUS, N_("Move left and right"), NULL, { "Left Right" } },
  { SG_KEY_OF_FOCUS, N_("Move up and down"), NULL, { "Up Down" } },
  { SG_KEY_OF_PAGE, N_("Next useful choice"), "next-choice", { "n" } },
  { SG_KEY_OF_PAGE, N_("Previous useful choice"), "previous-choice", { "<Shift>n" } },
  { SG_KEY_OF_FOCUS, N_("Choose"), NULL, { "Return" } },
  { SG_KEY_OF_PAGE, N_("Describe the position"), "describe", { "d" } },
  { SG_KEY_OF_PAGE, N_("Follow the next path from here"), "trace", { "t" } },
  { SG_KEY_OF_APPLICATION, N_("Turn the board"), "win.turn-board", { "<Control>t" } },

  { SG_KEY_HEADING, N_("Your Move") },
  { SG_KEY_OF_PAGE, N_("Turn the tile right"), "rotate-right", { "r" } },
  { SG_KEY_OF_PAGE, N_("Turn the tile left"), "rotate-left", { "<Shift>r" } },
  { SG_KEY_OF_PAGE, N_("Another Way"), "another-way", { "a" } },
  { SG_KEY_OF_PAGE, N_("Play the chosen move"), "move", { "m" } },
  { SG_KEY_OF_PAGE, N_("Pass"), "pass", { "p" } },
  { SG_KEY_OF_PAGE, N_("Cancel"), "cancel", { "Escape" } },
  { SG_KEY_OF_PAGE, N_("Hint"), "hint", { "h" } },
  { SG_KEY_OF_PAGE, N_("List the legal moves"), "list-moves", { "l" } },
  { SG_KEY_OF_APPLICATION, N_("Undo"), "win.undo", { "<Control>z" } },
  { SG_KEY_OF_APPLICATION, N_("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { SG_KEY_OF_PAGE, N_("Back to the Game"), "return", { "g" } },
  { SG_KEY_OF_PAGE, N_("Comment"), "comment", { "c" } },

  { SG_KEY_HEADING, N_("Lessons") },
  { SG_KEY_OF_PAGE, N_("Show Me"), "show-me", { "s" } },
  { SG_KEY_OF_PAGE, N_("Read Aloud"), "read", { "v" } },

  { SG_KEY_HEADING, N_("Explaining") },
  { SG_KEY_OF_APPLICATION, N_("Show or hide the pen’s tools"), "app.pen", { "<Control>e" } },
  { SG_KEY_OF_PAGE, N_("Move Pieces"), "hand", { "1" } },
  { SG_KEY_OF_PAGE, N_("Pen"), "pen", { "2" } },
  { SG_KEY_OF_PAGE, N_("Arrow"), "arrow", { "3" } },
  { SG_KEY_OF_PAGE, N_("Ring"), "ring", { "4" } },
  { SG_KEY_OF_PAGE, N_("Eraser"), "eraser", { "5" } },
  { SG_KEY_OF_PAGE, N_("Scratch Copy"), "scratching", { "6" } },
  { SG_KEY_OF_PAGE, N_("Undo Drawing"), "take-back", { "u" } },
  { SG_KEY_OF_PAGE, N_("Clear Marks"), "clear-marks", { "x" } },
  { SG_KEY_OF_PAGE, N_("Keep with This Move"), "kept", { "k" } },
  { SG_KEY_OF_PAGE, N_("Previous Step"), "step-back", { "Page_Up" } },
  { SG_KEY_OF_PAGE, N_("Next Step"), "step-on", { "Page_Down" } },

  { SG_KEY_HEADING, N_("Review") },
  { SG_KEY_OF_PAGE, N_("Find the Better Move"), "find-better", { "f" } },
  { SG_KEY_OF_PAGE, N_("Previous Move"), "previous", { "comma" } },
  { SG_KEY_OF_PAGE, N_("Next Move"), "next", { "period" } },

  { SG_KEY_HEADING, N_("Position Editor") },
  { SG_KEY_OF_FOCUS, N_("Join edges, clockwise from the top"), NULL, { "1...8" } },
  { SG_KEY_OF_PAGE, N_("Face Down"), "face-down", { "Delete" } },
  { SG_KEY_OF_PAGE, N_("Best Move"), "best-move", { "h" } },
  { SG_KEY_OF_PAGE, N_("Copy Position"), "copy", { "<Control>c" } },
  { SG_KEY_OF_PAGE, N_("Paste Position"), "paste", { "<Control>v" } },
  { SG_KEY_OF_PAGE, N_("Print Worksheet"), "print", { "<Control>p" } },

  { SG_KEY_HEADING, N_("General") },
  { SG_KEY_OF_APPLICATION, N_("New Game"), "win.page::setup", { "<Control>n" } },
  { SG_KEY_OF_APPLICATION, N_("Games"), "win.page::games", { "<Control>g" } },
  { SG_KEY_OF_APPLICATION, N_("Open Game"), "win.open", { "<Control>o" } },
  { SG_KEY_OF_APPLICATION, N_("Save Game"), "win.save", { "<Control>s" } },
  { SG_KEY_OF_APPLICATION, N_("Save As"), "win.save-as", { "<Control><Shift>s" } },
  { SG_KEY_OF_APPLICATION, N_("Back"), "win.back", { "<Alt>Left" } },
  { SG_KEY_OF_APPLICATION, N_("Full Screen"), "win.full-screen", { "F11" } },
  { SG_KEY_OF_PAGE, N_("Leave Full Screen"), "win.leave-full-screen", { "Escape" } },
  { SG_KEY_OF_APPLICATION, N_("Preferences"), "app.preferences", { "<Control>comma" } },
  { SG_KEY_OF_APPLICATION, N_("Keyboard Shortcuts"), "app.shortcuts", { "<Control>question" } },
  { SG_KEY_OF_APPLICATION, N_("Help"), "app.help", { "F1" } },
  { SG_KEY_OF_APPLICATION, N_("Close Window"), "window.close", { "<Control>w" } },
  { SG_KEY_OF_APPLICATION, N_("Quit"), "app.quit", { "<Control>q" } },
  { 0 },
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
                                           gtk_callback_action_new (try_action, controller, NULL),
                                           "s", entry->action));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
