/* Which activity is shown, which lie on the way back, and which are kept. */
#include "session/sg-navigator.h"

#include "util/sg-signal.h"
#include "util/sg-text.h"

/* One for each kind. */
typedef struct
{
  const SgActivityKind *kind;
  /* One on the way back need not be made until it is shown, and then gets the argument. */
  SgActivity *activity;
  char *argument;
} Slot;

struct _SgNavigator
{
  GObject parent_instance;

  SgSession *session;
  SgLock *lock;
  Slot *slots;
  /* Slots, with home's at the bottom. */
  GPtrArray *stack;
  SgActivity *shown;
  const Slot *last_personal;
  SgCover covers;
};

G_DEFINE_FINAL_TYPE (SgNavigator, sg_navigator, G_TYPE_OBJECT)

static Slot *
find_slot (SgNavigator *self, const char *name)
{
  for (Slot *slot = self->slots; slot->kind != NULL; slot++)
    if (g_strcmp0 (slot->kind->name, name) == 0)
      return slot;
  return NULL;
}

static Slot *
get_top (SgNavigator *self)
{
  return self->stack->pdata[self->stack->len - 1];
}

static gboolean
has_flag (const Slot *slot, SgActivityFlags flag)
{
  return (slot->kind->flags & flag) != 0;
}

gboolean
sg_navigator_is_barred (SgNavigator *self, const SgActivityKind *kind)
{
  return self->lock != NULL && (kind->flags & SG_ACTIVITY_LOCKED) != 0
         && !sg_lock_is_open (self->lock);
}

static gboolean
is_within (SgNavigator *self, const Slot *slot, const Slot *ancestor)
{
  return slot != NULL
         && (slot == ancestor || is_within (self, find_slot (self, slot->kind->parent), ancestor));
}

static void
empty (Slot *slot)
{
  g_clear_object (&slot->activity);
  g_clear_pointer (&slot->argument, g_free);
}

static void
pop (SgNavigator *self)
{
  Slot *slot = g_ptr_array_remove_index (self->stack, self->stack->len - 1);

  if (!has_flag (slot, SG_ACTIVITY_KEPT | SG_ACTIVITY_KEPT_FOR_ALL))
    empty (slot);
}

/* Brings a slot to the top. If it `returns`, it goes on what is there now, and otherwise on its
 * parent. */
static void
raise_slot (SgNavigator *self, Slot *slot, gboolean returns)
{
  if (g_ptr_array_find (self->stack, slot, NULL))
    {
      while (get_top (self) != slot)
        pop (self);
      return;
    }
  if (!returns && !has_flag (slot, SG_ACTIVITY_RETURNS))
    raise_slot (self, find_slot (self, slot->kind->parent), FALSE);
  /* Back never leads from an activity to one that lies below it. */
  while (has_flag (get_top (self), SG_ACTIVITY_PASSING) || is_within (self, get_top (self), slot))
    pop (self);
  g_ptr_array_add (self->stack, slot);
}

static void
set_watched (SgActivity *activity, gboolean watched)
{
  if (activity != NULL && sg_activity_get_controller (activity) != NULL)
    sg_controller_set_watched (sg_activity_get_controller (activity), watched);
}

static void
hide (SgNavigator *self)
{
  g_autoptr (SgActivity) left = g_steal_pointer (&self->shown);

  set_watched (left, FALSE);
  if (left != NULL && sg_activity_get_kind (left)->iface->stop != NULL)
    sg_activity_get_kind (left)->iface->stop (left);
}

static void
close_lock_outside (SgNavigator *self)
{
  if (self->lock != NULL && !sg_activity_is (self->shown, SG_ACTIVITY_LOCKED | SG_ACTIVITY_GUARDED))
    sg_lock_close (self->lock);
}

