/* GTK cannot scale a window by a fraction, and a transform would blur the icons and miss every
 * popup. So the three sources of size are each scaled: the fonts' resolution, the pixels in our
 * style sheets, and those in widgets' properties. */
#include "ui/widgets/sg-zoom.h"

#include <math.h>

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-regex.h"

#define ZOOM_KEY "sg-zoom"

enum
{
  USUAL_RESOLUTION = 96 * 1024,
  /* A zoom is kept in these parts, so that it can be noted on a widget. */
  WHOLE = 100
};

static int percent = WHOLE;
static GtkCssProvider *controls_sheet;
static GtkCssProvider *own_sheet;

double
sg_zoom_get (void)
{
  return (double) percent / WHOLE;
}

/* Style sheets */

/* Rounding up keeps a negative margin from outgrowing its box. A hairline stays one for longer. */
static gboolean
scale_length (const GMatchInfo *match, GString *css, gpointer data)
{
  g_autofree char *number = g_match_info_fetch (match, 1);
  double length = g_ascii_strtod (number, NULL);

  g_string_append_printf (
      css, "%dpx", (int) (length == 1 ? floor (sg_zoom_get ()) : ceil (length * sg_zoom_get ())));
  return FALSE;
}

static void
load_scaled (GtkCssProvider *provider, const char *path)
{
  g_autoptr (GBytes) css = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *scaled =
      g_regex_replace_eval (sg_regex ("(-?\\d*\\.?\\d++)px\\b"), g_bytes_get_data (css, NULL), -1,
                            0, 0, scale_length, NULL, NULL);

  gtk_css_provider_load_from_data (provider, percent != WHOLE ? scaled : "", -1);
}

/* It lies just above the sheets whose sizes it replaces. */
static GtkCssProvider *
add_sheet (guint priority)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), priority + 1);
  return provider;
}

/* Properties */

static void
scale_properties (GtkWidget *widget, const char *const *names, double ratio)
{
  for (; *names != NULL; names++)
    {
      GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (widget), *names);
      int pixels = 0;

      if (pspec == NULL || (pspec->flags & G_PARAM_READWRITE) != G_PARAM_READWRITE
          || (pspec->value_type != G_TYPE_INT && pspec->value_type != G_TYPE_UINT))
        continue;
      g_object_get (widget, *names, &pixels, NULL);
      if (pixels > 0 && pixels * ratio < G_MAXSHORT)
        g_object_set (widget, *names, (int) round (pixels * ratio), NULL);
    }
}

/* The main window's size is the user's, and the file chooser's is shared with other programs. */
static gboolean
has_own_size (GtkWidget *widget)
{
  return GTK_IS_WINDOW (widget) && !GTK_IS_APPLICATION_WINDOW (widget)
         && !GTK_IS_FILE_CHOOSER (widget);
}

static void
scale_widgets (GtkWidget *widget)
{
  static const char *const of_any[] = {
    "margin-start",      "margin-end",         "margin-top",
    "margin-bottom",     "width-request",      "height-request",
    "spacing",           "row-spacing",        "column-spacing",
    "pixel-size",        "max-content-width",  "max-content-height",
    "min-content-width", "min-content-height", NULL
  };
  static const char *const of_columns[] = { "maximum-size", "tightening-threshold", "content-width",
                                            "content-height", NULL };
  static const char *const of_windows[] = { "default-width", "default-height", NULL };
  int before = WHOLE + GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), ZOOM_KEY));
  double ratio = (double) percent / before;

  if (before == percent)
    return;
  g_object_set_data (G_OBJECT (widget), ZOOM_KEY, GINT_TO_POINTER (percent - WHOLE));
  scale_properties (widget, of_any, ratio);
  if (!sg_widget_counts_by_text (widget))
    scale_properties (widget, of_columns, ratio);
  if (has_own_size (widget))
    scale_properties (widget, of_windows, ratio);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    scale_widgets (child);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  scale_widgets (g_value_get_object (values));
  return TRUE;
}

static void
scale_fonts (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  int resolution = 0;

  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  g_object_get (settings, "gtk-xft-dpi", &resolution, NULL);
  if (percent != WHOLE)
    g_object_set (settings, "gtk-xft-dpi",
                  (int) ((resolution > 0 ? resolution : USUAL_RESOLUTION) * sg_zoom_get ()), NULL);
}

static void
install (void)
{
  controls_sheet = add_sheet (GTK_STYLE_PROVIDER_PRIORITY_SETTINGS);
  own_sheet = add_sheet (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                              NULL);
}

void
sg_zoom_set (double zoom)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  int wanted = MAX (WHOLE, (int) (zoom * WHOLE));

  if (wanted == percent)
    return;
  percent = wanted;
  if (controls_sheet == NULL)
    install ();
  scale_fonts ();
  load_scaled (controls_sheet, SG_RESOURCE ("ui/zoom.css"));
  load_scaled (own_sheet, SG_RESOURCE ("ui/style.css"));
  for (GList *each = windows; each != NULL; each = each->next)
    scale_widgets (each->data);
}
