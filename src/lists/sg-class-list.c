/* A class list, and a teacher's corrections to it. */
#include "lists/sg-class-list.h"

#include "formats/sg-names.h"
#include "lists/sg-list-columns.h"
#include "lists/sg-list-file.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* It outlasts a change of the columns. */
typedef struct
{
  gboolean made;
  gboolean is_pupil;
  char *name;
  char *class_name;
} Correction;

struct SgClassList
{
  SgSheet *sheet;
  GArray *columns;
  gboolean columns_sure;
  GArray *rows;
  /* One of each for each row. */
  Correction *corrections;
  gboolean *repeats;
  guint n_pupils;
};

static SgListRow *
get_row (const SgClassList *self, guint index)
{
  return &g_array_index (self->rows, SgListRow, index);
}

static SgListColumn *
get_column (const SgClassList *self, guint index)
{
  return &g_array_index (self->columns, SgListColumn, index);
}

static void
correct (SgListRow *row, const Correction *correction)
{
  if (correction->name != NULL && row->listed == NULL)
    row->listed = g_steal_pointer (&row->name);
  if (correction->name != NULL)
    sg_take_string (&row->name, g_strdup (correction->name));
  if (correction->class_name != NULL)
    sg_take_string (&row->class_name, g_strdup (correction->class_name));
  if (!correction->made)
    return;
  row->is_pupil = correction->is_pupil && sg_list_row_fits (row);
  if (row->is_pupil == correction->is_pupil)
    row->doubt = SG_DOUBT_NONE;
}

/* A page may be there twice. Without numbers, two of one name are two pupils. */
static void
correct_all (SgClassList *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->n_pupils = 0;
  for (guint i = 0; i < self->rows->len; i++)
    {
      SgListRow *row = get_row (self, i);

      correct (row, &self->corrections[i]);
      self->repeats[i] = FALSE;
      if (row->is_pupil && *row->number != '\0')
        {
          g_autofree char *class_name = sg_name_fold_class (row->class_name);
          g_autofree char *number = g_ascii_strdown (sg_number_trim (row->number), -1);
          g_autofree char *name = sg_name_fold (row->name);

          self->repeats[i] =
              !g_hash_table_add (seen, g_strjoin ("\t", class_name, number, name, NULL));
        }
      self->n_pupils += row->is_pupil && !self->repeats[i];
    }
}

static void
read_rows (SgClassList *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  self->rows = sg_list_rows_read (self->sheet, self->columns);
  correct_all (self);
}

SgClassList *
sg_class_list_read (const char *data, gsize length, GError **error)
{
  g_autoptr (SgClassList) self = g_new0 (SgClassList, 1);
  SgSheet *sheet = self->sheet = sg_list_file_read (data, length);

  if (sheet->rows->len == 0)
    sg_sheet_refuse (sheet, _("The list has no names."));
  if (sheet->error == NULL)
    self->columns = sg_list_table_arrange (sheet);
  if (sheet->error == NULL)
    {
      self->corrections = g_new0 (Correction, sheet->rows->len);
      self->repeats = g_new0 (gboolean, sheet->rows->len);
      self->columns_sure = sg_list_columns_guess (self->columns, sheet);
      read_rows (self);
    }
  if (self->n_pupils > SG_CLASS_LIST_MOST_NAMES)
    sg_sheet_refuse (sheet, _("The list has more than 5,000 names. Add it in parts."));
  if (sheet->error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, g_steal_pointer (&sheet->error));
  return NULL;
}

SgClassList *
sg_class_list_load (GFile *file, int patience, GError **error)
{
  g_autoptr (GBytes) bytes = sg_file_read (file, SG_LIST_MOST_BYTES + 1, patience, error);

  if (bytes == NULL)
    return NULL;
  return sg_class_list_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

void
sg_class_list_free (SgClassList *self)
{
  for (guint i = 0; self->rows != NULL && i < self->rows->len; i++)
    {
      g_free (self->corrections[i].name);
      g_free (self->corrections[i].class_name);
    }
  g_free (self->corrections);
  g_free (self->repeats);
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->columns, g_array_unref);
  sg_sheet_free (self->sheet);
  g_free (self);
}

