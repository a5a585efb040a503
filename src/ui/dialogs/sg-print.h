/* Printing, through the desktop's dialog. Nothing happens while the window has another dialog. */
#pragma once

#include <gtk/gtk.h>

#include "course/sg-lesson.h"
#include "paper/sg-paper.h"

/* Takes the paper over. Its title names the job and the file, and sg_paper_set_landscape() turns
 * the sheet. */
void sg_print_paper (GtkWindow *parent, SgPaper *paper);

/* A worksheet with its answer key. `steps` holds SgStep, and need not outlive the call. `title` is
 * plain text, or NULL for puzzles. */
void sg_print_steps (GtkWindow *parent, const char *title, const GPtrArray *steps);

/* A worksheet that asks for the best move. */
void sg_print_position (GtkWindow *parent, const SgPosition *position, SgMove best);
