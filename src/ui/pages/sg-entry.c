/* An icon, a title and a summary, as one row. */
#include "ui/pages/sg-entry.h"

static GtkWidget *
make_text (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "width-chars", 8, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

GtkWidget *
sg_entry_texts_new (const char *title, const char *summary)
{
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (texts, make_text (title, "heading"));
  gtk_box_append (texts, make_text (summary, "summary"));
  return sg_middle_new (GTK_WIDGET (texts));
}

static void
tell_state (GtkWidget *row, GParamSpec *pspec, GtkSwitch *shown)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_PRESSED,
                               gtk_switch_get_active (shown), -1);
}

/* The switch only shows the state: the whole row is the target. */
static GtkWidget *
make_switch (GtkWidget *row, const char *action)
{
  GtkWidget *shown = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "can-target", FALSE,
                                   "can-focus", FALSE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, "action-name", action, NULL);

  sg_signal_follow (shown, "notify::active", tell_state, row);
  tell_state (row, NULL, GTK_SWITCH (shown));
  return shown;
}

static GtkWidget *
make_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* A row's texts are markup. */
static GtkWidget *
add_row (AdwPreferencesGroup *group, const char *icon_name, const char *title, const char *summary)
{
  g_autofree char *marked_title = g_markup_escape_text (title, -1);
  g_autofree char *marked_summary = g_markup_escape_text (summary, -1);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON, "title",
                    marked_title, "subtitle", marked_summary, "activatable", TRUE, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), make_icon (icon_name));
  /* GTK 4.8 would say the title twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  adw_preferences_group_add (group, row);
  return row;
}

GtkWidget *
sg_group_add_row (AdwPreferencesGroup *group, const char *icon_name, const char *title,
                  const char *summary)
{
  GtkWidget *row = add_row (group, icon_name, title, summary);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), make_icon ("go-next-symbolic"));
  return row;
}

GtkWidget *
sg_group_add_entry (AdwPreferencesGroup *group, const SgEntry *entry)
{
  gboolean is_switch = g_str_has_prefix (entry->action, "app.");
  GtkWidget *row = (is_switch || entry->stays ? add_row : sg_group_add_row) (
      group, entry->icon_name, _(entry->title), entry->summary != NULL ? _(entry->summary) : "");

  if (is_switch)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), make_switch (row, entry->action));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), entry->action);
  return row;
}

AdwPreferencesGroup *
sg_entries_add_group (GtkBox *column, const char *title)
{
  GtkWidget *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title != NULL ? title : "", NULL);

  gtk_box_append (column, group);
  return ADW_PREFERENCES_GROUP (group);
}

GtkBox *
sg_page_add_entries (SgPage *page)
{
  GtkBox *entries = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "css-classes", (const char *[]){ "entries", NULL }, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (page), "column");
  adw_bin_set_child (ADW_BIN (page),
                     sg_scroller_new (g_object_new (ADW_TYPE_CLAMP, "child", entries, NULL)));
  return entries;
}
