/* The one way in to players, classes and a teacher's tools. */
#include "activities/setup/sg-new-game.h"
#include "ui/pages/sg-entry.h"

G_DECLARE_FINAL_TYPE (SgTeachingPage, sg_teaching_page, SG, TEACHING_PAGE, SgPage)

struct _SgTeachingPage
{
  SgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SgTeachingPage, sg_teaching_page, SG_TYPE_PAGE)

/* A row without an action begins a group. */
static const SgEntry entries[] = {
  { .title = N_("Pupils") },
  { "sg-together-symbolic", N_("Players"), N_("Give everyone their own stars and games"),
    "win.page::roster" },
  { "sg-class-symbolic", N_("Classes"), N_("Add a class list, and see who has done what"),
    "win.page::classes" },

  { .title = N_("In the Lesson") },
  { "document-edit-symbolic", N_("Pen"), N_("Draw on every board to explain"), "app.pen" },
  { "sg-cup-symbolic", N_("Tournaments"), N_("Pair a class for rounds, and print certificates"),
    "win.page::tournaments" },
  { "sg-stopwatch-symbolic", N_("Timed Game"), N_("Seat pupils for a game against the clock"),
    "page.timed" },
  { "sg-octagon-symbolic", N_("Position Editor"), N_("Copy a real board, or invent one"),
    "win.page::editor" },
  { "sg-question-symbolic", N_("Exercises"), N_("Ask your own questions"),
    "win.page::exercises" },
  { "printer-symbolic", N_("Paper"), N_("Rules, a game to cut out, and worksheets"),
    "win.page::paper" },

  { .title = N_("Records") },
  { "sg-stick-symbolic", N_("Backups"),
    N_("Keep everything safe, or carry it to another computer"), "win.page::backups" },
  { "user-trash-symbolic", N_("Bin"), N_("Bring back what was deleted"), "win.page::bin" },
  { "sg-lock-symbolic", N_("Lock"), N_("Keep pupils out of the records with a PIN"),
    "win.page::lock" },
};

static void
sg_teaching_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction timed = SG_ACTION ("timed", sg_new_game_offer_timed, NULL);
  GtkBox *column = sg_page_add_entries (page);
  AdwPreferencesGroup *group = NULL;

  sg_page_add_actions (page, session, NULL, &timed, 1);
  sg_page_set_title (page, _("Players and Teaching"));
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].action == NULL)
      group = sg_entries_add_group (column, _(entries[i].title));
    else
      sg_group_add_entry (group, &entries[i]);
  sg_page_set_first_focus (page, sg_widget_find (GTK_WIDGET (column), ADW_TYPE_ACTION_ROW));
}

static void
sg_teaching_page_class_init (SgTeachingPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_teaching_page_bind;
}

static void
sg_teaching_page_init (SgTeachingPage *self)
{
}
