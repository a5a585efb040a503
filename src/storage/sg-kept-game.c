/* A game in the library's list. */
#include "storage/sg-kept-game.h"

#include <glib/gstdio.h>

#include "storage/sg-game-file.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgKeptGame
{
  GObject parent_instance;

  guint number;
  char *title;
  char *date;
  SgPlayers players;
  SgPosition position;
  SgResult result;
  /* After the result, the players have undone moves and played on: how that stands. */
  gboolean has_sequel;
  SgSide sequel_mover;
  SgResult sequel;
};

G_DEFINE_FINAL_TYPE (SgKeptGame, sg_kept_game, G_TYPE_OBJECT)

SgGame *
sg_kept_game_load (GFile *file, GError **error)
{
  SgGame *game = sg_game_file_load (file, 0, error);
  g_autoptr (GDateTime) time = NULL;
  GStatBuf status;

  if (game == NULL || sg_game_get_info (game)->kept != NULL)
    return game;
  /* The first release noted no date, and played on from the cursor. */
  if (g_stat (g_file_peek_path (file), &status) == 0)
    time = g_date_time_new_from_unix_local (status.st_mtime);
  if (time != NULL)
    sg_game_get_info (game)->kept = g_date_time_format_iso8601 (time);
  if (sg_tree_find_variation (sg_game_get_node (game)) == NULL)
    sg_game_set_live (game, sg_game_get_node (game));
  return game;
}

char *
sg_kept_game_explain (GFile *file, const GError *cause)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *where = sg_isolate (path);

  return g_strconcat (where, "\n", cause->message, NULL);
}

char *
sg_kept_game_join_troubles (const GPtrArray *troubles)
{
  const guint most = 3;
  GString *text = g_string_new (ngettext ("The file has been left as it was.",
                                          "The files have been left as they were.", troubles->len));

  for (guint i = 0; i < MIN (troubles->len, most); i++)
    g_string_append_printf (text, "\n\n%s", (const char *) troubles->pdata[i]);
  return g_string_free (g_string_append (text, troubles->len > most ? "\n\n…" : ""), FALSE);
}

static char *
dup_seats (SgKeptGame *self)
{
  GString *names = g_string_new (NULL);

  SG_FOREACH_SIDE (side)
    if (self->position.stones[side] != 0)
      {
        g_autofree char *name = sg_players_dup_label (&self->players, side);
        const char *animal = sg_rung_label (self->players.rungs[side]);

        g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", name);
        if (animal != NULL)
          g_string_append_printf (names, " (%s)", animal);
      }
  return g_string_free (names, FALSE);
}

static char *
dup_name (SgKeptGame *self)
{
  return self->title != NULL ? sg_excerpt_within (self->title, 100) : dup_seats (self);
}

static char *
dup_players (SgKeptGame *self)
{
  return self->title != NULL ? dup_seats (self) : NULL;
}

static char *
dup_state (SgKeptGame *self)
{
  g_autofree char *state = sg_words_places (&self->players, &self->result);
  g_autofree char *sequel = sg_words_state (&self->players, self->sequel_mover, &self->sequel);
  /* Translators: %s is whose turn it is, or a result. */
  g_autofree char *more = self->has_sequel ? g_strdup_printf (_("After Undo: %s"), sequel) : NULL;

  if (state == NULL)
    state = sg_words_state (&self->players, self->position.mover, &self->result);
  return sg_join_sentences ((const char *[]){ state, more }, 2);
}

/* As the clock read where it was noted. A date that was typed in another form is shown as it is. */
static char *
dup_date (SgKeptGame *self)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time =
      self->date != NULL ? g_date_time_new_from_iso8601 (self->date, zone) : NULL;

  /* Translators: a date and time in digits, as g_date_time_format() takes it. */
  return time != NULL ? g_date_time_format (time, _("%Y-%m-%d %H:%M"))
                      : sg_excerpt (self->date != NULL ? self->date : "");
}

static char *
dup_sentence (SgKeptGame *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *players = dup_players (self);
  g_autofree char *state = dup_state (self);
  g_autofree char *date = dup_date (self);

  return sg_join_sentences ((const char *[]){ name, players, state, date }, 4);
}

static void
sg_kept_game_finalize (GObject *object)
{
  SgKeptGame *self = SG_KEPT_GAME (object);

  g_free (self->title);
  g_free (self->date);
  sg_players_clear (&self->players);
  G_OBJECT_CLASS (sg_kept_game_parent_class)->finalize (object);
}

static void
sg_kept_game_class_init (SgKeptGameClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("number", sg_kept_game_get_number),
    SG_READABLE ("name", dup_name),
    SG_READABLE ("players", dup_players),
    SG_READABLE ("state", dup_state),
    SG_READABLE ("date", dup_date),
    SG_READABLE ("sentence", dup_sentence),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_kept_game_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_kept_game_init (SgKeptGame *self)
{
}

static SgResult
find_result (GNode *node, const SgPosition *position)
{
  const SgPly *ply = sg_ply (node);

  return sg_result_make (position, sg_ply_get_final_status (ply), ply->resigned);
}

SgKeptGame *
sg_kept_game_new (guint number, SgGame *game)
{
  SgKeptGame *self = g_object_new (SG_TYPE_KEPT_GAME, NULL);
  const SgGameInfo *info = sg_game_get_info (game);
  GNode *node = sg_game_is_finished (game) ? sg_game_get_main_end (game) : sg_game_get_live (game);
  GNode *home = sg_game_find_home (game);
  SgPosition later = sg_game_find_position (game, home);

  self->number = number;
  self->title = g_strdup (info->title);
  self->date = g_strdup (info->date != NULL ? info->date : info->kept);
  sg_players_init_copy (&self->players, sg_game_get_players (game));
  self->position = sg_game_find_position (game, node);
  self->result = find_result (node, &self->position);
  self->has_sequel = home != node && sg_game_is_finished (game);
  self->sequel_mover = later.mover;
  self->sequel = find_result (home, &later);
  return self;
}

SgKeptGame *
sg_kept_game_read (guint number, GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (SgGame) game = sg_kept_game_load (file, &cause);

  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_propagate_error (error, g_steal_pointer (&cause));
  return game != NULL && sg_game_has_moves (game) ? sg_kept_game_new (number, game) : NULL;
}

guint
sg_kept_game_get_number (SgKeptGame *self)
{
  return self->number;
}

const char *
sg_kept_game_get_title (SgKeptGame *self)
{
  return self->title;
}

const SgPosition *
sg_kept_game_get_position (SgKeptGame *self)
{
  return &self->position;
}

const SgPlayers *
sg_kept_game_get_players (SgKeptGame *self)
{
  return &self->players;
}

gboolean
sg_kept_game_matches (SgKeptGame *self, const char *query)
{
  g_auto (GStrv) words = sg_split_words (query);
  g_autoptr (GString) names = g_string_new (self->title);
  gboolean found = TRUE;

  SG_FOREACH_SIDE (side)
    if (self->position.stones[side] != 0)
      g_string_append_printf (
          names, " %s %s",
          self->players.names[side] != NULL ? self->players.names[side]
                                            : sg_colour_label (self->players.colours[side]),
          self->players.rungs[side] > 0 ? sg_rung_label (self->players.rungs[side]) : "");
  for (guint i = 0; found && words[i] != NULL; i++)
    found = sg_text_holds (names->str, words[i], g_str_equal (sg_language_get (), "tr"));
  return found;
}
