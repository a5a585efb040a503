/* What the lists of puzzles share. */
#pragma once

#include <gtk/gtk.h>

#include "learn/sg-progress.h"

/* A button for each group, which sets the action "page.group" to its index. */
GtkWidget *sg_puzzle_groups_new (SgCourse *puzzles);

/* A puzzle's group and number, translated, and how it was solved unless `progress` is NULL. */
char *sg_puzzle_dup_label (const SgStep *puzzle, SgProgress *progress);
