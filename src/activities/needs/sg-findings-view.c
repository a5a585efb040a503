/* A row for each finding. */
#include "activities/needs/sg-findings-view.h"

#include "activities/needs/sg-pupil-record.h"
#include "activities/needs/sg-remedies.h"
#include "activities/needs/sg-report-rows.h"
#include "ui/board/sg-portrait.h"
#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-wrap-box.h"

static SgPage *
get_page (GtkWidget *widget)
{
  return SG_PAGE (gtk_widget_get_ancestor (widget, SG_TYPE_PAGE));
}

static void
on_pupil (GtkWidget *button, SgPlayerInfo *pupil)
{
  sg_pupil_record_open (sg_page_get_session (get_page (button)), sg_player_info_get_id (pupil));
}

static void
on_show (GtkWidget *button, const SgFinding *finding)
{
  sg_open (sg_page_get_session (get_page (button)), "demonstration", finding);
}

/* The drills stay the same all day, so that a key that is printed later matches its questions. */
static void
on_print (GtkWidget *button, const SgFinding *finding)
{
  SgPage *page = get_page (button);

  sg_print_paper (sg_page_get_window (page),
                  sg_finding_to_paper (finding, sg_session_get_roster (sg_page_get_session (page)),
                                       (guint64) sg_find_midnight ()));
}

static GtkWidget *
make_pupils (const SgFinding *finding)
{
  GtkWidget *flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "max-children-per-line", 4, NULL);

  for (guint i = 0; i < finding->pupils->len; i++)
    {
      SgPlayerInfo *pupil = finding->pupils->pdata[i];
      g_autofree char *name = sg_player_info_dup_label (pupil);
      GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
      GtkWidget *portrait = sg_portrait_new (0);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                        (const char *[]){ "flat", "tall", "pupil", NULL }, NULL);

      sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (pupil));
      gtk_box_append (box, portrait);
      gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand",
                                         TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars",
                                         14, "max-width-chars", 22, NULL));
      sg_widget_set_label (button, name);
      g_signal_connect (button, "clicked", G_CALLBACK (on_pupil), pupil);
      gtk_flow_box_append (GTK_FLOW_BOX (flow), button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
    }
  return flow;
}

static void
add_remedy (GtkBox *box, const char *label, GCallback act, const SgFinding *finding)
{
  g_autofree char *title = sg_finding_dup_title (finding);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (button, "tall");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  g_signal_connect (button, "clicked", act, (gpointer) finding);
  gtk_box_append (box, button);
}

static GtkWidget *
make_row (const SgFinding *finding, gboolean with_pupils)
{
  g_autofree char *title = sg_finding_dup_title (finding);
  g_autofree char *detail = sg_finding_dup_detail (finding);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *remedies = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *top = g_object_new (SG_TYPE_WRAP_BOX, NULL);

  add_remedy (remedies, _("Show on the Board"), G_CALLBACK (on_show), finding);
  add_remedy (remedies, finding->kind == SG_FINDING_NOT_BEGUN ? _("Rules…") : _("Worksheet…"),
              G_CALLBACK (on_print), finding);
  gtk_widget_set_parent (sg_report_new_words (title, detail), top);
  gtk_widget_set_parent (GTK_WIDGET (remedies), top);
  gtk_box_append (box, top);
  if (with_pupils)
    gtk_box_append (box, make_pupils (finding));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, "css-classes", (const char *[]){ "finding", NULL }, NULL);
}

void
sg_findings_view_fill (GtkBox *column, GPtrArray *findings, gboolean with_pupils)
{
  GtkListBox *list = NULL;

  for (guint i = 0; i < findings->len; i++)
    {
      const char *heading = sg_findings_get_heading (findings, i);

      if (heading != NULL)
        {
          list = sg_report_add_list (column, heading);
          g_object_set_data_full (G_OBJECT (list), "sg-findings", g_ptr_array_ref (findings),
                                  (GDestroyNotify) g_ptr_array_unref);
        }
      gtk_list_box_append (list, make_row (findings->pdata[i], with_pupils));
    }
}
