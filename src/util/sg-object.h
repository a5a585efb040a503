/* References that last as long as an object, which then needs no finalize() for them. */
#pragma once

#include <glib-object.h>

/* Takes over a reference to `object`, and returns it. It is dropped when `owner` is finalized. */
static inline gpointer
sg_object_own (gpointer owner, gpointer object)
{
  GPtrArray *owned = g_object_get_data (owner, "sg-owned");

  if (owned == NULL)
    {
      owned = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (owner, "sg-owned", owned, (GDestroyNotify) g_ptr_array_unref);
    }
  g_ptr_array_add (owned, object);
  return object;
}
