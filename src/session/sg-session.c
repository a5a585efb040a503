/* The program's state, the page that shows it, and what of it is remembered. */
#include "session/sg-session-private.h"

#include "engine/sg-notation.h"
#include "formats/sg-settings.h"
#include "migration/sg-migration.h"
#include "store/sg-bin.h"
#include "store/sg-troubles.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

/* Reading the whole store waits until the launch is over. */
enum
{
  CHECK_AFTER_MILLISECONDS = 2000
};

G_DEFINE_FINAL_TYPE (SgSession, sg_session, G_TYPE_OBJECT)

static guint page_changed_signal;
static guint language_changed_signal;

static void
sg_session_dispose (GObject *object)
{
  sg_session_stop_opening (SG_SESSION (object));
  g_clear_handle_id (&SG_SESSION (object)->check_source, g_source_remove);
  sg_session_close (SG_SESSION (object));
  G_OBJECT_CLASS (sg_session_parent_class)->dispose (object);
}

static void
sg_session_finalize (GObject *object)
{
  SgSession *self = SG_SESSION (object);

  sg_writer_free (self->writer);
  g_clear_object (&self->games);
  g_clear_object (&self->review);
  g_hash_table_unref (self->ratings);
  sg_session_clear_sets (self);
  g_object_unref (self->editor);
  g_object_unref (self->checker);
  sg_players_clear (&self->brought_players);
  g_object_unref (self->pen);
  sg_session_clear_learning (self);
  sg_session_clear_games (self);
  g_clear_object (&self->enrolment);
  g_object_unref (self->player);
  g_object_unref (self->roster);
  g_object_unref (self->backups);
  g_object_unref (self->store);
  g_object_unref (self->notice);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (sg_session_parent_class)->finalize (object);
}

static gboolean
shows_open_game (SgSession *self)
{
  return self->page == SG_PAGE_PLAY
         || (self->page == SG_PAGE_REVIEW && self->way_back.previous != SG_PAGE_PRACTICE);
}

static guint
get_bottom (SgSession *self)
{
  return shows_open_game (self)
             ? (guint) sg_player_recall_number (self->player, "bottom-side") % SG_N_SIDES
             : self->other_bottom;
}

static void
sg_session_class_init (SgSessionClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("bottom", get_bottom),
    SG_READABLE ("opening", sg_session_is_opening),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  G_OBJECT_CLASS (klass)->dispose = sg_session_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_session_finalize;
  page_changed_signal = sg_signal_new ("page-changed", SG_TYPE_SESSION, G_TYPE_NONE);
  language_changed_signal = sg_signal_new ("language-changed", SG_TYPE_SESSION, G_TYPE_NONE);
  sg_signal_new ("set-opened", SG_TYPE_SESSION, G_TYPE_NONE);
  g_signal_new ("failed", SG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
}

static void
sg_session_init (SgSession *self)
{
  self->notice = sg_notice_new ();
  self->checker = sg_move_checker_new ();
  self->writer = sg_writer_new ();
  self->ratings = sg_rating_store_new ();
}

static void
remember_position (SgSession *self)
{
  g_autofree char *text = sg_position_to_string (sg_position_editor_get_position (self->editor));

  if (sg_position_editor_is_valid (self->editor))
    sg_settings_remember (self->settings, "draft", text);
}

static void
on_store_changed (SgSession *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_GAMES) != 0)
    sg_session_renew_games (self);
  if (topics == SG_TOPIC_ALL)
    sg_backups_offer_copy (self->backups);
}

SgSession *
sg_session_new (GSettings *settings, SgStore *store)
{
  SgSession *self = g_object_new (SG_TYPE_SESSION, NULL);
  g_autofree char *language = g_settings_get_string (settings, "language");
  g_autofree char *position = g_settings_get_string (settings, "draft");

  self->settings = g_object_ref (settings);
  sg_language_set (language);
  self->store = g_object_ref (store);
  sg_migrate (store, settings);
  sg_migrate_clear_settings (store, settings);
  sg_bin_expire (store, g_get_real_time ());
  self->backups = sg_backups_new (store, self->notice);
  sg_signal_follow (self->backups, "failed", sg_session_fail, self);
  self->sets = sg_sets_new (store);
  self->editor = sg_position_editor_new (position);
  sg_signal_follow (self->editor, "changed", remember_position, self);
  sg_session_init_players (self);
  sg_session_init_explaining (self);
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
  sg_session_fail (
      self, ngettext ("Could Not Read a File", "Could Not Read Some Files", troubles->len), causes);
}

