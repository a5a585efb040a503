/* Writing a game as text, and moving that text to and from files. */
#include "formats/sg-game-file.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "formats/sg-change-text.h"
#include "formats/sg-mailed-text.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

enum
{
  /* Comments and annotations are folded at this many bytes, so that no mail program has to wrap
     them. */
  FOLD_WIDTH = 56,
  /* Enough for a move, its brackets, a result, both dates, the library's notes, the languages and
   * the cursor's lines. */
  SPARE_BYTES = 500
};

typedef struct
{
  SgGame *game;
  GString *text;
  /* As the store keeps it. */
  gboolean kept;
  /* Without numbers and folds: a file that was at the limit fits again. */
  gboolean tight;
  /* The first node of each variation, as written. */
  GPtrArray *variations;
} Writer;

static void
write_key (Writer *self, SgLineKind kind, const char *value)
{
  if (value != NULL)
    g_string_append_printf (self->text, "%s: %s\n", sg_line_kind_name (kind), value);
}

/* Up to the next space at which a line can end. Reading would trim an invisible mark before it. */
static gsize
measure_word (const char *text)
{
  for (const char *word = text;; word++)
    {
      gsize length = strcspn (word, " ");

      if (word[length] == '\0' || sg_mailed_text_measure (word, length) == length)
        return word + length - text;
      word += length;
    }
}

static void
write_folded (Writer *self, SgLineKind kind, const char *text)
{
  while (*text != '\0')
    {
      gsize length = self->tight ? strlen (text) : measure_word (text);
      g_autofree char *part = NULL;

      for (gsize more; text[length] != '\0'
                       && (more = length + 1 + measure_word (text + length + 1)) <= FOLD_WIDTH;)
        length = more;
      part = g_strndup (text, length);
      write_key (self, kind, part);
      text += length + (text[length] != '\0');
    }
}

static void
write_ply (Writer *self, const SgPly *ply)
{
  g_autofree char *text = sg_ply_is_change (ply) ? sg_seat_change_to_string (&ply->change)
                                                 : sg_move_to_string (ply->move);

  if (sg_ply_is_change (ply))
    write_key (self, sg_seat_change_get_line_kind (&ply->change), text);
  else if (ply->number > 0 && self->tight)
    g_string_append_printf (self->text, "%s\n", text);
  else if (ply->number > 0)
    g_string_append_printf (self->text, "%u. %s\n", ply->n_moves, text);
  if (ply->undone)
    write_key (self, SG_LINE_UNDONE, "yes");
  if (ply->comment != NULL)
    write_folded (self, SG_LINE_COMMENT, ply->comment);
  if (ply->annotations != NULL)
    write_folded (self, SG_LINE_ANNOTATIONS, ply->annotations);
  if (ply->unknown != NULL)
    g_string_append (self->text, ply->unknown->str);
}

/* Each variation follows the move, or the result, that it stands in place of. */
static void
write_line (Writer *self, GNode *node)
{
  write_ply (self, sg_ply (node));
  for (GNode *next; node != NULL; node = next)
    {
      const SgPly *ply = sg_ply (node);

      next = sg_tree_next (node);
      if (next != NULL)
        write_ply (self, sg_ply (next));
      else if (ply->ending != SG_STATUS_PLAYING)
        {
          g_autofree char *result = sg_line_name_ending (ply->ending, ply->resigned);

          write_key (self, SG_LINE_RESULT, result);
        }
      for (GNode *other = next != NULL ? next->next : node->children; other != NULL;
           other = other->next)
        {
          g_ptr_array_add (self->variations, other);
          g_string_append (self->text, "(\n");
          write_line (self, other);
          g_string_append (self->text, ")\n");
        }
    }
}

/* Names a node by the line that leads through it to `end`. */
static void
write_pointer (Writer *self, SgLineKind kind, GNode *node, GNode *end)
{
  GNode *last = sg_tree_end (end);
  guint index = 0;
  guint n_changes;

  while (sg_ply (last)->n_moves > sg_ply (node)->n_moves)
    last = last->parent;
  n_changes = sg_ply (last)->number - sg_ply (node)->number;
  g_string_append_printf (self->text, "%s: %u", sg_line_kind_name (kind), sg_ply (node)->n_moves);
  if (n_changes > 0)
    g_string_append_printf (self->text, " before %u change%s", n_changes, n_changes > 1 ? "s" : "");
  if (g_ptr_array_find (self->variations, sg_tree_find_variation (end), &index))
    g_string_append_printf (self->text, " in variation %u", index + 1);
  g_string_append_c (self->text, '\n');
}

