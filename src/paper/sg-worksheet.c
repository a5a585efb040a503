/* A worksheet's pages of questions. */
#include "paper/sg-worksheet.h"

#include "paper/sg-answer-key.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

#define GAP 18.0
#define SPACING 3.0
#define STONE_SIZE 13.0

static const SgType title_type = { 15, TRUE, .most_height = 46 };
static const SgType label_type = { 10.5, TRUE };
static const SgType small_type = { 9 };

typedef struct
{
  char *title;
  GPtrArray *problems;
  SgPart part;
  /* Whose copies there are, and the one that is being set. Both are NULL for one without a name. */
  GStrv pupils;
  const char *pupil;
} Sheet;

static void
add_fields (SgGalley *galley, const char *pupil)
{
  const char *const names[] = { C_("pupil", "Name"), C_("school", "Class"), _("Date") };
  const double shares[] = { 0.52, 0.22, 0.26 };
  const SgType type = { 11 };
  double x = 0;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      double width = shares[i] * galley->area.width;
      double start = sg_type_get_width (type, names[i]) + 5;

      sg_galley_add_text (galley, type, names[i], (SgVec){ x, galley->y }, width);
      sg_galley_add_rule (galley, (SgVec){ x + start, galley->y + 12 },
                          width - start - (i + 1 < G_N_ELEMENTS (names) ? 10 : 0));
      if (i == 0 && pupil != NULL)
        sg_galley_add_text (galley, (SgType){ 11, TRUE, .most_height = 16 }, pupil,
                            (SgVec){ start + 2, galley->y - 2 }, width - start - 12);
      x += width;
    }
  galley->y += 28;
}

static void
add_page (const Sheet *sheet, SgGalley *galley)
{
  sg_galley_add_numbered_page (galley);
  sg_answer_key_add_legend (galley, sheet->problems);
  galley->y = sg_galley_add_text (galley, title_type, sheet->title, SG_ORIGIN, galley->area.width);
  galley->y += 12;
  add_fields (galley, sheet->pupil);
}

/* Sets the words of a question, or with no galley only measures them. The question itself may be
 * `most_height` tall. */
static double
set_words (SgGalley *galley, const SgProblem *problem, SgVec at, double width, double most_height)
{
  const SgType types[] = { label_type, { 11, .most_height = most_height }, small_type };
  const char *const texts[] = { problem->label, problem->text, problem->task };
  double top = at.y;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != '\0')
      at.y += SPACING
              + (galley != NULL ? sg_galley_add_text (galley, types[i], texts[i], at, width)
                                : sg_type_get_height (types[i], texts[i], width));
  return at.y - top;
}

/* The mover's stone stands in the corner opposite the swap tile's, which is always free. */
static void
add_board (SgGalley *galley, const SgProblem *problem, SgVec at, double width, double size)
{
  const SgScene *scene = &problem->diagram.scene;
  const SgType type = { 8, FALSE, PANGO_ALIGN_CENTER };
  double unit = size / SG_INK_BOARD_SIZE;
  SgVec corner = sg_circle_centre (sg_side_opposite (scene->active));
  /* Translators: under a picture of the stone whose turn it is. There is room for one word. */
  const char *caption = C_("paper", "To move");

  at.x += (width - size) / 2;
  sg_galley_add_diagram (galley, &problem->diagram, at, size);
  if (!problem->is_about_moves)
    return;
  at = (SgVec){ at.x + size / 2 + corner.x * unit, at.y + size / 2 + corner.y * unit };
  sg_galley_add_stone (galley, scene->colours[scene->active],
                       (SgVec){ at.x - STONE_SIZE / 2, at.y - STONE_SIZE }, STONE_SIZE);
  sg_galley_add_text (galley, type, caption, (SgVec){ at.x - 0.6 * unit, at.y + 1 }, 1.2 * unit);
}

