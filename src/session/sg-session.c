/* The store, the player, and the last activity. */
#include "session/sg-session.h"

#include "migration/sg-migration.h"
#include "store/sg-bin.h"
#include "store/sg-troubles.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-signal.h"

/* Reading the whole store waits until the launch is over. */
enum
{
  CHECK_AFTER_MILLISECONDS = 2000
};

struct _SgSession
{
  GObject parent_instance;

  GSettings *settings;
  SgStore *store;
  SgRoster *roster;
  SgSets *sets;
  SgBackups *backups;
  SgWriter *writer;
  SgNotice *notice;
  SgNavigator *navigator;
  SgLock *lock;
  /* So that a second look at a game is quick. */
  SgRatingStore *ratings;
  /* Runs until the store is checked. */
  guint check_source;
  gboolean seeded;
  guint64 seed;
  /* The machine's language, or this run's. It is for players who have none of their own. */
  const char *language;
  /* What to switch back to, while another is lent. */
  const char *lender;

  SgPlayer *player;
  SgOpenGames *games;
  SgLearner learner;
};

G_DEFINE_FINAL_TYPE (SgSession, sg_session, G_TYPE_OBJECT)

static void
sg_session_dispose (GObject *object)
{
  g_clear_handle_id (&SG_SESSION (object)->check_source, g_source_remove);
  sg_session_close (SG_SESSION (object));
  G_OBJECT_CLASS (sg_session_parent_class)->dispose (object);
}

static void
sg_session_finalize (GObject *object)
{
  SgSession *self = SG_SESSION (object);

  sg_lock_cancel (self->lock);
  sg_writer_free (self->writer);
  g_object_unref (self->navigator);
  g_hash_table_unref (self->ratings);
  sg_learner_clear (&self->learner);
  g_object_unref (self->games);
  g_object_unref (self->player);
  g_object_unref (self->sets);
  g_object_unref (self->roster);
  g_object_unref (self->backups);
  g_object_unref (self->store);
  g_object_unref (self->lock);
  g_object_unref (self->notice);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (sg_session_parent_class)->finalize (object);
}

static void
sg_session_class_init (SgSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_session_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_session_finalize;
  sg_signal_new ("language-changed", SG_TYPE_SESSION, G_TYPE_NONE);
  sg_signal_new ("player-changed", SG_TYPE_SESSION, G_TYPE_NONE);
}

static void
sg_session_init (SgSession *self)
{
  self->notice = sg_notice_new ();
  self->writer = sg_writer_new ();
  self->ratings = sg_rating_store_new ();
}

static void
switch_language (SgSession *self, const char *code)
{
  const char *before = sg_language_get ();

  self->lender = NULL;
  sg_language_set (code);
  if (g_str_equal (before, sg_language_get ()))
    return;
  sg_notice_dismiss (self->notice);
  g_signal_emit_by_name (self, "language-changed");
}

void
sg_session_lend_language (SgSession *self, const char *code)
{
  const char *before = sg_language_get ();

  switch_language (self, code);
  self->lender = before;
}

const char *
sg_session_find_language (SgSession *self, SgId id)
{
  g_autoptr (SgPlayer) player = sg_player_new (self->roster, id);
  const char *own = sg_player_get_language (player);

  return own != NULL ? own : self->language;
}

void
sg_session_speak_to_player (SgSession *self)
{
  switch_language (self, sg_session_find_language (self, sg_player_get_id (self->player)));
}

void
sg_session_set_player_language (SgSession *self, SgId id, const char *code)
{
  g_autoptr (SgPlayer) player = sg_player_new (self->roster, id);

  if (!g_str_equal (code, sg_session_find_language (self, id)))
    sg_player_set_language (player, code);
}

void
sg_session_set_player (SgSession *self, SgId id)
{
  gboolean is_restored = sg_get_shown (self) != NULL;

  sg_navigator_change_player (self->navigator);
  sg_learner_clear (&self->learner);
  g_clear_object (&self->games);
  g_clear_object (&self->player);
  self->player = sg_player_new (self->roster, id);
  self->games = sg_open_games_new (self->player, self->notice);
  sg_learner_init (&self->learner, self->player);
  if (self->seeded)
    sg_session_set_seed (self, self->seed);
  if (is_restored)
    sg_open_games_resume (self->games, SG_BOARD_MAIN);
  sg_session_speak_to_player (self);
  g_signal_emit_by_name (self, "player-changed");
}

