/* The tables, the clock and the results of a round. */
#include "activities/tournament/sg-wall.h"

#include "activities/play/sg-play.h"
#include "activities/tournament/sg-standings.h"
#include "player/sg-namesakes.h"
#include "store/sg-bin.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgWall
{
  GObject parent_instance;

  SgSession *session;
  SgOpenTournament *open;
  /* How many rounds before the last is shown. */
  guint n_back;
  /* The room's clock, as the countdown wants it. */
  SgTimedGame timed;
  SgCountdown *countdown;
  /* What waits for the PIN. It is interned. */
  const char *next_title;
};

G_DEFINE_FINAL_TYPE (SgWall, sg_wall, G_TYPE_OBJECT)

static const SgTournament *
get (SgWall *self)
{
  return sg_open_tournament_get (self->open);
}

SgOpenTournament *
sg_wall_get_tournament (SgWall *self)
{
  return self->open;
}

SgCountdown *
sg_wall_get_clock (SgWall *self)
{
  return self->countdown;
}

guint
sg_wall_get_round (SgWall *self)
{
  return get (self)->n_rounds - 1 - MIN (self->n_back, get (self)->n_rounds - 1);
}

const SgPairing *
sg_wall_get_pairing (SgWall *self)
{
  return &get (self)->rounds[sg_wall_get_round (self)];
}

gboolean
sg_wall_shows_last (SgWall *self)
{
  return sg_wall_get_round (self) + 1 == get (self)->n_rounds;
}

static gboolean
has_earlier (SgWall *self)
{
  return sg_wall_get_round (self) > 0;
}

static gboolean
has_later (SgWall *self)
{
  return !sg_wall_shows_last (self);
}

static gboolean
has_rounds (SgWall *self)
{
  return get (self)->n_rounds > 1;
}

static gboolean
is_playing (SgWall *self)
{
  return sg_tournament_count_open (get (self)) > 0;
}

static gboolean
is_over (SgWall *self)
{
  return sg_tournament_is_over (get (self));
}

static gboolean
can_pair (SgWall *self)
{
  return !is_playing (self) && !is_over (self);
}

static gboolean
can_extend (SgWall *self)
{
  return is_over (self)
         && get (self)->n_rounds < sg_tournament_limit_rounds (get (self)->n_entrants);
}

static gboolean
can_take_back (SgWall *self)
{
  return sg_wall_shows_last (self) && has_earlier (self) && !sg_tournament_has_games (get (self));
}

static gboolean
can_undo (SgWall *self)
{
  return sg_open_tournament_can_undo (self->open);
}

static gboolean
has_standings (SgWall *self)
{
  return sg_tournament_count_finished_rounds (get (self)) > 0;
}

static GTimeSpan
find_time_left (SgWall *self)
{
  return sg_tournament_find_time_left (get (self), g_get_real_time ());
}

static gboolean
is_running (SgWall *self)
{
  return get (self)->clock.started_at != 0 && find_time_left (self) > 0 && is_playing (self);
}

static gboolean
has_time (SgWall *self)
{
  return is_playing (self) && find_time_left (self) > 0;
}

static const char *
get_clock_label (SgWall *self)
{
  return is_running (self) ? _("Pause the Clock") : _("Start the Clock");
}

static char *
dup_title (SgWall *self)
{
  return sg_tournament_dup_label (get (self));
}

static char *
dup_heading (SgWall *self)
{
  return g_strdup_printf (_("Round %1$u of %2$u"), sg_wall_get_round (self) + 1,
                          get (self)->n_planned);
}

/* Whether the note is for the whole room. */
static gboolean
is_announcing (SgWall *self)
{
  return sg_wall_shows_last (self) && (is_over (self) || (is_playing (self) && !has_time (self)));
}

static char *
dup_winners (SgWall *self)
{
  g_autoptr (SgStandings) standings = sg_standings_new (self->open);

  return sg_standings_dup_winners (standings);
}

static char *
dup_note (SgWall *self)
{
  g_autofree SgCrosstable *before = NULL;
  char *rematches;

  if (has_later (self))
    return g_strdup (_("This is an earlier round. To correct a result, tap the right one."));
  if (is_over (self))
    return dup_winners (self);
  if (!is_playing (self))
    return g_strdup (_("To correct a result, tap the right one."));
  if (!has_time (self))
    return g_strdup (_(
        "Time is up! The player on the right has the last move. More finished stones wins, or else whoever is nearer."));
  before = sg_tournament_dup_crosstable (get (self), sg_wall_get_round (self));
  rematches = sg_pairing_dup_rematch_note (sg_wall_get_pairing (self), before);
  return rematches != NULL
             ? rematches
             : g_strdup (_("The player on the left starts. Tap the winner, or ½ for a draw."));
}

