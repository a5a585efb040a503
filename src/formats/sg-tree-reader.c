/* From a file's lines to a tree. */
#include "formats/sg-tree-reader.h"

#include "formats/sg-change-text.h"
#include "formats/sg-game-format.h"
#include "formats/sg-typed-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

static void
words_free (gpointer words)
{
  g_string_free (words, TRUE);
}

void
sg_tree_reader_init (SgTreeReader *self)
{
  *self = (SgTreeReader){ sg_tree_new (), g_hash_table_new (NULL, NULL), g_ptr_array_new (),
                          .stack = g_ptr_array_new (),
                          .words = g_hash_table_new_full (NULL, NULL, NULL, words_free) };
  self->tip = self->root;
}

void
sg_tree_reader_clear (SgTreeReader *self)
{
  g_clear_pointer (&self->root, sg_tree_free);
  g_hash_table_unref (self->sources);
  g_ptr_array_unref (self->variations);
  g_ptr_array_unref (self->stack);
  g_hash_table_unref (self->words);
}

/* Before a ply is added. `twin` is a child of the tip that has the same one already, or NULL. */
static gboolean
check_room (SgTreeReader *self, GNode *twin, GError **error)
{
  if (g_hash_table_size (self->sources) >= SG_GAME_FILE_MOST_MOVES)
    return SG_REFUSE_FILE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
  if (!self->just_opened && sg_ply (self->tip)->ending != SG_STATUS_PLAYING)
    return SG_REFUSE_FILE (error, _("A move comes after the result."));
  return twin == NULL
         || SG_REFUSE_FILE (error, _("A variation must begin with a move of its own."));
}

static void
step_to (SgTreeReader *self, GNode *node, const SgGameLine *line)
{
  self->fork = self->tip;
  self->tip = node;
  g_hash_table_insert (self->sources, node, (gpointer) line);
  if (self->just_opened)
    g_ptr_array_add (self->variations, node);
  self->just_opened = FALSE;
}

/* A move's number may be left out. Where it stands, it shows a line that was lost or doubled. */
static gboolean
take_move (SgTreeReader *self, const SgGameLine *line, GError **error)
{
  guint expected = sg_ply (self->tip)->n_moves + 1;
  SgMove move;

  if (line->move_number >= 0 && line->move_number != expected)
    return SG_REFUSE_FILE (error, _("Move %u should be here, but the line has another number."),
                           expected);
  if (!sg_typed_move_parse (line->text->str, &move, error)
      || !check_room (self, sg_tree_find (self->tip, move), error))
    return FALSE;
  step_to (self, sg_tree_add (self->tip, move), line);
  return TRUE;
}

static gboolean
take_change (SgTreeReader *self, const SgGameLine *line, GError **error)
{
  SgSeatChange change;
  gboolean fits = sg_seat_change_parse (line, &change, error)
                  && check_room (self, sg_tree_find_change (self->tip, &change), error);

  if (fits)
    step_to (self, sg_tree_add_change (self->tip, &change), line);
  g_free (change.name);
  return fits;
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

/* Adds to a comment or to marks, which may have thousands of lines. */
static void
take_words (SgTreeReader *self, char **field, const char *text)
{
  g_autofree char *more = sg_text_tidy (text);
  GString *words = g_hash_table_lookup (self->words, field);

  if (more != NULL && words != NULL)
    g_string_append_printf (words, " %s", more);
  else if (more != NULL)
    g_hash_table_insert (self->words, field, g_string_new (more));
}

/* They are notation, in which invisible marks count for nothing. */
static void
take_annotations (SgTreeReader *self, const char *text)
{
  g_auto (GStrv) parts = sg_regex_split ("\\p{Cf}++", text);
  g_autofree char *visible = g_strjoinv ("", parts);

  take_words (self, &sg_ply (self->tip)->annotations, visible);
}

gboolean
sg_tree_reader_take (SgTreeReader *self, const SgGameLine *line, GError **error)
{
  SgPly *ply = sg_ply (self->tip);

  if (line->kind >= SG_LINE_LEAVES && line->kind <= SG_LINE_TAKES_OVER)
    return take_change (self, line, error);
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
      take_words (self, &ply->comment, line->text->str);
      return TRUE;
    case SG_LINE_ANNOTATIONS:
      take_annotations (self, line->text->str);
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

static void
store_words (gpointer field, gpointer words, gpointer data)
{
  *(char **) field = g_strdup (((GString *) words)->str);
}

gboolean
sg_tree_reader_finish (SgTreeReader *self, GError **error)
{
  g_hash_table_foreach (self->words, store_words, NULL);
  return self->stack->len == 0 || refuse_brackets (error);
}

/* 0 for a group that did not match. */
static guint
read_group (GStrv parts, guint group)
{
  return parts != NULL && group < g_strv_length (parts)
             ? (guint) g_ascii_strtoull (parts[group], NULL, 10)
             : 0;
}

GNode *
sg_tree_reader_find (SgTreeReader *self, SgLineKind kind, const char *text, GNode **end,
                     GError **error)
{
  g_autofree char *plain = sg_typed_to_plain (text);
  g_auto (GStrv) parts = sg_regex_capture (
      "^(\\d{1,9})(?: +before +(\\d{1,9}) +changes?)?(?: +in +variation +(\\d{1,9}))?\\.?$", plain);
  guint number = read_group (parts, 1);
  guint n_changes = read_group (parts, 2);
  guint variation = read_group (parts, 3);
  GNode *node;

  if (parts == NULL || variation > self->variations->len)
    {
      /* Translators: %s is a word in the file, such as cursor. */
      SG_REFUSE_FILE (error, _("The “%s” line must hold a number of moves."),
                      sg_line_kind_name (kind));
      return NULL;
    }
  *end = node = sg_tree_end (variation > 0 ? self->variations->pdata[variation - 1] : self->root);
  if (number > sg_ply (node)->n_moves)
    {
      /* Translators: %s is a word in the file, such as cursor. */
      SG_REFUSE_FILE (error, _("The “%s” line points at move %u, but the last move is number %u."),
                      sg_line_kind_name (kind), number, sg_ply (node)->n_moves);
      return NULL;
    }
  while (sg_ply (node)->n_moves > number)
    node = node->parent;
  for (; n_changes > 0 && sg_ply_is_change (sg_ply (node)); n_changes--)
    node = node->parent;
  return node;
}
