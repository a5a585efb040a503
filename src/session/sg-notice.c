/* A passing message. */
#include "session/sg-notice.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgNotice
{
  GObject parent_instance;

  char *text;
  char *button;
  SgNoticeAction act;
  gpointer data;
  guint number;
};

G_DEFINE_FINAL_TYPE (SgNotice, sg_notice, G_TYPE_OBJECT)

static guint posted_signal;

static void
clear (SgNotice *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->button, g_free);
  self->act = NULL;
}

static gboolean
is_shown (SgNotice *self)
{
  return self->text != NULL;
}

static const char *
get_button (SgNotice *self)
{
  return self->button;
}

static void
sg_notice_finalize (GObject *object)
{
  clear (SG_NOTICE (object));
  G_OBJECT_CLASS (sg_notice_parent_class)->finalize (object);
}

static void
sg_notice_class_init (SgNoticeClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("shown", is_shown),
    SG_READABLE ("text", sg_notice_get_text),
    SG_READABLE ("button", get_button),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_notice_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  posted_signal = sg_signal_new ("posted", SG_TYPE_NOTICE, G_TYPE_NONE);
  g_signal_new ("failed", SG_TYPE_NOTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
}

static void
sg_notice_init (SgNotice *self)
{
}

SgNotice *
sg_notice_new (void)
{
  return g_object_new (SG_TYPE_NOTICE, NULL);
}

void
sg_notice_post (SgNotice *self, const char *text)
{
  sg_notice_offer (self, text, NULL, NULL, NULL, 0);
}

void
sg_notice_offer (SgNotice *self, const char *text, const char *button, SgNoticeAction act,
                 gpointer data, guint number)
{
  clear (self);
  self->text = g_strdup (text);
  self->button = g_strdup (button);
  self->act = act;
  self->data = data;
  self->number = number;
  sg_object_refresh (self);
  g_signal_emit (self, posted_signal, 0);
}

void
sg_notice_fail (SgNotice *self, const char *heading, const char *cause)
{
  g_signal_emit_by_name (self, "failed", heading, cause);
}

const char *
sg_notice_get_text (SgNotice *self)
{
  return self->text;
}

void
sg_notice_accept (SgNotice *self)
{
  SgNoticeAction act = self->act;

  sg_notice_dismiss (self);
  if (act != NULL)
    act (self->data, self->number);
}

void
sg_notice_dismiss (SgNotice *self)
{
  clear (self);
  sg_object_refresh (self);
}
