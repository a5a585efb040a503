/* Reads a .mo file: a header of 32-bit words, then tables of the lengths and offsets of the
 * originals and of their translations. Plural forms lie one after another, between NULs. */
#include "util/sg-catalog.h"

#include <string.h>

#define MAGIC 0x950412deU

enum
{
  AT_COUNT = 8,
  AT_ORIGINALS = 12,
  AT_TRANSLATIONS = 16
};

struct SgCatalog
{
  char *data;
  gsize size;
  gboolean swapped;
  /* From an original to its row in the tables. */
  GHashTable *rows;
};

/* 0 beyond the end of the file. */
static gsize
read_word (const SgCatalog *self, gsize at)
{
  guint32 word = 0;

  if (self->size >= sizeof word && at <= self->size - sizeof word)
    memcpy (&word, self->data + at, sizeof word);
  return self->swapped ? GUINT32_SWAP_LE_BE (word) : word;
}

/* NULL if the text does not lie within the file, which GLib has ended with a NUL. */
static const char *
read_text (const SgCatalog *self, gsize table, gsize row, gsize *length)
{
  gsize at = read_word (self, table) + 8 * row;
  gsize offset = read_word (self, at + 4);

  *length = read_word (self, at);
  return offset > 0 && offset <= self->size && *length <= self->size - offset ? self->data + offset
                                                                              : NULL;
}

SgCatalog *
sg_catalog_load (const char *path)
{
  SgCatalog *self = g_new0 (SgCatalog, 1);
  const char *original;
  gsize length;

  self->rows = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_file_get_contents (path, &self->data, &self->size, NULL))
    return self;
  self->swapped = read_word (self, 0) != MAGIC;
  if (read_word (self, 0) != MAGIC)
    return self;
  for (gsize row = 0; row < read_word (self, AT_COUNT)
                      && (original = read_text (self, AT_ORIGINALS, row, &length)) != NULL;
       row++)
    g_hash_table_insert (self->rows, (gpointer) original, GSIZE_TO_POINTER (row));
  return self;
}

void
sg_catalog_free (SgCatalog *self)
{
  g_hash_table_unref (self->rows);
  g_free (self->data);
  g_free (self);
}

static const char *
find_form (const SgCatalog *self, const char *message, gulong form, const char *otherwise)
{
  gpointer row = NULL;
  gsize length = 0;
  const char *forms = g_hash_table_lookup_extended (self->rows, message, NULL, &row)
                          ? read_text (self, AT_TRANSLATIONS, GPOINTER_TO_SIZE (row), &length)
                          : NULL;

  for (gsize at = 0; forms != NULL && at < length; at += strlen (forms + at) + 1)
    if (form-- == 0)
      return forms + at;
  return otherwise;
}

const char *
sg_catalog_find (const SgCatalog *self, const char *message)
{
  return find_form (self, message, 0, message);
}

const char *
sg_catalog_find_plural (const SgCatalog *self, const char *one, const char *many, gulong n)
{
  /* The empty message's translation is the catalogue's header. */
  const char *rule = strstr (sg_catalog_find (self, ""), "plural=");

  return find_form (self, one,
                    rule != NULL ? sg_plural_rule_apply (rule + strlen ("plural="), n) : n != 1,
                    n == 1 ? one : many);
}

static gboolean
skip (const char **rule, const char *token)
{
  *rule += strspn (*rule, " \t");
  if (!g_str_has_prefix (*rule, token))
    return FALSE;
  *rule += strlen (token);
  return TRUE;
}

static gulong read_condition (const char **rule, gulong n);

static gulong
read_operand (const char **rule, gulong n)
{
  char *end = NULL;
  gulong value;

  if (skip (rule, "n"))
    return n;
  if (skip (rule, "!"))
    return !read_operand (rule, n);
  if (skip (rule, "("))
    {
      value = read_condition (rule, n);
      skip (rule, ")");
      return value;
    }
  value = g_ascii_strtoull (*rule, &end, 10);
  *rule = end;
  return value;
}

/* Reads operands joined by operators that bind at least as tightly as `loosest`. */
static gulong
read_operation (const char **rule, gulong n, guint loosest)
{
  static const struct
  {
    const char *token;
    guint binding;
  } operators[] = { { "||", 0 }, { "&&", 1 }, { "==", 2 }, { "!=", 2 }, { "<=", 3 },
                    { ">=", 3 }, { "<", 3 },  { ">", 3 },  { "+", 4 },  { "-", 4 },
                    { "*", 5 },  { "/", 5 },  { "%", 5 } };
  gulong a = read_operand (rule, n);

  for (guint i = 0; i < G_N_ELEMENTS (operators);)
    if (operators[i].binding >= loosest && skip (rule, operators[i].token))
      {
        gulong b = read_operation (rule, n, operators[i].binding + 1);
        const gulong results[G_N_ELEMENTS (operators)] = {
          a || b,  a && b, a == b, a != b, a <= b,         a >= b,        (a < b),
          (a > b), a + b,  a - b,  a * b,  a / MAX (b, 1), a % MAX (b, 1)
        };

        a = results[i];
        i = 0;
      }
    else
      i++;
  return a;
}

static gulong
read_condition (const char **rule, gulong n)
{
  gulong condition = read_operation (rule, n, 0);
  gulong yes;
  gulong no;

  if (!skip (rule, "?"))
    return condition;
  yes = read_condition (rule, n);
  skip (rule, ":");
  no = read_condition (rule, n);
  return condition ? yes : no;
}

gulong
sg_plural_rule_apply (const char *rule, gulong n)
{
  return read_condition (&rule, n);
}
