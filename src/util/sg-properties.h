/* Properties that are worked out from an object's state, declared as a table of its getters. After
 * changing that state, call sg_object_refresh(): it notifies just those whose values differ. */
#pragma once

#include <glib-object.h>

typedef enum
{
  SG_PROPERTY_BOOLEAN,
  SG_PROPERTY_UINT,
  SG_PROPERTY_DOUBLE,
  SG_PROPERTY_STRING,
  /* The getter allocates it. */
  SG_PROPERTY_NEW_STRING,
  SG_PROPERTY_ENUM,
  SG_PROPERTY_OBJECT,
} SgPropertyKind;

typedef struct
{
  const char *name;
  SgPropertyKind kind;
  GCallback get;
  /* NULL if it cannot be written. A setter refreshes the object itself. */
  GCallback set;
  GType (*get_type) (void);
} SgProperty;

/* clang-format off */
#define SG_PROPERTY_KIND(get) \
  _Generic ((get) (NULL), \
            gboolean: SG_PROPERTY_BOOLEAN, \
            guint: SG_PROPERTY_UINT, \
            double: SG_PROPERTY_DOUBLE, \
            const char *: SG_PROPERTY_STRING, \
            char *: SG_PROPERTY_NEW_STRING)

/* The rows of a table. The first two take the property's type from what the getter returns. */
#define SG_READABLE(name, get) { name, SG_PROPERTY_KIND (get), G_CALLBACK (get) }
#define SG_WRITABLE(name, get, set) { name, SG_PROPERTY_KIND (get), G_CALLBACK (get), G_CALLBACK (set) }
#define SG_ENUM(name, type, get, set) { name, SG_PROPERTY_ENUM, G_CALLBACK (get), G_CALLBACK (set), type##_get_type }
#define SG_OBJECT(name, type, get, set) { name, SG_PROPERTY_OBJECT, G_CALLBACK (get), G_CALLBACK (set), type##_get_type }
/* clang-format on */

/* Takes over the class's get_property() and set_property(). The table must be static. */
void sg_class_add_properties (gpointer klass, const SgProperty *table, guint n_rows);

/* The first call notifies every property. */
void sg_object_refresh (gpointer object);
