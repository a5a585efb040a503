/* Writing and reading a wrong try's line. */
#include "learn/sg-wrong-try.h"

#include <string.h>

#include "engine/sg-notation.h"

static const char *
get_code (const SgWrongTry *self)
{
  if (self->kind == SG_TRY_REFUSED)
    return sg_reason_to_code (self->reason);
  return self->kind == SG_TRY_MOVE ? "wrong-move" : "wrong-tap";
}

static void
write_spot (GString *lines, const char *prefix, SgSpot spot)
{
  if (spot != SG_NOWHERE)
    g_string_append_printf (lines, " %s%s", prefix, sg_spot_name (spot));
}

void
sg_wrong_try_write (const SgWrongTry *self, GString *lines)
{
  g_string_append (lines, get_code (self));
  for (guint i = 0; i < self->n_moves; i++)
    {
      g_autofree char *move = sg_move_to_string (self->moves[i]);

      g_string_append_printf (lines, " %s", move);
    }
  if (self->kind == SG_TRY_TAP)
    write_spot (lines, "", self->tapped);
  if (self->kind == SG_TRY_REFUSED)
    {
      if (self->tried.face != SG_FACE_DOWN)
        g_string_append_printf (lines, " tile=%c%u",
                                sg_tile_letter (sg_face_tile (self->tried.face)),
                                sg_face_rotation (self->tried.face));
      write_spot (lines, "on=", sg_place_to_spot (self->tried.place));
      write_spot (lines, "from=", self->tried.from);
      write_spot (lines, "to=", self->tried.to);
      if (self->has_path)
        g_string_append (lines, " path=yes");
      if (self->broken != self->reason)
        g_string_append_printf (lines, " means=%s", sg_reason_to_code (self->broken));
    }
  g_string_append_c (lines, '\n');
}

static gboolean
read_word (SgWrongTry *self, const char *word)
{
  const char *value = strchr (word, '=') != NULL ? strchr (word, '=') + 1 : word;
  SgSpot spot = sg_spot_from_name (value);

  if (g_str_has_prefix (word, "tile="))
    return sg_face_parse (value, &self->tried.face);
  if (g_str_equal (word, "path=yes"))
    self->has_path = TRUE;
  else if (g_str_has_prefix (word, "means="))
    self->broken = sg_reason_from_code (value);
  else if (g_str_has_prefix (word, "on=") && sg_spot_is_place (spot))
    self->tried.place = sg_spot_to_place (spot);
  else if (g_str_has_prefix (word, "from=") && sg_spot_is_stop (spot))
    self->tried.from = spot;
  else if (g_str_has_prefix (word, "to=") && spot < SG_SPOT_SWAP_TILE)
    self->tried.to = spot;
  else if (value == word && spot != SG_NOWHERE)
    self->tapped = spot;
  else if (self->n_moves < SG_WRONG_TRY_MOST_MOVES)
    return sg_move_parse (word, &self->moves[self->n_moves++], NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
read_line (SgWrongTry *self, const char *line)
{
  g_auto (GStrv) words = sg_split_words (line);
  SgReason reason = words[0] != NULL ? sg_reason_from_code (words[0]) : SG_REASON_NONE;

  *self = (SgWrongTry){ SG_TRY_REFUSED,       reason,      reason, SG_ANY_MOVE,
                        .tapped = SG_NOWHERE, .n_times = 1 };
  while (self->kind <= SG_TRY_TAP && g_strcmp0 (words[0], get_code (self)) != 0)
    self->kind++;
  if (self->kind > SG_TRY_TAP)
    return FALSE;
  for (guint i = 1; words[i] != NULL; i++)
    if (!read_word (self, words[i]))
      return FALSE;
  if (self->kind != SG_TRY_REFUSED)
    return self->kind == SG_TRY_MOVE ? self->n_moves > 0 : self->tapped != SG_NOWHERE;
  return reason != SG_REASON_NONE
         && (self->tried.face == SG_FACE_DOWN || self->tried.place != SG_NOWHERE)
         && (self->tried.to == SG_NOWHERE || self->tried.from != SG_NOWHERE);
}

GArray *
sg_wrong_tries_read (const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines, "\n", -1);
  /* A line's index among the tries. */
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *tries = g_array_new (FALSE, FALSE, sizeof (SgWrongTry));

  for (GStrv line = each; *line != NULL; line++)
    {
      gpointer index;
      SgWrongTry wrong;

      if (g_hash_table_lookup_extended (seen, *line, NULL, &index))
        g_array_index (tries, SgWrongTry, GPOINTER_TO_UINT (index)).n_times++;
      else if (read_line (&wrong, *line))
        {
          g_hash_table_insert (seen, *line, GUINT_TO_POINTER (tries->len));
          g_array_append_val (tries, wrong);
        }
    }
  return tries;
}

guint
sg_wrong_tries_count (const char *lines)
{
  guint n = 0;

  for (; *lines != '\0'; lines++)
    n += *lines == '\n';
  return n;
}

SgVerdict
sg_wrong_try_judge (const SgWrongTry *self, const SgPosition *position)
{
  SgMove half = self->tried;

  if (self->reason != SG_REASON_NO_STOP && !sg_spot_is_place (half.to))
    return sg_judge_half_move (position, half);
  if (half.face == SG_FACE_DOWN)
    half.place = SG_NOWHERE;
  return sg_judge_halt (position, half, half.to);
}
