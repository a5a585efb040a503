/* The class that each part of a list is for, by the titles above it. */
#pragma once

#include <glib.h>

/* The pupils below one title or header. */
typedef struct
{
  /* The texts above them, each of one line or more. */
  GPtrArray *titles;
  /* The name of the workbook's sheet, if the part begins one; or NULL. */
  const char *page;
  /* Set by the function below. It stays NULL if no title names a class. */
  char *class_name;
} SgListPart;

/* An array of SgListPart, which the second adds to. */
GArray *sg_list_parts_new (void);
SgListPart *sg_list_parts_add (GArray *parts, const char *page);

/* A part without a title of its own goes on with the class before it. Two titles that differ never
 * give one name. */
void sg_list_parts_name (GArray *parts, guint n_pages);
