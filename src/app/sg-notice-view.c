/* Shows the session's notice. */
#include "app/sg-notice-view.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  SECONDS_SHOWN = 7
};

struct _SgNoticeView
{
  AdwBin parent_instance;

  SgNotice *notice;
  guint timer;
};

G_DEFINE_FINAL_TYPE (SgNoticeView, sg_notice_view, ADW_TYPE_BIN)

static gboolean
on_time_up (gpointer data)
{
  SgNoticeView *self = data;

  if (sg_widget_holds_focus (data))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  sg_notice_dismiss (self->notice);
  return G_SOURCE_REMOVE;
}

static void
on_posted (SgNoticeView *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds (SECONDS_SHOWN, on_time_up, self);
  sg_announce (GTK_WIDGET (self), sg_notice_get_text (self->notice));
}

static void
on_clicked (SgNoticeView *self)
{
  sg_notice_accept (self->notice);
}

static void
sg_notice_view_dispose (GObject *object)
{
  g_clear_handle_id (&SG_NOTICE_VIEW (object)->timer, g_source_remove);
  G_OBJECT_CLASS (sg_notice_view_parent_class)->dispose (object);
}

static void
sg_notice_view_class_init (SgNoticeViewClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD ("notice", sg_notice, SgNoticeView,
                                                            notice, NULL) };

  G_OBJECT_CLASS (klass)->dispose = sg_notice_view_dispose;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "app/sg-notice-view.ui");
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_clicked);
}

static void
sg_notice_view_init (SgNoticeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sg_notice_view_new (SgNotice *notice)
{
  SgNoticeView *self = g_object_new (SG_TYPE_NOTICE_VIEW, NULL);

  self->notice = sg_object_own (self, g_object_ref (notice));
  g_object_bind_property (notice, "shown", self, "visible", G_BINDING_SYNC_CREATE);
  sg_signal_follow (notice, "posted", on_posted, self);
  sg_object_refresh (self);
  return GTK_WIDGET (self);
}
