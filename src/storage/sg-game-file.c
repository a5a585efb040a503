/* Writing a game as text, and moving that text to and from files. */
#include "storage/sg-game-file.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

char *
sg_game_file_write (SgGame *game)
{
  const SgPosition *start = sg_game_get_position_at (game, 0);
  const SgPlayers *players = sg_game_get_players (game);
  g_autofree char *start_text = sg_position_to_string (start);
  GString *text = g_string_new (NULL);

  g_string_append_printf (
      text, SG_GAME_FILE_HEADER " %d\n\nstart: %s\ndeal: ", SG_GAME_FILE_VERSION, start_text);
  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgTile tile = sg_game_get_deal (game)->tiles[place];

      g_string_append_c (text, tile == SG_NO_TILE ? '.' : sg_tile_letter (tile));
      g_string_append_c (text, place + 1 < SG_N_PLACES ? ',' : '\n');
    }

  SG_FOREACH_SIDE (side)
    if (start->stones[side] != 0)
      {
        g_string_append_printf (text, "%s: %s", sg_side_name (side),
                                sg_colour_name (players->colours[side]));
        if (players->names[side] != NULL)
          g_string_append_printf (text, " %s", players->names[side]);
        g_string_append_c (text, '\n');
        if (players->levels[side] > 0)
          g_string_append_printf (text, "%s level: %u\n", sg_side_name (side),
                                  players->levels[side]);
      }

  g_string_append_c (text, '\n');
  for (guint i = 0; i < sg_game_get_n_moves (game); i++)
    {
      g_autofree char *move = sg_move_to_string (sg_game_get_move (game, i));

      g_string_append_printf (text, "%u. %s\n", i + 1, move);
    }
  g_string_append_printf (text, "\ncursor: %u\nend\n", sg_game_get_cursor (game));
  return g_string_free (text, FALSE);
}

SgGame *
sg_game_file_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = NULL;
  gsize length = 0;

  if (stream == NULL)
    {
      sg_error_isolate (error, g_file_peek_path (file));
      return NULL;
    }
  /* One byte past the limit is enough to know that the file is too large. */
  data = g_malloc (SG_GAME_FILE_MOST_BYTES + 1);
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), data, SG_GAME_FILE_MOST_BYTES + 1, &length,
                                NULL, error))
    return NULL;
  return sg_game_file_read (data, length, error);
}

gboolean
sg_game_file_save (SgGame *game, GFile *file, GError **error)
{
  g_autofree char *text = sg_game_file_write (game);

  if (sg_game_get_n_moves (game) > SG_GAME_FILE_MOST_MOVES
      || strlen (text) > SG_GAME_FILE_MOST_BYTES)
    return sg_fail (error, SG_ERROR_BAD_FILE,
                    _("A saved game can hold at most 10,000 moves and 1 MiB."));
  return sg_file_replace (file, text, strlen (text), error);
}
