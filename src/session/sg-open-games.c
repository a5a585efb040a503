/* Which games are on a player's boards. The player's notes name them for the next launch. */
#include "session/sg-open-games.h"

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

struct _SgOpenGames
{
  GObject parent_instance;

  SgPlayer *player;
  SgLibrary *library;
  SgNotice *notice;
  SgGame *games[SG_N_BOARDS];
  guint64 seeds[SG_N_BOARDS];
  guint64 next_seeds[SG_N_BOARDS];
  SgGame *shown;
};

G_DEFINE_FINAL_TYPE (SgOpenGames, sg_open_games, G_TYPE_OBJECT)

static const char *const notes[SG_N_BOARDS] = { "game", "practice-game" };

/* `game` may be NULL. */
static void
replace (SgOpenGames *self, SgBoard board, SgGame *game)
{
  g_autoptr (SgGame) left = g_steal_pointer (&self->games[board]);

  g_set_object (&self->games[board], game);
  self->seeds[board] = self->next_seeds[board];
  sg_library_switch (self->library, left, game, game != NULL && !sg_game_has_result (game));
  sg_library_save (self->library, game);
}

static void
tell (SgOpenGames *self, SgBoard board)
{
  g_signal_emit_by_name (self, "changed", board);
}

/* The board is turned to the game's only person, or else to the south. */
static void
remember_game (SgPlayer *player, SgId family, SgGame *game)
{
  SgSide person = sg_game_find_lone_person (game);

  if (sg_library_find_family (sg_player_get_library (player), family) == 0)
    return;
  sg_player_remember_number (player, notes[SG_BOARD_MAIN], family);
  sg_player_remember_number (player, "bottom-side",
                             person != SG_SIDE_NONE ? person : SG_SIDE_SOUTH);
}

/* It is the game to go on with for everyone who sits in it. */
static void
remember_for_all (SgOpenGames *self, SgGame *game)
{
  SgId family = sg_library_get_family (self->library, game);

  remember_game (self->player, family, game);
  SG_FOREACH_SIDE (side)
    if (sg_game_get_players (game)->ids[side] != 0 && sg_game_can_go_on (game))
      {
        g_autoptr (SgPlayer) seated = sg_player_new (sg_library_get_roster (self->library),
                                                     sg_game_get_players (game)->ids[side]);

        remember_game (seated, family, game);
      }
}

void
sg_open_games_put (SgOpenGames *self, SgBoard board, SgGame *game)
{
  if (board == SG_BOARD_MAIN && game == self->games[SG_BOARD_PRACTICE])
    {
      g_clear_object (&self->games[SG_BOARD_PRACTICE]);
      sg_player_remember_number (self->player, notes[SG_BOARD_PRACTICE], 0);
      tell (self, SG_BOARD_PRACTICE);
    }
  if (game != self->games[board])
    {
      g_signal_emit_by_name (self, "save-due");
      replace (self, board, game);
      if (board == SG_BOARD_MAIN)
        remember_for_all (self, game);
      else
        sg_player_remember_number (self->player, notes[board],
                                   sg_library_get_family (self->library, game));
      tell (self, board);
    }
  if (board == SG_BOARD_MAIN)
    g_signal_emit_by_name (self, "chosen");
}

/* The game that a note names; NULL if it is gone, unreadable or over. */
static SgGame *
open_noted (SgOpenGames *self, const char *key)
{
  guint number =
      sg_library_find_family (self->library, sg_player_recall_number (self->player, key));
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = NULL;

  if (number == 0 || number == sg_library_get_number (self->library, self->games[SG_BOARD_MAIN]))
    return NULL;
  game = sg_library_open (self->library, number, &error);
  if (game != NULL && sg_game_can_go_on (game))
    return g_steal_pointer (&game);
  if (game != NULL)
    sg_library_switch (self->library, game, NULL, FALSE);
  else
    {
      /* It stays in the library, and is told of once. */
      sg_player_remember_number (self->player, key, 0);
      sg_notice_fail (self->notice, _("Could Not Resume a Game"), error->message);
    }
  return NULL;
}

