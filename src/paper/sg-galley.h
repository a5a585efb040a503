/* Pages of text and diagrams, set from the top down. Whoever sets them need not paint. */
#pragma once

#include "paper/sg-ink.h"
#include "paper/sg-paper.h"
#include "paper/sg-type.h"

typedef struct
{
  SgArea area;
  /* Where the next thing goes on the last page. The caller moves it down. */
  double y;

  /* Private: an array of pieces for each page. */
  GPtrArray *pages;
} SgGalley;

/* Fills a galley that has no page yet. */
typedef void (*SgTypesetFunc) (gpointer data, SgGalley *galley);

/* A paper that is set anew for each area. `free` may be NULL. */
SgPaper *sg_galley_new_paper (const char *title, SgTypesetFunc typeset, gpointer data,
                              GDestroyNotify free);

void sg_galley_add_page (SgGalley *self);
void sg_galley_clear (SgGalley *self);

/* Adds a page with its number at the foot. Its text ends at sg_galley_get_foot(). */
void sg_galley_add_numbered_page (SgGalley *self);
double sg_galley_get_foot (const SgGalley *self);

/* The rest put things on the last page, by their top left corners. Text gives its height. */
double sg_galley_add_text (SgGalley *self, SgType type, const char *text, SgVec at, double width);
void sg_galley_add_rule (SgGalley *self, SgVec at, double width);
void sg_galley_add_tile (SgGalley *self, SgFace face, SgVec at, double size);
void sg_galley_add_stone (SgGalley *self, SgColour colour, SgVec at, double size);
void sg_galley_add_diagram (SgGalley *self, const SgDiagram *diagram, SgVec at, double size);

/* A framed part of a diagram: `across` tiles wide, around `centre`. */
void sg_galley_add_detail (SgGalley *self, const SgDiagram *diagram, SgVec centre, double across,
                           SgVec at, SgArea size);

/* A line that says which stone is which colour, for each side that has any. */
void sg_galley_add_legend (SgGalley *self, const SgSpotSet stones[SG_N_SIDES], SgVec at);
