/* A timed game's countdown. A screen reader finds a picture, whose name changes once a minute. */
#include "activities/play/sg-clock-view.h"

#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

/* The heights of a window from which the panel has room for larger digits. */
enum
{
  MEDIUM_FROM = 540,
  LARGE_FROM = 740
};

struct _SgClockView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SgClockView, sg_clock_view, ADW_TYPE_BIN)

/* The window alone decides, so that the digits keep their size whatever the panel says. */
static void
choose_size (GtkWidget *widget, GParamSpec *pspec, GdkSurface *surface)
{
  int height = gdk_surface_get_height (surface);
  int room = gdk_surface_get_width (surface) > height ? height : 0;

  sg_widget_set_css_class (widget, "medium", room >= MEDIUM_FROM && room < LARGE_FROM);
  sg_widget_set_css_class (widget, "large", room >= LARGE_FROM);
}

static void
on_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  sg_signal_follow (surface, "notify::width", choose_size, widget);
  sg_signal_follow (surface, "notify::height", choose_size, widget);
  choose_size (widget, NULL, surface);
}

static void
sg_clock_view_class_init (SgClockViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "clock");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sg_clock_view_init (SgClockView *self)
{
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
}

void
sg_clock_view_follow (SgClockView *self, SgCountdown *clock)
{
  g_object_bind_property (clock, "shown", self, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (clock, "digits", adw_bin_get_child (ADW_BIN (self)), "label",
                          G_BINDING_SYNC_CREATE);
  sg_widget_bind_label (self, clock, "words");
  sg_widget_bind_css_class (self, "urgent", clock, "urgent");
}
