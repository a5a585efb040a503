/* The page for teaching. */
#include "ui/school/sg-teaching-page.h"

struct _SgTeachingPage
{
  SgPage parent_instance;

  GtkWidget *entries;
};

G_DEFINE_FINAL_TYPE (SgTeachingPage, sg_teaching_page, SG_TYPE_PAGE)

static const struct
{
  const char *icon_name;
  const char *title;
  const char *summary;
  const char *action;
} entries[] = {
  { "sg-together-symbolic", N_("Players"), N_("Give everyone their own stars and games"),
    "win.page::players" },
  { "sg-class-symbolic", N_("Classes"), N_("Add a class list, and see who has done what"),
    "win.page::classes" },
  { "document-edit-symbolic", N_("Pen"), N_("Draw on every board to explain"), "app.pen" },
  { "sg-stopwatch-symbolic", N_("Tournament Game"),
    N_("Seat pupils for a game against the clock"), "page.match" },
  { "sg-octagon-symbolic", N_("Position Editor"), N_("Copy a real board, or invent one"),
    "win.page::editor" },
  { "sg-question-symbolic", N_("Exercises"), N_("Ask your own questions"),
    "win.page::exercises" },
  { "printer-symbolic", N_("Paper"), N_("Rules, a game to cut out, and worksheets"),
    "win.page::paper" },
};

static GtkWidget *
make_text (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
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

static GtkWidget *
make_entry (guint index)
{
  gboolean is_switch = g_str_has_prefix (entries[index].action, "app.");
  GtkWidget *button = is_switch ? gtk_toggle_button_new () : gtk_button_new ();
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  gtk_box_append (texts, make_text (_(entries[index].title), "heading"));
  gtk_box_append (texts, make_text (_(entries[index].summary), "summary"));
  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", entries[index].icon_name,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, GTK_WIDGET (texts));
  if (is_switch)
    gtk_box_append (row, make_switch (button));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), entries[index].action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _(entries[index].title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _(entries[index].summary), -1);
  return button;
}

static void
sg_teaching_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction match = SG_ACTION ("match", sg_session_set_up_match, NULL);
  SgTeachingPage *self = SG_TEACHING_PAGE (page);

  sg_page_add_actions (page, session, NULL, &match, 1);
  sg_page_set_title (page, _("Players and Teaching"));
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    gtk_box_append (GTK_BOX (self->entries), make_entry (i));
}

static gboolean
sg_teaching_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (SG_TEACHING_PAGE (widget)->entries));
}

static void
sg_teaching_page_class_init (SgTeachingPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_teaching_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_teaching_page_grab_focus;
}

static void
sg_teaching_page_init (SgTeachingPage *self)
{
  self->entries =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                    GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "entries", NULL }, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "column");
  adw_bin_set_child (ADW_BIN (self),
                     sg_scroller_new (g_object_new (ADW_TYPE_CLAMP, "child", self->entries, NULL)));
}
