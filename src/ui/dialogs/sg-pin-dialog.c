/* The keypad. */
#include "ui/dialogs/sg-pin-dialog.h"

#include <string.h>

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/widgets/sg-widgets.h"

#define LOCK_KEY "sg-lock"
#define ASKING_KEY "sg-asking"

typedef struct Keypad Keypad;

/* Its dialog holds it. */
struct Keypad
{
  SgLock *lock;
  GObject *dialog;
  GtkWidget *dots;
  GtkLabel *message;
  /* Called with a whole PIN. It may close the dialog. */
  void (*entered) (Keypad *self, const char *pin);
  char typed[SG_PIN_LENGTH + 1];
  /* A new PIN, while it is asked for again. */
  char first[SG_PIN_LENGTH + 1];
};

static void
say (Keypad *self, const char *text)
{
  gtk_label_set_label (self->message, text);
  if (*text != '\0')
    sg_announce (GTK_WIDGET (self->message), text);
}

static void
show_dots (Keypad *self)
{
  guint n = (guint) strlen (self->typed);
  g_autofree char *label = g_strdup_printf (_("Digits entered: %u"), n);
  GtkWidget *dot = gtk_widget_get_first_child (self->dots);

  for (guint i = 0; dot != NULL; i++, dot = gtk_widget_get_next_sibling (dot))
    sg_widget_set_css_class (dot, "filled", i < n);
  sg_widget_set_label (self->dots, label);
}

static void
erase (Keypad *self)
{
  self->typed[MAX (strlen (self->typed), 1) - 1] = '\0';
  show_dots (self);
}

static void
add_digit (Keypad *self, char digit)
{
  g_autofree char *pin = g_strdup_printf ("%s%c", self->typed, digit);
  gboolean is_whole = strlen (pin) == SG_PIN_LENGTH;

  g_strlcpy (self->typed, is_whole ? "" : pin, sizeof self->typed);
  show_dots (self);
  if (is_whole)
    {
      g_autoptr (GObject) dialog = g_object_ref (self->dialog);

      self->entered (self, pin);
    }
}

static void
on_digit_clicked (Keypad *self, GtkButton *button)
{
  add_digit (self, *gtk_button_get_label (button));
}

static gboolean
on_key (Keypad *self, guint key)
{
  gunichar character = gdk_keyval_to_unicode (key);

  if (key == GDK_KEY_BackSpace)
    erase (self);
  else if (character >= '0' && character <= '9')
    add_digit (self, (char) character);
  else
    return FALSE;
  return TRUE;
}

/* As on a telephone. */
static GtkWidget *
make_keys (Keypad *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                "column-homogeneous", TRUE, NULL);
  GtkWidget *back = g_object_new (GTK_TYPE_BUTTON, "icon-name", "sg-backspace-symbolic",
                                  "has-frame", FALSE, "tooltip-text", _("Erase a Digit"), NULL);

  for (int i = 0; i < 10; i++)
    {
      GtkWidget *key = gtk_button_new_with_label ((char[]){ (char) ('0' + (i + 1) % 10), '\0' });

      g_signal_connect_swapped (key, "clicked", G_CALLBACK (on_digit_clicked), self);
      gtk_grid_attach (grid, key, i < 9 ? i % 3 : 1, i / 3, 1, 1);
    }
  sg_widget_set_label (back, _("Erase a Digit"));
  sg_unlabel_icons (back);
  g_signal_connect_swapped (back, "clicked", G_CALLBACK (erase), self);
  gtk_grid_attach (grid, back, 2, 3, 1, 1);
  return GTK_WIDGET (grid);
}

static Keypad *
show_keypad (GtkWindow *parent, SgLock *lock, const char *heading, const char *text,
             void (*entered) (Keypad *self, const char *pin))
{
  Keypad *self = g_new0 (Keypad, 1);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                              "css-classes", (const char *[]){ "keypad", NULL }, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entered = entered;
  /* Its style leaves room for two lines, so that the keys stay where they are. */
  self->message = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  self->dots = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  for (guint i = 0; i < SG_PIN_LENGTH; i++)
    gtk_box_append (GTK_BOX (self->dots), g_object_new (GTK_TYPE_BOX, "css-name", "dot", NULL));
  show_dots (self);
  gtk_box_append (box, GTK_WIDGET (self->message));
  gtk_box_append (box, self->dots);
  gtk_box_append (box, make_keys (self));
  self->dialog = sg_ask_with_form (parent, heading, "", GTK_WIDGET (box), NULL);
  self->lock = sg_object_own (self->dialog, g_object_ref (lock));
  g_object_set_data_full (self->dialog, "sg-keypad", self, g_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self->dialog), keys);
  return self;
}

