/* Properties that are worked out from an object's state. */
#include "sg-test.h"

#include "util/sg-properties.h"

G_DECLARE_FINAL_TYPE (Counter, counter, TEST, COUNTER, GObject)

struct _Counter
{
  GObject parent_instance;

  guint count;
};

G_DEFINE_FINAL_TYPE (Counter, counter, G_TYPE_OBJECT)

static guint
get_count (Counter *self)
{
  return self->count;
}

static void
set_count (Counter *self, guint count)
{
  self->count = count;
  sg_object_refresh (self);
}

static char *
dup_parity (Counter *self)
{
  return g_strdup (self->count % 2 == 0 ? "even" : "odd");
}

static void
counter_class_init (CounterClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("count", get_count, set_count),
    SG_READABLE ("parity", dup_parity),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
counter_init (Counter *self)
{
  sg_object_refresh (self);
}

static void
test_only_changes_are_notified (void)
{
  Counter *counter = g_object_new (counter_get_type (), NULL);
  guint n_counts = 0;
  guint n_parities = 0;

  g_signal_connect_swapped (counter, "notify::count", G_CALLBACK (sg_test_count), &n_counts);
  g_signal_connect_swapped (counter, "notify::parity", G_CALLBACK (sg_test_count), &n_parities);
  g_object_set (counter, "count", 0, NULL);
  g_object_set (counter, "count", 2, NULL);
  g_object_set (counter, "count", 3, NULL);
  g_assert_cmpuint (n_counts, ==, 2);
  g_assert_cmpuint (n_parities, ==, 1);
  sg_test_assert_says (counter, "parity", "odd");
  g_assert_finalize_object (counter);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/refresh/only-changes-are-notified", test_only_changes_are_notified);
  return g_test_run ();
}
