/* A worksheet's answers. */
#include "paper/sg-answer-key.h"

#include "util/sg-i18n.h"
#include "util/sg-text.h"

#define GAP 12.0
#define LARGEST_DIAGRAM 142.0
#define TILE_SIZE 22.0

enum
{
  ACROSS = 3
};

static const SgType label_type = { 9, TRUE };
static const SgType caption_type = { 8.5 };

/* One diagram, with what stands above and below it. */
typedef struct
{
  SgDiagram diagram;
  /* An answer's first cell has one. It may be `span` cells wide. */
  const char *label;
  guint span;
  char *caption;
  SgLineMove ply;
  guint row;
  guint column;
} Cell;

typedef struct
{
  SgGalley *galley;
  const GPtrArray *problems;
  char *heading;
  /* Where a page's first row begins, and the width of a cell. */
  double top;
  double width;

  GArray *cells;
  /* Where the next cell goes. */
  guint row;
  guint column;
} Key;

void
sg_answer_key_add_legend (SgGalley *galley, const GPtrArray *problems)
{
  SgSpotSet stones[SG_N_SIDES] = { 0 };

  for (guint i = 0; i < problems->len; i++)
    SG_FOREACH_SIDE (side)
      stones[side] |= ((SgProblem *) problems->pdata[i])->diagram.scene.position.stones[side];
  sg_galley_add_legend (galley, stones, (SgVec){ 0, galley->area.height - 13 });
}

static void
end_row (Key *key)
{
  key->row += key->column > 0;
  key->column = 0;
}

static Cell *
add_cell (Key *key, const SgDiagram *diagram, char *caption)
{
  Cell cell = { *diagram, .caption = caption, .ply.turned_up = SG_NO_TILE };

  if (key->column == ACROSS)
    end_row (key);
  cell.row = key->row;
  cell.column = key->column++;
  g_array_append_val (key->cells, cell);
  return &g_array_index (key->cells, Cell, key->cells->len - 1);
}

static char *
describe (const GArray *line, guint index)
{
  const SgLineMove *ply = &g_array_index (line, SgLineMove, index);
  SgSide solver = g_array_index (line, SgLineMove, 0).position.mover;
  const char *name = sg_colour_label ((SgColour) ply->position.mover);
  guint turn = 0;

  for (guint i = 0; i <= index; i++)
    turn += g_array_index (line, SgLineMove, i).position.mover == solver;
  if (sg_move_is_pass (ply->move))
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s has no move, and passes."), name);
  if (line->len == 1)
    return g_strdup ("");
  if (ply->position.mover != solver)
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s replies."), name);
  if ((sg_position_runners (&ply->position, solver) & ~sg_spots_of (ply->move.from)) == 0
      && sg_spots_has (sg_side_finish (solver), ply->move.to))
    /* Translators: a move's number, and a colour. Attach no suffix to them. */
    return g_strdup_printf (_("Move %u: %s wins."), turn, name);
  /* Translators: a move's number, and a colour. Attach no suffix to them. */
  return g_strdup_printf (_("Move %u: %s."), turn, name);
}

static void
append_sentence (char **text, const char *sentence)
{
  if (*sentence != '\0')
    sg_take_string (text, g_strconcat (*text, **text != '\0' ? " " : "", sentence, NULL));
}

static void
list_line (Key *key, const SgProblem *problem, const GArray *line, gboolean is_first)
{
  if (line->len > 1)
    end_row (key);
  for (guint i = 0; i < line->len; i++)
    {
      const SgLineMove *ply = &g_array_index (line, SgLineMove, i);
      g_autofree char *words = describe (line, i);
      SgDiagram diagram;
      Cell *cell;

      sg_diagram_init (&diagram, &ply->position);
      sg_scene_show_move (&diagram.scene, ply->move);
      cell =
          add_cell (key, &diagram, g_strdup (i == 0 && !is_first ? _("This is right too.") : ""));
      cell->ply = *ply;
      /* A page may break before a further line, which therefore says again what it answers. */
      if (i == 0 && line->len > 1)
        {
          cell->label = problem->label;
          cell->span = ACROSS;
        }
      append_sentence (&cell->caption, words);
    }
}

static void
list_solution (Key *key, const SgProblem *problem, const SgSolution *solution)
{
  guint n_more = solution->n_left_out;
  g_autofree char *note = g_strdup_printf (
      ngettext ("%u more move is right.", "%u more moves are right.", n_more), n_more);
  char **caption;

  if (key->column + solution->lines->len > ACROSS)
    end_row (key);
  /* Only a set that was changed in its folder gets this far. */
  if (solution->lines->len == 0)
    add_cell (key, &problem->diagram, g_strdup (_("No answer could be proved.")));
  for (guint i = 0; i < solution->lines->len; i++)
    list_line (key, problem, solution->lines->pdata[i], i == 0);
  caption = &g_array_index (key->cells, Cell, key->cells->len - 1).caption;
  if (n_more > 0)
    append_sentence (caption, note);
  if (solution->may_lack_some && solution->lines->len > 0)
    append_sentence (caption, _("Other first moves may win too."));
}

static void
list_answer (Key *key, SgProblem *problem)
{
  guint first = key->cells->len;
  Cell *cell;

  if (problem->is_about_moves)
    list_solution (key, problem, sg_problem_get_solution (problem));
  else
    add_cell (key, &problem->answer, g_strdup (""));
  cell = &g_array_index (key->cells, Cell, first);
  cell->label = problem->label;
  cell->span = MIN (key->cells->len - first, ACROSS);
  /* The next answer does not share the last of several rows. */
  if (key->row > cell->row)
    end_row (key);
}

