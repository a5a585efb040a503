/* One pupil: what they need, their wrong tries, their path and their games. */
#include "activities/needs/sg-findings-view.h"
#include "activities/needs/sg-pupil-game.h"
#include "activities/needs/sg-pupil-record.h"
#include "activities/needs/sg-replay.h"
#include "activities/needs/sg-report-rows.h"
#include "activities/players/sg-player-dialogs.h"
#include "ui/board/sg-board-picture.h"
#include "ui/board/sg-portrait.h"
#include "ui/panels/sg-stars.h"
#include "util/sg-text.h"

/* A list shows so many rows at first, and then so many more at each asking. */
enum
{
  FIRST_ROWS = 5,
  MORE_ROWS = 20
};

struct _SgPupilPage
{
  SgPage parent_instance;

  SgPortrait *portrait;
  GtkLabel *name;
  GtkLabel *standing;
  GtkWidget *edit;
  GtkBox *column;

  /* What the lists' rows are made from. */
  SgJourney *journey;
  GArray *attempts;
  GPtrArray *missed;
  GArray *game_mistakes;
  SgTally *tally;
  GPtrArray *stands;
  GArray *games;
};

SG_DEFINE_PAGE (SgPupilPage, sg_pupil_page, PUPIL_PAGE)

static SgSets *
get_sets (SgPupilPage *self)
{
  return sg_session_get_sets (sg_page_get_session (SG_PAGE (self)));
}

/* A list that grows when asked */

typedef void (*AddRow) (SgPupilPage *self, GtkListBox *list, guint index);

typedef struct
{
  SgPupilPage *page;
  AddRow add_row;
  guint n_all;
  guint n_shown;
} Section;

static void
add_rows (GtkListBox *list, Section *section, guint n)
{
  for (; n > 0 && section->n_shown < section->n_all; n--)
    section->add_row (section->page, list, section->n_shown++);
  if (section->n_shown == section->n_all)
    return;
  gtk_list_box_row_set_activatable (
      sg_report_add_row (list, NULL, _("Show More"), NULL,
                         gtk_image_new_from_icon_name ("list-add-symbolic")),
      TRUE);
}

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row, Section *section)
{
  SgPupilPage *self = section->page;
  int index = gtk_list_box_row_get_index (row);
  SgReplay *replay = g_object_get_data (G_OBJECT (row), "sg-replay");
  guint game = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "sg-game"));

  if (game != 0)
    {
      sg_pupil_game_open (sg_page_get_session (SG_PAGE (self)),
                          sg_player_get_id (sg_page_get_model (self)), game);
      return;
    }
  if (replay != NULL)
    {
      sg_open (sg_page_get_session (SG_PAGE (self)), "replay", replay);
      return;
    }
  add_rows (list, section, MORE_ROWS);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, index + 1)));
  gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
add_section (SgPupilPage *self, const char *heading, guint n_rows, AddRow add_row)
{
  GtkListBox *list;
  Section *section;

  if (n_rows == 0)
    return;
  list = sg_report_add_list (self->column, heading);
  section = g_memdup2 (&(Section){ self, add_row, n_rows }, sizeof (Section));
  g_object_set_data_full (G_OBJECT (list), "sg-section", section, g_free);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), section);
  add_rows (list, section, FIRST_ROWS);
}

/* The rows */