static void
show (SgNavigator *self, Slot *slot, SgActivity *activity)
{
  g_autoptr (SgActivity) from = self->shown != NULL ? g_object_ref (self->shown) : NULL;
  const SgActivityInterface *iface = slot->kind->iface;
  gboolean returns =
      from != NULL && iface->returns_to != NULL && iface->returns_to (activity, from);

  for (Slot *each = self->slots; each->kind != NULL; each++)
    if (each->kind->iface->watch != NULL)
      each->kind->iface->watch (sg_navigator_get (self, each->kind->name), from, activity);
  hide (self);
  raise_slot (self, slot, returns);
  g_clear_pointer (&slot->argument, g_free);
  g_set_object (&slot->activity, activity);
  g_set_object (&self->shown, activity);
  if (!has_flag (slot, SG_ACTIVITY_IMPERSONAL))
    self->last_personal = slot;
  if (self->lock != NULL)
    sg_lock_cancel (self->lock);
  close_lock_outside (self);
  if (iface->start != NULL)
    iface->start (activity, from);
  set_watched (activity, self->covers == 0);
  g_signal_emit_by_name (self, "changed", from);
}

typedef struct
{
  SgNavigator *navigator;
  Slot *slot;
  SgActivity *activity;
} Visit;

static void
pay_visit (gpointer data)
{
  const Visit *visit = data;

  show (visit->navigator, visit->slot, visit->activity);
}

static void
visit_free (gpointer data)
{
  g_object_unref (((Visit *) data)->activity);
  g_free (data);
}

gboolean
sg_navigator_open (SgNavigator *self, const char *name, gconstpointer argument)
{
  Slot *slot = find_slot (self, name);
  g_autoptr (SgActivity) activity = NULL;

  if (slot != NULL && slot->activity != NULL && argument == NULL)
    activity = g_object_ref (slot->activity);
  else if (slot != NULL)
    activity =
        sg_activity_new (slot->kind, self->session, argument != NULL ? argument : slot->argument);
  if (activity == NULL || activity == self->shown)
    return activity != NULL;
  if (sg_navigator_is_barred (self, slot->kind))
    {
      Visit visit = { self, slot, g_steal_pointer (&activity) };

      sg_lock_run (self->lock, pay_visit, g_memdup2 (&visit, sizeof visit), visit_free);
      return FALSE;
    }
  show (self, slot, activity);
  return TRUE;
}

gboolean
sg_navigator_open_pressing (SgNavigator *self)
{
  for (Slot *slot = self->slots; slot->kind != NULL; slot++)
    if (slot->kind->iface->is_pressing != NULL && sg_navigator_get (self, slot->kind->name) != NULL
        && slot->kind->iface->is_pressing (slot->activity))
      return sg_navigator_open (self, slot->kind->name, NULL);
  return FALSE;
}

const SgActivityKind *
sg_navigator_get_back (SgNavigator *self)
{
  for (guint i = self->stack->len - 1; i > 0; i--)
    if (!sg_navigator_is_barred (self, ((Slot *) self->stack->pdata[i - 1])->kind))
      return ((Slot *) self->stack->pdata[i - 1])->kind;
  return NULL;
}

void
sg_navigator_go_back (SgNavigator *self)
{
  const SgActivityKind *back;

  while ((back = sg_navigator_get_back (self)) != NULL
         && !sg_navigator_open (self, back->name, NULL))
    sg_navigator_drop (self, back->name);
}

void
sg_navigator_drop (SgNavigator *self, const char *name)
{
  Slot *slot = find_slot (self, name);
  guint index;

  if (self->shown != NULL && self->shown == slot->activity)
    sg_navigator_go_back (self);
  empty (slot);
  if (!g_ptr_array_find (self->stack, slot, &index))
    return;
  g_ptr_array_remove_index (self->stack, index);
  /* One that returned to it for this visit alone now leads back to its parent. */
  if (index < self->stack->len && !has_flag (self->stack->pdata[index], SG_ACTIVITY_RETURNS))
    {
      Slot *parent = find_slot (self, ((Slot *) self->stack->pdata[index])->kind->parent);

      if (parent != slot && !g_ptr_array_find (self->stack, parent, NULL))
        g_ptr_array_insert (self->stack, (int) index, parent);
    }
}