/* With no galley, these two only measure. A bit of `rotations` stands for each picture of `tile`.
 */
static double
set_tiles (SgGalley *galley, const char *words, SgTile tile, guint rotations, SgVec at,
           double width)
{
  double size = MIN (TILE_SIZE, width / 9);
  double words_width = MAX (width - __builtin_popcount (rotations) * (size + 2), 0);
  gboolean beside = sg_type_get_height (caption_type, words, words_width) <= size + 2;
  double height = sg_type_get_height (caption_type, words, beside ? words_width : width);
  SgVec tile_at = { at.x, at.y + height + 1 };

  if (rotations == 0)
    return 0;
  if (beside)
    tile_at =
        (SgVec){ at.x + MIN (sg_type_get_width (caption_type, words) + 4, words_width), at.y };
  if (galley != NULL)
    sg_galley_add_text (galley, caption_type, words,
                        (SgVec){ at.x, at.y + (beside ? MAX (size - height, 0) / 2 : 0) },
                        beside ? words_width : width);
  for (guint rotation = 0; galley != NULL && rotation < SG_N_EDGES; rotation++)
    if (rotations & 1 << rotation)
      {
        sg_galley_add_tile (galley, sg_face (tile, rotation), tile_at, size);
        tile_at.x += size + 2;
      }
  return tile_at.y + size + 2 - at.y;
}

static double
set_caption (SgGalley *galley, const Cell *cell, SgVec at, double width)
{
  const SgLineMove *ply = &cell->ply;
  double top = at.y;

  if (*cell->caption != '\0')
    at.y += galley != NULL ? sg_galley_add_text (galley, caption_type, cell->caption, at, width)
                           : sg_type_get_height (caption_type, cell->caption, width);
  /* Translators: pictures of a tile follow, turned in other ways. */
  at.y += set_tiles (galley, _("Or turned so:"), ply->position.swap_tile, ply->other_rotations, at,
                     width);
  /* Translators: a picture follows, of the face-down tile that the answer takes to be lifted. */
  at.y += set_tiles (galley, _("Say that this tile turns up:"), ply->turned_up,
                     ply->turned_up != SG_NO_TILE, at, width);
  return at.y - top;
}

/* Sets the row that begins at cell `*index`, and steps past it. With no galley it only measures. */
static double
set_row (const Key *key, SgGalley *galley, guint *index)
{
  const Cell *first = &g_array_index (key->cells, Cell, *index);
  const Cell *end = first;
  double size = MIN (key->width, LARGEST_DIAGRAM);
  double above = 0;
  double below = 0;

  for (; *index < key->cells->len && end->row == first->row; end++, (*index)++)
    if (end->label != NULL)
      above = MAX (above, sg_type_get_height (label_type, end->label, end->span * key->width) + 2);
  for (const Cell *cell = first; cell < end; cell++)
    {
      SgVec at = { cell->column * (key->width + GAP), key->galley->y };

      if (galley != NULL && cell->label != NULL)
        sg_galley_add_text (galley, label_type, cell->label, at, cell->span * key->width);
      if (galley != NULL)
        sg_galley_add_diagram (galley, &cell->diagram, (SgVec){ at.x, at.y + above }, size);
      at.y += above + size + 2;
      below = MAX (below, set_caption (galley, cell, at, key->width));
    }
  return above + size + 2 + below;
}

static void
add_page (Key *key)
{
  SgGalley *galley = key->galley;
  const SgType type = { 13, TRUE, .most_height = 40 };

  sg_galley_add_numbered_page (galley);
  sg_answer_key_add_legend (galley, key->problems);
  galley->y = sg_galley_add_text (galley, type, key->heading, SG_ORIGIN, galley->area.width) + 8;
  key->top = galley->y;
}

/* An answer's rows stay on one page, if one holds them. */
static void
set_rows (Key *key)
{
  SgGalley *galley = key->galley;
  double foot = sg_galley_get_foot (galley);

  for (guint index = 0; index < key->cells->len;)
    {
      guint next = index;
      double height = set_row (key, NULL, &next);
      double whole = height;

      while (next < key->cells->len && g_array_index (key->cells, Cell, next).label == NULL)
        whole += GAP + set_row (key, NULL, &next);
      if (galley->y > key->top && galley->y + (key->top + whole <= foot ? whole : height) > foot)
        add_page (key);
      if (galley->y > key->top && g_array_index (key->cells, Cell, index).label != NULL)
        sg_galley_add_rule (galley, (SgVec){ 0, galley->y - GAP / 2 }, galley->area.width);
      galley->y += set_row (key, galley, &index) + GAP;
    }
}

static void
clear_cell (gpointer cell)
{
  g_free (((Cell *) cell)->caption);
}

void
sg_answer_key_add (SgGalley *galley, const char *title, const GPtrArray *problems)
{
  g_autofree char *isolated = sg_isolate (title);
  /* Translators: %s is a worksheet's title. */
  g_autofree char *heading = g_strdup_printf (_("Answers: %s"), isolated);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  Key key = { galley, problems, heading, 0, (galley->area.width + GAP) / ACROSS - GAP, cells };

  g_array_set_clear_func (cells, clear_cell);
  for (guint i = 0; i < problems->len; i++)
    list_answer (&key, problems->pdata[i]);
  add_page (&key);
  set_rows (&key);
}
