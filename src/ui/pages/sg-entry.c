/* An icon, a title and a summary, as one button. */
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

/* The switch only shows the state: the whole entry is the target. */
static GtkWidget *
make_switch (GtkWidget *toggle)
{
  GtkWidget *shown =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "can-target", FALSE, "can-focus",
                    FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_bind_property (toggle, "active", shown, "active", G_BINDING_DEFAULT);
  return shown;
}

GtkWidget *
sg_entry_new (const SgEntry *entry)
{
  gboolean is_switch = g_str_has_prefix (entry->action, "app.");
  GtkWidget *button = is_switch ? gtk_toggle_button_new () : gtk_button_new ();
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", entry->icon_name,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, sg_entry_texts_new (_(entry->title), _(entry->summary)));
  if (is_switch)
    gtk_box_append (row, make_switch (button));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), entry->action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _(entry->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _(entry->summary), -1);
  return button;
}

GtkBox *
sg_page_add_entries (SgPage *page)
{
  GtkBox *entries = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "css-classes", (const char *[]){ "entries", NULL }, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (page), "column");
  adw_bin_set_child (ADW_BIN (page),
                     sg_scroller_new (g_object_new (ADW_TYPE_CLAMP, "child",
                                                    sg_middle_new (GTK_WIDGET (entries)), NULL)));
  return entries;
}
