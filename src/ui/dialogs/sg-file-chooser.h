/* Asking for a file. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SgFileChosen) (GtkWindow *parent, GFile *file, gpointer data);

typedef struct
{
  const char *title;
  GtkFileFilter *filter;
  /* Only for a file to save to: its name, and perhaps its folder, to begin with. */
  const char *name;
  GFile *folder;
  /* A name with none of these endings gets the first. The list is static, and ends with NULL. */
  const char *const *endings;
} SgFileQuestion;

/* No file is replaced unasked. `chosen` is not called if the user cancels, or a dialog is open. */
void sg_choose_file (GtkWindow *parent, const SgFileQuestion *question, SgFileChosen chosen,
                     gpointer data, GDestroyNotify free_data);
