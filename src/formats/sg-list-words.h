/* What the words of a class list mean, in Turkish and in English. */
#pragma once

#include <glib.h>

/* Of two headers for one thing, the earlier kind is the surer. */
typedef enum
{
  SG_COLUMN_FULL_NAME,
  SG_COLUMN_NAME,
  SG_COLUMN_MIDDLE_NAME,
  SG_COLUMN_SURNAME,
  SG_COLUMN_PUPIL_NUMBER,
  SG_COLUMN_NUMBER,
  /* It only counts the rows. */
  SG_COLUMN_ROW,
  SG_COLUMN_CLASS,
  SG_COLUMN_SECTION,
  SG_N_COLUMNS
} SgColumn;

/* SG_N_COLUMNS for any other text. */
SgColumn sg_list_read_header (const char *cell);

/* The class that a title or a cell names, such as "5/A"; or NULL. */
char *sg_list_find_class (const char *cell);

/* Whether it belongs to a title or a footer, and so is nobody's name. */
gboolean sg_list_is_remark (const char *cell);

/* Whether it is a pupil's sex, date of birth, address or the like. */
gboolean sg_list_is_detail (const char *cell);
