/* Findings as boxed lists, each with its lesson and its worksheet a tap away. */
#pragma once

#include "activities/needs/sg-findings.h"
#include "ui/pages/sg-page.h"

/* Adds them to a column of a page, and holds the array. `with_pupils` gives each pupil a button,
 * which opens their record. */
void sg_findings_view_fill (GtkBox *column, GPtrArray *findings, gboolean with_pupils);
