/* Back Up and Restore. */
#include "paper/sg-paper.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/pages/sg-entry.h"
#include "ui/panels/sg-class-chooser.h"

G_DECLARE_FINAL_TYPE (SgBackupsPage, sg_backups_page, SG, BACKUPS_PAGE, SgPage)

struct _SgBackupsPage
{
  SgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SgBackupsPage, sg_backups_page, SG_TYPE_PAGE)

static SgBackups *
get_backups (SgPage *self)
{
  return sg_session_get_backups (sg_page_get_session (self));
}

static const char *
get_class (SgSession *session)
{
  return sg_roster_get_class (sg_session_get_roster (session));
}

static GtkFileFilter *
make_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Sekizgen Backups"));
  gtk_file_filter_add_suffix (filter, &SG_BACKUP_SUFFIX[1]);
  return filter;
}

static void
save_all (SgSession *session, gpointer file)
{
  sg_backups_save (sg_session_get_backups (session), NULL, file);
}

static void
save_class (SgSession *session, gpointer file)
{
  sg_backups_save (sg_session_get_backups (session), get_class (session), file);
}

/* The lock may have closed while the chooser was open. */
static void
on_all_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_session_run_locked (session, save_all, g_object_ref (file), g_object_unref);
}

static void
on_class_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_session_run_locked (session, save_class, g_object_ref (file), g_object_unref);
}

/* With the date in its name, today's does not take the place of last week's. */
static void
ask_where (SgPage *self, const char *title, SgFileChosen chosen)
{
  static const char *const endings[] = { SG_BACKUP_SUFFIX, NULL };
  g_autoptr (GtkFileFilter) filter = make_filter ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *base = sg_title_to_basename (title);
  g_autofree char *name = g_strconcat (base, " ", date, SG_BACKUP_SUFFIX, NULL);

  sg_choose_file (sg_page_get_window (self),
                  &(SgFileQuestion){ _("Save the Backup"), filter, name, NULL, endings }, chosen,
                  g_object_ref (sg_page_get_session (self)), g_object_unref);
}

static void
back_up_all (SgPage *self)
{
  ask_where (self, g_get_application_name (), on_all_chosen);
}

static void
back_up_class (SgPage *self)
{
  ask_where (self, get_class (sg_page_get_session (self)), on_class_chosen);
}

static void
on_restore_chosen (GtkWindow *parent, GFile *file, gpointer backups)
{
  sg_backups_open (backups, file);
}

static void
restore (SgPage *self)
{
  g_autoptr (GtkFileFilter) filter = make_filter ();

  sg_choose_file (sg_page_get_window (self), &(SgFileQuestion){ _("Restore a Backup"), filter },
                  on_restore_chosen, g_object_ref (get_backups (self)), g_object_unref);
}

/* The class's entry shows only while there is a class, which a backup may bring. */
static void
show_if_class (GtkWidget *row, SgRoster *roster)
{
  gtk_widget_set_visible (row, *sg_roster_get_class (roster) != '\0');
}

static void
add_class_group (GtkBox *column, SgRoster *roster)
{
  AdwPreferencesGroup *group = sg_entries_add_group (column, _("One Class"));

  sg_group_add_entry (group, &(SgEntry){ "sg-class-symbolic", N_("Back Up One Class…"),
                                         N_("Its pupils, their games, and the exercises"),
                                         "page.back-up-class", TRUE });
  adw_preferences_group_set_header_suffix (group, sg_class_chooser_new (roster));
  sg_signal_follow (roster, "changed", show_if_class, group);
  show_if_class (GTK_WIDGET (group), roster);
}

static void
sg_backups_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("back-up", back_up_all, "idle"),
    SG_ACTION ("back-up-class", back_up_class, "idle"),
    SG_ACTION ("restore", restore, "idle"),
  };
  static const SgEntry all = { "sg-stick-symbolic", N_("Back Up Everything…"),
                               N_("Every player, star and game, in one file for a USB stick"),
                               "page.back-up", TRUE };
  static const SgEntry back = { "edit-undo-symbolic", N_("Restore…"),
                                N_("Add what is in a backup. Nothing here is removed"),
                                "page.restore", TRUE };
  GtkBox *column = sg_page_add_entries (page);
  AdwPreferencesGroup *group = sg_entries_add_group (column, NULL);
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "height-request", 24, "margin-top", 12, NULL);

  sg_page_add_actions (page, page, get_backups (page), actions, G_N_ELEMENTS (actions));
  sg_page_set_title (page, _("Backups"));
  sg_page_set_first_focus (page, sg_group_add_entry (group, &all));
  sg_group_add_entry (group, &back);
  add_class_group (column, sg_session_get_roster (session));
  gtk_box_append (column, spinner);
  sg_widget_set_label (spinner, _("Working…"));
  g_object_bind_property (get_backups (page), "idle", spinner, "spinning",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static void
sg_backups_page_class_init (SgBackupsPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_backups_page_bind;
}

static void
sg_backups_page_init (SgBackupsPage *self)
{
}
