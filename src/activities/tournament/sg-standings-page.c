/* The standings, with the reason for each tie that is broken; and all that leaves the program. */
#include "activities/tournament/sg-certificates.h"
#include "activities/tournament/sg-fitted-grid.h"
#include "activities/tournament/sg-standings.h"
#include "activities/tournament/sg-tournament-paper.h"
#include "activities/tournament/sg-wall.h"
#include "session/sg-saving.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-page.h"
#include "ui/widgets/sg-wrap-box.h"

#define PLAYER_KEY "sg-player"

struct _SgStandingsPage
{
  SgPage parent_instance;

  GtkWidget *ranks;
  GtkWidget *print;
};

SG_DEFINE_PAGE (SgStandingsPage, sg_standings_page, STANDINGS_PAGE)

static SgOpenTournament *
get_tournament (gpointer self)
{
  return sg_wall_get_tournament (sg_page_get_model (self));
}

static GtkWidget *
make_text (const char *text, int n_chars, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", n_chars, "xalign", 0.0, "yalign",
                       0.0, "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

static void
tell (SgPage *self, const char *heading, const char *text)
{
  GtkWidget *form;

  if (sg_window_has_dialog (sg_page_get_window (self)))
    return;
  form = sg_scroller_new (make_text (text, 70, "told"));
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (form), 340);
  sg_dialog_set_close_label (sg_ask_with_form (sg_page_get_window (self), heading, "", form, NULL),
                             _("_Close"));
}

static void
tell_rounds (SgPage *self, GObject *card)
{
  guint player = GPOINTER_TO_UINT (g_object_get_data (card, PLAYER_KEY));
  g_autoptr (SgStandings) standings = sg_standings_new (get_tournament (self));
  g_autofree char *name = sg_standings_dup_name (standings, player);
  g_autofree char *rounds = sg_standings_dup_rounds (standings, player);

  tell (self, name, rounds);
}

static void
tell_measures (SgPage *self)
{
  const SgMeasure *measures =
      sg_system_get_measures (sg_open_tournament_get (get_tournament (self))->system);
  g_autoptr (GString) text = g_string_new (_("Tap a name to see that player’s rounds."));

  for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
    g_string_append_printf (text, "\n\n%u. %s: %s", i + 1, sg_measure_get_name (measures[i]),
                            sg_measure_explain (measures[i]));
  tell (self, _("What Decides, in This Order"), text->str);
}

static GtkWidget *
make_figure (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
make_card (const SgStandings *standings, guint index)
{
  const SgRank *rank = &standings->ranks[index];
  g_autofree char *name = sg_standings_dup_name (standings, rank->player);
  g_autofree char *reason = sg_standings_dup_reason (standings, index);
  g_autofree char *place = g_strdup_printf ("%u.", rank->place);
  g_autofree char *figure = sg_quarters_to_string (rank->quarters[SG_MEASURE_POINTS]);
  g_autofree char *points = sg_rank_dup_points (rank);
  g_autofree char *said = g_strdup_printf ("%s %s, %s", place, name, points);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", row, NULL);

  gtk_box_append (texts, make_text (name, 26, "name"));
  if (reason != NULL)
    gtk_box_append (texts, make_text (reason, 42, "note"));
  gtk_box_append (row, make_figure (place, "place"));
  gtk_box_append (row, sg_middle_new (GTK_WIDGET (texts)));
  gtk_box_append (row, make_figure (figure, "points"));
  sg_widget_set_css_class (card, "first", rank->place == 1);
  sg_widget_set_label (card, said);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reason != NULL ? reason : "", -1);
  g_object_set_data (G_OBJECT (card), PLAYER_KEY, GUINT_TO_POINTER (rank->player));
  return card;
}

static void
show_standings (SgStandingsPage *self, SgOpenTournament *open)
{
  g_autoptr (SgStandings) standings = sg_standings_new (open);
  g_autofree char *heading = sg_standings_dup_heading (standings);

  sg_page_set_title (SG_PAGE (self), heading);
  sg_widget_remove_children (self->ranks);
  for (guint i = 0; i < standings->table->n_players; i++)
    {
      GtkWidget *card = make_card (standings, i);

      sg_signal_follow (card, "clicked", tell_rounds, self);
      gtk_widget_set_parent (card, self->ranks);
    }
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
  g_autoptr (SgStandings) standings = sg_standings_new (get_tournament (self));
  g_autoptr (GBytes) bytes = g_str_has_suffix (plain, ".csv")
                                 ? sg_standings_to_csv (standings)
                                 : sg_standings_to_crosstable (standings);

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
    SG_ACTION ("measures", tell_measures, NULL),
    SG_LOCKED_ACTION ("print", print, NULL),
    SG_LOCKED_ACTION ("certificates", print_certificates, "over"),
    SG_LOCKED_ACTION ("save-csv", save_csv, NULL),
    SG_LOCKED_ACTION ("save-tsv", save_tsv, NULL),
  };
  SgStandingsPage *self = SG_STANDINGS_PAGE (page);

  sg_page_add_actions (page, self, sg_page_get_model (page), actions, G_N_ELEMENTS (actions));
  sg_page_offer_lock (page);
  sg_signal_follow (get_tournament (page), "changed", show_standings, self);
  show_standings (self, get_tournament (page));
  sg_page_set_first_focus (page, self->print);
}

static void
sg_standings_page_class_init (SgStandingsPageClass *klass)
{
  g_type_ensure (SG_TYPE_FITTED_GRID);
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_standings_page_bind;
  sg_class_set_template (klass, "activities/tournament/sg-standings-page.ui");
  SG_BIND_CHILDREN (klass, SgStandingsPage, ranks, print);
}
