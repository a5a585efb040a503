/* The first page. */
#include "ui/pages/sg-welcome-page.h"

#include "sg-config.h"

struct _SgWelcomePage
{
  SgPage parent_instance;

  AdwStatusPage *status;
  GtkWidget *resume;
  GtkWidget *learn;
  GtkListBox *kept;

  GListModel *games;
};

G_DEFINE_FINAL_TYPE (SgWelcomePage, sg_welcome_page, SG_TYPE_PAGE)

static GtkWidget *
make_row (gpointer game, gpointer data)
{
  return sg_build_row ("pages/sg-kept-row.ui", game);
}

static gboolean
can_continue (SgWelcomePage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));

  return session != NULL && sg_session_can_continue (session);
}

static gboolean
has_kept (SgWelcomePage *self)
{
  return self->games != NULL && g_list_model_get_n_items (self->games) > 0;
}

static GtkWidget *
get_suggested (SgWelcomePage *self)
{
  return can_continue (self) ? self->resume : self->learn;
}

static void
sg_welcome_page_bind (SgPage *page, SgSession *session)
{
  SgWelcomePage *self = SG_WELCOME_PAGE (page);

  self->games = sg_session_list_kept (session);
  gtk_widget_add_css_class (get_suggested (self), "suggested-action");
  gtk_list_box_bind_model (self->kept, self->games, make_row, NULL, NULL);
  sg_signal_follow (self->games, "items-changed", sg_object_refresh, self);
}

static gboolean
sg_welcome_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_suggested (SG_WELCOME_PAGE (widget)));
}

static void
sg_welcome_page_finalize (GObject *object)
{
  g_clear_object (&SG_WELCOME_PAGE (object)->games);
  G_OBJECT_CLASS (sg_welcome_page_parent_class)->finalize (object);
}

static void
sg_welcome_page_class_init (SgWelcomePageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("can-continue", can_continue),
    SG_READABLE ("has-kept", has_kept),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_welcome_page_finalize;
  SG_PAGE_CLASS (klass)->bind = sg_welcome_page_bind;
  widget_class->grab_focus = sg_welcome_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-welcome-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, status);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, resume);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, learn);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, kept);
}

static void
sg_welcome_page_init (SgWelcomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_status_page_set_icon_name (self->status, SG_APP_ID);
}
