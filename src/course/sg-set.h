/* A set of exercises is one lesson with its own text, and one file. The format is described in
 * docs/exercises.md. Errors are translated, and name the line or the exercise. */
#pragma once

#include "course/sg-exercise.h"

#define SG_SET_FILE_SUFFIX ".sekizgen-set"

/* An empty set with an id of its own, or a copy of one, for the caller to change and then seal. */
SgLesson *sg_set_new (const char *title);
SgLesson *sg_set_copy (const SgLesson *self);

static inline gboolean
sg_set_has_room (const SgLesson *self)
{
  return self->steps->len < SG_SET_MOST_EXERCISES;
}

/* Adds an exercise at the end, or changes the one at `index`. Without a `question`, the task's own
 * is asked in the reader's language. */
void sg_set_put (SgLesson *self, guint index, const SgPosition *position, const SgGoal *goal,
                 const char *question);

/* Names each exercise by its position and goal, so that progress lasts exactly while those do, and
 * notes the contents as the set's latest version. */
void sg_set_seal (SgLesson *self);

char *sg_set_write (const SgLesson *self);

/* A name to suggest for its file, from its title. A memory stick takes it too. */
char *sg_set_dup_file_name (const SgLesson *self);

/* These give a sealed set, from UTF-8 or Windows-1254. Everything is checked but for
 * whether wins are forced, which sg_set_prove() adds. */
SgLesson *sg_set_read (const char *data, gsize length, GError **error);
SgLesson *sg_set_load (GFile *file, int patience, GError **error);

gboolean sg_set_prove (const SgLesson *self, GCancellable *cancellable, GError **error);

/* Loads and proves on another thread. With `otherwise`, that is the outcome unless the file is a
 * regular one that looks like a set. */
void sg_set_open (GFile *file, const GError *otherwise, GCancellable *cancellable,
                  GAsyncReadyCallback opened, gpointer data);
SgLesson *sg_set_open_finish (GAsyncResult *result, GError **error);

typedef enum
{
  /* Also a version that went its own way, or that has too little in common to be trusted. */
  SG_KIN_OTHER,
  SG_KIN_NEWER,
  SG_KIN_OLDER,
  SG_KIN_SAME,
} SgKin;

/* What a set that was read from a file is to one that is kept. */
SgKin sg_set_compare (const SgLesson *self, const SgLesson *kept);
