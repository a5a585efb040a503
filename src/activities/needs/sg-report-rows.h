/* The headed boxed lists of which the findings and a pupil's page are made. All text is plain. */
#pragma once

#include <adwaita.h>

/* Adds a heading and an empty list to a column. */
GtkListBox *sg_report_add_list (GtkBox *column, const char *heading);

/* A title, above a detail unless that is NULL. */
GtkWidget *sg_report_new_words (const char *title, const char *detail);

/* Adds a row of words between two widgets, either of which may be NULL. */
GtkListBoxRow *sg_report_add_row (GtkListBox *list, GtkWidget *prefix, const char *title,
                                  const char *detail, GtkWidget *suffix);
