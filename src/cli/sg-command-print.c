/* The command that writes what the window prints. */
#include "cli/sg-cli.h"
#include "course/sg-course.h"
#include "course/sg-set.h"
#include "paint/sg-export.h"
#include "paper/sg-cut-out.h"
#include "paper/sg-handbook.h"
#include "paper/sg-rule-sheet.h"
#include "paper/sg-worksheet.h"
#include "util/sg-file.h"
#include "util/sg-language.h"

enum
{
  MOST_DRILLS = 100
};

typedef struct
{
  /* Those after the kind of paper. */
  GStrv args;
  gboolean large;
  guint64 seed;
  guint64 count;
  /* The language of the paper. Errors stay in the user's. */
  const char *language;
  GError *error;
} Request;

/* These give NULL with an error for refused input, and without one for wrong usage. */

static SgPaper *
make_rules (Request *request)
{
  sg_i18n_push_language (request->language);
  return sg_rule_sheet_new ();
}

static SgPaper *
make_game (Request *request)
{
  sg_i18n_push_language (request->language);
  return sg_cut_out_new (request->large ? SG_CUT_OUT_LARGE : SG_CUT_OUT_SMALL);
}

static SgPaper *
make_help (Request *request)
{
  sg_i18n_push_language (request->language);
  return sg_handbook_new (&request->error);
}

/* Reads numbers and ranges between commas, such as 1-4,7. */
static gboolean
pick (const SgLesson *group, const char *text, GPtrArray *steps)
{
  g_auto (GStrv) ranges = g_strsplit (*text != '\0' ? text : " ", ",", -1);

  for (guint i = 0; ranges[i] != NULL; i++)
    {
      g_auto (GStrv) ends = g_strsplit (ranges[i], "-", 2);
      guint64 first = 1;
      guint64 last;

      if (!sg_cli_read_number (_("NUMBERS"), ends[0] != NULL ? ends[0] : "", 1, group->steps->len,
                               &first))
        return FALSE;
      last = first;
      if (!sg_cli_read_number (_("NUMBERS"), ends[1], first, group->steps->len, &last))
        return FALSE;
      while (first <= last)
        g_ptr_array_add (steps, group->steps->pdata[first++ - 1]);
    }
  return TRUE;
}

static SgPaper *
make_puzzles (Request *request)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  guint64 turns = 1;

  if (!sg_cli_read_number (_("TURNS"), request->args[0], 1, sg_course_get_n_lessons (puzzles),
                           &turns)
      || !pick (sg_course_get_lesson (puzzles, (guint) turns - 1), request->args[1], steps))
    return NULL;
  sg_i18n_push_language (request->language);
  return sg_worksheet_new (NULL, steps, SG_WHOLE_WORKSHEET);
}

static SgPaper *
make_drills (Request *request)
{
  SgSkill skill = SG_SKILL_FOLLOW;
  guint64 level = 1;

  while (skill < SG_N_SKILLS && !g_str_equal (request->args[0], sg_skill_to_name (skill)))
    skill++;
  if (skill == SG_N_SKILLS)
    /* Translators: follow, turn and place stay as they are. */
    sg_cli_misused (_("The skill must be follow, turn or place."));
  if (skill == SG_N_SKILLS
      || !sg_cli_read_number (_("LEVEL"), request->args[1], 1, SG_DRILL_LEVELS, &level))
    return NULL;
  sg_i18n_push_language (request->language);
  return sg_worksheet_new_for_drills (skill, (guint) level, request->seed, (guint) request->count,
                                      SG_WHOLE_WORKSHEET);
}

static SgPaper *
make_exercises (Request *request)
{
  g_autoptr (SgLesson) set = sg_cli_read_set (request->args[0], &request->error);

  if (set == NULL)
    return NULL;
  sg_i18n_push_language (request->language);
  return sg_worksheet_new (sg_lesson_get_title (set), set->steps, SG_WHOLE_WORKSHEET);
}

static SgPaper *
make (Request *request, GStrv args)
{
  static const struct
  {
    const char *name;
    guint n_arguments;
    SgPaper *(*make) (Request *request);
  } kinds[] = {
    { "rules", 0, make_rules },         { "game", 0, make_game },
    { "puzzles", 2, make_puzzles },     { "drills", 2, make_drills },
    { "exercises", 1, make_exercises }, { "help", 0, make_help },
  };

  request->args = args + 1;
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (args[0], kinds[i].name)
        && g_strv_length (request->args) == kinds[i].n_arguments)
      {
        SgPaper *paper = kinds[i].make (request);

        sg_i18n_pop_language ();
        return paper;
      }
  /* Translators: the words in small letters stay as they are. */
  sg_cli_misused (_(
      "Expected: rules, game, help, puzzles TURNS NUMBERS, drills SKILL LEVEL, or exercises FILE."));
  return NULL;
}

static gboolean
write_pdf (SgPaper *paper, SgArea sheet, const char *path, GError **error)
{
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (GBytes) pdf = sg_paper_to_pdf (paper, sheet, error);

  return pdf != NULL
         && sg_file_replace (file, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), error);
}

SgExit
sg_command_print (const SgCommand *command, GStrv *args)
{
  g_autofree char *output = NULL;
  g_autofree char *language = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *count = NULL;
  g_autofree char *part = NULL;
  g_autofree char *codes = g_strjoinv (", ", (GStrv) sg_language_list ());
  gboolean letter = FALSE;
  Request request = { .count = SG_USUAL_DRILLS };
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write, ending in .pdf"),
      N_("FILE") },
    { "language", 0, 0, G_OPTION_ARG_STRING, &language, N_("The language of the pages"), "tr|en" },
    { "letter", 0, 0, G_OPTION_ARG_NONE, &letter, N_("Use US Letter sheets in place of A4"),
      NULL },
    { "large", 0, 0, G_OPTION_ARG_NONE, &request.large,
      N_("Spread the game’s board over two pages"), NULL },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_("How many drills"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Which drills"), "N" },
    { "part", 0, 0, G_OPTION_ARG_STRING, &part, N_("Which pages of a worksheet"),
      "questions|answers|all" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SgPaper) paper = NULL;

  if (!sg_cli_parse (command, args, options)
      || !sg_cli_read_number ("--seed", seed, 0, G_MAXUINT64, &request.seed)
      || !sg_cli_read_number ("--count", count, 1, MOST_DRILLS, &request.count))
    return SG_EXIT_USAGE;
  if (output == NULL || sg_format_from_filename (output) != SG_FORMAT_PDF)
    return sg_cli_misused (_("--output must name a file that ends in .pdf."));
  request.language = language != NULL ? language : sg_language_get ();
  if (!g_strv_contains (sg_language_list (), request.language))
    return sg_cli_misused (_("--language must be one of: %s"), codes);

  paper = make (&request, *args);
  error = request.error;
  if (paper != NULL && part != NULL && !sg_paper_choose_part (paper, part))
    /* Translators: questions, answers and all stay as they are. */
    return sg_cli_misused (_("--part is for worksheets, and must be questions, answers or all."));
  if (paper != NULL && write_pdf (paper, letter ? SG_SHEET_LETTER : SG_SHEET_A4, output, &error))
    return SG_EXIT_DONE;
  return error != NULL ? sg_cli_refuse ("bad-file", error->message) : SG_EXIT_USAGE;
}
