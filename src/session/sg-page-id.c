/* The pages' names, and the ways between them. */
#include "session/sg-page-id.h"

#include "util/sg-i18n.h"

static const struct
{
  const char *name;
  SgPageId parent;
  /* Whether Back returns to a game that it was reached from. */
  gboolean is_detour;
} pages[SG_N_PAGES] = {
  [SG_PAGE_WELCOME] = { "welcome", SG_PAGE_WELCOME },
  [SG_PAGE_SETUP] = { "setup", SG_PAGE_WELCOME, TRUE },
  [SG_PAGE_PLAY] = { "play", SG_PAGE_WELCOME },
  [SG_PAGE_LEARN] = { "learn", SG_PAGE_WELCOME },
  [SG_PAGE_LESSON] = { "lesson", SG_PAGE_LEARN, TRUE },
  [SG_PAGE_PRACTICE] = { "practice", SG_PAGE_LEARN },
  [SG_PAGE_PUZZLES] = { "puzzles", SG_PAGE_WELCOME },
  [SG_PAGE_PUZZLE] = { "puzzle", SG_PAGE_PUZZLES },
  [SG_PAGE_EXERCISES] = { "exercises", SG_PAGE_TEACHING },
  [SG_PAGE_EXERCISE] = { "exercise", SG_PAGE_EXERCISES },
  [SG_PAGE_MAKER] = { "maker", SG_PAGE_EXERCISES, TRUE },
  [SG_PAGE_PAPER] = { "paper", SG_PAGE_TEACHING },
  [SG_PAGE_REVIEW] = { "review", SG_PAGE_WELCOME, TRUE },
  [SG_PAGE_EDITOR] = { "editor", SG_PAGE_WELCOME },
  [SG_PAGE_TRIAL] = { "trial", SG_PAGE_EDITOR },
  [SG_PAGE_SEATS] = { "seats", SG_PAGE_EDITOR },
  [SG_PAGE_GAMES] = { "games", SG_PAGE_WELCOME },
  [SG_PAGE_TEACHING] = { "teaching", SG_PAGE_WELCOME },
  [SG_PAGE_PLAYERS] = { "players", SG_PAGE_TEACHING },
  [SG_PAGE_CLASSES] = { "classes", SG_PAGE_TEACHING },
  [SG_PAGE_CLASS_LIST] = { "class-list", SG_PAGE_CLASSES },
  [SG_PAGE_DRILL] = { "drill", SG_PAGE_LEARN },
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
  if (page == SG_PAGE_TEACHING || page == SG_PAGE_EDITOR)
    return TRUE;
  return page != SG_PAGE_WELCOME && sg_page_id_is_teaching (pages[page].parent);
}

SgPageId
sg_page_id_get_back (SgPageId page, SgPageId previous)
{
  if (previous == SG_PAGE_GAMES && page == SG_PAGE_REVIEW)
    return previous;
  if (previous == SG_PAGE_EDITOR && page == SG_PAGE_MAKER)
    return previous;
  return pages[page].is_detour && sg_page_id_is_game (previous) ? previous : pages[page].parent;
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
