/* Setting, changing and removing the PIN. */
#include "ui/dialogs/sg-pin-dialog.h"
#include "ui/pages/sg-entry.h"

G_DECLARE_FINAL_TYPE (SgLockPage, sg_lock_page, SG, LOCK_PAGE, SgPage)

struct _SgLockPage
{
  SgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SgLockPage, sg_lock_page, SG_TYPE_PAGE)

static void
choose_pin (SgPage *self)
{
  sg_show_new_pin (sg_page_get_window (self), sg_session_get_lock (sg_page_get_session (self)));
}

static void
remove_pin (SgLock *lock)
{
  sg_lock_set_pin (lock, NULL);
}

static void
name_state (AdwPreferencesGroup *group, GParamSpec *pspec, SgLock *lock)
{
  adw_preferences_group_set_title (group, sg_lock_has_pin (lock) ? _("The Lock Is On")
                                                                 : _("The Lock Is Off"));
}

static void
add_rows (GtkBox *column, SgLock *lock)
{
  static const SgEntry rows[] = {
    { "sg-lock-symbolic", N_("Set a PIN…"), NULL, "page.choose", TRUE },
    { "sg-lock-symbolic", N_("Change the PIN…"), NULL, "page.choose", TRUE },
    { "user-trash-symbolic", N_("Remove the PIN"), NULL, "page.remove", TRUE },
  };
  AdwPreferencesGroup *group = sg_entries_add_group (column, NULL);

  adw_preferences_group_set_description (
      group,
      _("With a PIN, pupils cannot change classes, exercises or results. It guards against mischief, and keeps nothing secret."));
  sg_signal_follow (lock, "notify::has-pin", name_state, group);
  name_state (group, NULL, lock);
  /* Only the first is for a lock that has no PIN. */
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_object_bind_property (lock, "has-pin", sg_group_add_entry (group, &rows[i]), "visible",
                            G_BINDING_SYNC_CREATE | (i == 0 ? G_BINDING_INVERT_BOOLEAN : 0));
  adw_preferences_group_set_description (
      sg_entries_add_group (column, _("If You Forget the PIN")),
      _("The help’s page “The Lock” has a command that removes the PIN, and nothing else."));
}

static gboolean
sg_lock_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *row = sg_widget_find (widget, ADW_TYPE_ACTION_ROW);

  return gtk_widget_grab_focus (gtk_widget_get_visible (row) ? row
                                                             : gtk_widget_get_next_sibling (row));
}

static void
sg_lock_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction choose = SG_ACTION ("choose", choose_pin, NULL);
  static const SgAction remove = SG_ACTION ("remove", remove_pin, "has-pin");
  SgLock *lock = sg_session_get_lock (session);

  sg_page_add_actions (page, page, NULL, &choose, 1);
  sg_page_add_actions (page, lock, lock, &remove, 1);
  sg_page_set_title (page, _("Lock"));
  add_rows (sg_page_add_entries (page), lock);
}

static void
sg_lock_page_class_init (SgLockPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_lock_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_lock_page_grab_focus;
}

static void
sg_lock_page_init (SgLockPage *self)
{
}