/* The countdown stands still while the computer sleeps, so it is set again every few seconds.
 * Between rounds it stays, so that the last result does not move the tables. */
static void
wind_clock (SgWall *self)
{
  sg_countdown_follow (self->countdown, NULL, FALSE);
  self->timed = sg_timed_game_make (get (self)->minutes);
  if (is_playing (self))
    self->timed.left = find_time_left (self);
  sg_countdown_follow (self->countdown, is_over (self) ? NULL : &self->timed, is_running (self));
  sg_object_refresh (self);
}

static void
update (SgWall *self)
{
  wind_clock (self);
  g_signal_emit_by_name (self, "changed");
}

void
sg_wall_show_earlier (SgWall *self)
{
  self->n_back = get (self)->n_rounds - 1 - sg_wall_get_round (self) + has_earlier (self);
  update (self);
}

void
sg_wall_show_later (SgWall *self)
{
  self->n_back = get (self)->n_rounds - 1 - sg_wall_get_round (self) - has_later (self);
  update (self);
}

void
sg_wall_show_standings (SgWall *self)
{
  sg_open (self->session, "standings", NULL);
}

/* Results */

typedef struct
{
  SgWall *wall;
  guint round;
  guint table;
  SgPair pair;
} Entry;

static void
entry_free (gpointer entry)
{
  g_object_unref (((Entry *) entry)->wall);
  g_free (entry);
}

/* The table may have gone while the PIN was asked for. */
static void
enter (gpointer data)
{
  const Entry *entry = data;
  SgTournament *tournament = sg_open_tournament_edit (entry->wall->open);
  SgPair *pair = &tournament->rounds[entry->round].pairs[entry->table];
  g_autofree char *changed =
      g_strdup_printf (_("The result of table %u has been changed"), entry->table + 1);

  if (entry->round >= tournament->n_rounds || pair->first != entry->pair.first
      || pair->second != entry->pair.second
      || (entry->pair.result == SG_PAIR_OPEN && entry->round + 1 < tournament->n_rounds))
    return;
  if (pair->result != SG_PAIR_OPEN)
    sg_notice_post (sg_session_get_notice (entry->wall->session), changed);
  *pair = entry->pair;
  sg_open_tournament_save (entry->wall->open, SG_EDIT_UNDOABLE);
}

static const SgPair *
find_table (SgWall *self, guint table)
{
  const SgPairing *pairing = sg_wall_get_pairing (self);

  return table < pairing->n_pairs && !sg_pair_is_bye (&pairing->pairs[table])
             ? &pairing->pairs[table]
             : NULL;
}

void
sg_wall_set_result (SgWall *self, guint table, SgPairResult result)
{
  const SgPair *pair = find_table (self, table);
  Entry entry = { self, sg_wall_get_round (self), table };

  if (pair == NULL || (pair->result == result && (result != SG_PAIR_OPEN || pair->game == 0)))
    return;
  /* Its game would enter the result again. */
  entry.pair =
      (SgPair){ pair->first, pair->second, result, result != SG_PAIR_OPEN ? pair->game : 0 };
  g_object_ref (self);
  sg_lock_run (sg_session_get_lock (self->session), enter, g_memdup2 (&entry, sizeof entry),
               entry_free);
}

gboolean
sg_wall_can_play (SgWall *self, guint table)
{
  const SgPair *pair = find_table (self, table);

  return pair != NULL && pair->result == SG_PAIR_OPEN
         && sg_open_tournament_find_player (self->open, pair->first) != NULL
         && sg_open_tournament_find_player (self->open, pair->second) != NULL;
}

static SgGame *
start_game (SgWall *self, const SgPair *pair)
{
  g_autoptr (GRand) rand =
      sg_open_games_next_rand (sg_session_get_games (self->session), SG_BOARD_MAIN);
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_n_stones (setup, get (self)->n_stones);
  sg_setup_complete (setup);
  sg_setup_set_minutes (setup, get (self)->minutes);
  sg_setup_set_timed (setup, TRUE);
  sg_namesakes_seat (setup, SG_SIDE_SOUTH,
                     sg_open_tournament_find_player (self->open, pair->first));
  sg_namesakes_seat (setup, SG_SIDE_NORTH,
                     sg_open_tournament_find_player (self->open, pair->second));
  return sg_setup_start (setup, rand);
}

