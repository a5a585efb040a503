/* The program's state, and what of it goes to the settings. */
#include "session/sg-session.h"

#include "engine/sg-notation.h"
#include "game/sg-setup-text.h"
#include "play/sg-coach.h"
#include "sg-config.h"
#include "util/sg-dirs.h"
#include "util/sg-language.h"
#include "util/sg-signal.h"

G_DEFINE_FINAL_TYPE (SgSession, sg_session, G_TYPE_OBJECT)

enum
{
  PAGE_CHANGED,
  LANGUAGE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *const page_names[SG_N_PAGES] = { "welcome", "setup",    "play",    "learn",
                                                    "lesson",  "practice", "puzzles", "puzzle",
                                                    "review",  "editor" };

/* The schema beside this program comes first: in the build folder, or in a prefix that the
 * desktop does not search. */
static GSettings *
open_settings (void)
{
  const char *root = sg_dirs_get_build_root ();
  g_autofree char *folder = root != NULL
                                ? g_build_filename (root, "data", NULL)
                                : g_build_filename (SG_DATADIR, "glib-2.0", "schemas", NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, SG_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (SG_APP_ID);
}

static SgController *
open_table (SgSession *self, const char *subfolder)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, subfolder, NULL);
  g_autoptr (SgLibrary) shelf = sg_library_new (folder);
  SgController *table = sg_controller_new (shelf);

  g_settings_bind (self->settings, "show-possible-moves", table, "assist", G_SETTINGS_BIND_GET);
  return table;
}

static void
prepare_practice (SgSession *self)
{
  if (sg_controller_get_game (self->practice) == NULL)
    sg_controller_restore (self->practice);
  if (sg_controller_get_game (self->practice) == NULL
      || sg_game_get_status (sg_controller_get_game (self->practice)) != SG_STATUS_PLAYING)
    {
      g_autoptr (GRand) rand = sg_controller_next_rand (self->practice);
      g_autoptr (SgGame) game = sg_coach_new_game (rand);

      sg_controller_put_discarding (self->practice, game);
    }
}

/* Writing a value that is already there would still cost a launch a trip to the disk. */
static void
remember (SgSession *self, const char *key, const char *value)
{
  g_autofree char *stored = g_settings_get_string (self->settings, key);

  if (!g_str_equal (stored, value))
    g_settings_set_string (self->settings, key, value);
}

static void
remember_step (SgSession *self, SgTutor *tutor)
{
  g_autofree char *id = sg_step_dup_id (sg_tutor_get_step (tutor));

  remember (self, tutor == self->puzzle_tutor ? "puzzle" : "step", id);
}

/* `key` holds the step at which it was left, and `progress_key` the steps that have been done. */
static SgTutor *
open_tutor (SgSession *self, SgCourse *course, const char *key, const char *progress_key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);
  const SgStep *step = sg_course_find_step (course, id);
  SgTutor *tutor = sg_tutor_new (course);

  g_settings_bind (self->settings, progress_key, course, "finished-steps", G_SETTINGS_BIND_DEFAULT);
  if (step != NULL)
    sg_tutor_open (tutor, step);
  sg_signal_follow (tutor, "opened", remember_step, self);
  return tutor;
}

static void
remember_draft (SgSession *self)
{
  g_autofree char *fault = sg_position_editor_dup_fault (self->draft);
  g_autofree char *text = sg_position_to_string (sg_position_editor_get_position (self->draft));

  if (fault == NULL)
    remember (self, "draft", text);
}

static void
sg_session_dispose (GObject *object)
{
  SgSession *self = SG_SESSION (object);

  g_clear_object (&self->review);
  g_clear_object (&self->draft);
  g_clear_object (&self->puzzle_tutor);
  g_clear_object (&self->puzzles);
  g_clear_object (&self->tutor);
  g_clear_object (&self->course);
  g_clear_object (&self->setup);
  g_clear_object (&self->practice);
  g_clear_object (&self->table);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sg_session_parent_class)->dispose (object);
}

static void
sg_session_class_init (SgSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_session_dispose;
  signals[PAGE_CHANGED] = sg_signal_new ("page-changed", SG_TYPE_SESSION, G_TYPE_NONE);
  signals[LANGUAGE_CHANGED] = sg_signal_new ("language-changed", SG_TYPE_SESSION, G_TYPE_NONE);
}

