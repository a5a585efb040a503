/* What the benchmarks that run inside the real window share. */
#pragma once

#include "app/sg-window.h"

/* Starts the program, and gives its window, maximized and at rest, with two people at `position`.
 */
SgWindow *sg_stage_open (const char *position);

/* Runs the main loop for a while, and returns the longest time for which it was held up. */
gint64 sg_stage_run (guint milliseconds);

/* Of gint64 microseconds. It sorts them. */
double sg_median_ms (GArray *times);
