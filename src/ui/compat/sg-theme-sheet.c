/* Finding libadwaita's style sheet. */
#include "ui/compat/sg-theme-sheet.h"

#include <adwaita.h>

#include "ui/compat/sg-compat.h"
#include "util/sg-regex.h"

#define STYLES "/org/gnome/Adwaita/styles/"

char *
sg_theme_sheet_read (void)
{
  const char *const paths[] = {
    STYLES "gtk.css",
    STYLES "main.css",
    adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? STYLES "base-hc.css"
                                                                           : STYLES "base.css",
  };

  for (guint i = 0; g_getenv ("GTK_THEME") == NULL && i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GBytes) css =
          g_resources_lookup_data (paths[i], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      /* Text has no folder for its pictures to be relative to. */
      if (css != NULL)
        return sg_regex_replace ("url\\([\"']\\K(?![a-z]++:|/)", g_bytes_get_data (css, NULL),
                                 "resource://" STYLES);
    }
  return g_strdup ("");
}

#if GTK_CHECK_VERSION(4, 20, 0)
static void
copy_look (GtkCssProvider *provider, GParamSpec *pspec, AdwStyleManager *style)
{
  g_object_set (provider, "prefers-color-scheme",
                adw_style_manager_get_dark (style) ? GTK_INTERFACE_COLOR_SCHEME_DARK
                                                   : GTK_INTERFACE_COLOR_SCHEME_LIGHT,
                "prefers-contrast",
                adw_style_manager_get_high_contrast (style) ? GTK_INTERFACE_CONTRAST_MORE
                                                            : GTK_INTERFACE_CONTRAST_NO_PREFERENCE,
                NULL);
}
#endif

void
sg_theme_sheet_follow_look (GtkCssProvider *provider)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (copy_look),
                           provider, G_CONNECT_SWAPPED);
  copy_look (provider, NULL, adw_style_manager_get_default ());
#endif
}

gboolean
sg_widget_counts_by_text (GtkWidget *widget)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  AdwLengthUnit unit = ADW_LENGTH_UNIT_PX;

  if (ADW_IS_CLAMP (widget) || ADW_IS_CLAMP_SCROLLABLE (widget))
    g_object_get (widget, "unit", &unit, NULL);
  return unit != ADW_LENGTH_UNIT_PX || sg_widget_is_held_dialog (widget);
#else
  return FALSE;
#endif
}
