/* The choices of a seat, and of who plays again. A choice's event withdraws the dialog. */
#include "activities/play/sg-seat-dialog.h"

#include "activities/play/sg-game-dialogs.h"
#include "activities/play/sg-play.h"
#include "formats/sg-names.h"
#include "game/sg-rematch.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/panels/sg-animal-grid.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-language-choices.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"
#include "util/sg-object.h"
#include "util/sg-text.h"
#include "words/sg-words-table.h"

typedef struct
{
  SgGameHistory *history;
  SgSide side;
  SgActivity *play;
  /* It holds the present step. */
  GtkBox *box;
  GtkEditable *name;
  GtkWidget *languages;
} Form;

static SgGame *
get_game (const Form *form)
{
  return sg_game_history_get_game (form->history);
}

static GtkWidget *
add_labelled (Form *form, const char *label, void (*clicked) (Form *form))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_label_set_justify (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                         GTK_JUSTIFY_CENTER);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_MIDDLE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), form);
  gtk_box_append (form->box, button);
  return button;
}

/* `message` is still to be translated. */
static GtkWidget *
add_button (Form *form, const char *message, void (*clicked) (Form *form))
{
  g_autofree char *label = sg_words_phrase_for_all (get_game (form), "\n", message);

  return add_labelled (form, label, clicked);
}

static void
on_animal (GSimpleAction *action, GVariant *rung, gpointer data)
{
  const Form *form = data;

  sg_game_history_change (
      form->history, &(SgSeatChange){ SG_CHANGE_HANDS, form->side, g_variant_get_uint32 (rung) });
}

static void
ask_for_animal (Form *form)
{
  static const GActionEntry action = SG_CHOICE ("animal", on_animal);
  SG_IN_LANGUAGE (sg_game_get_seat_language (get_game (form), form->side));
  GtkWidget *grid = sg_animal_grid_new ("seat.animal", NULL);

  sg_widget_add_choices (grid, "seat", &action, 1, form);
  sg_widget_remove_children (GTK_WIDGET (form->box));
  gtk_widget_add_css_class (GTK_WIDGET (form->box), "animals");
  gtk_box_append (form->box, grid);
  gtk_widget_grab_focus (sg_animal_grid_get_button (grid, SG_GENTLEST_RUNG));
}

static void
on_person (Form *form)
{
  g_autofree char *name = sg_text_tidy (gtk_editable_get_text (form->name));

  sg_game_history_change (form->history,
                          &(SgSeatChange){ SG_CHANGE_HANDS, form->side, 0, name,
                                           sg_language_choices_get (form->languages) });
}

static void
ask_for_person (Form *form)
{
  g_autofree char *label = sg_words_phrase_for_all (get_game (form), " · ", N_("Name"));

  form->name = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", label, "max-length",
                             SG_LONGEST_NAME, "input-purpose", GTK_INPUT_PURPOSE_NAME, NULL);
  form->languages =
      sg_language_choices_new (sg_game_get_players (get_game (form))->languages[form->side]);
  sg_widget_set_label (GTK_WIDGET (form->name), label);
  g_signal_connect_swapped (form->name, "activate", G_CALLBACK (on_person), form);
  sg_widget_remove_children (GTK_WIDGET (form->box));
  gtk_box_append (form->box, GTK_WIDGET (form->name));
  gtk_box_append (form->box, form->languages);
  gtk_widget_add_css_class (add_button (form, N_("Take the Seat"), on_person), "suggested-action");
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}

static void
on_leave (Form *form)
{
  sg_game_history_change (form->history, &(SgSeatChange){ SG_CHANGE_LEAVE, form->side });
}

static void
on_resign (Form *form)
{
  sg_game_history_end (form->history, SG_STATUS_RESIGNED, form->side);
}

static void
on_back (Form *form)
{
  const SgPlayers *first = sg_game_get_first_players (get_game (form));

  sg_game_history_change (
      form->history, &(SgSeatChange){ SG_CHANGE_HANDS, form->side, 0, first->names[form->side] });
}