/* The player at the board may have been removed, here or by another instance; or a backup may have
 * taken the place of one who was never used. */
static void
on_roster_changed (SgSession *self)
{
  SgActivity *shown = sg_get_shown (self);
  const char *next = sg_roster_has_several (self->roster) ? "players" : "welcome";

  if (sg_player_get_info (self->player) != NULL)
    return;
  if (sg_activity_is (shown, SG_ACTIVITY_IMPERSONAL)
      && !sg_navigator_is_barred (self->navigator, sg_activity_get_kind (shown)))
    next = sg_activity_get_kind (shown)->name;
  sg_session_set_player (self, sg_roster_get_usual (self->roster));
  sg_open (self, next, NULL);
}

static void
on_store_changed (SgSession *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_GAMES) != 0)
    sg_open_games_drop_stale (self->games);
  /* A backup may have brought a game to go on with. In the list of games, one that has just been
   * deleted keeps its claim to the board, for Undo. */
  if ((topics & SG_TOPIC_GAMES) != 0 && sg_get_shown (self) != NULL
      && !sg_is_within (self, "games"))
    sg_open_games_resume (self->games, SG_BOARD_MAIN);
  if (topics == SG_TOPIC_ALL)
    sg_backups_offer_copy (self->backups);
}

static void
on_navigated (SgSession *self)
{
  const SgActivityKind *kind = sg_activity_get_kind (sg_get_shown (self));
  g_autofree char *last = sg_player_recall (self->player, "page");

  if (self->lender != NULL)
    switch_language (self, self->lender);
  /* An answer to an action belongs to the page on which it was given. */
  sg_notice_dismiss (self->notice);
  /* A first launch that stays at home writes nothing. */
  if (*last != '\0' || kind->parent != NULL)
    sg_player_remember (self->player, "page", kind->name);
}

SgSession *
sg_session_new (GSettings *settings, SgStore *store, const SgActivityKind *activities)
{
  SgSession *self = g_object_new (SG_TYPE_SESSION, NULL);
  g_autofree char *language = g_settings_get_string (settings, "language");

  self->settings = g_object_ref (settings);
  sg_language_set (language);
  self->language = sg_language_get ();
  self->store = g_object_ref (store);
  sg_migrate (store, settings);
  sg_migrate_clear_settings (store, settings);
  sg_bin_expire (store, g_get_real_time ());
  self->lock = sg_lock_new (settings);
  self->backups = sg_backups_new (store, self->notice, self->lock);
  self->sets = sg_sets_new (store);
  self->roster = sg_roster_new (store, settings);
  self->navigator = sg_navigator_new (activities, self);
  sg_navigator_set_lock (self->navigator, self->lock);
  sg_session_set_player (self, sg_roster_get_usual (self->roster));
  sg_signal_follow (self->roster, "changed", on_roster_changed, self);
  sg_signal_follow (self->navigator, "changed", on_navigated, self);
  sg_signal_follow (store, "changed", on_store_changed, self);
  return self;
}

static void
on_check_due (gpointer data)
{
  SgSession *self = data;

  self->check_source = 0;
  sg_store_watch (self->store);
  sg_store_check (self->store);
}

static void
tell_troubles (SgSession *self)
{
  g_autoptr (GPtrArray) troubles = sg_troubles_list_new (self->store);
  g_autofree char *causes = sg_troubles_join (troubles);

  if (troubles->len == 0)
    return;
  sg_troubles_note_told (self->store);
  sg_notice_fail (self->notice,
                  ngettext ("Could Not Read a File", "Could Not Read Some Files", troubles->len),
                  causes);
}

