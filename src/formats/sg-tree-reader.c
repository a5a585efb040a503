/* From a file's lines to a tree. */
#include "formats/sg-tree-reader.h"

#include "formats/sg-game-format.h"
#include "formats/sg-typed-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

void
sg_tree_reader_init (SgTreeReader *self)
{
  *self = (SgTreeReader){ sg_tree_new (), g_hash_table_new (NULL, NULL), g_ptr_array_new (),
                          .stack = g_ptr_array_new () };
  self->tip = self->root;
}

void
sg_tree_reader_clear (SgTreeReader *self)
{
  g_clear_pointer (&self->root, sg_tree_free);
  g_hash_table_unref (self->sources);
  g_ptr_array_unref (self->variations);
  g_ptr_array_unref (self->stack);
}

/* A move's number may be left out. Where it stands, it shows a line that was lost or doubled. */
static gboolean
take_move (SgTreeReader *self, const SgGameLine *line, GError **error)
{
  guint expected = sg_ply (self->tip)->number + 1;
  SgMove move;

  if (g_hash_table_size (self->sources) >= SG_GAME_FILE_MOST_MOVES)
    return SG_REFUSE_FILE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
  if (line->move_number >= 0 && line->move_number != expected)
    return SG_REFUSE_FILE (error, _("Move %u should be here, but the line has another number."),
                           expected);
  if (!sg_typed_move_parse (line->text->str, &move, error))
    return FALSE;
  if (!self->just_opened && sg_ply (self->tip)->ending != SG_STATUS_PLAYING)
    return SG_REFUSE_FILE (error, _("A move comes after the result."));
  if (sg_tree_find (self->tip, move) != NULL)
    return SG_REFUSE_FILE (error, _("A variation must begin with a move of its own."));

  self->fork = self->tip;
  self->tip = sg_tree_add (self->tip, move);
  g_hash_table_insert (self->sources, self->tip, (gpointer) line);
  if (self->just_opened)
    g_ptr_array_add (self->variations, self->tip);
  self->just_opened = FALSE;
  return TRUE;
}

static gboolean
open_variation (SgTreeReader *self, GError **error)
{
  if (self->fork == NULL)
    return SG_REFUSE_FILE (error, _("A variation must follow the move that it replaces."));
  if (self->stack->len / 2 >= SG_GAME_FILE_MOST_DEPTH)
    return SG_REFUSE_FILE (error, _("Variations can lie at most 100 deep."));
  g_ptr_array_add (self->stack, self->tip);
  g_ptr_array_add (self->stack, self->fork);
  self->tip = self->fork;
  self->just_opened = TRUE;
  return TRUE;
}

static gboolean
refuse_brackets (GError **error)
{
  return SG_REFUSE_FILE (error, _("The brackets around the variations do not match."));
}

static gboolean
close_variation (SgTreeReader *self, GError **error)
{
  if (self->stack->len == 0)
    return refuse_brackets (error);
  self->fork = g_ptr_array_steal_index (self->stack, self->stack->len - 1);
  self->tip = g_ptr_array_steal_index (self->stack, self->stack->len - 1);
  return TRUE;
}

static gboolean
take_result (SgTreeReader *self, const char *typed, GError **error)
{
  g_autofree char *plain = sg_typed_to_plain (typed);
  g_autofree char *text = sg_text_tidy (plain);
  g_autofree char *quoted = sg_excerpt (typed);
  SgPly *ply = sg_ply (self->tip);

  if (ply->ending != SG_STATUS_PLAYING)
    /* Translators: %s is a word in the file, such as start. */
    return SG_REFUSE_FILE (error, _("There is a second “%s” line."),
                           sg_line_kind_name (SG_LINE_RESULT));
  self->fork = self->tip;
  for (SgStatus ending = SG_STATUS_RESIGNED; text != NULL && ending <= SG_STATUS_TIME_CALLED;
       ending++)
    SG_FOREACH_SIDE (side)
      {
        g_autofree char *name = sg_line_name_ending (ending, side);

        if (g_ascii_strcasecmp (text, name) == 0)
          {
            ply->ending = ending;
            ply->resigned = side;
            return TRUE;
          }
      }
  /* Translators: the three results are words in the file, and stay as they are. */
  return SG_REFUSE_FILE (
      error, _("“%s” is not a result such as “south resigned”, “draw agreed” or “time”."), quoted);
}

static void
take_words (char **words, const char *text)
{
  g_autofree char *more = sg_text_tidy (text);

  if (more != NULL)
    sg_take_string (words, *words != NULL ? g_strjoin (" ", *words, more, NULL) : g_strdup (more));
}

gboolean
sg_tree_reader_take (SgTreeReader *self, const SgGameLine *line, GError **error)
{
  SgPly *ply = sg_ply (self->tip);

  if (self->just_opened && line->kind != SG_LINE_MOVE)
    return SG_REFUSE_FILE (error, _("A variation must begin with a move of its own."));
  switch (line->kind)
    {
    case SG_LINE_MOVE:
      return take_move (self, line, error);
    case SG_LINE_OPEN:
      return open_variation (self, error);
    case SG_LINE_CLOSE:
      return close_variation (self, error);
    case SG_LINE_RESULT:
      return take_result (self, line->text->str, error);
    case SG_LINE_COMMENT:
      take_words (&ply->comment, line->text->str);
      return TRUE;
    case SG_LINE_ANNOTATIONS:
      take_words (&ply->annotations, line->text->str);
      return TRUE;
    case SG_LINE_UNDONE:
      ply->undone = ply->number > 0 && g_ascii_strcasecmp (line->text->str, "no") != 0;
      return TRUE;
    default:
      if (ply->unknown == NULL)
        ply->unknown = g_string_new (NULL);
      g_string_append_printf (ply->unknown, "%s\n", line->text->str);
      return TRUE;
    }
}

gboolean
sg_tree_reader_finish (SgTreeReader *self, GError **error)
{
  return self->stack->len == 0 || refuse_brackets (error);
}

GNode *
sg_tree_reader_find (SgTreeReader *self, SgLineKind kind, const char *text, GNode **end,
                     GError **error)
{
  g_autofree char *plain = sg_typed_to_plain (text);
  g_auto (GStrv) parts =
      sg_regex_capture ("^(\\d{1,9})(?: +in +variation +(\\d{1,9}))?\\.?$", plain);
  guint number = parts != NULL ? (guint) g_ascii_strtoull (parts[1], NULL, 10) : 0;
  guint variation =
      parts != NULL && parts[2] != NULL ? (guint) g_ascii_strtoull (parts[2], NULL, 10) : 0;
  GNode *node;

  if (parts == NULL || variation > self->variations->len)
    {
      /* Translators: %s is a word in the file, such as cursor. */
      SG_REFUSE_FILE (error, _("The “%s” line must hold a number of moves."),
                      sg_line_kind_name (kind));
      return NULL;
    }
  *end = node = sg_tree_end (variation > 0 ? self->variations->pdata[variation - 1] : self->root);
  if (number > sg_ply (node)->number)
    {
      /* Translators: %s is a word in the file, such as cursor. */
      SG_REFUSE_FILE (error, _("The “%s” line points at move %u, but the last move is number %u."),
                      sg_line_kind_name (kind), number, sg_ply (node)->number);
      return NULL;
    }
  while (sg_ply (node)->number > number)
    node = node->parent;
  return node;
}
