/* Properties that are worked out from an object's state. */
#include "util/sg-properties.h"

/* On a GParamSpec: its row of the table. On a type: its own GParamSpecs. On an object: the values
 * that were notified last. */
static GQuark
get_quark (void)
{
  return g_quark_from_static_string ("sg-properties");
}

#define GET(type)                                                \
  (row->get != NULL ? ((type (*) (GObject *)) row->get) (object) \
                    : G_STRUCT_MEMBER (type, object, row->offset))
#define SET(type, new_value) ((void (*) (GObject *, type)) row->set) (object, new_value)

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const SgProperty *row = g_param_spec_get_qdata (pspec, get_quark ());

  switch (row->kind)
    {
    case SG_PROPERTY_BOOLEAN:
      g_value_set_boolean (value, GET (gboolean));
      break;
    case SG_PROPERTY_UINT:
      g_value_set_uint (value, GET (guint));
      break;
    case SG_PROPERTY_STRING:
      g_value_set_string (value, GET (const char *));
      break;
    case SG_PROPERTY_NEW_STRING:
      g_value_take_string (value, GET (char *));
      break;
    case SG_PROPERTY_ENUM:
      g_value_set_enum (value, (int) GET (guint));
      break;
    default:
      g_value_set_object (value, GET (gpointer));
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const SgProperty *row = g_param_spec_get_qdata (pspec, get_quark ());

  switch (row->kind)
    {
    case SG_PROPERTY_BOOLEAN:
      SET (gboolean, g_value_get_boolean (value));
      break;
    case SG_PROPERTY_UINT:
      SET (guint, g_value_get_uint (value));
      break;
    case SG_PROPERTY_ENUM:
      SET (guint, (guint) g_value_get_enum (value));
      break;
    case SG_PROPERTY_OBJECT:
      SET (gpointer, g_value_get_object (value));
      break;
    default:
      SET (const char *, g_value_get_string (value));
    }
}

static GParamSpec *
make_pspec (const SgProperty *row)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS
                      | (row->set != NULL ? G_PARAM_WRITABLE : 0);

  switch (row->kind)
    {
    case SG_PROPERTY_BOOLEAN:
      return g_param_spec_boolean (row->name, NULL, NULL, FALSE, flags);
    case SG_PROPERTY_UINT:
      return g_param_spec_uint (row->name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case SG_PROPERTY_ENUM:
      return g_param_spec_enum (row->name, NULL, NULL, row->get_type (), 0, flags);
    case SG_PROPERTY_OBJECT:
      return g_param_spec_object (row->name, NULL, NULL, row->get_type (), flags);
    default:
      return g_param_spec_string (row->name, NULL, NULL, NULL, flags);
    }
}

void
sg_class_add_properties (gpointer klass, const SgProperty *table, guint n_rows)
{
  GParamSpec **pspecs = g_new0 (GParamSpec *, n_rows + 1);

  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  for (guint i = 0; i < n_rows; i++)
    {
      pspecs[i] = make_pspec (&table[i]);
      g_param_spec_set_qdata (pspecs[i], get_quark (), (gpointer) &table[i]);
      g_object_class_install_property (klass, i + 1, pspecs[i]);
    }
  g_type_set_qdata (G_TYPE_FROM_CLASS (klass), get_quark (), pspecs);
}

static void
value_free (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static void
refresh_property (GObject *object, GParamSpec *pspec, GHashTable *notified)
{
  const GValue *before = g_hash_table_lookup (notified, pspec);
  GValue *now = g_value_init (g_new0 (GValue, 1), pspec->value_type);

  get_property (object, 0, now, pspec);
  if (before == NULL || g_param_values_cmp (pspec, before, now) != 0)
    g_object_notify_by_pspec (object, pspec);
  g_hash_table_insert (notified, pspec, now);
}

void
sg_object_refresh (gpointer object)
{
  GHashTable *notified = g_object_get_qdata (object, get_quark ());

  if (notified == NULL)
    {
      notified = g_hash_table_new_full (NULL, NULL, NULL, value_free);
      g_object_set_qdata_full (object, get_quark (), notified, (GDestroyNotify) g_hash_table_unref);
    }
  /* No listener runs until all have been compared. */
  g_object_freeze_notify (object);
  for (GType type = G_OBJECT_TYPE (object); type != 0; type = g_type_parent (type))
    for (GParamSpec **pspec = g_type_get_qdata (type, get_quark ());
         pspec != NULL && *pspec != NULL; pspec++)
      refresh_property (object, *pspec, notified);
  g_object_thaw_notify (object);
}