static void
write_seats (Writer *self)
{
  const SgPosition *start = sg_game_get_position_at (self->game, 0);
  const SgPlayers *players = sg_game_get_first_players (self->game);
  g_autofree char *start_text = sg_position_to_string (start);

  g_string_append_printf (self->text, "start: %s\ndeal: ", start_text);
  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgTile tile = sg_game_get_deal (self->game)->tiles[place];

      g_string_append_c (self->text, tile == SG_NO_TILE ? '.' : sg_tile_letter (tile));
      g_string_append_c (self->text, place + 1 < SG_N_PLACES ? ',' : '\n');
    }

  SG_FOREACH_SIDE (side)
    if (start->stones[side] != 0)
      {
        g_autofree char *player =
            g_strjoin (" ", sg_colour_name (players->colours[side]),
                       self->kept && players->ids[side] != 0 ? NULL : players->names[side], NULL);

        write_key (self, SG_LINE_PLAYER + side, player);
        if (players->rungs[side] > 0)
          g_string_append_printf (self->text, "%s: %u\n", sg_line_kind_name (SG_LINE_RUNG + side),
                                  players->rungs[side]);
        write_key (self, SG_LINE_LANGUAGE + side, players->languages[side]);
      }
}

static GString *
write_game (SgGame *game, gboolean kept, gboolean tight)
{
  const SgGameInfo *info = sg_game_get_info (game);
  g_autoptr (GPtrArray) variations = g_ptr_array_new ();
  const char *gap = tight ? "" : "\n";
  Writer self = { game, g_string_new (NULL), kept, tight, variations };
  g_autofree char *timed = sg_timed_game_to_string (&info->timed);
  gboolean dated_by_library = info->date == NULL && !kept && !tight;

  g_string_append_printf (self.text, SG_GAME_FILE_HEADER " %d\n%s", SG_GAME_FILE_VERSION, gap);
  write_key (&self, SG_LINE_TITLE, info->title);
  write_key (&self, SG_LINE_DATE, dated_by_library ? info->kept : info->date);
  write_seats (&self);
  write_key (&self, SG_LINE_CLOCK, timed);
  /* A file would bring back a star that help has cost since it was saved. */
  if (kept && info->at_stake != 0)
    g_string_append_printf (self.text, "%s: %u\n", sg_line_kind_name (SG_LINE_AT_STAKE),
                            info->at_stake);
  write_key (&self, SG_LINE_ON_PATH, kept && info->on_path ? "yes" : NULL);
  write_key (&self, SG_LINE_OPENING, kept ? info->opening : NULL);
  if (kept && (info->wins[0] | info->wins[1] | info->wins[2] | info->wins[3]) != 0)
    g_string_append_printf (self.text, "%s: %u %u %u %u\n", sg_line_kind_name (SG_LINE_WINS),
                            info->wins[0], info->wins[1], info->wins[2], info->wins[3]);
  write_key (&self, SG_LINE_EDITED, info->edited ? "yes" : NULL);
  g_string_append (self.text, gap);
  write_line (&self, sg_game_get_node_at (game, 0));
  g_string_append (self.text, gap);
  if (sg_game_get_live (game) != sg_game_get_main_end (game))
    write_pointer (&self, SG_LINE_LIVE, sg_game_get_live (game), sg_game_get_live (game));
  write_pointer (&self, SG_LINE_CURSOR, sg_game_get_node (game),
                 sg_game_get_node_at (game, sg_game_get_n_moves (game)));
  return g_string_append (self.text, "end\n");
}

static char *
write_to_fit (SgGame *game, gboolean kept)
{
  GString *text = write_game (game, kept, FALSE);

  if (text->len > SG_GAME_FILE_MOST_BYTES)
    {
      g_string_free (text, TRUE);
      text = write_game (game, kept, TRUE);
    }
  return g_string_free (text, FALSE);
}

char *
sg_game_file_write (SgGame *game)
{
  return write_to_fit (game, FALSE);
}

char *
sg_game_file_write_kept (SgGame *game)
{
  return write_to_fit (game, TRUE);
}

GBytes *
sg_game_file_pack (char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (g_bytes_get_size (bytes) <= SG_GAME_FILE_MOST_BYTES)
    return g_steal_pointer (&bytes);
  SG_REFUSE_FILE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
  return NULL;
}

static guint
count_moves (SgGame *game)
{
  return g_node_n_nodes (sg_game_get_node_at (game, 0), G_TRAVERSE_ALL) - 1;
}

gboolean
sg_game_file_has_room (SgGame *game, guint n_moves, const char *text, gboolean branches)
{
  g_autoptr (GString) now = write_game (game, FALSE, TRUE);

  return count_moves (game) + n_moves <= SG_GAME_FILE_MOST_MOVES
         && now->len + (text != NULL ? strlen (text) : 0) + SPARE_BYTES <= SG_GAME_FILE_MOST_BYTES
         && (!branches
             || sg_tree_measure_depth (sg_game_get_node_at (game, 0)) < SG_GAME_FILE_MOST_DEPTH);
}

SgGame *
sg_game_file_load (GFile *file, int patience, GError **error)
{
  /* One byte past the limit is enough to know that the file is too large. */
  g_autoptr (GBytes) bytes = sg_file_read (file, SG_GAME_FILE_MOST_BYTES + 1, patience, error);

  if (bytes == NULL)
    return NULL;
  return sg_game_file_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

gboolean
sg_game_file_save (SgGame *game, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = sg_game_file_pack (sg_game_file_write (game), error);

  return bytes != NULL
         && sg_file_replace (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
