/* A tick for each pupil, and the tournament's few choices. */
#include "activities/tournament/sg-attendance.h"
#include "game/sg-setup.h"
#include "ui/board/sg-portrait.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/widgets/sg-wrap-box.h"

#define INDEX_KEY "sg-index"
#define WITHDRAWN_KEY "sg-withdrawn"

struct _SgAttendancePage
{
  SgPage parent_instance;

  GtkBox *head;
  GtkFlowBox *pupils;
  GtkAdjustment *rounds;
  GtkAdjustment *minutes;
  GtkAdjustment *stones;
  GtkWidget *confirm;
};

SG_DEFINE_PAGE (SgAttendancePage, sg_attendance_page, ATTENDANCE_PAGE)

/* Only an entrant who is not here can be withdrawn. */
static void
on_toggled (GtkCheckButton *tick, gpointer toggled)
{
  SgAttendance *attendance =
      sg_page_get_model (gtk_widget_get_ancestor (GTK_WIDGET (tick), SG_TYPE_PAGE));
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tick), INDEX_KEY));
  GtkToggleButton *withdrawn = g_object_get_data (G_OBJECT (tick), WITHDRAWN_KEY);
  gboolean is_here = gtk_check_button_get_active (tick);
  SgPresence away =
      gtk_toggle_button_get_active (withdrawn) ? SG_PRESENCE_WITHDRAWN : SG_PRESENCE_ABSENT;
  const char *verb = away == SG_PRESENCE_WITHDRAWN ? _("Withdrawn") : _("Withdraw");

  sg_attendance_set (attendance, index, is_here ? SG_PRESENCE_HERE : away);
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (withdrawn))), verb);
  sg_widget_set_label (GTK_WIDGET (withdrawn), verb);
  gtk_widget_set_visible (GTK_WIDGET (withdrawn),
                          !is_here && sg_attendance_has_entered (attendance, index));
  if (is_here)
    gtk_toggle_button_set_active (withdrawn, FALSE);
}

static void
add_pupil (SgAttendancePage *self, SgAttendance *attendance, guint index)
{
  SgPlayerInfo *info = sg_attendance_get_pupils (attendance)->pdata[index];
  SgPresence presence = sg_attendance_get (attendance, index);
  g_autofree char *name = sg_player_info_dup_label (info);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *face = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *portrait = sg_portrait_new (0);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", face, "hexpand", TRUE, "active",
                                  presence == SG_PRESENCE_HERE, NULL);
  GtkWidget *withdrawn =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "active", presence == SG_PRESENCE_WITHDRAWN, NULL);

  sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (info));
  gtk_box_append (face, portrait);
  gtk_box_append (face,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE, NULL));
  sg_widget_set_label (tick, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (withdrawn), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
  gtk_button_set_child (GTK_BUTTON (withdrawn),
                        g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "justify",
                                      GTK_JUSTIFY_CENTER, NULL));
  gtk_box_append (row, tick);
  gtk_box_append (row, withdrawn);
  gtk_flow_box_append (
      self->pupils, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", row, "focusable", FALSE, NULL));
  g_object_set_data (G_OBJECT (tick), INDEX_KEY, GUINT_TO_POINTER (index));
  g_object_set_data (G_OBJECT (tick), WITHDRAWN_KEY, withdrawn);
  on_toggled (GTK_CHECK_BUTTON (tick), NULL);
  g_signal_connect (tick, "toggled", G_CALLBACK (on_toggled), NULL);
  sg_signal_follow (withdrawn, "toggled", on_toggled, tick);
}

static void
show_pupils (SgAttendancePage *self, SgAttendance *attendance)
{
  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index (self->pupils, 0)) != NULL;)
    gtk_flow_box_remove (self->pupils, GTK_WIDGET (child));
  for (guint i = 0; i < sg_attendance_get_pupils (attendance)->len; i++)
    add_pupil (self, attendance, i);
}

static void
sg_attendance_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("confirm", sg_attendance_confirm, "ready"),
    SG_ACTION ("confirm-other", sg_attendance_confirm_other, "ready"),
  };
  const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  SgAttendancePage *self = SG_ATTENDANCE_PAGE (page);
  SgAttendance *attendance = sg_page_get_model (page);
  gboolean is_new = FALSE;

  g_object_get (attendance, "is-new", &is_new, NULL);
  if (is_new)
    gtk_box_append (self->head, sg_class_chooser_new (sg_session_get_roster (session)));
  sg_page_set_title (page, is_new ? _("New Tournament") : _("Tournament"));
  sg_page_add_actions (page, sg_page_get_activity (page), attendance, actions,
                       G_N_ELEMENTS (actions));
  gtk_adjustment_configure (self->minutes, 1, 1, SG_TIMED_MOST_MINUTES, 1, 5, 0);
  gtk_adjustment_configure (self->stones, SG_MOST_STONES, SG_FEWEST_STONES, SG_MOST_STONES, 1, 1,
                            0);
  g_object_bind_property (attendance, "fewest-rounds", self->rounds, "lower",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (attendance, "most-rounds", self->rounds, "upper", G_BINDING_SYNC_CREATE);
  g_object_bind_property (attendance, "rounds", self->rounds, "value", both_ways);
  g_object_bind_property (attendance, "minutes", self->minutes, "value", both_ways);
  g_object_bind_property (attendance, "stones", self->stones, "value", both_ways);
  sg_page_announce_property (page, attendance, "summary");
  sg_signal_follow (attendance, "listed", show_pupils, self);
  show_pupils (self, attendance);
}

static gboolean
sg_attendance_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_ATTENDANCE_PAGE (widget)->confirm)
         || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
sg_attendance_page_class_init (SgAttendancePageClass *klass)
{
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_attendance_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_attendance_page_grab_focus;
  sg_class_set_template (klass, "activities/tournament/sg-attendance-page.ui");
  SG_BIND_CHILDREN (klass, SgAttendancePage, head, pupils, rounds, minutes, stones, confirm);
}