static guint
find_unfinished (SgOpenGames *self)
{
  return sg_library_find_unfinished (
      self->library, sg_player_recall_number (self->player, notes[SG_BOARD_PRACTICE]));
}

SgGame *
sg_open_games_resume (SgOpenGames *self, SgBoard board)
{
  g_autoptr (SgGame) noted = self->games[board] == NULL ? open_noted (self, notes[board]) : NULL;
  g_autoptr (SgGame) other = NULL;

  if (self->games[board] == NULL && noted == NULL && board == SG_BOARD_MAIN)
    other = sg_library_open (self->library, find_unfinished (self), NULL);
  if (noted != NULL || other != NULL)
    {
      replace (self, board, noted != NULL ? noted : other);
      if (other != NULL)
        remember_game (self->player, sg_library_get_family (self->library, other), other);
      tell (self, board);
    }
  return self->games[board];
}

gboolean
sg_open_games_can_continue (SgOpenGames *self, SgBoard board)
{
  return sg_open_games_resume (self, board) != NULL && sg_game_can_go_on (self->games[board]);
}

gboolean
sg_open_games_is_practice (SgOpenGames *self, SgGame *game)
{
  return sg_game_can_go_on (game) && game != self->games[SG_BOARD_MAIN]
         && sg_library_get_family (self->library, game)
                == sg_player_recall_number (self->player, notes[SG_BOARD_PRACTICE]);
}

static void
drop (SgOpenGames *self, SgBoard board)
{
  replace (self, board, NULL);
  tell (self, board);
}

void
sg_open_games_drop_stale (SgOpenGames *self)
{
  for (guint board = 0; board < SG_N_BOARDS; board++)
    if (self->games[board] != self->shown
        && sg_library_is_stale (self->library, self->games[board]))
      drop (self, board);
}

void
sg_open_games_drop_finished (SgOpenGames *self)
{
  SgGame *game = self->games[SG_BOARD_MAIN];

  if (game != NULL && !sg_game_can_go_on (game) && find_unfinished (self) != 0)
    drop (self, SG_BOARD_MAIN);
}

static void
sg_open_games_finalize (GObject *object)
{
  SgOpenGames *self = SG_OPEN_GAMES (object);

  for (guint board = 0; board < SG_N_BOARDS; board++)
    g_clear_object (&self->games[board]);
  g_object_unref (self->notice);
  g_object_unref (self->player);
  G_OBJECT_CLASS (sg_open_games_parent_class)->finalize (object);
}

static void
sg_open_games_class_init (SgOpenGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_open_games_finalize;
  sg_signal_new ("changed", SG_TYPE_OPEN_GAMES, G_TYPE_UINT);
  sg_signal_new ("chosen", SG_TYPE_OPEN_GAMES, G_TYPE_NONE);
  sg_signal_new ("save-due", SG_TYPE_OPEN_GAMES, G_TYPE_NONE);
}

static void
sg_open_games_init (SgOpenGames *self)
{
  for (guint board = 0; board < SG_N_BOARDS; board++)
    self->next_seeds[board] = g_random_int ();
}

SgOpenGames *
sg_open_games_new (SgPlayer *player, SgNotice *notice)
{
  SgOpenGames *self = g_object_new (SG_TYPE_OPEN_GAMES, NULL);

  self->player = g_object_ref (player);
  self->library = sg_player_get_library (player);
  self->notice = g_object_ref (notice);
  return self;
}

void
sg_open_games_set_seed (SgOpenGames *self, guint64 seed)
{
  for (guint board = 0; board < SG_N_BOARDS; board++)
    self->next_seeds[board] = seed;
}

GRand *
sg_open_games_next_rand (SgOpenGames *self, SgBoard board)
{
  return sg_rand_new (self->next_seeds[board]++);
}

guint64
sg_open_games_get_seed (SgOpenGames *self, SgBoard board)
{
  return self->seeds[board];
}

SgGame *
sg_open_games_get (SgOpenGames *self, SgBoard board)
{
  return self->games[board];
}

SgGame *
sg_open_games_get_shown (SgOpenGames *self)
{
  return self->shown;
}

void
sg_open_games_set_shown (SgOpenGames *self, SgGame *game)
{
  self->shown = game;
}
