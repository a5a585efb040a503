/* Writes files on a thread of its own, in the order asked, as sg_file_replace() does. */
#pragma once

#include <gio/gio.h>

typedef struct SgWriter SgWriter;

/* Called on the main thread. `error` is NULL if the file was written. */
typedef void (*SgWritten) (gpointer data, const GError *error);

SgWriter *sg_writer_new (void);

/* Waits first. */
void sg_writer_free (SgWriter *self);

void sg_writer_push (SgWriter *self, GFile *file, GBytes *contents, SgWritten written,
                     gpointer data);

/* Returns once every file is written and reported, also those that a report asks for. */
void sg_writer_wait (SgWriter *self);
