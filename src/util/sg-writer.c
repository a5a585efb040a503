/* Writing off the main thread. GTask could not be waited for without running the main loop. */
#include "util/sg-writer.h"

#include "util/sg-file.h"

struct SgWriter
{
  /* It is ready when a job is done. */
  GSource source;
  GThreadPool *thread;
  GAsyncQueue *done;
  guint n_jobs;
};

typedef struct
{
  SgWork work;
  SgWritten written;
  gpointer data;
  GError *error;
} Job;

static void
do_job (gpointer data, gpointer writer)
{
  SgWriter *self = writer;
  Job *job = data;

  job->work (job->data, &job->error);
  g_async_queue_push (self->done, job);
  g_source_set_ready_time (&self->source, 0);
}

static void
report (SgWriter *self, Job *job)
{
  self->n_jobs--;
  job->written (job->data, job->error);
  g_clear_error (&job->error);
  g_free (job);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  SgWriter *self = (SgWriter *) source;

  g_source_set_ready_time (source, -1);
  for (Job *job; (job = g_async_queue_try_pop (self->done)) != NULL;)
    report (self, job);
  return G_SOURCE_CONTINUE;
}

SgWriter *
sg_writer_new (void)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  SgWriter *self = (SgWriter *) g_source_new (&functions, sizeof (SgWriter));

  self->thread = g_thread_pool_new (do_job, self, 1, FALSE, NULL);
  self->done = g_async_queue_new ();
  g_source_attach (&self->source, NULL);
  return self;
}

void
sg_writer_free (SgWriter *self)
{
  sg_writer_wait (self);
  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_async_queue_unref (self->done);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
sg_writer_run (SgWriter *self, SgWork work, SgWritten written, gpointer data)
{
  self->n_jobs++;
  g_thread_pool_push (self->thread, g_memdup2 (&(Job){ work, written, data }, sizeof (Job)), NULL);
}

typedef struct
{
  GFile *file;
  GBytes *contents;
  SgWritten written;
  gpointer data;
} Writing;

static void
write_file (gpointer data, GError **error)
{
  Writing *writing = data;

  sg_file_replace (writing->file, g_bytes_get_data (writing->contents, NULL),
                   g_bytes_get_size (writing->contents), error);
}

static void
on_written (gpointer data, const GError *error)
{
  g_autofree Writing *writing = data;

  writing->written (writing->data, error);
  g_object_unref (writing->file);
  g_bytes_unref (writing->contents);
}

void
sg_writer_push (SgWriter *self, GFile *file, GBytes *contents, SgWritten written, gpointer data)
{
  Writing writing = { g_object_ref (file), g_bytes_ref (contents), written, data };

  sg_writer_run (self, write_file, on_written, g_memdup2 (&writing, sizeof writing));
}

void
sg_writer_wait (SgWriter *self)
{
  while (self->n_jobs > 0)
    report (self, g_async_queue_pop (self->done));
}
