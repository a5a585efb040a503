/* All the tournaments, and the way to a new one. */
#include "activities/tournament/sg-open-tournament.h"
#include "ui/pages/sg-entry.h"

#define TOURNAMENT_KEY "sg-tournament"

G_DECLARE_FINAL_TYPE (SgTournamentsPage, sg_tournaments_page, SG, TOURNAMENTS_PAGE, SgPage)

struct _SgTournamentsPage
{
  SgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SgTournamentsPage, sg_tournaments_page, SG_TYPE_PAGE)

static void
on_activated (SgSession *session, GObject *row)
{
  SgOpenTournament *open = g_object_get_data (row, TOURNAMENT_KEY);

  if (!sg_open_tournament_is_gone (open))
    sg_open (session, "wall", open);
}

static void
sg_tournaments_page_bind (SgPage *page, SgSession *session)
{
  static const SgEntry begin = { "list-add-symbolic", N_("New Tournament"),
                                 N_("For 3 to 64 pupils, on wooden sets or on the screen"),
                                 "win.page::attendance" };
  g_autoptr (GPtrArray) all = sg_open_tournaments_list (sg_session_get_roster (session));
  GtkBox *column = sg_page_add_entries (page);
  AdwPreferencesGroup *group = sg_entries_add_group (column, NULL);

  sg_page_set_title (page, _("Tournaments"));
  sg_page_set_first_focus (page, sg_group_add_entry (group, &begin));
  group = all->len > 0 ? sg_entries_add_group (column, NULL) : NULL;
  for (guint i = 0; i < all->len; i++)
    {
      g_autofree char *title = sg_tournament_dup_label (sg_open_tournament_get (all->pdata[i]));
      g_autofree char *summary = sg_open_tournament_dup_summary (all->pdata[i]);
      GtkWidget *row = sg_group_add_row (group, "sg-cup-symbolic", title, summary);

      g_object_set_data_full (G_OBJECT (row), TOURNAMENT_KEY, g_object_ref (all->pdata[i]),
                              g_object_unref);
      sg_signal_follow (row, "activated", on_activated, session);
    }
}

static void
sg_tournaments_page_class_init (SgTournamentsPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_tournaments_page_bind;
}

static void
sg_tournaments_page_init (SgTournamentsPage *self)
{
}
