/* Who is here, and what follows from that. */
#include "activities/tournament/sg-attendance.h"

#include <string.h>

#include "formats/sg-names.h"
#include "game/sg-setup.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

enum
{
  /* Whoever missed a round is expected again after this long. */
  HOURS_OF_A_DAY = 8
};

struct _SgAttendance
{
  GObject parent_instance;

  SgRoster *roster;
  /* NULL for a new one. */
  SgOpenTournament *open;
  GPtrArray *pupils;
  /* An SgPresence for each. */
  GByteArray *presences;
  /* 0 while it follows the proposal. */
  guint chosen_rounds;
  guint minutes;
  guint n_stones;
  /* Whether the other of two ways was chosen, for a round that has no game yet. */
  gboolean is_other_way;
};

G_DEFINE_FINAL_TYPE (SgAttendance, sg_attendance, G_TYPE_OBJECT)

static const SgTournament *
get_tournament (SgAttendance *self)
{
  static const SgTournament none;

  return self->open != NULL ? sg_open_tournament_get (self->open) : &none;
}

static gboolean
is_new (SgAttendance *self)
{
  return self->open == NULL;
}

/* Whether it is for a round that has been paired already; and whether its tables stay. */
static gboolean
is_again (SgAttendance *self)
{
  return sg_tournament_count_open (get_tournament (self)) > 0;
}

static gboolean
is_amending (SgAttendance *self)
{
  return is_again (self)
         && (sg_tournament_has_games (get_tournament (self))
             || sg_tournament_is_under_way (get_tournament (self)) != self->is_other_way);
}

/* From 1. */
static guint
get_round (SgAttendance *self)
{
  return get_tournament (self)->n_rounds + !is_again (self);
}

static gboolean
is_seeding (SgAttendance *self)
{
  return get_round (self) == 1 && !is_amending (self);
}

static guint
find_entrant (SgAttendance *self, guint index)
{
  return sg_tournament_find (get_tournament (self),
                             sg_player_info_get_id (self->pupils->pdata[index]));
}

static guint
count_here (SgAttendance *self)
{
  guint n = 0;

  for (guint i = 0; i < self->pupils->len; i++)
    n += sg_attendance_get (self, i) == SG_PRESENCE_HERE;
  return n;
}

/* With those who would join. */
static guint
count_entrants (SgAttendance *self)
{
  guint n = get_tournament (self)->n_entrants;

  for (guint i = 0; i < self->pupils->len; i++)
    n += sg_attendance_get (self, i) == SG_PRESENCE_HERE && find_entrant (self, i) == SG_NOBODY;
  return is_seeding (self) ? count_here (self) : n;
}

static guint
count_most_rounds (SgAttendance *self)
{
  return MAX (get_round (self), sg_tournament_limit_rounds (count_entrants (self)));
}

static guint
count_rounds (SgAttendance *self)
{
  guint usual = is_seeding (self) ? sg_tournament_propose_rounds (count_entrants (self))
                                  : get_tournament (self)->n_planned;
  guint wish = self->chosen_rounds != 0 ? self->chosen_rounds : usual;

  return CLAMP (wish, get_round (self), count_most_rounds (self));
}

static void
set_rounds (SgAttendance *self, guint n_rounds)
{
  if (n_rounds != count_rounds (self))
    self->chosen_rounds = MAX (1, n_rounds);
  sg_object_refresh (self);
}

static void
set_minutes (SgAttendance *self, guint minutes)
{
  self->minutes = CLAMP (minutes, 1, SG_TIMED_MOST_MINUTES);
  sg_object_refresh (self);
}

static void
set_stones (SgAttendance *self, guint n_stones)
{
  self->n_stones = CLAMP (n_stones, SG_FEWEST_STONES, SG_MOST_STONES);
  sg_object_refresh (self);
}

/* NULL if it is ready. */
static const char *
find_obstacle (SgAttendance *self)
{
  if (is_seeding (self) && self->pupils->len < SG_FEWEST_ENTRANTS)
    return _("A tournament needs three or more players. Add a class first.");
  if (is_seeding (self) && count_here (self) < SG_FEWEST_ENTRANTS)
    return _("Tick at least three players.");
  if (count_here (self) < 2)
    return _("Tick at least two players.");
  if (count_entrants (self) > SG_MOST_ENTRANTS)
    return _("A tournament can have at most 64 players.");
  if (get_round (self) > SG_MOST_PLANNED_ROUNDS)
    return _("A tournament can have at most 15 rounds.");
  return NULL;
}

static gboolean
is_ready (SgAttendance *self)
{
  return find_obstacle (self) == NULL;
}

/* The surname is the last word. */
static char *
make_seeding_key (SgPlayerInfo *info)
{
  g_autofree char *name = sg_player_info_dup_name (info);
  const char *space = strrchr (name, ' ');

  return sg_name_make_sort_key (space != NULL ? space + 1 : name);
}

static int
compare_surnames (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = make_seeding_key (*(SgPlayerInfo *const *) a);
  g_autofree char *other = make_seeding_key (*(SgPlayerInfo *const *) b);

  return strcmp (one, other);
}

