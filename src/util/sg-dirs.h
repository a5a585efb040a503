/* Where the program's files are, whether it is installed or runs from its build folder. */
#pragma once

#include <glib.h>

/* The build folder that holds this program, or NULL if it is installed. */
const char *sg_dirs_get_build_root (void);

char *sg_dirs_dup_locale_dir (void);

/* The folder of the help pages in `language`. It is the English one, "C", if there is no other. */
char *sg_dirs_dup_help_dir (const char *language);