static void
add_replay (SgPupilPage *self, GtkListBox *list, const SgPastAttempt *attempt)
{
  SgReplay *replay = sg_replay_new (sg_page_get_model (self), attempt, get_sets (self));
  g_autofree char *summary = sg_past_attempt_dup_summary (attempt);
  g_autofree char *title = NULL;
  GtkListBoxRow *row;

  if (replay == NULL)
    {
      sg_report_add_row (list, NULL, _("A task that has since been changed or deleted"), summary,
                         NULL);
      return;
    }
  g_object_get (replay, attempt->kind == SG_KIND_GAME_MISTAKE ? "answer" : "title", &title, NULL);
  row = sg_report_add_row (list, NULL, title, summary,
                           gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (row, TRUE);
  g_object_set_data_full (G_OBJECT (row), "sg-replay", replay, g_object_unref);
}

static void
add_attempt (SgPupilPage *self, GtkListBox *list, guint index)
{
  add_replay (self, list, self->missed->pdata[index]);
}

static void
add_game_mistake (SgPupilPage *self, GtkListBox *list, guint index)
{
  add_replay (
      self, list,
      &g_array_index (self->game_mistakes, SgPastAttempt, self->game_mistakes->len - 1 - index));
}

static void
add_stand (SgPupilPage *self, GtkListBox *list, guint index)
{
  const SgStand *stand = self->stands->pdata[index];
  g_autofree char *sentence = sg_stand_dup_sentence (stand);
  gboolean is_next = self->tally->next < self->tally->stands->len
                     && stand == sg_tally_get (self->tally, self->tally->next);
  /* Translators: one of the twelve parts of the path. */
  g_autofree char *stage = g_strdup_printf (_("Stage %u"), stand->station->stage);
  const char *detail = is_next ? _("Next on the path") : stand->station->stage > 0 ? stage : NULL;
  g_autofree char *label = sg_join_sentences ((const char *[]){ sentence, detail }, 2);

  sg_widget_set_label (
      GTK_WIDGET (sg_report_add_row (list, NULL, sg_station_get_title (stand->station), detail,
                                     sg_stars_new (stand->stars))),
      label);
}

static void
add_game (SgPupilPage *self, GtkListBox *list, guint index)
{
  g_autoptr (SgKeptGame) game = sg_library_describe (
      sg_player_get_library (sg_page_get_model (self)), g_array_index (self->games, guint, index));
  g_autofree char *name = NULL;
  g_autofree char *state = NULL;
  g_autofree char *date = NULL;
  g_autofree char *detail = NULL;
  const SgGameSummary *summary;
  GtkListBoxRow *row;

  if (game == NULL)
    {
      sg_report_add_row (list, NULL, _("A game that could not be read"), NULL, NULL);
      return;
    }
  summary = sg_kept_game_get_summary (game);
  g_object_get (game, "name", &name, "state", &state, "date", &date, NULL);
  detail = sg_join_sentences ((const char *[]){ state, date }, 2);
  row =
      sg_report_add_row (list, sg_board_picture_new (&summary->position, summary->players.colours),
                         name, detail, gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (row, TRUE);
  g_object_set_data (G_OBJECT (row), "sg-game", GUINT_TO_POINTER (sg_kept_game_get_number (game)));
}

/* The page */

static void
forget (SgPupilPage *self)
{
  g_clear_pointer (&self->attempts, g_array_unref);
  g_clear_pointer (&self->missed, g_ptr_array_unref);
  g_clear_pointer (&self->game_mistakes, g_array_unref);
  g_clear_pointer (&self->tally, sg_tally_free);
  g_clear_pointer (&self->stands, g_ptr_array_unref);
  g_clear_pointer (&self->games, g_array_unref);
}

/* The path is listed from the furthest station back, without those that lie untouched ahead. */
static void
read_record (SgPupilPage *self, SgPlayer *pupil)
{
  const SgLearner *learner = sg_session_get_learner (sg_page_get_session (SG_PAGE (self)));

  forget (self);
  self->attempts = sg_player_list_attempts (pupil);
  self->missed = sg_pupil_record_list_missed (self->attempts);
  self->game_mistakes = sg_player_list_game_mistakes (pupil);
  self->games = sg_library_list (sg_player_get_library (pupil));
  self->tally = sg_tally_new (pupil, self->journey, sg_course_map_get_course (learner->puzzles),
                              get_sets (self));
  self->stands = g_ptr_array_new ();
  for (guint i = self->tally->stands->len; i-- > 0;)
    if (i <= self->tally->next || sg_tally_get (self->tally, i)->stars.done != 0)
      g_ptr_array_add (self->stands, (gpointer) sg_tally_get (self->tally, i));
}

static void
show_head (SgPupilPage *self, SgPlayer *pupil)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (sg_player_get_info (pupil));
  guint n = self->tally->n_stars;
  g_autofree char *name = sg_player_info_dup_label (sg_player_get_info (pupil));
  g_autofree char *class_name = sg_excerpt (fields->class_name);
  g_autofree char *stars = sg_player_has_begun (pupil)
                               ? g_strdup_printf (ngettext ("%u star", "%u stars", n), n)
                               : g_strdup (sg_mark_get_words (SG_MARK_NOT_BEGUN));
  g_autofree char *standing = g_strjoin (" · ", class_name, stars, NULL);

  sg_portrait_set_art (self->portrait, sg_player_info_get_art (sg_player_get_info (pupil)));
  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->standing, *fields->class_name != '\0' ? standing : stars);
}

static void
update (SgPupilPage *self)
{
  SgPlayer *pupil = sg_page_get_model (self);
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_autoptr (GPtrArray) findings = NULL;

  sg_widget_remove_children (GTK_WIDGET (self->column));
  if (sg_player_get_info (pupil) == NULL)
    return;
  g_ptr_array_add (alone, sg_player_get_info (pupil));
  findings = sg_findings_list (sg_session_get_roster (sg_page_get_session (SG_PAGE (self))), alone,
                               get_sets (self));
  read_record (self, pupil);
  show_head (self, pupil);
  sg_findings_view_fill (self->column, findings, FALSE);
  add_section (self, _("Wrong Tries"), self->missed->len, add_attempt);
  add_section (self, _("Wrong Tries in Games"), self->game_mistakes->len, add_game_mistake);
  add_section (self, _("The Path"), self->stands->len, add_stand);
  add_section (self, _("Games"), self->games->len, add_game);
}

static void
edit (SgPage *self)
{
  sg_show_edit_player (sg_page_get_window (self), sg_page_get_session (self),
                       sg_player_get_id (sg_page_get_model (self)));
}

static void
on_store_changed (SgPupilPage *self, SgTopics topics)
{
  if ((topics & (SG_TOPIC_PROGRESS | SG_TOPIC_GAMES)) != 0)
    update (self);
}

static void
sg_pupil_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction edit_action = SG_ACTION ("edit", edit, NULL);
  SgPupilPage *self = SG_PUPIL_PAGE (page);

  self->journey = sg_object_own (self, g_object_ref (sg_session_get_learner (session)->journey));
  sg_page_add_actions (page, self, NULL, &edit_action, 1);
  sg_signal_follow (sg_session_get_roster (session), "changed", update, self);
  sg_signal_follow (sg_session_get_store (session), "changed", on_store_changed, self);
  sg_page_set_first_focus (page, self->edit);
  update (self);
}

static void
sg_pupil_page_finalize (GObject *object)
{
  forget (SG_PUPIL_PAGE (object));
  G_OBJECT_CLASS (sg_pupil_page_parent_class)->finalize (object);
}

static void
sg_pupil_page_class_init (SgPupilPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_pupil_page_finalize;
  SG_PAGE_CLASS (klass)->bind = sg_pupil_page_bind;
  g_type_ensure (SG_TYPE_PORTRAIT);
  sg_class_set_template (klass, "activities/needs/sg-pupil-page.ui");
  SG_BIND_CHILDREN (klass, SgPupilPage, portrait, name, standing, edit, column);
}