static guint
list_here (SgAttendance *self, SgId ids[SG_MOST_ENTRANTS])
{
  g_autoptr (GPtrArray) here = g_ptr_array_new ();

  for (guint i = 0; i < self->pupils->len; i++)
    if (sg_attendance_get (self, i) == SG_PRESENCE_HERE)
      g_ptr_array_add (here, self->pupils->pdata[i]);
  g_ptr_array_sort (here, compare_surnames);
  for (guint i = 0; i < here->len; i++)
    ids[i] = sg_player_info_get_id (here->pdata[i]);
  return here->len;
}

/* Does it to a tournament, and returns how many must wait for the next round. */
static guint
apply (SgAttendance *self, SgTournament *tournament)
{
  SgId here[SG_MOST_ENTRANTS];
  guint n_here = list_here (self, here);
  guint n_waiting = 0;

  *tournament = *get_tournament (self);
  tournament->n_planned = count_rounds (self);
  tournament->minutes = self->minutes;
  tournament->n_stones = self->n_stones;
  if (is_new (self))
    sg_tournament_set_title (tournament, sg_roster_get_class (self->roster));
  if (is_amending (self))
    n_waiting = sg_tournament_amend (tournament, here, n_here);
  else
    {
      if (is_again (self))
        sg_tournament_take_back (tournament);
      sg_tournament_pair (tournament, here, n_here);
      tournament->paired_at = g_get_real_time ();
    }
  tournament->withdrawn = 0;
  for (guint i = 0; i < self->pupils->len; i++)
    if (sg_attendance_get (self, i) == SG_PRESENCE_WITHDRAWN)
      tournament->withdrawn |= sg_entrant_bit (
          sg_tournament_find (tournament, sg_player_info_get_id (self->pupils->pdata[i])));
  return n_waiting;
}

static char *
dup_waiting_note (guint n)
{
  return g_strdup_printf (
      ngettext ("No opponent is free for %u player, who can join the next round.",
                "No opponent is free for %u players, who can join the next round.", n),
      n);
}

/* It tells what would really happen, by doing it to a copy. */
static char *
dup_summary (SgAttendance *self)
{
  g_autofree SgTournament *copy = g_new (SgTournament, 1);
  guint n_here = count_here (self);
  guint n_rounds = count_rounds (self);
  g_autofree char *here = g_strdup_printf (ngettext ("%u here", "%u here", n_here), n_here);
  g_autofree char *rounds =
      g_strdup_printf (ngettext ("%u round", "%u rounds", n_rounds), n_rounds);
  g_autofree char *minutes =
      g_strdup_printf (ngettext ("%u minute", "%u minutes", self->minutes), self->minutes);
  guint n_waiting;

  if (!is_ready (self))
    return g_strdup (find_obstacle (self));
  n_waiting = apply (self, copy);
  if (n_waiting > 0)
    return dup_waiting_note (n_waiting);
  return g_strjoin (" · ", here,
                    copy->system == SG_SYSTEM_SWISS ? _("Swiss system") : _("All play all"),
                    rounds, minutes, NULL);
}

static char *
dup_heading (SgAttendance *self)
{
  return g_strdup_printf (_("Who is here for round %u?"), get_round (self));
}

static char *
dup_verb (SgAttendance *self)
{
  if (is_amending (self))
    return g_strdup (_("Keep the Tables"));
  return is_again (self) ? g_strdup (_("Pair Again"))
                         : g_strdup_printf (_("Pair Round %u"), get_round (self));
}

/* Games on wood may have begun although the clock has not, and the other way round. */
static const char *
get_other_verb (SgAttendance *self)
{
  if (!is_again (self) || sg_tournament_has_games (get_tournament (self)))
    return NULL;
  return is_amending (self) ? _("Pair Again") : _("Keep the Tables");
}

static SgPresence
expect (SgAttendance *self, guint index)
{
  const SgTournament *tournament = get_tournament (self);
  guint entrant = find_entrant (self, index);
  gboolean is_same_day =
      is_again (self)
      || ABS (g_get_real_time () - tournament->paired_at) < HOURS_OF_A_DAY * G_TIME_SPAN_HOUR;

  if (is_new (self))
    return SG_PRESENCE_HERE;
  if (sg_entrants_have (tournament->withdrawn, entrant))
    return SG_PRESENCE_WITHDRAWN;
  if (entrant != SG_NOBODY && !is_same_day)
    return SG_PRESENCE_HERE;
  return sg_entrants_have (sg_tournament_find_present (tournament, tournament->n_rounds - 1),
                           entrant)
             ? SG_PRESENCE_HERE
             : SG_PRESENCE_ABSENT;
}

