/* Printing, through the desktop's dialog. */
#include "ui/dialogs/sg-print.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-portal.h"
#include "ui/widgets/sg-language-choices.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

#define PAPER_KEY "sg-paper"

/* The printer and the size of sheet that were last used in this run. */
static GtkPrintSettings *last_settings;
static GtkPageSetup *last_setup;

/* Wider ones are the printer's, except for the foot that GTK gives a sheet it knows nothing of. */
static void
widen_margins (GtkPageSetup *setup)
{
  const GtkUnit unit = GTK_UNIT_POINTS;
  double top = gtk_page_setup_get_top_margin (setup, unit);
  double left = gtk_page_setup_get_left_margin (setup, unit);
  double right = gtk_page_setup_get_right_margin (setup, unit);
  double foot = gtk_page_setup_get_bottom_margin (setup, unit);
  GtkPaperSize *size = gtk_page_setup_get_paper_size (setup);

  if (G_APPROX_VALUE (foot, gtk_paper_size_get_default_bottom_margin (size, unit), 0.01))
    foot = 0;
  gtk_page_setup_set_top_margin (setup, MAX (top, SG_PAPER_MARGIN), unit);
  gtk_page_setup_set_left_margin (setup, MAX (left, SG_PAPER_MARGIN), unit);
  gtk_page_setup_set_right_margin (setup, MAX (right, SG_PAPER_MARGIN), unit);
  gtk_page_setup_set_bottom_margin (setup, MAX (foot, SG_PAPER_MARGIN), unit);
}

static void
on_page_setup (GtkPrintOperation *operation, GtkPrintContext *context, int page,
               GtkPageSetup *setup)
{
  widen_margins (setup);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, SgPaper *paper)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_copy (gtk_print_context_get_page_setup (context));
  SgArea area;

  widen_margins (setup);
  area = (SgArea){ gtk_page_setup_get_page_width (setup, GTK_UNIT_POINTS),
                   gtk_page_setup_get_page_height (setup, GTK_UNIT_POINTS) };
  gtk_print_operation_set_n_pages (operation, (int) sg_paper_count_pages (paper, area));
}

static void
on_draw_page (SgPaper *paper, GtkPrintContext *context, int page)
{
  sg_paper_paint (paper, gtk_print_context_get_cairo_context (context), page);
}

static void
on_printed (GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  sg_window_set_waiting (parent, FALSE);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
      g_set_object (&last_setup, gtk_print_operation_get_default_page_setup (operation));
    }
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  sg_show_alert (parent, _("Could Not Print"), error != NULL ? error->message : "");
}

/* Copies and pages start afresh, as 24 of the last sheet are seldom wanted of the next. */
static void
suggest_settings (GtkPrintOperation *operation, const SgPaper *paper)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup =
      last_setup != NULL ? gtk_page_setup_copy (last_setup) : gtk_page_setup_new ();
  g_autofree char *basename = sg_title_to_basename (sg_paper_get_title (paper));

  if (last_settings != NULL)
    gtk_print_settings_set_printer (settings, gtk_print_settings_get_printer (last_settings));
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, basename);
  gtk_page_setup_set_orientation (setup, sg_paper_get_landscape (paper)
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, sg_paper_get_title (paper));
}

/* Takes the paper over. */
static void
run (GtkWindow *parent, SgPaper *paper)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();

  g_object_set_data_full (G_OBJECT (operation), PAPER_KEY, paper, (GDestroyNotify) sg_paper_free);
  suggest_settings (operation, paper);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), paper);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (on_page_setup), NULL);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), paper);
  sg_signal_follow (operation, "done", on_printed, parent);
  /* Otherwise the dialog runs a main loop of its own, which outlasts Quit. */
  gtk_print_operation_set_allow_async (operation, TRUE);
  sg_window_await_portal (parent, _("Could Not Print"));
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL)
      != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    sg_window_set_waiting (parent, FALSE);
}

static void
on_part_chosen (GtkWindow *parent, const char *response, GObject *dialog)
{
  SgPaper *paper = g_object_get_data (dialog, PAPER_KEY);

  if (paper != NULL && sg_paper_choose_part (paper, response))
    run (parent, g_object_steal_data (dialog, PAPER_KEY));
}

void
sg_print_paper (GtkWindow *parent, SgPaper *paper)
{
  const char *const parts[] = { "all",       _("Questions a_nd Answers"),
                                "answers",   _("_Answers Only"),
                                "questions", _("_Questions Only"),
                                NULL };
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    sg_paper_free (paper);
  else if (!sg_paper_has_parts (paper))
    run (parent, paper);
  else
    {
      dialog = sg_ask_to_choose (parent, _("Print Which Pages?"), parts);
      g_object_set_data_full (dialog, PAPER_KEY, paper, (GDestroyNotify) sg_paper_free);
      sg_signal_follow (dialog, "response", on_part_chosen, parent);
    }
}

typedef struct
{
  SgPaperMaker make;
  gpointer subject;
  GtkWidget *languages;
} Order;

static void
on_language_chosen (GtkWindow *parent, const char *response, GObject *dialog)
{
  const Order *order = g_object_get_data (dialog, PAPER_KEY);
  SgPaper *paper;

  {
    SG_IN_LANGUAGE (sg_language_choices_get (order->languages));
    paper = order->make (order->subject);
  }
  run (parent, paper);
}

void
sg_print_in_language (GtkWindow *parent, const char *heading, SgPaperMaker make, gpointer subject)
{
  Order order = { make, subject };
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  order.languages = sg_language_choices_new (NULL);
  dialog =
      sg_ask_with_form (parent, heading, _("In which language?"), order.languages, _("_Print"));
  sg_object_own (dialog, g_object_ref (subject));
  g_object_set_data_full (dialog, PAPER_KEY, g_memdup2 (&order, sizeof order), g_free);
  sg_signal_follow (dialog, "response::confirm", on_language_chosen, parent);
}
