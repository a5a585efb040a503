/* A class list: a workbook, cells pasted from one, a CSV file, or bare names. It is the file's
 * table with what each column and row was taken for, which can be corrected. docs/players.md says
 * what is understood. */
#pragma once

#include <gio/gio.h>

#include "lists/sg-list-rows.h"

enum
{
  SG_CLASS_LIST_MOST_NAMES = 5000
};

typedef struct SgClassList SgClassList;

/* Fails with SG_ERROR_BAD_FILE, but only where there is no table to show. */
SgClassList *sg_class_list_read (const char *data, gsize length, GError **error);

/* Fails as that does, or as sg_file_read(), which explains `patience`. */
SgClassList *sg_class_list_load (GFile *file, int patience, GError **error);

void sg_class_list_free (SgClassList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgClassList, sg_class_list_free)

const SgSheet *sg_class_list_get_sheet (const SgClassList *self);

guint sg_class_list_count_columns (const SgClassList *self);
const SgListColumn *sg_class_list_get_column (const SgClassList *self, guint index);

/* There is one for each of the sheet's rows. It lasts until the next correction. */
guint sg_class_list_count_rows (const SgClassList *self);
const SgListRow *sg_class_list_get_row (const SgClassList *self, guint index);

/* Whether it repeats the class, the number and the name of an earlier pupil's row. */
gboolean sg_class_list_is_repeat (const SgClassList *self, guint index);

/* The first thing that a person must decide, as a sentence; or NULL. `row` is set to its row, or to
 * G_MAXUINT if it is about no one row. */
char *sg_class_list_dup_doubt (const SgClassList *self, guint *row);

/* Corrections. Each settles the doubt about its column or row. */
void sg_class_list_set_role (SgClassList *self, guint column, SgRole role);
/* A row that does not fit cannot be a pupil's. */
void sg_class_list_set_pupil (SgClassList *self, guint index, gboolean is_pupil);
/* Makes it a pupil's. Where a text is NULL or empty, the row keeps its own. */
void sg_class_list_edit (SgClassList *self, guint index, const char *name, const char *class_name);

/* Under a club's title, a column of classes only says where its pupils come from. This sets it
 * aside. */
void sg_class_list_prefer_club (SgClassList *self);