/* It has no more time than the room, unless that has none: then it is a game to be caught up on. */
static void
show_game (SgWall *self, guint table, SgGame *game)
{
  SgTimedGame *timed = &sg_game_get_info (game)->timed;

  if (has_time (self))
    timed->left = MIN (timed->left, find_time_left (self));
  sg_open_games_put (sg_session_get_games (self->session), SG_BOARD_MAIN, game);
  sg_open_tournament_edit (self->open)->rounds[sg_wall_get_round (self)].pairs[table].game =
      sg_library_get_family (sg_session_get_library (self->session), game);
  sg_open_tournament_save (self->open, SG_EDIT_FINAL);
  sg_open (self->session, "play", NULL);
}

static void
begin_game (gpointer data)
{
  const Entry *entry = data;
  g_autoptr (SgGame) game = sg_wall_can_play (entry->wall, entry->table)
                                ? start_game (entry->wall, find_table (entry->wall, entry->table))
                                : NULL;

  if (game != NULL)
    show_game (entry->wall, entry->table, game);
}

void
sg_wall_play (SgWall *self, guint table)
{
  g_autoptr (SgGame) game = NULL;

  if (!sg_wall_can_play (self, table))
    return;
  game = sg_library_borrow (sg_session_get_library (self->session), find_table (self, table)->game);
  if (game != NULL)
    show_game (self, table, game);
  else
    sg_lock_run (sg_session_get_lock (self->session), begin_game,
                 g_memdup2 (&(Entry){ g_object_ref (self), .table = table }, sizeof (Entry)),
                 entry_free);
}

/* The rest */

void
sg_wall_toggle_clock (SgWall *self)
{
  sg_tournament_run_clock (sg_open_tournament_edit (self->open), !is_running (self),
                           g_get_real_time ());
  sg_open_tournament_save (self->open, SG_EDIT_CLOCK);
}

void
sg_wall_reset_clock (SgWall *self)
{
  sg_open_tournament_edit (self->open)->clock = (SgRoomClock){ 0 };
  sg_open_tournament_save (self->open, SG_EDIT_CLOCK);
}

void
sg_wall_undo (SgWall *self)
{
  sg_open_tournament_undo (self->open);
}

static void
retitle (gpointer data)
{
  SgWall *self = data;

  sg_tournament_set_title (sg_open_tournament_edit (self->open), self->next_title);
  sg_open_tournament_save (self->open, SG_EDIT_UNDOABLE);
}

static void
run_locked (SgWall *self, SgLockedFunc func)
{
  sg_lock_run (sg_session_get_lock (self->session), func, g_object_ref (self), g_object_unref);
}

void
sg_wall_rename (SgWall *self, const char *title)
{
  self->next_title = g_intern_string (title);
  run_locked (self, retitle);
}

/* The notice lasts only as long as the page, so nothing else has been deleted since. */
static void
bring_back (gpointer session, guint number)
{
  SgStore *store = sg_session_get_store (session);
  g_autoptr (GArray) entries = sg_bin_list (store);

  if (entries->len == 0 || g_array_index (entries, SgBinEntry, 0).kind != SG_BINNED_TOURNAMENT)
    return;
  sg_bin_bring_back (store, g_array_index (entries, SgBinEntry, 0).id, SG_TOPIC_TOURNAMENTS);
  sg_open (session, "wall", NULL);
}

static void
put_in_bin (gpointer data)
{
  SgWall *self = data;

  sg_open_tournament_delete (self->open);
  sg_notice_offer (sg_session_get_notice (self->session), _("The tournament is in the bin"),
                   _("Undo"), bring_back, self->session, 0);
}

void
sg_wall_delete (SgWall *self)
{
  run_locked (self, put_in_bin);
}

void
sg_wall_call_roll (SgWall *self)
{
  sg_open (self->session, "attendance", self->open);
}

void
sg_wall_take_back (SgWall *self)
{
  if (!can_take_back (self))
    return;
  sg_tournament_take_back (sg_open_tournament_edit (self->open));
  sg_open_tournament_save (self->open, SG_EDIT_UNDOABLE);
}

