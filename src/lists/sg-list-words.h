/* What the words of a class list mean, in Turkish and in English. */
#pragma once

#include <glib.h>

/* What a column is taken for. */
typedef enum
{
  SG_ROLE_NONE,
  SG_ROLE_FULL_NAME,
  SG_ROLE_FIRST_NAME,
  SG_ROLE_SURNAME,
  SG_ROLE_NUMBER,
  SG_ROLE_CLASS,
  /* It only counts the rows. */
  SG_ROLE_COUNT,
  SG_N_ROLES
} SgRole;

static inline gboolean
sg_role_is_name (SgRole role)
{
  return role >= SG_ROLE_FULL_NAME && role <= SG_ROLE_SURNAME;
}

/* What a header says of its column. */
typedef enum
{
  SG_HEADING_FULL_NAME,
  SG_HEADING_FIRST_NAME,
  SG_HEADING_MIDDLE_NAME,
  SG_HEADING_SURNAME,
  SG_HEADING_PUPIL_NUMBER,
  /* The pupil's or the row's. */
  SG_HEADING_NUMBER,
  SG_HEADING_COUNT,
  SG_HEADING_CLASS,
  /* A class, a mark or a year of birth. */
  SG_HEADING_GRADE,
  SG_HEADING_SECTION,
  SG_HEADING_UNKNOWN
} SgHeading;

/* `cell` may be NULL. */
SgHeading sg_list_read_heading (const char *cell);

/* Whether a heading could as well be somebody's name, or stand in a pupil's row. */
gboolean sg_list_is_weak_heading (const char *cell);

gboolean sg_list_is_english_heading (const char *cell);

/* Whether it is a whole header in one cell, as it is copied from a PDF. */
gboolean sg_list_is_run_together (const char *cell);

/* The class that a title or a cell surely names, such as "5/A"; or NULL. */
char *sg_list_find_class (const char *line);

/* The same for a line that is known to be a title, which may name it in any way. */
char *sg_list_guess_class (const char *line);

/* A title without what it says of the list itself, such as its year or that it goes on. */
char *sg_list_trim_title (const char *line);

gboolean sg_list_is_club (const char *class_name);

/* Whether it is a total, a page's number, a date or a report's code. */
gboolean sg_list_is_footnote (const char *cell);

/* Whether it is the post of someone who signs a list. */
gboolean sg_list_is_post (const char *cell);

/* Whether it is either of those, or belongs to a title, and so is nobody's name. */
gboolean sg_list_is_remark (const char *cell);

/* Whether a remark could be a name with a note, as in "Ali: absent". */
gboolean sg_list_is_noted_name (const char *cell);

/* Whether it is a pupil's sex, date of birth, address or the like. */
gboolean sg_list_is_detail (const char *cell);

/* Whether it is none of these, and has a letter. `cell` may be NULL. */
gboolean sg_list_may_be_name (const char *cell);

/* Whether a row begins with a remark, such as "Teacher:", which explains the cells beside it. */
gboolean sg_list_is_labelled (const GPtrArray *cells);