void
sg_session_restore (SgSession *self)
{
  g_autofree char *name = sg_player_recall (self->player, "page");
  SgPageId page = sg_page_id_from_name (name);

  if (self->check_source == 0)
    self->check_source = g_timeout_add_once (CHECK_AFTER_MILLISECONDS, on_check_due, self);
  sg_session_resume_game (self);
  tell_troubles (self);
  sg_backups_offer_copy (self->backups);
  if (sg_roster_has_several (self->roster))
    page = SG_PAGE_PLAYERS;
  else if ((page == SG_PAGE_WELCOME || page == SG_PAGE_SETUP || page == SG_PAGE_REVIEW
            || page == SG_PAGE_GAMES || page == SG_N_PAGES)
           && sg_session_can_continue (self))
    page = SG_PAGE_PLAY;
  if (sg_page_id_is_editing (page))
    page = SG_PAGE_EDITOR;
  sg_session_show (self, page);
}

/* An answer to an action belongs to the page and the language in which it was given. */
static void
dismiss_remarks (SgSession *self)
{
  sg_notice_dismiss (self->notice);
  sg_setup_dismiss_answer (self->setup);
  sg_position_editor_dismiss_remark (self->editor);
}

void
sg_session_set_language (SgSession *self, const char *code, gboolean remember)
{
  const char *before = sg_language_get ();

  sg_language_set (code);
  if (remember)
    g_settings_set_string (self->settings, "language", code);
  if (g_str_equal (before, sg_language_get ()))
    return;
  dismiss_remarks (self);
  g_signal_emit (self, language_changed_signal, 0);
}