static void
sg_session_init (SgSession *self)
{
  g_auto (GStrv) choices = NULL;
  g_autofree char *language = NULL;
  g_autofree char *draft = NULL;

  self->settings = open_settings ();
  language = g_settings_get_string (self->settings, "language");
  sg_language_set (language);

  self->table = open_table (self, NULL);
  self->practice = open_table (self, "practice");

  self->setup = sg_setup_new ();
  choices = g_settings_get_strv (self->settings, "setup");
  for (guint i = 0; choices[i] != NULL; i++)
    sg_setup_choose (self->setup, choices[i]);

  self->course = sg_course_new ();
  self->tutor = open_tutor (self, self->course, "step", "finished-steps");
  self->puzzles = sg_course_new_puzzles ();
  self->puzzle_tutor = open_tutor (self, self->puzzles, "puzzle", "solved-puzzles");

  draft = g_settings_get_string (self->settings, "draft");
  self->draft = sg_position_editor_new (draft);
  sg_signal_follow (self->draft, "changed", remember_draft, self);
}

SgSession *
sg_session_new (void)
{
  return g_object_new (SG_TYPE_SESSION, NULL);
}

SgPage
sg_page_from_name (const char *name)
{
  SgPage page = SG_PAGE_WELCOME;

  while (page < SG_N_PAGES && !g_str_equal (name, page_names[page]))
    page++;
  return page;
}

void
sg_session_restore (SgSession *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "page");
  SgPage page = sg_page_from_name (name);

  sg_controller_restore (self->table);
  if ((page == SG_PAGE_WELCOME || page == SG_PAGE_SETUP || page == SG_PAGE_REVIEW
       || page == SG_N_PAGES)
      && sg_controller_get_game (self->table) != NULL)
    page = SG_PAGE_PLAY;
  sg_session_show (self, page);
}

void
sg_session_show (SgSession *self, SgPage page)
{
  if (page == self->page || page >= SG_N_PAGES
      || (page == SG_PAGE_PLAY && sg_controller_get_game (self->table) == NULL))
    return;
  if (page == SG_PAGE_REVIEW && !sg_page_is_game (self->page))
    return;

  if (self->review != NULL)
    sg_review_set_running (self->review, FALSE);
  g_clear_object (&self->review);
  if (page == SG_PAGE_REVIEW)
    self->review = sg_review_new (sg_controller_get_game (sg_session_get_shown_table (self)));
  /* Coming back from its review, an ended practice game stays. */
  if (page == SG_PAGE_PRACTICE && !(self->page == SG_PAGE_REVIEW && self->previous_page == page))
    prepare_practice (self);
  self->previous_page = self->page;
  self->page = page;
  remember (self, "page", page_names[page]);
  g_signal_emit (self, signals[PAGE_CHANGED], 0);
}

SgPage
sg_session_get_back_page (SgSession *self)
{
  static const SgPage parents[SG_N_PAGES] = { [SG_PAGE_LESSON] = SG_PAGE_LEARN,
                                              [SG_PAGE_PRACTICE] = SG_PAGE_LEARN,
                                              [SG_PAGE_PUZZLE] = SG_PAGE_PUZZLES,
                                              [SG_PAGE_EDITOR] = SG_PAGE_SETUP };
  gboolean is_detour =
      self->page == SG_PAGE_SETUP || self->page == SG_PAGE_LESSON || self->page == SG_PAGE_REVIEW;

  return is_detour && sg_page_is_game (self->previous_page) ? self->previous_page
                                                            : parents[self->page];
}

SgController *
sg_session_get_shown_table (SgSession *self)
{
  if (self->page == SG_PAGE_PRACTICE)
    return self->practice;
  return self->page == SG_PAGE_PLAY ? self->table : NULL;
}

void
sg_session_explain (SgSession *self, SgReason reason)
{
  sg_tutor_open (self->tutor, sg_course_explain (self->course, reason));
  sg_session_show (self, SG_PAGE_LESSON);
}

SgGame *
sg_session_start_game (SgSession *self)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->table);
  g_auto (GStrv) choices = sg_setup_list_choices (self->setup);

  if (self->page == SG_PAGE_EDITOR)
    return sg_game_new_shuffled (sg_position_editor_get_position (self->draft), NULL, rand);
  g_settings_set_strv (self->settings, "setup", (const char *const *) choices);
  return sg_setup_start (self->setup, rand);
}

void
sg_session_set_language (SgSession *self, const char *code, gboolean remember)
{
  const char *before = sg_language_get ();

  sg_language_set (code);
  if (remember)
    g_settings_set_string (self->settings, "language", code);
  if (!g_str_equal (before, sg_language_get ()))
    g_signal_emit (self, signals[LANGUAGE_CHANGED], 0);
}
