/* Printing, through the desktop's dialog. */
#include "ui/dialogs/sg-print.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/widgets/sg-widgets.h"

/* The printer and the size of sheet that were last used in this run. */
static GtkPrintSettings *last_settings;
static GtkPageSetup *last_setup;

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, SgPaper *paper)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);
  double width = gtk_print_context_get_width (context);
  double height = gtk_print_context_get_height (context);
  SgArea area = {
    MIN (width, gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS) - 2 * SG_PAPER_MARGIN),
    MIN (height, gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS) - 2 * SG_PAPER_MARGIN),
  };

  gtk_print_operation_set_n_pages (operation, (int) sg_paper_count_pages (paper, area));
}

static void
on_draw_page (SgPaper *paper, GtkPrintContext *context, int page)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  SgArea area = sg_paper_get_area (paper);

  cairo_save (cr);
  cairo_translate (cr, (gtk_print_context_get_width (context) - area.width) / 2,
                   (gtk_print_context_get_height (context) - area.height) / 2);
  sg_paper_paint (paper, cr, page);
  cairo_restore (cr);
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

void
sg_print_paper (GtkWindow *parent, SgPaper *paper)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();

  g_object_set_data_full (G_OBJECT (operation), "paper", paper, (GDestroyNotify) sg_paper_free);
  if (sg_window_has_dialog (parent))
    return;
  suggest_settings (operation, paper);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), paper);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), paper);
  sg_signal_follow (operation, "done", on_printed, parent);
  /* Otherwise the dialog runs a main loop of its own, which outlasts Quit. */
  gtk_print_operation_set_allow_async (operation, TRUE);
  sg_window_set_waiting (parent, TRUE);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL)
      != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    sg_window_set_waiting (parent, FALSE);
}
