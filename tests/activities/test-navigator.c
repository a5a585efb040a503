/* The navigator's rules, on a table of stand-in activities that need no session. */
#include "sg-test.h"

#include "session/sg-navigator.h"

#define REFUSED "refused"

/* What has happened since assert_log() was last called. */
static GString *events;

typedef struct
{
  const char *name;
  char *argument;
  gboolean watched;
} StandIn;

static void
note (const char *verb, const char *name)
{
  g_string_append_printf (events, "%s%s %s", events->len > 0 ? ", " : "", verb, name);
}

static void
assert_log (const char *expected)
{
  g_assert_cmpstr (events->str, ==, expected);
  g_string_truncate (events, 0);
}

static const char *
name_of (SgActivity *activity)
{
  return activity != NULL ? sg_activity_get_kind (activity)->name : NULL;
}

static const char *
argument_of (SgActivity *activity)
{
  return ((StandIn *) sg_activity_get_state (activity))->argument;
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  StandIn *state = sg_activity_get_state (self);

  g_assert_null (state->name);
  *state = (StandIn){ name_of (self), g_strdup (argument) };
  note ("make", state->name);
  return g_strcmp0 (argument, REFUSED) != 0;
}

static gboolean
make_with_argument (SgActivity *self, gconstpointer argument)
{
  return make (self, argument) && argument != NULL;
}

static void
note_pace (gpointer self, const SgPace *pace)
{
  ((StandIn *) sg_activity_get_state (self))->watched = pace->watched;
}

static gboolean
make_board (SgActivity *self, gconstpointer argument)
{
  static const SgControllerHooks hooks = { .settle = note_pace };
  SgController *controller = sg_controller_new (self, &hooks);

  sg_activity_set_model (self, NULL, controller);
  return make (self, argument);
}

static void
clear (gpointer data)
{
  StandIn *state = data;

  note ("clear", state->name);
  g_free (state->argument);
}

static char *
dup_argument (SgActivity *self)
{
  return g_strconcat (argument_of (self), " again", NULL);
}

static void
start (SgActivity *self, SgActivity *from)
{
  note ("start", name_of (self));
}

static void
stop (SgActivity *self)
{
  note ("stop", name_of (self));
}

static gboolean
returns_to (SgActivity *self, SgActivity *from)
{
  return sg_activity_is (from, SG_ACTIVITY_GAME);
}

#define STAND_IN .state_size = sizeof (StandIn), .clear = clear, .start = start, .stop = stop

static const SgActivityInterface usual = { STAND_IN, .make = make };
static const SgActivityInterface needy = { STAND_IN, .make = make_with_argument };
static const SgActivityInterface board = { STAND_IN, .make = make_board };
static const SgActivityInterface handed = { STAND_IN, .make = make_with_argument,
                                            .dup_argument = dup_argument,
                                            .returns_to = returns_to };

static const SgActivityKind kinds[] = {
  { "home", &sg_plain_activity },
  { "list", &needy, "home" },
  { "item", &usual, "list" },
  { "task", &handed, "home", SG_ACTIVITY_HANDED_OVER },
  { "kept", &usual, "home", SG_ACTIVITY_KEPT },
  { "shared", &usual, "home", SG_ACTIVITY_KEPT_FOR_ALL },
  { "draft", &usual, "home", SG_ACTIVITY_KEPT_FOR_ALL | SG_ACTIVITY_WAITS },
  { "tool", &usual, "home", SG_ACTIVITY_IMPERSONAL | SG_ACTIVITY_RETURNS },
  { "glance", &usual, "home", SG_ACTIVITY_PASSING | SG_ACTIVITY_RETURNS },
  { "game", &board, "home", SG_ACTIVITY_KEPT | SG_ACTIVITY_GAME },
  { NULL },
};

static void
assert_shown (SgNavigator *navigator, const char *name, const char *back)
{
  const SgActivityKind *kind = sg_navigator_get_back (navigator);

  g_assert_cmpstr (name_of (sg_navigator_get_shown (navigator)), ==, name);
  g_assert_cmpstr (kind != NULL ? kind->name : NULL, ==, back);
}

static SgActivity *
visit (SgNavigator *navigator, const char *name, const char *argument)
{
  g_assert_true (sg_navigator_open (navigator, name, argument));
  g_assert_cmpstr (name_of (sg_navigator_get_shown (navigator)), ==, name);
  return sg_navigator_get_shown (navigator);
}

