/* Changes at the table as text. */
#include "formats/sg-change-text.h"

#include <string.h>

#include "formats/sg-game-format.h"
#include "formats/sg-typed-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

#define CODE "([a-z]{2,3})(?:[-_][a-z]{2})?"
#define SIDE "(south|west|north|east)"

/* The groups of a pattern that must match the whole of what was typed. */
static GStrv
capture (const char *pattern, const char *typed)
{
  g_autofree char *plain = sg_typed_to_plain (typed);
  g_autofree char *lower = g_ascii_strdown (plain, -1);
  g_autofree char *text = sg_text_tidy (lower);

  return text != NULL ? sg_regex_capture (pattern, text) : NULL;
}

gboolean
sg_language_code_parse (const char *typed, const char **code, GError **error)
{
  g_auto (GStrv) parts = capture ("^" CODE "\\.?$", typed);
  g_autofree char *quoted = sg_excerpt (typed);

  if (parts == NULL)
    /* Translators: tr and en are words in the file, and stay as they are. */
    return SG_REFUSE_FILE (error, _("“%s” is not the code of a language, such as “tr” or “en”."),
                           quoted);
  *code = g_intern_string (parts[1]);
  return TRUE;
}

SgLineKind
sg_seat_change_get_line_kind (const SgSeatChange *self)
{
  return SG_LINE_LEAVES + (self->kind - SG_CHANGE_LEAVE);
}

char *
sg_seat_change_to_string (const SgSeatChange *self)
{
  GString *text =
      g_string_new (self->kind == SG_CHANGE_PLAY_ON ? "yes" : sg_side_name (self->side));

  if (self->kind == SG_CHANGE_HANDS && self->rung > 0)
    g_string_append_printf (text, " rung %u", self->rung);
  else if (self->kind == SG_CHANGE_HANDS)
    g_string_append (text, " person");
  if (self->language != NULL)
    g_string_append_printf (text, " %s", self->language);
  if (self->name != NULL)
    g_string_append_printf (text, ": %s", self->name);
  return g_string_free (text, FALSE);
}

static gboolean
parse_taker (const char *typed, SgSeatChange *change)
{
  const char *colon = strchr (typed, ':');
  g_autofree char *head = g_strndup (typed, strcspn (typed, ":"));
  g_auto (GStrv) animal = capture ("^" SIDE " rung (1[0-2]|[1-9])\\.?$", typed);
  g_auto (GStrv) person = capture ("^" SIDE " person(?: " CODE ")?\\.?$", head);

  if (animal == NULL && person == NULL)
    return FALSE;
  change->side = sg_side_from_name (animal != NULL ? animal[1] : person[1]);
  if (animal != NULL)
    change->rung = (guint) g_ascii_strtoull (animal[2], NULL, 10);
  else
    {
      change->language = g_intern_string (person[2]);
      change->name = colon != NULL ? sg_text_tidy (colon + 1) : NULL;
    }
  return TRUE;
}

gboolean
sg_seat_change_parse (const SgGameLine *line, SgSeatChange *change, GError **error)
{
  const char *typed = line->text->str;
  g_auto (GStrv) word =
      capture (line->kind == SG_LINE_LEAVES ? "^" SIDE "\\.?$" : "^yes\\.?$", typed);

  *change = (SgSeatChange){ SG_CHANGE_LEAVE + (line->kind - SG_LINE_LEAVES) };
  if (line->kind == SG_LINE_TAKES_OVER)
    return parse_taker (typed, change)
           /* Translators: what is in quotes are words in the file, and stay as they are. */
           || SG_REFUSE_FILE (
               error,
               _("The “takes over” line must hold a side and who takes it, such as “west rung 3” or “west person tr: Ada”."));
  if (line->kind == SG_LINE_PLAY_ON)
    /* Translators: what is in quotes are words in the file, and stay as they are. */
    return word != NULL || SG_REFUSE_FILE (error, _("The “play on” line must hold “yes”."));
  if (word == NULL)
    /* Translators: leaves and the four sides are words in the file, and stay as they are. */
    return SG_REFUSE_FILE (error, _("The “leaves” line must hold south, west, north or east."));
  change->side = sg_side_from_name (word[1]);
  return TRUE;
}