const SgSheet *
sg_class_list_get_sheet (const SgClassList *self)
{
  return self->sheet;
}

guint
sg_class_list_count_columns (const SgClassList *self)
{
  return self->columns->len;
}

const SgListColumn *
sg_class_list_get_column (const SgClassList *self, guint index)
{
  return get_column (self, index);
}

guint
sg_class_list_count_rows (const SgClassList *self)
{
  return self->rows->len;
}

const SgListRow *
sg_class_list_get_row (const SgClassList *self, guint index)
{
  return get_row (self, index);
}

gboolean
sg_class_list_is_repeat (const SgClassList *self, guint index)
{
  return self->repeats[index];
}

char *
sg_class_list_dup_doubt (const SgClassList *self, guint *row)
{
  *row = G_MAXUINT;
  if (!self->columns_sure)
    return g_strdup (_("More than one column could hold the pupils’ names."));
  for (guint i = 0; i < self->rows->len; i++)
    {
      SgDoubt doubt = get_row (self, i)->doubt;
      guint number = sg_sheet_get_row (self->sheet, i)->number;
      g_autofree char *quoted =
          doubt != SG_DOUBT_NONE ? sg_excerpt (get_row (self, i)->name) : NULL;

      if (doubt == SG_DOUBT_NONE)
        continue;
      *row = i;
      if (doubt == SG_DOUBT_STRAY)
        return g_strdup_printf (_("Row %u may or may not be a pupil: “%s”."), number, quoted);
      if (doubt == SG_DOUBT_NAMELESS && *quoted == '\0')
        return g_strdup_printf (_("Row %u has a number, but no name."), number);
      if (doubt == SG_DOUBT_NAMELESS)
        return g_strdup_printf (_("Row %u has no clear name: “%s”."), number, quoted);
      return g_strdup_printf (_("Row %u is too long to be a pupil: “%s”."), number, quoted);
    }
  return self->n_pupils == 0 ? g_strdup (_("The list has no names.")) : NULL;
}

/* The parts of a name or a class may lie in several columns, but the others lie in one. */
void
sg_class_list_set_role (SgClassList *self, guint column, SgRole role)
{
  for (guint i = 0; i < self->columns->len; i++)
    if (get_column (self, i)->role == role && (role == SG_ROLE_FULL_NAME || role == SG_ROLE_NUMBER))
      get_column (self, i)->role = SG_ROLE_NONE;
  get_column (self, column)->role = role;
  self->columns_sure = TRUE;
  read_rows (self);
}

void
sg_class_list_set_pupil (SgClassList *self, guint index, gboolean is_pupil)
{
  self->corrections[index].made = TRUE;
  self->corrections[index].is_pupil = is_pupil;
  correct_all (self);
}

static void
note_text (char **correction, const char *typed)
{
  g_autofree char *tidy = typed != NULL ? sg_name_tidy (typed) : NULL;

  if (tidy != NULL)
    sg_take_string (correction, g_steal_pointer (&tidy));
}

void
sg_class_list_edit (SgClassList *self, guint index, const char *name, const char *class_name)
{
  note_text (&self->corrections[index].name, name);
  note_text (&self->corrections[index].class_name, class_name);
  sg_class_list_set_pupil (self, index, TRUE);
}

void
sg_class_list_prefer_club (SgClassList *self)
{
  g_autoptr (GArray) aside = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean is_club = TRUE;

  for (guint i = 0; i < self->columns->len; i++)
    if (get_column (self, i)->role == SG_ROLE_CLASS)
      {
        get_column (self, i)->role = SG_ROLE_NONE;
        g_array_append_val (aside, i);
      }
  if (aside->len == 0)
    return;
  read_rows (self);
  for (guint i = 0; i < self->rows->len; i++)
    is_club &= !get_row (self, i)->is_pupil || sg_list_is_club (get_row (self, i)->class_name);
  for (guint i = 0; !is_club && i < aside->len; i++)
    get_column (self, g_array_index (aside, guint, i))->role = SG_ROLE_CLASS;
  if (!is_club)
    read_rows (self);
}
