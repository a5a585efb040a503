/* Draws each player's chances over a review's moves. */
#pragma once

#include <gtk/gtk.h>

#include "activities/review/sg-review.h"

/* Makes `area` show the review from then on. A tap on it selects the nearest move. */
void sg_chance_graph_attach (GtkDrawingArea *area, SgReview *review);