/* Two rows share a page, unless long questions would leave their boards too small. */
static void
add_row (const Sheet *sheet, SgGalley *galley, guint first, guint across, double top)
{
  double width = (galley->area.width + GAP) / across - GAP;
  double room = sg_galley_get_foot (galley) - top;
  double share = (room + GAP / 2) / (room > galley->area.width ? across : 1) - GAP / 2;
  guint end = MIN (first + across, sheet->problems->len);
  double words = 0;
  double size;

  for (guint i = first; i < end; i++)
    words = MAX (words, set_words (NULL, sheet->problems->pdata[i], SG_ORIGIN, width, room / 2));
  size = MIN (width, share - words);
  if (size < 0.8 * width)
    size = MAX (MIN (width, room - words), 1);
  if (galley->y > top && galley->y + words + size > sg_galley_get_foot (galley) + 0.01)
    add_page (sheet, galley);
  for (guint i = first; i < end; i++)
    {
      SgVec at = { (i - first) * (width + GAP), galley->y };

      set_words (galley, sheet->problems->pdata[i], at, width, room / 2);
      add_board (galley, sheet->problems->pdata[i], (SgVec){ at.x, at.y + words }, width, size);
    }
  galley->y += MAX (words + size, share) + GAP / 2;
}

static void
add_questions (const Sheet *sheet, SgGalley *galley)
{
  /* A lone question gets the whole page. */
  guint across = sheet->problems->len > 1 ? 2 : 1;
  double top;

  add_page (sheet, galley);
  top = galley->y;
  for (guint first = 0; first < sheet->problems->len; first += across)
    add_row (sheet, galley, first, across, top);
}

static void
typeset (gpointer data, SgGalley *galley)
{
  Sheet *sheet = data;
  guint n_copies = sheet->pupils != NULL ? g_strv_length (sheet->pupils) : 1;

  for (guint i = 0; i < n_copies && sheet->part != SG_PART_ANSWERS; i++)
    {
      sheet->pupil = sheet->pupils != NULL ? sheet->pupils[i] : NULL;
      add_questions (sheet, galley);
    }
  if (sheet->part != SG_PART_QUESTIONS)
    sg_answer_key_add (galley, sheet->title, sheet->problems);
}

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  g_free (sheet->title);
  g_strfreev (sheet->pupils);
  g_ptr_array_unref (sheet->problems);
  g_free (sheet);
}

static GPtrArray *
new_problems (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sg_problem_free);
}

static guint
count (guint n_questions, SgExtent extent)
{
  return extent == SG_WHOLE_WORKSHEET ? n_questions : MIN (n_questions, SG_QUESTIONS_PER_PAGE);
}

/* Takes the problems over. */
static SgPaper *
new_sheet (const char *title, GPtrArray *problems, SgExtent extent, const char *const *pupils)
{
  Sheet *sheet = g_new (Sheet, 1);
  SgPaper *paper = sg_galley_new_paper (title, typeset, sheet, free_sheet);

  *sheet = (Sheet){ sg_text_to_line (title), problems,
                    extent == SG_WHOLE_WORKSHEET ? SG_PART_ALL : SG_PART_QUESTIONS,
                    g_strdupv ((GStrv) pupils) };
  sg_paper_offer_parts (paper, &sheet->part);
  return paper;
}

SgPaper *
sg_worksheet_new (const char *title, const GPtrArray *steps, SgExtent extent)
{
  GPtrArray *problems = new_problems ();

  for (guint i = 0; i < count (steps->len, extent); i++)
    g_ptr_array_add (problems, sg_problem_new_for_step (steps->pdata[i]));
  return new_sheet (title != NULL ? title : _("Sekizgen Puzzles"), problems, extent, NULL);
}

SgPaper *
sg_worksheet_new_for_drills (SgSkill skill, guint level, guint64 seed, guint n_drills,
                             SgExtent extent)
{
  GPtrArray *problems = new_problems ();
  /* Translators: a skill such as "Follow the Path", and its level. */
  g_autofree char *title = g_strdup_printf (_("%s, Level %u"), sg_skill_get_title (skill), level);

  for (guint i = 0; i < count (n_drills, extent); i++)
    g_ptr_array_add (problems, sg_problem_new_for_drill (skill, level, seed + i, i + 1));
  return new_sheet (title, problems, extent, NULL);
}

SgPaper *
sg_worksheet_new_for_pupils (const char *title, GPtrArray *problems, const char *const *names)
{
  return new_sheet (title, g_ptr_array_ref (problems), SG_WHOLE_WORKSHEET, names);
}

SgPaper *
sg_worksheet_new_for_best_move (const SgPosition *position, SgMove best)
{
  GPtrArray *problems = new_problems ();

  g_ptr_array_add (problems, sg_problem_new_for_best_move (position, best));
  return new_sheet (_("Sekizgen Puzzle"), problems, SG_WHOLE_WORKSHEET, NULL);
}
