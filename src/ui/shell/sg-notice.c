/* A passing message over the top of the page. */
#include "ui/shell/sg-notice.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  SECONDS_SHOWN = 7
};

struct _SgNotice
{
  AdwBin parent_instance;

  GtkLabel *text;
  GtkButton *button;

  SgNoticeAction act;
  SgGame *game;
  guint timer;
};

G_DEFINE_FINAL_TYPE (SgNotice, sg_notice, ADW_TYPE_BIN)

void
sg_notice_dismiss (SgNotice *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_time_up (gpointer self)
{
  if (!sg_widget_holds_focus (self))
    sg_notice_dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
on_clicked (SgNotice *self)
{
  g_autoptr (SgGame) game = g_steal_pointer (&self->game);

  sg_notice_dismiss (self);
  if (game != NULL)
    self->act (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), game);
}

static void
sg_notice_dispose (GObject *object)
{
  sg_notice_dismiss (SG_NOTICE (object));
  G_OBJECT_CLASS (sg_notice_parent_class)->dispose (object);
}

static void
sg_notice_class_init (SgNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_notice_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgNotice, text);
  gtk_widget_class_bind_template_child (widget_class, SgNotice, button);
}

static void
sg_notice_init (SgNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_signal_follow (self->button, "clicked", on_clicked, self);
}

void
sg_notice_show (SgNotice *self, const char *text)
{
  sg_notice_dismiss (self);
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->button), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->timer = g_timeout_add_seconds (SECONDS_SHOWN, on_time_up, self);
  sg_announce (GTK_WIDGET (self), text);
}

void
sg_notice_offer (SgNotice *self, const char *text, const char *button, SgNoticeAction act,
                 SgGame *game)
{
  sg_notice_show (self, text);
  self->act = act;
  self->game = g_object_ref (game);
  gtk_button_set_label (self->button, button);
  gtk_widget_set_visible (GTK_WIDGET (self->button), TRUE);
}