void
sg_session_restore (SgSession *self)
{
  g_autofree char *name = sg_player_recall (self->player, "page");
  const SgActivityKind *kind =
      sg_navigator_find_kind (self->navigator, *name != '\0' ? name : "welcome");
  gboolean can_continue = sg_open_games_can_continue (self->games, SG_BOARD_MAIN);

  if (self->check_source == 0)
    self->check_source = g_timeout_add_once (CHECK_AFTER_MILLISECONDS, on_check_due, self);
  tell_troubles (self);
  sg_backups_offer_copy (self->backups);
  if (sg_navigator_open_pressing (self->navigator))
    return;
  if (sg_roster_has_several (self->roster))
    sg_open (self, "players", NULL);
  else if (kind == NULL || sg_navigator_is_barred (self->navigator, kind)
           || (can_continue && (kind->flags & SG_ACTIVITY_YIELDS) != 0))
    sg_open (self, can_continue ? "play" : "welcome", NULL);
  else if (!sg_open (self, kind->name, NULL)
           && (sg_navigator_is_barred (self->navigator,
                                       sg_navigator_find_kind (self->navigator, kind->parent))
               || !sg_open (self, kind->parent, NULL)))
    sg_open (self, "welcome", NULL);
}

gboolean
sg_session_flush (SgSession *self)
{
  g_signal_emit_by_name (self->games, "save-due");
  sg_writer_wait (self->writer);
  sg_backups_wait (self->backups);
  return sg_store_flush (self->store);
}

void
sg_session_close (SgSession *self)
{
  sg_session_flush (self);
  sg_store_close (self->store);
}

/* In a family, a switch is the player's own affair. A pupil's is usually the teacher's, for all. */
static gboolean
has_own_say (SgSession *self)
{
  g_autoptr (GPtrArray) family = sg_roster_list (self->roster, "");

  return sg_player_get_language (self->player) != NULL
         || (family->len > 1 && g_ptr_array_find (family, sg_player_get_info (self->player), NULL));
}

void
sg_session_set_language (SgSession *self, const char *code, gboolean remember)
{
  gboolean is_own = remember && has_own_say (self);

  switch_language (self, code);
  if (is_own)
    sg_player_set_language (self->player, sg_language_get ());
  else
    self->language = sg_language_get ();
  if (remember && !is_own)
    g_settings_set_string (self->settings, "language", code);
}

void
sg_session_set_seed (SgSession *self, guint64 seed)
{
  self->seed = seed;
  self->seeded = TRUE;
  sg_open_games_set_seed (self->games, seed);
  self->learner.seed = seed;
}

typedef struct
{
  SgSession *session;
  SgSessionFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Errand;

static void
run_errand (gpointer data)
{
  const Errand *errand = data;

  errand->func (errand->session, errand->data);
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  if (errand->free_data != NULL)
    errand->free_data (errand->data);
  g_free (errand);
}

void
sg_session_run_locked (SgSession *self, SgSessionFunc func, gpointer data, GDestroyNotify free_data)
{
  Errand errand = { self, func, data, free_data };

  sg_lock_run (self->lock, run_errand, g_memdup2 (&errand, sizeof errand), errand_free);
}

SgLock *
sg_session_get_lock (SgSession *self)
{
  return self->lock;
}

GSettings *
sg_session_get_settings (SgSession *self)
{
  return self->settings;
}

SgStore *
sg_session_get_store (SgSession *self)
{
  return self->store;
}

SgRoster *
sg_session_get_roster (SgSession *self)
{
  return self->roster;
}

SgSets *
sg_session_get_sets (SgSession *self)
{
  return self->sets;
}

SgBackups *
sg_session_get_backups (SgSession *self)
{
  return self->backups;
}

SgWriter *
sg_session_get_writer (SgSession *self)
{
  return self->writer;
}

SgNotice *
sg_session_get_notice (SgSession *self)
{
  return self->notice;
}

SgNavigator *
sg_session_get_navigator (SgSession *self)
{
  return self->navigator;
}

SgRatingStore *
sg_session_get_ratings (SgSession *self)
{
  return self->ratings;
}

SgPlayer *
sg_session_get_player (SgSession *self)
{
  return self->player;
}

SgOpenGames *
sg_session_get_games (SgSession *self)
{
  return self->games;
}

SgLibrary *
sg_session_get_library (SgSession *self)
{
  return sg_player_get_library (self->player);
}

SgLearner *
sg_session_get_learner (SgSession *self)
{
  return &self->learner;
}
