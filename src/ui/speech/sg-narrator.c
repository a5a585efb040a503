/* The button that reads aloud. */
#include "ui/speech/sg-narrator.h"

#include "ui/speech/sg-voice.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"

enum
{
  /* In pixels, for a finger on a wall board. */
  LEAST_SIZE = 44
};

struct _SgNarrator
{
  GtkButton parent_instance;

  char *text;
  char *news;
  /* It is interned. */
  const char *language;
  /* The news has been neither read nor passed over. */
  gboolean fresh;
  guint news_source;
  GSettings *settings;
  gboolean reads_news;
  /* The window's, while this is mapped. */
  GtkEventController *inputs;
};

G_DEFINE_FINAL_TYPE (SgNarrator, sg_narrator, GTK_TYPE_BUTTON)

static void
stop (SgNarrator *self)
{
  self->fresh = FALSE;
  sg_voice_stop (sg_voice_get_default (), self);
}

static gboolean
on_news_due (gpointer data)
{
  SgNarrator *self = data;

  self->news_source = 0;
  if (self->fresh && self->reads_news)
    sg_voice_say (sg_voice_get_default (), self, self->language, self->news);
  self->fresh = FALSE;
  return G_SOURCE_REMOVE;
}

/* The priority is above that of drawing, so that an animation cannot hold the news up. */
static void
queue_news (SgNarrator *self)
{
  if (self->fresh && self->news_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->news_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_news_due, self, NULL);
}

static gboolean
on_input (SgNarrator *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN
      || (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event)))
    stop (self);
  return GDK_EVENT_PROPAGATE;
}

/* The settings may report a change that leaves the value as it was. */
static void
on_switched (SgNarrator *self)
{
  gboolean before = self->reads_news;

  self->reads_news = g_settings_get_boolean (self->settings, "read-aloud");
  if (self->reads_news && !before)
    sg_narrator_read (self);
  else if (before && !self->reads_news)
    stop (self);
}

static void
sg_narrator_clicked (GtkButton *button)
{
  sg_narrator_read (SG_NARRATOR (button));
}

/* A widget's newest controller runs first, so this one comes before the window's shortcuts. */
static void
sg_narrator_map (GtkWidget *widget)
{
  SgNarrator *self = SG_NARRATOR (widget);

  GTK_WIDGET_CLASS (sg_narrator_parent_class)->map (widget);
  self->inputs = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->inputs, GTK_PHASE_CAPTURE);
  sg_signal_follow (self->inputs, "event", on_input, self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->inputs);
  queue_news (self);
}

static void
sg_narrator_unmap (GtkWidget *widget)
{
  SgNarrator *self = SG_NARRATOR (widget);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->inputs), self->inputs);
  self->inputs = NULL;
  g_clear_handle_id (&self->news_source, g_source_remove);
  sg_voice_stop (sg_voice_get_default (), self);
  GTK_WIDGET_CLASS (sg_narrator_parent_class)->unmap (widget);
}

static void
set_text (SgNarrator *self, const char *text)
{
  sg_take_string (&self->text, g_strdup (text));
  sg_object_refresh (self);
}

static void
set_language (SgNarrator *self, const char *language)
{
  self->language = g_intern_string (language);
  sg_object_refresh (self);
}

static void
set_news (SgNarrator *self, const char *news)
{
  if (g_strcmp0 (news, self->news) == 0)
    return;
  sg_take_string (&self->news, g_strdup (news));
  self->fresh = TRUE;
  queue_news (self);
  sg_object_refresh (self);
}

static void
sg_narrator_finalize (GObject *object)
{
  SgNarrator *self = SG_NARRATOR (object);

  g_free (self->text);
  g_free (self->news);
  G_OBJECT_CLASS (sg_narrator_parent_class)->finalize (object);
}

static void
sg_narrator_class_init (SgNarratorClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("text", SgNarrator, text, set_text),
    SG_FIELD ("language", SgNarrator, language, set_language),
    SG_FIELD ("news", SgNarrator, news, set_news),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_narrator_finalize;
  GTK_WIDGET_CLASS (klass)->map = sg_narrator_map;
  GTK_WIDGET_CLASS (klass)->unmap = sg_narrator_unmap;
  GTK_BUTTON_CLASS (klass)->clicked = sg_narrator_clicked;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_narrator_init (SgNarrator *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_button_set_icon_name (GTK_BUTTON (self), "sg-read-aloud-symbolic");
  gtk_button_set_has_frame (GTK_BUTTON (self), FALSE);
  gtk_widget_set_size_request (widget, LEAST_SIZE, LEAST_SIZE);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_tooltip_text (widget, _("Read Aloud"));
  sg_widget_set_label (widget, _("Read Aloud"));
  g_object_bind_property (sg_voice_get_default (), "available", self, "visible",
                          G_BINDING_SYNC_CREATE);
}

void
sg_narrator_set_settings (SgNarrator *self, GSettings *settings)
{
  g_return_if_fail (self->settings == NULL);
  self->settings = sg_object_own (self, g_object_ref (settings));
  sg_signal_follow (settings, "changed::read-aloud", on_switched, self);
  self->reads_news = g_settings_get_boolean (settings, "read-aloud");
}

void
sg_narrator_read (SgNarrator *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->fresh = FALSE;
  sg_voice_say (sg_voice_get_default (), self, self->language, self->text);
}