static void
list_pupils (SgAttendance *self)
{
  g_autofree char *class_name = is_new (self) ? g_strdup (sg_roster_get_class (self->roster))
                                              : sg_open_tournament_dup_class (self->open);
  g_autoptr (GPtrArray) members = sg_roster_list (self->roster, class_name);

  g_ptr_array_set_size (self->pupils, 0);
  g_ptr_array_extend (self->pupils, members, (GCopyFunc) (GCallback) g_object_ref, NULL);
  for (guint i = 0; i < get_tournament (self)->n_entrants; i++)
    {
      SgPlayerInfo *info = sg_open_tournament_find_player (self->open, i);

      if (info != NULL && !g_ptr_array_find (self->pupils, info, NULL))
        g_ptr_array_add (self->pupils, g_object_ref (info));
    }
  g_ptr_array_sort (self->pupils, sg_player_info_compare);
  g_byte_array_set_size (self->presences, self->pupils->len);
  for (guint i = 0; i < self->pupils->len; i++)
    self->presences->data[i] = expect (self, i);
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "listed");
}

const GPtrArray *
sg_attendance_get_pupils (SgAttendance *self)
{
  return self->pupils;
}

SgPresence
sg_attendance_get (SgAttendance *self, guint index)
{
  return self->presences->data[index];
}

void
sg_attendance_set (SgAttendance *self, guint index, SgPresence presence)
{
  self->presences->data[index] = presence;
  sg_object_refresh (self);
}

gboolean
sg_attendance_has_entered (SgAttendance *self, guint index)
{
  return !is_seeding (self) && find_entrant (self, index) != SG_NOBODY;
}

static void
sg_attendance_finalize (GObject *object)
{
  g_ptr_array_unref (SG_ATTENDANCE (object)->pupils);
  g_byte_array_unref (SG_ATTENDANCE (object)->presences);
  G_OBJECT_CLASS (sg_attendance_parent_class)->finalize (object);
}

static void
sg_attendance_class_init (SgAttendanceClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("fewest-rounds", get_round),
    SG_READABLE ("most-rounds", count_most_rounds),
    SG_WRITABLE ("rounds", count_rounds, set_rounds),
    SG_FIELD ("minutes", SgAttendance, minutes, set_minutes),
    SG_FIELD ("stones", SgAttendance, n_stones, set_stones),
    SG_READABLE ("is-new", is_new),
    SG_READABLE ("heading", dup_heading),
    SG_READABLE ("summary", dup_summary),
    SG_READABLE ("verb", dup_verb),
    SG_READABLE ("other-verb", get_other_verb),
    SG_READABLE ("ready", is_ready),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_attendance_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("listed", SG_TYPE_ATTENDANCE, G_TYPE_NONE);
}

static void
sg_attendance_init (SgAttendance *self)
{
  self->pupils = g_ptr_array_new_with_free_func (g_object_unref);
  self->presences = g_byte_array_new ();
  self->minutes = SG_TIMED_USUAL_MINUTES;
  self->n_stones = SG_MOST_STONES;
}

/* A first round that is paired again gets the proposal for its new number of players, unless the
 * teacher had chosen otherwise. */
static gboolean
make (SgActivity *activity, gconstpointer open)
{
  SgAttendance *self = g_object_new (SG_TYPE_ATTENDANCE, NULL);

  self->roster = sg_object_own (
      self, g_object_ref (sg_session_get_roster (sg_activity_get_session (activity))));
  if (open != NULL)
    {
      const SgTournament *tournament = sg_open_tournament_get ((SgOpenTournament *) open);

      self->open = sg_object_own (self, g_object_ref ((gpointer) open));
      self->minutes = tournament->minutes;
      self->n_stones = tournament->n_stones;
      if (tournament->n_planned != sg_tournament_propose_rounds (tournament->n_entrants))
        self->chosen_rounds = tournament->n_planned;
    }
  list_pupils (self);
  sg_signal_follow (self->roster, "changed", list_pupils, self);
  sg_activity_set_model (activity, self, NULL);
  return TRUE;
}

const SgActivityInterface sg_attendance_activity = { .make = make };

void
sg_attendance_confirm (SgActivity *activity)
{
  SgSession *session = sg_activity_get_session (activity);
  g_autoptr (SgAttendance) self = g_object_ref (sg_activity_get_model (activity));
  g_autofree SgTournament *next = g_new (SgTournament, 1);
  g_autoptr (SgOpenTournament) open = NULL;
  g_autofree char *note = NULL;
  guint n_waiting;

  if (activity != sg_get_shown (session) || !is_ready (self))
    return;
  n_waiting = apply (self, next);
  open = is_new (self) ? sg_open_tournament_create (self->roster, next) : g_object_ref (self->open);
  *sg_open_tournament_edit (open) = *next;
  sg_open_tournament_save (open, SG_EDIT_UNDOABLE);
  sg_open (session, "wall", open);
  note = dup_waiting_note (n_waiting);
  if (n_waiting > 0)
    sg_notice_post (sg_session_get_notice (session), note);
}

void
sg_attendance_confirm_other (SgActivity *activity)
{
  g_autoptr (SgAttendance) self = g_object_ref (sg_activity_get_model (activity));

  if (get_other_verb (self) == NULL)
    return;
  self->is_other_way = !self->is_other_way;
  sg_object_refresh (self);
  sg_attendance_confirm (activity);
}
