/* Runs the computer's search in a GTask. */
#include "play/sg-search-task.h"

typedef struct
{
  SgQuestion question;
  SgPosition *positions;
  gint cancelled;
  /* The job chooses a move, or else rates them all. */
  SgMove answer;
  void (*done) (gpointer data, SgMove move);
  guint work;
  guint n_ratings;
  SgRating ratings[SG_MAX_MOVES];
  SgRated rated;
} Job;

SgQuestion
sg_game_make_question (SgGame *game, guint rung, guint64 seed)
{
  return (SgQuestion){ sg_game_get_position (game), sg_game_get_position_at (game, 0),
                       sg_game_get_cursor (game), rung, seed };
}

static void
job_free (gpointer job)
{
  g_free (((Job *) job)->positions);
  g_free (job);
}

static void
on_cancelled (GCancellable *cancellable, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->cancelled, TRUE);
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), job, NULL);

  if (job->done != NULL)
    job->answer = sg_computer_choose (&job->question);
  else
    job->n_ratings = sg_computer_rate_moves (&job->question, job->work, job->ratings);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_boolean (task, TRUE);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  if (job->done != NULL)
    job->done (data, job->answer);
  else
    job->rated (data, job->ratings, job->n_ratings);
}

static void
start (Job *job, GCancellable *cancellable, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_searched, data);

  job->positions =
      g_memdup2 (job->question.earlier, (job->question.n_earlier + 1) * sizeof (SgPosition));
  job->question.earlier = job->positions;
  job->question.position = &job->positions[job->question.n_earlier];
  job->question.cancelled = &job->cancelled;
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, search);
}

void
sg_search_task_choose (SgGame *game, guint rung, guint64 seed, GCancellable *cancellable,
                       void (*done) (gpointer data, SgMove move), gpointer data)
{
  Job *job = g_new0 (Job, 1);

  job->done = done;
  job->question = sg_game_make_question (game, rung, seed);
  start (job, cancellable, data);
}

void
sg_search_task_rate (const SgQuestion *question, guint work, GCancellable *cancellable,
                     SgRated rated, gpointer data)
{
  Job *job = g_new0 (Job, 1);

  job->rated = rated;
  job->question = *question;
  job->work = work;
  start (job, cancellable, data);
}

void
sg_search_task_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
