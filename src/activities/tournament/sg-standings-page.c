/* The standings, with the reason for each tie that is broken; and all that leaves the program. */
#include "activities/tournament/sg-certificates.h"
#include "activities/tournament/sg-standings.h"
#include "activities/tournament/sg-tournament-paper.h"
#include "activities/tournament/sg-wall.h"
#include "session/sg-saving.h"
#include "ui/board/sg-portrait.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-entry.h"
#include "ui/widgets/sg-wrap-box.h"

struct _SgStandingsPage
{
  SgPage parent_instance;

  GtkListBox *ranks;
  GtkListBox *measures;
  GtkWidget *print;
};

SG_DEFINE_PAGE (SgStandingsPage, sg_standings_page, STANDINGS_PAGE)

static GtkWidget *
make_figure (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

/* `detail` may be NULL. The row is there for the keyboard to scroll by, and for a screen reader. */
static GtkBox *
add_row (GtkListBox *list, const char *title, const char *detail, const char *said)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  g_autofree char *sentence = g_strjoin (". ", said, detail, NULL);

  gtk_box_append (box, sg_entry_texts_new (title, detail));
  sg_widget_set_label (row, sentence);
  gtk_list_box_append (list, row);
  return box;
}

static void
add_rank (SgStandingsPage *self, const SgStandings *standings, guint index)
{
  const SgRank *rank = &standings->ranks[index];
  SgPlayerInfo *info = sg_open_tournament_find_player (standings->open, rank->player);
  g_autofree char *name = sg_open_tournament_dup_name (standings->open, rank->player);
  g_autofree char *reason = sg_standings_dup_reason (standings, index);
  g_autofree char *place = g_strdup_printf ("%u.", rank->place);
  g_autofree char *points = sg_rank_dup_points (rank);
  g_autofree char *said = g_strdup_printf ("%s %s, %s", place, name, points);
  GtkBox *row = add_row (self->ranks, name, reason, said);
  GtkWidget *portrait = sg_portrait_new (0);

  sg_portrait_set_art (SG_PORTRAIT (portrait), info != NULL ? sg_player_info_get_art (info) : NULL);
  gtk_box_prepend (row, portrait);
  gtk_box_prepend (row, make_figure (place, "place"));
  gtk_box_append (row, make_figure (points, "points"));
}

static void
empty (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
show_standings (SgStandingsPage *self, SgOpenTournament *open)
{
  g_autoptr (SgStandings) standings = sg_standings_new (open);
  g_autofree char *heading = sg_standings_dup_heading (standings);
  const SgMeasure *measures = sg_system_get_measures (standings->system);

  sg_page_set_title (SG_PAGE (self), heading);
  empty (self->ranks);
  empty (self->measures);
  for (guint i = 0; i < standings->table->n_players; i++)
    add_rank (self, standings, i);
  for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
    add_row (self->measures, sg_measure_get_name (measures[i]), sg_measure_explain (measures[i]),
             sg_measure_get_name (measures[i]));
}

static SgOpenTournament *
get_tournament (gpointer self)
{
  return sg_wall_get_tournament (sg_page_get_model (self));
}

static void
print (SgPage *self)
{
  sg_print_in_language (sg_page_get_window (self), _("Print the Standings"),
                        (SgPaperMaker) sg_standings_to_paper, get_tournament (self));
}

static void
print_certificates (SgPage *self)
{
  sg_print_in_language (sg_page_get_window (self), _("Print the Certificates"),
                        (SgPaperMaker) sg_certificates_to_paper, get_tournament (self));
}

static void
on_file_chosen (GtkWindow *parent, GFile *file, gpointer self)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *plain = g_ascii_strdown (name, -1);
  g_autoptr (GBytes) bytes = sg_open_tournament_export (
      get_tournament (self), g_str_has_suffix (plain, ".csv") ? *C_("CSV separator", ",") : '\t');

  sg_save_bytes (sg_page_get_session (self), bytes, file, _("Table saved"),
                 _("Could Not Save the Table"));
}

static void
save_as (SgPage *self, const char *const *endings)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  const char *title = sg_open_tournament_get (get_tournament (self))->title;
  g_autofree char *base = sg_title_to_basename (title);
  g_autofree char *name = g_strconcat (base, " ", _("Tournament"), endings[0], NULL);

  gtk_file_filter_set_name (filter, _("Crosstables"));
  gtk_file_filter_add_suffix (filter, endings[0] + 1);
  sg_choose_file (sg_page_get_window (self),
                  &(SgFileQuestion){ _("Export the Crosstable"), filter, name, NULL, endings },
                  on_file_chosen, g_object_ref (self), g_object_unref);
}

static void
save_csv (SgPage *self)
{
  static const char *const endings[] = { ".csv", ".tsv", NULL };

  save_as (self, endings);
}

static void
save_tsv (SgPage *self)
{
  static const char *const endings[] = { ".tsv", ".csv", NULL };

  save_as (self, endings);
}

static void
sg_standings_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_LOCKED_ACTION ("print", print, NULL),
    SG_LOCKED_ACTION ("certificates", print_certificates, "over"),
    SG_LOCKED_ACTION ("save-csv", save_csv, NULL),
    SG_LOCKED_ACTION ("save-tsv", save_tsv, NULL),
  };
  SgStandingsPage *self = SG_STANDINGS_PAGE (page);

  sg_page_add_actions (page, self, sg_page_get_model (page), actions, G_N_ELEMENTS (actions));
  sg_signal_follow (get_tournament (page), "changed", show_standings, self);
  show_standings (self, get_tournament (page));
  sg_page_set_first_focus (page, self->print);
}

static void
sg_standings_page_class_init (SgStandingsPageClass *klass)
{
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_standings_page_bind;
  sg_class_set_template (klass, "activities/tournament/sg-standings-page.ui");
  SG_BIND_CHILDREN (klass, SgStandingsPage, ranks, measures, print);
}