void
sg_session_set_seed (SgSession *self, guint64 seed)
{
  self->seed = seed;
  self->seeded = TRUE;
  sg_controller_set_seed (self->play, seed);
  sg_controller_set_seed (self->practice, seed);
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    sg_drills_set_seed (self->drills[skill], seed);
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

SgBackups *
sg_session_get_backups (SgSession *self)
{
  return self->backups;
}

SgLibrary *
sg_session_get_library (SgSession *self)
{
  return sg_player_get_library (self->player);
}

SgNotice *
sg_session_get_notice (SgSession *self)
{
  return self->notice;
}

SgSetup *
sg_session_get_setup (SgSession *self)
{
  return self->setup;
}

SgStanding *
sg_session_get_standing (SgSession *self)
{
  return sg_player_get_standing (self->player);
}

SgPositionEditor *
sg_session_get_editor (SgSession *self)
{
  return self->editor;
}

SgPageId
sg_session_get_page (SgSession *self)
{
  return self->page;
}

SgPageId
sg_session_get_back_page (SgSession *self)
{
  return sg_way_back_find (&self->way_back, self->page);
}

SgTutor *
sg_session_get_tutor (SgSession *self)
{
  if (self->page == SG_PAGE_LESSON)
    return self->lesson_tutor;
  if (self->page == SG_PAGE_EXERCISE)
    return self->exercise_tutor;
  if (self->page == SG_PAGE_DRILL)
    return self->drill_tutors[self->skill];
  return self->page == SG_PAGE_PUZZLE ? self->puzzle_tutor : NULL;
}

SgController *
sg_session_get_controller (SgSession *self)
{
  if (sg_session_get_tutor (self) != NULL)
    return sg_tutor_get_controller (sg_session_get_tutor (self));
  if (self->page == SG_PAGE_MAKER)
    return sg_exercise_editor_get_controller (self->exercise_editor);
  if (self->review != NULL)
    return sg_review_get_controller (self->review);
  if (self->page == SG_PAGE_TRIAL)
    return sg_move_checker_get_controller (self->checker);
  if (self->page == SG_PAGE_PRACTICE)
    return self->practice;
  return self->page == SG_PAGE_PLAY ? self->play : NULL;
}

const SgPosition *
sg_session_get_position (SgSession *self)
{
  SgController *controller = sg_session_get_controller (self);
  SgGame *game = controller != NULL ? sg_controller_get_game (controller) : NULL;

  if (self->page == SG_PAGE_MAKER)
    return sg_exercise_editor_get_position (self->exercise_editor);
  if (sg_page_id_is_editing (self->page))
    return sg_position_editor_get_position (self->editor);
  return game != NULL ? sg_game_get_position (game) : NULL;
}

SgReview *
sg_session_get_review (SgSession *self)
{
  return self->review;
}

SgGameList *
sg_session_get_games (SgSession *self)
{
  return self->games;
}

void
sg_session_set_covered (SgSession *self, gboolean covered)
{
  self->covered = covered;
  if (sg_session_get_controller (self) != NULL)
    sg_controller_set_watched (sg_session_get_controller (self),
                               !covered && !sg_pen_is_scratching (self->pen));
}

void
sg_session_fail (SgSession *self, const char *heading, const char *cause)
{
  g_signal_emit_by_name (self, "failed", heading, cause);
}

static gboolean
can_show (SgSession *self, SgPageId page)
{
  if (page == SG_PAGE_TRIAL)
    return sg_page_id_is_editing (self->page) && sg_position_editor_is_playable (self->editor);
  if (page == SG_PAGE_SEATS)
    return sg_page_id_is_editing (self->page) && sg_position_editor_is_open (self->editor);
  if (page == SG_PAGE_REVIEW && self->page != SG_PAGE_PRACTICE
      && sg_controller_is_in_match (self->play))
    return FALSE;
  if (page == SG_PAGE_CLASS_LIST)
    return self->enrolment != NULL;
  if (page == SG_PAGE_PLAY || (page == SG_PAGE_REVIEW && self->page == SG_PAGE_GAMES))
    return sg_controller_get_game (self->play) != NULL;
  return page == SG_PAGE_REVIEW ? sg_page_id_is_game (self->page) : page < SG_N_PAGES;
}

void
sg_session_show (SgSession *self, SgPageId page)
{
  SgController *left = sg_session_get_controller (self);
  /* After a practice game the lessons go on, and do not lead back to it. */
  SgPageId from = page == SG_PAGE_LESSON && self->page == SG_PAGE_PRACTICE
                          && !sg_game_can_go_on (sg_controller_get_game (left))
                      ? SG_PAGE_LEARN
                      : self->page;

  page = sg_session_redirect_exercises (self, page);
  if (page == self->page || !can_show (self, page))
    return;

  sg_session_prepare_editor (self, page);
  sg_session_prepare_exercises (self, page);
  if (left != NULL)
    sg_controller_set_watched (left, FALSE);
  if (self->review != NULL)
    sg_review_stop (self->review);
  g_clear_object (&self->review);
  g_clear_object (&self->games);
  if (page != SG_PAGE_CLASS_LIST)
    g_clear_object (&self->enrolment);
  dismiss_remarks (self);
  sg_puzzle_picker_leave (self->picker);

  if (page == SG_PAGE_REVIEW)
    self->review = sg_review_new (left != NULL ? left : self->play, self->ratings);
  else if (self->page != SG_PAGE_REVIEW)
    self->other_bottom = SG_SIDE_SOUTH;
  if (sg_page_id_is_editing (page))
    self->other_bottom = self->editor_bottom;
  if (page == SG_PAGE_GAMES)
    self->games = sg_game_list_new (sg_session_get_library (self));
  /* Coming back from its review, an ended practice game stays. */
  if (page == SG_PAGE_PRACTICE
      && !(self->page == SG_PAGE_REVIEW && self->way_back.previous == page))
    sg_session_prepare_practice (self);
  if (page == SG_PAGE_DRILL)
    sg_session_prepare_drill (self);
  if (page == SG_PAGE_LESSON)
    sg_tutor_set_from_game (self->lesson_tutor, sg_page_id_is_game (from));

  sg_way_back_note (&self->way_back, from, page);
  self->page = page;
  sg_player_remember (self->player, "page", sg_page_id_to_name (page));
  if (page == SG_PAGE_WELCOME)
    sg_session_put_away_finished (self);
  if (page == SG_PAGE_WELCOME || page == SG_PAGE_GAMES)
    sg_session_renew_games (self);
  sg_session_set_covered (self, self->covered);
  g_signal_emit (self, page_changed_signal, 0);
  sg_object_refresh (self);
}

void
sg_session_go_back (SgSession *self)
{
  sg_session_show (self, sg_session_get_back_page (self));
}

void
sg_session_turn_board (SgSession *self)
{
  SgSide next = (get_bottom (self) + 1) % SG_N_SIDES;

  if (shows_open_game (self))
    sg_player_remember_number (self->player, "bottom-side", next);
  else
    self->other_bottom = next;
  sg_object_refresh (self);
}
