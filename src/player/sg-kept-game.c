/* A game in the library's list. */
#include "player/sg-kept-game.h"

#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgKeptGame
{
  GObject parent_instance;

  guint number;
  SgGameSummary summary;
};

G_DEFINE_FINAL_TYPE (SgKeptGame, sg_kept_game, G_TYPE_OBJECT)

static char *
dup_seats (SgKeptGame *self)
{
  GString *names = g_string_new (NULL);

  SG_FOREACH_SIDE (side)
    if (sg_game_summary_has_seat (&self->summary, side))
      {
        g_autofree char *name = sg_players_dup_label (&self->summary.players, side);
        const char *animal = sg_rung_label (self->summary.players.rungs[side]);

        g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", name);
        if (animal != NULL && self->summary.players.names[side] != NULL)
          g_string_append_printf (names, " (%s)", animal);
      }
  return g_string_free (names, FALSE);
}

static char *
dup_name (SgKeptGame *self)
{
  return self->summary.title != NULL ? sg_excerpt_within (self->summary.title, 100)
                                     : dup_seats (self);
}

static char *
dup_players (SgKeptGame *self)
{
  return self->summary.title != NULL ? dup_seats (self) : NULL;
}

static char *
dup_state (SgKeptGame *self)
{
  g_autofree char *state = sg_words_places (&self->summary.players, &self->summary.result);
  g_autofree char *sequel = sg_words_state (
      &self->summary.players, self->summary.sequel_mover % SG_N_SIDES, &self->summary.sequel);
  g_autofree char *more = NULL;

  if (self->summary.sequel.status == SG_STATUS_PLAYING
      && self->summary.sequel.winner != SG_SIDE_NONE)
    /* Translators: the others play on after a win. %s is whose turn it is. */
    more = g_strdup_printf (_("Playing on: %s"), sequel);
  else if (self->summary.sequel_mover != SG_SIDE_NONE)
    /* Translators: %s is whose turn it is, or a result. */
    more = g_strdup_printf (_("After Undo: %s"), sequel);
  if (state == NULL)
    state = sg_words_state (&self->summary.players, self->summary.position.mover,
                            &self->summary.result);
  return sg_join_sentences ((const char *[]){ state, more }, 2);
}

/* As the clock read where it was noted. A date that was typed in another form is shown as it is. */
static char *
dup_date (SgKeptGame *self)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time =
      self->summary.date != NULL ? g_date_time_new_from_iso8601 (self->summary.date, zone) : NULL;

  /* Translators: a date and time in digits, as g_date_time_format() takes it. */
  return time != NULL ? g_date_time_format (time, _("%Y-%m-%d %H:%M"))
                      : sg_excerpt (self->summary.date != NULL ? self->summary.date : "");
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
  sg_game_summary_clear (&SG_KEPT_GAME (object)->summary);
  G_OBJECT_CLASS (sg_kept_game_parent_class)->finalize (object);
}

static void
sg_kept_game_class_init (SgKeptGameClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("name", dup_name),         SG_READABLE ("players", dup_players),
    SG_READABLE ("state", dup_state),       SG_READABLE ("date", dup_date),
    SG_READABLE ("sentence", dup_sentence),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_kept_game_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_kept_game_init (SgKeptGame *self)
{
}

SgKeptGame *
sg_kept_game_read (SgRoster *roster, guint number)
{
  g_autoptr (SgKeptGame) self = g_object_new (SG_TYPE_KEPT_GAME, NULL);
  SgDb *db = sg_store_get_db (sg_roster_get_store (roster));
  g_auto (SgPlayers) first = { 0 };

  self->number = number;
  if (!sg_game_summary_read (&self->summary, db, number) || self->summary.n_moves == 0)
    return NULL;
  sg_players_init (&first);
  sg_kept_game_name_seats (roster, self->summary.family, &first);
  SG_FOREACH_SIDE (side)
    if (first.ids[side] != 0 && !self->summary.taken_over[side])
      {
        sg_players_seat (&self->summary.players, side, first.ids[side], first.names[side]);
        self->summary.players.tags[side] = first.tags[side];
      }
  return g_steal_pointer (&self);
}

void
sg_kept_game_name_seats (SgRoster *roster, SgId family, SgPlayers *players)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (sg_roster_get_store (roster)),
      "SELECT player, side FROM seats WHERE family = ?1 AND named AND side BETWEEN 0 AND 3",
      SG_INT (family));

  while (sg_rows_next (rows))
    {
      SgPlayerInfo *info = sg_roster_find (roster, sg_rows_get_int (rows, 0));
      g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;

      sg_players_seat (players, sg_rows_get_int (rows, 1), sg_rows_get_int (rows, 0), name);
      if (info != NULL)
        players->tags[sg_rows_get_int (rows, 1)] = *sg_player_info_get_tag (info);
    }
}

const SgGameSummary *
sg_kept_game_get_summary (SgKeptGame *self)
{
  return &self->summary;
}

guint
sg_kept_game_get_number (SgKeptGame *self)
{
  return self->number;
}

gboolean
sg_kept_game_matches (SgKeptGame *self, const char *query)
{
  g_autoptr (GString) names = g_string_new (self->summary.title);

  SG_FOREACH_SIDE (side)
    if (sg_game_summary_has_seat (&self->summary, side))
      g_string_append_printf (names, " %s %s",
                              self->summary.players.names[side] != NULL
                                  ? self->summary.players.names[side]
                                  : sg_colour_label (self->summary.players.colours[side]),
                              self->summary.players.rungs[side] > 0
                                  ? sg_rung_label (self->summary.players.rungs[side])
                                  : "");
  return sg_text_holds (names->str, query, g_str_equal (sg_language_get (), "tr"));
}
