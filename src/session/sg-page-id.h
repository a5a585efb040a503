/* The program's pages. Their names are stored, and taken by the "page" action. */
#pragma once

#include <glib.h>

typedef enum
{
  SG_PAGE_WELCOME,
  SG_PAGE_SETUP,
  SG_PAGE_PLAY,
  SG_PAGE_LEARN,
  SG_PAGE_LESSON,
  SG_PAGE_PRACTICE,
  SG_PAGE_PUZZLES,
  SG_PAGE_PUZZLE,
  SG_PAGE_EXERCISES,
  SG_PAGE_EXERCISE,
  SG_PAGE_MAKER,
  SG_PAGE_PAPER,
  SG_PAGE_REVIEW,
  SG_PAGE_EDITOR,
  SG_PAGE_TRIAL,
  SG_PAGE_SEATS,
  SG_PAGE_GAMES,
  SG_PAGE_TEACHING,
  SG_PAGE_PLAYERS,
  SG_PAGE_CLASSES,
  SG_PAGE_CLASS_LIST,
  SG_PAGE_DRILL,
  SG_PAGE_BACKUPS,
  SG_PAGE_BIN,
  SG_N_PAGES
} SgPageId;

const char *sg_page_id_to_name (SgPageId page);

/* SG_N_PAGES if no page has the name. */
SgPageId sg_page_id_from_name (const char *name);

static inline gboolean
sg_page_id_is_game (SgPageId page)
{
  return page == SG_PAGE_PLAY || page == SG_PAGE_PRACTICE;
}

/* The position editor, and the two pages that show its position. */
static inline gboolean
sg_page_id_is_editing (SgPageId page)
{
  return page == SG_PAGE_EDITOR || page == SG_PAGE_TRIAL || page == SG_PAGE_SEATS;
}

/* Whether it matters there who is playing. */
static inline gboolean
sg_page_id_is_personal (SgPageId page)
{
  return page != SG_PAGE_TEACHING && page != SG_PAGE_PLAYERS && page != SG_PAGE_CLASSES
         && page != SG_PAGE_CLASS_LIST && page != SG_PAGE_BACKUPS && page != SG_PAGE_BIN
         && !sg_page_id_is_editing (page);
}

/* Whether it is the page for teaching, or one to which that leads. */
gboolean sg_page_id_is_teaching (SgPageId page);

/* The way back. It begins as zeros. */
typedef struct
{
  SgPageId previous;
  SgPageId origins[SG_N_PAGES];
} SgWayBack;

/* Notes a step from the shown page to another. */
void sg_way_back_note (SgWayBack *self, SgPageId shown, SgPageId page);
SgPageId sg_way_back_find (const SgWayBack *self, SgPageId shown);

/* Back leads to the start page in place of one that can no longer be shown. */
void sg_way_back_forget (SgWayBack *self, SgPageId page);

/* What Back is called when it leads to `page`, translated. */
const char *sg_page_id_get_back_label (SgPageId page);
