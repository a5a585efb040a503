/* Headings, lists and rows. */
#include "activities/needs/sg-report-rows.h"

#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

GtkListBox *
sg_report_add_list (GtkBox *column, const char *heading)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "css-classes", (const char *[]){ "boxed-list", NULL }, NULL);

  sg_widget_set_label (list, heading);
  gtk_box_append (column, make_label (heading, "heading"));
  gtk_box_append (column, list);
  return GTK_LIST_BOX (list);
}

GtkWidget *
sg_report_new_words (const char *title, const char *detail)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *words = sg_middle_new (GTK_WIDGET (lines));

  gtk_box_append (lines, make_label (title, "name"));
  if (detail != NULL)
    gtk_box_append (lines, make_label (detail, "note"));
  gtk_widget_set_hexpand (words, TRUE);
  return words;
}

GtkListBoxRow *
sg_report_add_row (GtkListBox *list, GtkWidget *prefix, const char *title, const char *detail,
                   GtkWidget *suffix)
{
  g_autofree char *sentence = sg_join_sentences ((const char *[]){ title, detail }, 2);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  if (prefix != NULL)
    gtk_box_append (box, prefix);
  gtk_box_append (box, sg_report_new_words (title, detail));
  if (suffix != NULL)
    gtk_box_append (box, suffix);
  sg_widget_set_label (row, sentence);
  gtk_list_box_append (list, row);
  return GTK_LIST_BOX_ROW (row);
}