/* Choosing */

static void
on_new_pin (Keypad *self, const char *pin)
{
  if (g_str_equal (pin, self->first))
    {
      sg_close_dialog (self->dialog);
      sg_lock_set_pin (self->lock, pin);
      return;
    }
  say (self, *self->first == '\0' ? _("Enter the same digits again.")
                                  : _("The two were not the same. Choose four digits."));
  g_strlcpy (self->first, *self->first == '\0' ? pin : "", sizeof self->first);
}

void
sg_show_new_pin (GtkWindow *parent, SgLock *lock)
{
  if (!sg_window_has_dialog (parent))
    show_keypad (parent, lock, _("New PIN"), _("Choose four digits."), on_new_pin);
}

static void
on_offer_taken (GtkWindow *window)
{
  show_keypad (window, g_object_get_data (G_OBJECT (window), LOCK_KEY), _("New PIN"),
               _("Choose four digits."), on_new_pin);
}

static void
on_offered (GtkWindow *window)
{
  GObject *dialog = sg_ask_to_go_on (
      window, _("Lock the Records?"),
      _("With a PIN, pupils cannot change classes, exercises or results. It guards against mischief, and keeps nothing secret."),
      _("_Set a PIN"));

  sg_dialog_set_close_label (dialog, _("_Not Now"));
  sg_signal_follow (dialog, "response::confirm", on_offer_taken, window);
}

/* Asking */

static void
on_pin (Keypad *self, const char *pin)
{
  g_autofree char *wait = NULL;
  guint seconds;

  if (sg_lock_try (self->lock, pin))
    return;
  seconds = sg_lock_count_wait (self->lock);
  wait = g_strdup_printf (ngettext ("Too many wrong tries. Wait %u second.",
                                    "Too many wrong tries. Wait %u seconds.", seconds),
                          seconds);
  say (self, seconds > 0 ? wait : _("Wrong PIN. If it is forgotten, see the help."));
}

static void
on_cancelled (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), ASKING_KEY, NULL);
  sg_lock_cancel (g_object_get_data (G_OBJECT (window), LOCK_KEY));
}

/* At a launch with a file, the lock may ask before the window is on the screen. */
static void
follow_question (GtkWindow *window)
{
  SgLock *lock = g_object_get_data (G_OBJECT (window), LOCK_KEY);
  GObject *dialog = g_object_get_data (G_OBJECT (window), ASKING_KEY);

  if (dialog == NULL && sg_lock_is_asking (lock) && gtk_widget_get_mapped (GTK_WIDGET (window)))
    {
      dialog =
          show_keypad (window, lock, _("Teacher’s PIN"), _("Ask your teacher for this."), on_pin)
              ->dialog;
      g_object_set_data_full (G_OBJECT (window), ASKING_KEY, g_object_ref (dialog), g_object_unref);
      sg_signal_follow (dialog, "response", on_cancelled, window);
    }
  else if (dialog != NULL && !sg_lock_is_asking (lock))
    {
      g_signal_handlers_disconnect_by_func (dialog, on_cancelled, window);
      sg_close_dialog (dialog);
      g_object_set_data (G_OBJECT (window), ASKING_KEY, NULL);
    }
}

void
sg_window_follow_lock (GtkWindow *window, SgLock *lock)
{
  g_object_set_data_full (G_OBJECT (window), LOCK_KEY, g_object_ref (lock), g_object_unref);
  sg_signal_follow (lock, "notify::asking", follow_question, window);
  sg_signal_follow (lock, "offered", on_offered, window);
  g_signal_connect_after (window, "map", G_CALLBACK (follow_question), NULL);
}
