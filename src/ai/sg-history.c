/* The keys of the positions that a game has been through. */
#include "ai/sg-history.h"

#include "ai/sg-node.h"

static guint64 *
find_slot (const SgHistory *self, guint64 key)
{
  gsize slot = key & self->mask;

  while (self->keys[slot] != 0 && self->keys[slot] != key)
    slot = (slot + 1) & self->mask;
  return &self->keys[slot];
}

static void
add (SgHistory *self, const SgPosition *position)
{
  guint64 key = sg_position_key (position);

  *find_slot (self, key) = key;
}

void
sg_history_init (SgHistory *self, const SgQuestion *question)
{
  gsize size = (gsize) 4 << g_bit_storage (question->n_earlier);

  self->keys = g_new0 (guint64, size);
  self->mask = size - 1;
  add (self, question->position);
  for (guint i = 0; i < question->n_earlier; i++)
    add (self, &question->earlier[i]);
}

void
sg_history_clear (SgHistory *self)
{
  g_clear_pointer (&self->keys, g_free);
}

gboolean
sg_history_has (const SgHistory *self, guint64 key)
{
  return *find_slot (self, key) != 0;
}