void
sg_navigator_change_player (SgNavigator *self)
{
  hide (self);
  for (Slot *slot = self->slots; slot->kind != NULL; slot++)
    if (has_flag (slot, SG_ACTIVITY_GAME))
      sg_navigator_drop (self, slot->kind->name);
    else if (slot->activity != NULL
             && !has_flag (slot, SG_ACTIVITY_KEPT_FOR_ALL | SG_ACTIVITY_IMPERSONAL))
      {
        if (slot->kind->iface->dup_argument != NULL)
          sg_take_string (&slot->argument, slot->kind->iface->dup_argument (slot->activity));
        g_clear_object (&slot->activity);
      }
}

SgActivity *
sg_navigator_get (SgNavigator *self, const char *name)
{
  Slot *slot = find_slot (self, name);

  if (slot->activity == NULL)
    slot->activity = sg_activity_new (slot->kind, self->session, NULL);
  return slot->activity;
}

SgActivity *
sg_navigator_get_shown (SgNavigator *self)
{
  return self->shown;
}

SgActivity *
sg_navigator_get_waiting (SgNavigator *self)
{
  return self->last_personal != NULL && has_flag (self->last_personal, SG_ACTIVITY_WAITS)
             ? self->last_personal->activity
             : NULL;
}

const SgActivityKind *
sg_navigator_find_kind (SgNavigator *self, const char *name)
{
  return find_slot (self, name) != NULL ? find_slot (self, name)->kind : NULL;
}

gboolean
sg_navigator_is_within (SgNavigator *self, SgActivity *activity, const char *name)
{
  return activity != NULL
         && is_within (self, find_slot (self, sg_activity_get_kind (activity)->name),
                       find_slot (self, name));
}

void
sg_navigator_set_covered (SgNavigator *self, SgCover cover, gboolean covered)
{
  self->covers = covered ? self->covers | cover : self->covers & ~cover;
  set_watched (self->shown, self->covers == 0);
}

static void
on_lock_closed (SgNavigator *self)
{
  if (sg_activity_is (self->shown, SG_ACTIVITY_LOCKED)
      && !sg_activity_is (self->shown, SG_ACTIVITY_GUARDED))
    sg_navigator_go_back (self);
}

void
sg_navigator_set_lock (SgNavigator *self, SgLock *lock)
{
  self->lock = sg_object_own (self, g_object_ref (lock));
  sg_signal_follow (lock, "closed", on_lock_closed, self);
  sg_signal_follow (lock, "served", close_lock_outside, self);
}

static void
sg_navigator_finalize (GObject *object)
{
  SgNavigator *self = SG_NAVIGATOR (object);

  g_clear_object (&self->shown);
  for (Slot *slot = self->slots; slot->kind != NULL; slot++)
    empty (slot);
  g_free (self->slots);
  g_ptr_array_unref (self->stack);
  G_OBJECT_CLASS (sg_navigator_parent_class)->finalize (object);
}

static void
sg_navigator_class_init (SgNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_navigator_finalize;
  sg_signal_new ("changed", SG_TYPE_NAVIGATOR, SG_TYPE_ACTIVITY);
}

static void
sg_navigator_init (SgNavigator *self)
{
  self->stack = g_ptr_array_new ();
}

SgNavigator *
sg_navigator_new (const SgActivityKind *kinds, SgSession *session)
{
  SgNavigator *self = g_object_new (SG_TYPE_NAVIGATOR, NULL);
  GArray *slots = g_array_new (TRUE, TRUE, sizeof (Slot));

  for (; kinds->name != NULL; kinds++)
    g_array_append_vals (slots, &(Slot){ kinds }, 1);
  self->slots = (Slot *) g_array_free (slots, FALSE);
  self->session = session;
  g_ptr_array_add (self->stack, self->slots);
  return self;
}