/* NULL unless someone else has a person's seat. A saved player's name must stay out of the game's
 * text, so that removing them erases it. */
static char *
say_back (gpointer data)
{
  const Form *form = data;
  const SgPlayers *first = sg_game_get_first_players (get_game (form));
  g_autofree char *name = sg_players_dup_label (first, form->side);

  if (!sg_game_is_displaced (get_game (form), form->side) || first->rungs[form->side] > 0
      || first->ids[form->side] != 0)
    return NULL;
  /* Translators: %s is a player's name or colour. Attach no suffix to it. */
  return g_strdup_printf (_("%s Is Back"), name);
}

static void
add_choices (Form *form)
{
  SgGame *game = get_game (form);
  g_autofree char *back = sg_words_for_all (game, "\n", say_back, form);

  if (back != NULL)
    add_labelled (form, back, on_back);
  add_button (form, N_("An Animal Takes Over"), ask_for_animal);
  add_button (form, N_("A Person Takes Over"), ask_for_person);
  if (sg_game_allows_change (game, &(SgSeatChange){ SG_CHANGE_LEAVE, form->side }))
    add_button (form, N_("Leave the Game"), on_leave);
  else if (sg_game_get_players (game)->rungs[form->side] == 0
           && sg_game_history_can_end (form->history))
    /* Translators: what one of two players does to leave: the other wins. */
    add_button (form, N_("Resign"), on_resign);
}

static char *
dup_name (SgGame *game, SgSide side)
{
  SG_IN_LANGUAGE (sg_game_get_seat_language (game, side));

  return sg_players_dup_label (sg_game_get_players (game), side);
}

/* Its box holds it. */
static Form *
form_new (SgGameHistory *history)
{
  Form *form = g_new0 (Form, 1);

  form->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  form->history = sg_object_own (form->box, g_object_ref (history));
  g_object_set_data_full (G_OBJECT (form->box), "sg-form", form, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (form->box), "choices");
  return form;
}

static void
ask (GtkWindow *parent, const char *heading, Form *form)
{
  GObject *dialog = sg_ask_with_form (parent, heading, "", GTK_WIDGET (form->box), NULL);
  g_autofree char *cancel = sg_words_phrase_for_all (get_game (form), " · ", N_("Cancel"));

  sg_dialog_set_close_label (dialog, cancel);
  sg_dialog_tie_to_position (dialog, form->history);
}

void
sg_show_seat_choices (GtkWindow *parent, SgGameHistory *history, SgSide side)
{
  g_autofree char *name = dup_name (sg_game_history_get_game (history), side);
  Form *form;

  if (sg_window_has_dialog (parent))
    return;
  form = form_new (history);
  form->side = side;
  add_choices (form);
  ask (parent, name, form);
}

static void
on_with (Form *form)
{
  sg_play_again_with_leavers (form->play);
}

static void
on_without (Form *form)
{
  sg_play_again (form->play);
}

/* NULL if nobody could be left out. */
static char *
say_question (gpointer game)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n = 0;

  SG_FOREACH_SIDE (side)
    if (sg_game_could_leave_out (game, side))
      {
        g_autofree char *name = dup_name (game, side);

        g_string_append_printf (names, "%s%s", n++ > 0 ? ", " : "", name);
      }
  if (n == 0)
    return NULL;
  /* Translators: %s names one or two players who left the last game. Attach no suffix to it. */
  return g_strdup_printf (ngettext ("Is %s playing too?", "Are %s playing too?", n), names->str);
}

void
sg_ask_who_plays_again (GtkWindow *parent, SgActivity *play)
{
  SgGame *game = sg_activity_get_game (play);
  g_autofree char *question = sg_words_for_all (game, "\n", say_question, game);
  Form *form;

  if (question == NULL)
    sg_play_again (play);
  if (question == NULL || sg_window_has_dialog (parent))
    return;
  form = form_new (sg_live_game_get_history (sg_activity_get_model (play)));
  form->play = sg_object_own (form->box, g_object_ref (play));
  add_button (form, N_("Yes"), on_with);
  add_button (form, N_("No"), on_without);
  ask (parent, question, form);
}