void
sg_wall_end (SgWall *self)
{
  if (!can_pair (self))
    return;
  sg_open_tournament_edit (self->open)->n_planned = get (self)->n_rounds;
  sg_open_tournament_save (self->open, SG_EDIT_UNDOABLE);
}

static void
sg_wall_class_init (SgWallClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("title", dup_title),
    SG_READABLE ("heading", dup_heading),
    SG_READABLE ("note", dup_note),
    SG_READABLE ("has-earlier", has_earlier),
    SG_READABLE ("has-later", has_later),
    SG_READABLE ("has-rounds", has_rounds),
    SG_READABLE ("playing", is_playing),
    SG_READABLE ("announcing", is_announcing),
    SG_READABLE ("has-time", has_time),
    SG_READABLE ("running", is_running),
    SG_READABLE ("clock-label", get_clock_label),
    SG_READABLE ("can-pair", can_pair),
    SG_READABLE ("over", is_over),
    SG_READABLE ("can-undo", can_undo),
    SG_READABLE ("can-take-back", can_take_back),
    SG_READABLE ("can-extend", can_extend),
    SG_READABLE ("has-standings", has_standings),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_WALL, G_TYPE_NONE);
}

static void
sg_wall_init (SgWall *self)
{
  self->countdown = sg_object_own (self, g_object_new (SG_TYPE_COUNTDOWN, NULL));
  sg_signal_follow (self->countdown, "save-due", wind_clock, self);
  sg_signal_follow (self->countdown, "ran-out", wind_clock, self);
}

/* The activities */

static void
leave_if_gone (SgActivity *activity, SgOpenTournament *open)
{
  SgNavigator *navigator = sg_session_get_navigator (sg_activity_get_session (activity));

  if (!sg_open_tournament_is_gone (open))
    return;
  g_signal_handlers_disconnect_by_data (open, activity);
  sg_navigator_drop (navigator, "attendance");
  sg_navigator_drop (navigator, "standings");
  sg_navigator_drop (navigator, "wall");
}

static gboolean
make_wall (SgActivity *activity, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (activity);
  SgOpenTournament *open = argument != NULL
                               ? g_object_ref ((gpointer) argument)
                               : sg_open_tournament_find_latest (sg_session_get_roster (session));
  SgWall *self;

  if (open == NULL)
    return FALSE;
  self = g_object_new (SG_TYPE_WALL, NULL);
  self->session = session;
  self->open = sg_object_own (self, open);
  sg_activity_set_model (activity, self, NULL);
  sg_signal_follow (self->open, "changed", update, self);
  sg_signal_follow (self->open, "changed", leave_if_gone, activity);
  sg_signal_follow (session, "language-changed", update, self);
  update (self);
  return TRUE;
}

/* The program has been started again in the middle of a round. */
static gboolean
is_pressing (SgActivity *activity)
{
  SgWall *self = sg_activity_get_model (activity);

  return is_playing (self)
         && (is_running (self)
             || ABS (g_get_real_time () - get (self)->paired_at) < G_TIME_SPAN_HOUR);
}

const SgActivityInterface sg_wall_activity = { .make = make_wall, .is_pressing = is_pressing };

static gboolean
make_standings (SgActivity *activity, gconstpointer argument)
{
  SgActivity *wall = sg_get_kept (sg_activity_get_session (activity), "wall");

  if (wall == NULL || !has_standings (sg_activity_get_model (wall)))
    return FALSE;
  sg_activity_set_model (activity, g_object_ref (sg_activity_get_model (wall)), NULL);
  return TRUE;
}

const SgActivityInterface sg_standings_activity = { .make = make_standings };

void
sg_wall_open_for_class (SgSession *session)
{
  SgRoster *roster = sg_session_get_roster (session);
  g_autoptr (GPtrArray) all = sg_open_tournaments_list (roster);

  for (guint i = 0; i < all->len; i++)
    {
      g_autofree char *class_name = sg_open_tournament_dup_class (all->pdata[i]);

      if (!sg_tournament_is_over (sg_open_tournament_get (all->pdata[i]))
          && g_str_equal (class_name, sg_roster_get_class (roster)))
        {
          sg_open (session, "wall", all->pdata[i]);
          return;
        }
    }
  sg_open (session, "attendance", NULL);
}
