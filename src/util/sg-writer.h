/* Writes on a thread of its own, in the order asked. */
#pragma once

#include <gio/gio.h>

typedef struct SgWriter SgWriter;

/* Called on the main thread. `error` is NULL if all went well. */
typedef void (*SgWritten) (gpointer data, const GError *error);

/* Called on the writer's thread. */
typedef void (*SgWork) (gpointer data, GError **error);

SgWriter *sg_writer_new (void);

/* Waits first. */
void sg_writer_free (SgWriter *self);

void sg_writer_run (SgWriter *self, SgWork work, SgWritten written, gpointer data);

/* Writes a file, as sg_file_replace() does. */
void sg_writer_push (SgWriter *self, GFile *file, GBytes *contents, SgWritten written,
                     gpointer data);

/* Returns once every job is done and reported, also those that a report asks for. */
void sg_writer_wait (SgWriter *self);
