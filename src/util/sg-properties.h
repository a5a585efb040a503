/* Properties that are worked out from an object's state, declared as a table of its getters and
 * fields. After changing that state, call sg_object_refresh(): it notifies just those whose values
 * differ. */
#pragma once

#include "util/sg-object.h"

typedef enum
{
  SG_PROPERTY_BOOLEAN,
  SG_PROPERTY_UINT,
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
  /* NULL if the value is the field at `offset`. */
  GCallback get;
  /* NULL if it cannot be written. A setter refreshes the object itself. */
  GCallback set;
  GType (*get_type) (void);
  gsize offset;
} SgProperty;

/* clang-format off */
#define SG_PROPERTY_KIND(value, string_kind) \
  _Generic ((value), \
            gboolean: SG_PROPERTY_BOOLEAN, \
            guint: SG_PROPERTY_UINT, \
            const char *: SG_PROPERTY_STRING, \
            char *: (string_kind))

/* The rows of a table. The first two take the property's type from what the getter returns. */
#define SG_READABLE(name, get) { name, SG_PROPERTY_KIND ((get) (NULL), SG_PROPERTY_NEW_STRING), G_CALLBACK (get) }
#define SG_WRITABLE(name, get, set) { name, SG_PROPERTY_KIND ((get) (NULL), SG_PROPERTY_NEW_STRING), G_CALLBACK (get), G_CALLBACK (set) }
#define SG_ENUM(name, type, get, set) { name, SG_PROPERTY_ENUM, G_CALLBACK (get), G_CALLBACK (set), type##_get_type }
#define SG_OBJECT(name, type, get, set) { name, SG_PROPERTY_OBJECT, G_CALLBACK (get), G_CALLBACK (set), type##_get_type }

/* The same for a field of the instance, in place of a getter. `set` may be NULL. */
#define SG_FIELD(name, Self, field, set) { name, SG_PROPERTY_KIND (((Self *) NULL)->field, SG_PROPERTY_STRING), NULL, G_CALLBACK (set), NULL, offsetof (Self, field) }
#define SG_ENUM_FIELD(name, type, Self, field, set) { name, SG_PROPERTY_ENUM, NULL, G_CALLBACK (set), type##_get_type, offsetof (Self, field) }
#define SG_OBJECT_FIELD(name, type, Self, field, set) { name, SG_PROPERTY_OBJECT, NULL, G_CALLBACK (set), type##_get_type, offsetof (Self, field) }
/* clang-format on */

/* Takes over the class's get_property() and set_property(). The table must be static. */
void sg_class_add_properties (gpointer klass, const SgProperty *table, guint n_rows);

/* The first call notifies every property. */
void sg_object_refresh (gpointer object);
