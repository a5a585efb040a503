/* The pages' names, and the ways between them. */
#include "session/sg-page-id.h"

#include "util/sg-i18n.h"

/* Where Back leads. */
typedef enum
{
  TO_PARENT,
  /* To a game that it was reached from, or else to the parent. */
  TO_GAME,
  /* To wherever it was reached from, however far one has gone from it since. */
  TO_ORIGIN,
} Return;

static const struct
{
  const char *name;
  SgPageId parent;
  Return back;
} pages[SG_N_PAGES] = {
  [SG_PAGE_WELCOME] = { "welcome", SG_PAGE_WELCOME },
  [SG_PAGE_SETUP] = { "setup", SG_PAGE_WELCOME, TO_GAME },
  [SG_PAGE_PLAY] = { "play", SG_PAGE_WELCOME },
  [SG_PAGE_LEARN] = { "learn", SG_PAGE_WELCOME },
  [SG_PAGE_LESSON] = { "lesson", SG_PAGE_LEARN, TO_GAME },
  [SG_PAGE_PRACTICE] = { "practice", SG_PAGE_LEARN },
  [SG_PAGE_PUZZLES] = { "puzzles", SG_PAGE_WELCOME },
  [SG_PAGE_PUZZLE] = { "puzzle", SG_PAGE_PUZZLES },
  [SG_PAGE_EXERCISES] = { "exercises", SG_PAGE_TEACHING, TO_ORIGIN },
  [SG_PAGE_EXERCISE] = { "exercise", SG_PAGE_EXERCISES },
  [SG_PAGE_MAKER] = { "maker", SG_PAGE_EXERCISES, TO_ORIGIN },
  [SG_PAGE_PAPER] = { "paper", SG_PAGE_TEACHING },
  [SG_PAGE_REVIEW] = { "review", SG_PAGE_WELCOME, TO_GAME },
  [SG_PAGE_EDITOR] = { "editor", SG_PAGE_TEACHING, TO_ORIGIN },
  [SG_PAGE_TRIAL] = { "trial", SG_PAGE_EDITOR },
  [SG_PAGE_SEATS] = { "seats", SG_PAGE_EDITOR },
  [SG_PAGE_GAMES] = { "games", SG_PAGE_WELCOME },
  [SG_PAGE_TEACHING] = { "teaching", SG_PAGE_WELCOME, TO_ORIGIN },
  [SG_PAGE_PLAYERS] = { "players", SG_PAGE_TEACHING, TO_ORIGIN },
  [SG_PAGE_CLASSES] = { "classes", SG_PAGE_TEACHING },
  [SG_PAGE_CLASS_LIST] = { "class-list", SG_PAGE_CLASSES },
  [SG_PAGE_DRILL] = { "drill", SG_PAGE_LEARN },
  [SG_PAGE_BACKUPS] = { "backups", SG_PAGE_TEACHING },
  [SG_PAGE_BIN] = { "bin", SG_PAGE_TEACHING },
};

const char *
sg_page_id_to_name (SgPageId page)
{
  g_return_val_if_fail (page < SG_N_PAGES, NULL);

  return pages[page].name;
}

SgPageId
sg_page_id_from_name (const char *name)
{
  SgPageId page = SG_PAGE_WELCOME;

  while (page < SG_N_PAGES && !g_str_equal (name, pages[page].name))
    page++;
  return page;
}

gboolean
sg_page_id_is_teaching (SgPageId page)
{
  if (page == SG_PAGE_TEACHING)
    return TRUE;
  return page != SG_PAGE_WELCOME && sg_page_id_is_teaching (pages[page].parent);
}

static SgPageId
find_back (const SgWayBack *self, SgPageId page, SgPageId previous)
{
  if (pages[page].back == TO_ORIGIN)
    return self->origins[page];
  if (previous == SG_PAGE_GAMES && page == SG_PAGE_REVIEW)
    return previous;
  return pages[page].back == TO_GAME && sg_page_id_is_game (previous) ? previous
                                                                      : pages[page].parent;
}

SgPageId
sg_way_back_find (const SgWayBack *self, SgPageId shown)
{
  return find_back (self, shown, self->previous);
}

/* One step further back from `page`, which lies on the way back from `shown`. */
static SgPageId
step_back (const SgWayBack *self, SgPageId shown, SgPageId page)
{
  return find_back (self, page, page == shown ? self->previous : SG_PAGE_WELCOME);
}

/* Some pages are made for one visit. The page for teaching stands above its own, and the maker is
 * done with once its exercise is in the list. */
static gboolean
can_return (SgPageId page, SgPageId origin)
{
  if (page == SG_PAGE_TEACHING && sg_page_id_is_teaching (origin))
    return FALSE;
  return origin != SG_PAGE_REVIEW && origin != SG_PAGE_CLASS_LIST && origin != SG_PAGE_TRIAL
         && origin != SG_PAGE_SEATS && !(page == SG_PAGE_EXERCISES && origin == SG_PAGE_MAKER);
}

void
sg_way_back_note (SgWayBack *self, SgPageId shown, SgPageId page)
{
  SgPageId behind = shown;
  SgPageId origin = shown;

  while (behind != SG_PAGE_WELCOME && behind != page)
    behind = step_back (self, shown, behind);
  while (!can_return (page, origin))
    origin = step_back (self, shown, origin);
  /* A page that lies on the way back keeps its origin, so Back never goes round in a circle. */
  if (behind != page)
    self->origins[page] = origin;
  self->previous = shown;
}

void
sg_way_back_forget (SgWayBack *self, SgPageId page)
{
  for (SgPageId each = 0; each < SG_N_PAGES; each++)
    if (self->origins[each] == page)
      self->origins[each] = SG_PAGE_WELCOME;
  if (self->previous == page)
    self->previous = SG_PAGE_WELCOME;
}

const char *
sg_page_id_get_back_label (SgPageId page)
{
  if (sg_page_id_is_game (page))
    return _("Back to the Game");
  if (page == SG_PAGE_GAMES)
    return _("All Games");
  if (page == SG_PAGE_LEARN)
    return _("All Lessons");
  return page == SG_PAGE_WELCOME ? _("Start Page") : _("Back");
}