static void
test_arguments (SgNavigator *navigator)
{
  char argument[] = "one";
  SgActivity *first = visit (navigator, "list", argument);

  argument[0] = '?';
  assert_log ("make list, start list");
  g_assert_true (visit (navigator, "list", NULL) == first);
  g_assert_cmpstr (argument_of (first), ==, "one");
  assert_log ("");

  g_assert_cmpstr (argument_of (visit (navigator, "list", "two")), ==, "two");
  assert_log ("make list, stop list, start list, clear list");
  assert_shown (navigator, "list", "home");

  /* It lasts while it is on the way back, and its argument goes with it. */
  visit (navigator, "item", NULL);
  sg_navigator_go_back (navigator);
  assert_log ("make item, stop list, start item, stop item, start list, clear item");
  g_assert_cmpstr (argument_of (sg_navigator_get_shown (navigator)), ==, "two");
  sg_navigator_go_back (navigator);
  assert_log ("stop list, clear list");
  g_assert_false (sg_navigator_open (navigator, "list", NULL));
}

static void
test_kept (SgNavigator *navigator)
{
  visit (navigator, "kept", "one");
  sg_navigator_go_back (navigator);
  assert_log ("make kept, start kept, stop kept");
  g_assert_cmpstr (argument_of (visit (navigator, "kept", NULL)), ==, "one");
  assert_log ("start kept");
  g_assert_cmpstr (argument_of (visit (navigator, "kept", "two")), ==, "two");
  assert_log ("make kept, stop kept, start kept, clear kept");

  /* One that is asked for is made once, and is not shown. */
  g_assert_cmpstr (name_of (sg_navigator_get (navigator, "shared")), ==, "shared");
  sg_navigator_get (navigator, "shared");
  assert_log ("make shared");
  assert_shown (navigator, "kept", "home");
}

static void
test_passing (SgNavigator *navigator)
{
  visit (navigator, "list", "one");
  visit (navigator, "glance", NULL);
  assert_shown (navigator, "glance", "list");
  g_string_truncate (events, 0);
  visit (navigator, "tool", NULL);
  assert_log ("make tool, stop glance, start tool, clear glance");
  assert_shown (navigator, "tool", "list");
}

static void
test_way_back (SgNavigator *navigator)
{
  visit (navigator, "game", NULL);
  visit (navigator, "task", "one");
  assert_shown (navigator, "task", "game");
  visit (navigator, "kept", NULL);
  assert_shown (navigator, "kept", "home");
  visit (navigator, "task", "one");
  assert_shown (navigator, "task", "home");

  /* One that is on the way back is returned to, and is not put on top again. */
  visit (navigator, "tool", NULL);
  visit (navigator, "task", NULL);
  assert_shown (navigator, "task", "home");
  sg_navigator_go_back (navigator);
  sg_navigator_go_back (navigator);
  assert_shown (navigator, "home", NULL);
}

static void
test_refusal (SgNavigator *navigator)
{
  guint n_changes = 0;
  gulong handler;

  visit (navigator, "kept", "one");
  g_string_truncate (events, 0);
  handler = g_signal_connect_swapped (navigator, "changed", G_CALLBACK (sg_test_count), &n_changes);
  g_assert_false (sg_navigator_open (navigator, "nowhere", NULL));
  g_assert_false (sg_navigator_open (navigator, "list", NULL));
  g_assert_false (sg_navigator_open (navigator, "kept", REFUSED));
  assert_log ("make list, clear list, make kept, clear kept");
  assert_shown (navigator, "kept", "home");
  g_assert_cmpstr (argument_of (sg_navigator_get_shown (navigator)), ==, "one");
  g_assert_cmpuint (n_changes, ==, 0);

  /* A parent is made only when Back comes to it, and is passed over if it refuses. */
  visit (navigator, "item", NULL);
  assert_log ("make item, stop kept, start item");
  assert_shown (navigator, "item", "list");
  sg_navigator_go_back (navigator);
  assert_shown (navigator, "home", NULL);
  g_assert_cmpuint (n_changes, ==, 2);
  g_signal_handler_disconnect (navigator, handler);
}

