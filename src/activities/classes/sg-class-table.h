/* A class's pupils against what they have done, as it stood when the table was made. */
#pragma once

#include "learn/sg-needs.h"
#include "paper/sg-paper.h"
#include "player/sg-roster.h"

typedef enum
{
  SG_TABLE_LESSONS,
  SG_TABLE_DRILLS,
  /* The puzzles, and then each set. */
  SG_TABLE_EXERCISES,
  SG_TABLE_RESULTS,
} SgTablePart;

typedef struct
{
  SgTablePart part;
  /* Plain text, in the language in which the table was made. */
  char *title;
  /* How many steps there are to do, or 0 if the column counts something else. */
  guint most;
} SgTableColumn;

typedef struct
{
  /* 0 where there is nothing to tell. */
  guint value;
  /* Results have none. */
  SgMark mark;
} SgTableCell;

typedef struct
{
  /* The class, or a word for everyone. */
  char *title;
  /* SgPlayerInfo */
  GPtrArray *pupils;
  GArray *columns;
  /* SgTableCell, row by row. */
  GArray *cells;
} SgClassTable;

/* The title that a table would have now. */
const char *sg_class_table_find_title (SgRoster *roster);

/* Of the class at the board, or without one, of everyone. */
SgClassTable *sg_class_table_new (SgRoster *roster, SgCourse *lessons, SgCourse *puzzles,
                                  SgSets *sets);
void sg_class_table_free (SgClassTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgClassTable, sg_class_table_free)

static inline const SgTableColumn *
sg_class_table_get_column (const SgClassTable *self, guint column)
{
  return &g_array_index (self->columns, SgTableColumn, column);
}

static inline SgTableCell
sg_class_table_get_cell (const SgClassTable *self, guint row, guint column)
{
  return g_array_index (self->cells, SgTableCell, row * self->columns->len + column);
}

/* Whether a column is the first of its part. */
gboolean sg_class_table_begins_part (const SgClassTable *self, guint column);

/* Its mark's sign, and "2/5" or a number. Either may be missing. */
char *sg_class_table_dup_cell (const SgClassTable *self, guint row, guint column);

/* What the signs mean, on one line. */
char *sg_class_table_dup_key (void);

/* The row as a screen reader says it. */
char *sg_class_table_dup_sentence (const SgClassTable *self, guint row);

/* The title of a column's part; empty for its last column, which alone is too narrow for one. */
const char *sg_class_table_get_part_title (const SgClassTable *self, guint column);

/* UTF-8 with a byte-order mark. Every value is a bare number, as "2/5" would become a date, and
 * the marks follow as words, in columns of their own. */
GBytes *sg_class_table_to_csv (const SgClassTable *self);

/* Whether only such a file would have this heading, in any language. It may be NULL. */
gboolean sg_class_table_is_own_heading (const char *heading);

/* In sg-class-table-paper.c. It takes the table. */
SgPaper *sg_class_table_to_paper (SgClassTable *self);
