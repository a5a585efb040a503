/* Worksheets for the printer. */
#include "ui/dialogs/sg-print.h"

#include "course/sg-puzzle.h"
#include "paint/sg-worksheet.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

static void
on_draw_page (const SgWorksheet *sheet, GtkPrintContext *context, int page)
{
  sg_worksheet_paint (sheet, gtk_print_context_get_cairo_context (context), page,
                      gtk_print_context_get_width (context),
                      gtk_print_context_get_height (context));
}

static SgWorksheet *
new_worksheet (void)
{
  return sg_worksheet_new (_("Sekizgen puzzles. Name: ______________________"), _("Answers"));
}

static void
on_printed (GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  sg_window_set_waiting (parent, FALSE);
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  sg_show_alert (parent, _("Could Not Print"), error != NULL ? error->message : "");
}

/* Takes the worksheet over. */
static void
print (GtkWindow *parent, SgWorksheet *sheet)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, (GDestroyNotify) sg_worksheet_free);
  if (sg_window_has_dialog (parent))
    return;
  gtk_print_operation_set_job_name (operation, g_get_application_name ());
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_n_pages (operation, (int) sg_worksheet_count_pages (sheet));
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  sg_signal_follow (operation, "done", on_printed, parent);
  /* Otherwise the dialog runs a main loop of its own, which outlasts Quit. */
  gtk_print_operation_set_allow_async (operation, TRUE);
  sg_window_set_waiting (parent, TRUE);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL)
      != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    sg_window_set_waiting (parent, FALSE);
}

/* Paper has no colour, so the player to move is also named by emblem. */
static void
add_exercise (SgWorksheet *sheet, const char *number, const SgPosition *position, const char *task,
              SgMove solution, const char *move)
{
  /* Translators: the emblem on that colour's stones. */
  const char *const movers[SG_N_SIDES] = { _("Blue has the moon."), _("Yellow has the star."),
                                           _("Red has the heart."),
                                           _("Green has the triangle.") };
  g_autofree char *question =
      g_strconcat (number, task, " ", movers[position->mover], " ",
                   _("Circle the octagon that you would swap, and draw the stone’s path."), NULL);
  g_autofree char *answer = g_strconcat (number, move, NULL);

  sg_worksheet_add (sheet, position, question, solution, answer);
}

void
sg_print_puzzles (GtkWindow *parent, const GPtrArray *puzzles)
{
  SgWorksheet *sheet = new_worksheet ();

  for (guint i = 0; i < puzzles->len; i++)
    {
      const SgStep *puzzle = puzzles->pdata[i];
      g_autofree char *number = g_strdup_printf ("%u. ", i + 1);
      g_autofree char *answer = sg_puzzle_dup_answer (puzzle);

      add_exercise (sheet, number, &puzzle->position, _(puzzle->text),
                    sg_step_get_goal (puzzle, 0)->solution, answer);
    }
  print (parent, sheet);
}

void
sg_print_position (GtkWindow *parent, const SgPosition *position, SgMove best)
{
  /* Translators: %s is a colour. Attach no suffix to it. */
  g_autofree char *task = g_strdup_printf (_("%s is to move. Find the best move."),
                                           sg_colour_label ((SgColour) position->mover));
  g_autofree char *answer = sg_words_option (position, best);
  SgWorksheet *sheet = new_worksheet ();

  add_exercise (sheet, "", position, task, best, answer);
  print (parent, sheet);
}