static void
test_change_of_player (SgNavigator *navigator)
{
  visit (navigator, "kept", "one");
  visit (navigator, "shared", "two");
  visit (navigator, "game", NULL);
  visit (navigator, "task", "three");
  visit (navigator, "tool", "four");
  g_string_truncate (events, 0);
  sg_navigator_change_player (navigator);
  assert_log ("stop tool, clear task, clear kept, clear game");
  g_assert_null (sg_navigator_get_shown (navigator));

  g_assert_cmpstr (argument_of (visit (navigator, "tool", NULL)), ==, "four");
  g_assert_cmpstr (argument_of (visit (navigator, "task", NULL)), ==, "three again");
  /* The last player's game is no longer on the way back. */
  assert_shown (navigator, "task", "home");
  g_assert_cmpstr (argument_of (visit (navigator, "shared", NULL)), ==, "two");
  g_assert_null (argument_of (visit (navigator, "kept", NULL)));
}

static void
test_handed_over_argument_goes (SgNavigator *navigator)
{
  visit (navigator, "task", "one");
  sg_navigator_change_player (navigator);
  sg_navigator_change_player (navigator);
  g_assert_cmpstr (argument_of (visit (navigator, "task", NULL)), ==, "one again");

  sg_navigator_change_player (navigator);
  g_assert_cmpstr (argument_of (visit (navigator, "task", "two")), ==, "two");

  sg_navigator_change_player (navigator);
  visit (navigator, "home", NULL);
  g_assert_false (sg_navigator_open (navigator, "task", NULL));
}

static void
test_drop (SgNavigator *navigator)
{
  visit (navigator, "kept", "one");
  visit (navigator, "tool", NULL);
  g_string_truncate (events, 0);
  sg_navigator_drop (navigator, "kept");
  sg_navigator_drop (navigator, "shared");
  assert_log ("clear kept");
  assert_shown (navigator, "tool", "home");

  g_assert_null (argument_of (visit (navigator, "kept", NULL)));
  g_string_truncate (events, 0);
  sg_navigator_drop (navigator, "kept");
  assert_log ("stop kept, clear kept");
  assert_shown (navigator, "home", NULL);
}

static void
test_waiting (SgNavigator *navigator)
{
  SgActivity *draft = visit (navigator, "draft", NULL);

  visit (navigator, "tool", NULL);
  g_assert_true (sg_navigator_get_waiting (navigator) == draft);
  visit (navigator, "kept", NULL);
  g_assert_null (sg_navigator_get_waiting (navigator));
}

static void
test_covering (SgNavigator *navigator)
{
  const StandIn *game = sg_activity_get_state (visit (navigator, "game", NULL));

  g_assert_true (game->watched);
  sg_navigator_set_covered (navigator, SG_COVER_DIALOG, TRUE);
  g_assert_false (game->watched);
  sg_navigator_set_covered (navigator, SG_COVER_PEN, TRUE);
  sg_navigator_set_covered (navigator, SG_COVER_DIALOG, FALSE);
  g_assert_false (game->watched);
  sg_navigator_set_covered (navigator, SG_COVER_PEN, FALSE);
  g_assert_true (game->watched);

  /* A cover outlasts a change of page. */
  visit (navigator, "home", NULL);
  g_assert_false (game->watched);
  sg_navigator_set_covered (navigator, SG_COVER_DIALOG, TRUE);
  visit (navigator, "game", NULL);
  g_assert_false (game->watched);
  sg_navigator_set_covered (navigator, SG_COVER_DIALOG, FALSE);
  g_assert_true (game->watched);
}

static void
run_from_home (gconstpointer test)
{
  SgNavigator *navigator = sg_navigator_new (kinds, NULL);

  events = g_string_new (NULL);
  g_assert_null (sg_navigator_get_shown (navigator));
  visit (navigator, "home", NULL);
  ((void (*) (SgNavigator *)) test) (navigator);
  g_assert_finalize_object (navigator);
  g_string_free (events, TRUE);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/navigator/arguments", test_arguments, run_from_home);
  g_test_add_data_func ("/navigator/kept", test_kept, run_from_home);
  g_test_add_data_func ("/navigator/passing", test_passing, run_from_home);
  g_test_add_data_func ("/navigator/way-back", test_way_back, run_from_home);
  g_test_add_data_func ("/navigator/refusal", test_refusal, run_from_home);
  g_test_add_data_func ("/navigator/change-of-player", test_change_of_player, run_from_home);
  g_test_add_data_func ("/navigator/handed-over-argument", test_handed_over_argument_goes,
                        run_from_home);
  g_test_add_data_func ("/navigator/drop", test_drop, run_from_home);
  g_test_add_data_func ("/navigator/waiting", test_waiting, run_from_home);
  g_test_add_data_func ("/navigator/covering", test_covering, run_from_home);
  return g_test_run ();
}
