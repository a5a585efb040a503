/* Finds the settings' schema. */
#include "formats/sg-settings.h"

#include "sg-config.h"
#include "util/sg-dirs.h"

/* The schema beside this program comes first: in the build folder, or in a prefix that the
 * desktop does not search. */
static GSettings *
open_schema (const char *id, GSettingsBackend *backend)
{
  const char *root = sg_dirs_get_build_root ();
  g_autofree char *folder = root != NULL
                                ? g_build_filename (root, "data", NULL)
                                : g_build_filename (SG_DATADIR, "glib-2.0", "schemas", NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;

  if (schema != NULL)
    return g_settings_new_full (schema, backend, NULL);
  return g_object_new (G_TYPE_SETTINGS, "schema-id", id, "backend", backend, NULL);
}

GSettings *
sg_settings_open (GSettingsBackend *backend)
{
  return open_schema (SG_APP_ID, backend);
}

GSettings *
sg_settings_open_old (GSettings *settings)
{
  g_autoptr (GObject) backend = NULL;

  g_object_get (settings, "backend", &backend, NULL);
  return open_schema (SG_APP_ID ".Old", (GSettingsBackend *) backend);
}

void
sg_settings_remember_value (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) wanted = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);

  if (!g_variant_equal (stored, wanted))
    g_settings_set_value (settings, key, wanted);
}

void
sg_settings_remember (GSettings *settings, const char *key, const char *value)
{
  sg_settings_remember_value (settings, key, g_variant_new_string (value));
}
