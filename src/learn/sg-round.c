/* A station's tasks for one player. */
#include "learn/sg-round.h"

#include "learn/sg-ability.h"
#include "learn/sg-overlooked.h"
#include "learn/sg-repeats.h"
#include "learn/sg-tally.h"
#include "util/sg-i18n.h"
#include "util/sg-object.h"
#include "util/sg-text.h"

/* What stands in one of the round's steps. */
typedef struct
{
  SgKind kind;
  /* A drill's is its skill, level and seed, from which it can be made again. */
  char *item;
  const char *remark;
} Task;

enum
{
  /* How many drills are drawn to find one with a new tile, and one that tempts. */
  MOST_DRAWS = 6,
  TEMPTING_DRAWS = 24
};

struct _SgRound
{
  GObject parent_instance;

  /* A copy, as a page may hold the round for longer than its learner lasts. */
  SgStation station;
  SgPlayer *player;
  SgCourseMap *puzzles;
  guint64 seed;
  guint rung;
  /* A bit for each tile that a drill has put in the learner's hand. */
  guint tiles_met;

  /* Its steps are empty until their turn. */
  SgLesson *lesson;
  Task tasks[SG_STATION_MOST_TASKS];
  SgStarRow stars;
  /* The highest before the latest task, and the one that it has brought. */
  guint best_level;
  guint new_level;
};

static void sg_round_source_init (SgStepSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgRound, sg_round, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SG_TYPE_STEP_SOURCE, sg_round_source_init))

static SgCourse *
get_course (SgRound *self)
{
  return sg_course_map_get_course (self->puzzles);
}

static SgSkill
get_skill (SgRound *self)
{
  return self->station.kind == SG_STATION_DRILL ? self->station.skill : SG_SKILL_PUZZLES;
}

static SgAbility
estimate (SgRound *self)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (self->player);

  return sg_ability_estimate (self->player, attempts, get_course (self));
}

static void
fill_puzzle (SgStep *step, const SgStep *puzzle)
{
  step->position = puzzle->position;
  step->n_tiles = puzzle->n_tiles;
  step->text = g_strdup (puzzle->text);
  step->praise = g_strdup (puzzle->praise);
  g_array_append_vals (step->goals, sg_step_get_goal (puzzle, 0), 1);
}

/* Two short drills with one tile look like the same drill. A tempting one has as many paths back to
 * the start as can be found, since hardly any other task lets that rule be broken. */
static guint64
draw_seed (SgRound *self, guint level, gboolean tempts)
{
  guint64 seed = self->seed++;
  guint64 chosen = seed;
  guint chosen_tile = 0;
  double best = -1;

  for (guint i = 0; tempts ? i < TEMPTING_DRAWS : i < MOST_DRAWS && best < 1;
       i++, seed += G_MAXUINT16)
    {
      SgDrill drill = sg_drill_generate (self->station.skill, level, seed);
      guint tile = 1U << drill.position.swap_tile;
      double worth =
          ((self->tiles_met & tile) == 0) + (tempts ? sg_drill_measure_temptation (&drill) : 0);

      if (worth <= best)
        continue;
      best = worth;
      chosen = seed;
      chosen_tile = tile;
    }
  self->tiles_met |= chosen_tile;
  return chosen;
}

static void
choose_task (SgRound *self, SgStep *step, Task *task)
{
  SgAbility ability = estimate (self);
  guint level = sg_ability_get_level (&ability, get_skill (self));
  gboolean is_repeat = FALSE;

  self->best_level = MAX (level, ability.best_levels[get_skill (self)]);
  if (self->station.kind == SG_STATION_DRILL)
    {
      guint64 seed =
          draw_seed (self, level, self->station.skill != SG_SKILL_FOLLOW && step->index % 2 == 0);

      task->kind = SG_KIND_DRILL;
      sg_take_string (&task->item,
                      g_strdup_printf ("%s/%u/%" G_GUINT64_FORMAT,
                                       sg_skill_to_name (self->station.skill), level, seed));
      sg_step_fill_drill (step, self->station.skill, level, seed);
      return;
    }
  task->kind = SG_KIND_PUZZLE;
  sg_take_string (&task->item, sg_step_dup_id (sg_ability_choose_puzzle (
                                   self->player, get_course (self), &is_repeat)));
  task->remark = is_repeat ? N_("You have seen this one before.") : NULL;
}

static const SgStep *
advance (SgStepSource *source, const SgStep *before)
{
  SgRound *self = SG_ROUND (source);
  guint index = before != NULL ? before->index + 1 : sg_star_row_find_resume (self->stars);
  SgStep *step;
  Task *task;

  if (index == self->stars.n)
    return NULL;
  step = self->lesson->steps->pdata[index];
  task = &self->tasks[index];
  self->new_level = 0;
  sg_step_reset (step);
  step->id = g_strdup_printf ("%u", index + 1);
  if (self->station.kind != SG_STATION_AGAIN)
    choose_task (self, step, task);
  if (task->kind == SG_KIND_PUZZLE)
    fill_puzzle (step, sg_course_find_step (get_course (self), task->item));
  else if (task->kind == SG_KIND_OVERLOOKED)
    sg_overlooked_read (task->item, step);
  return step;
}

static gboolean
has_star (SgRound *self, const Task *task)
{
  g_autoptr (GHashTable) done = sg_player_list_done (self->player, task->kind);

  return GPOINTER_TO_INT (g_hash_table_lookup (done, task->item)) > SG_OUTCOME_HELPED;
}

static SgStepPast
recall (SgStepSource *source, const SgStep *step)
{
  SgRound *self = SG_ROUND (source);
  const Task *task = &self->tasks[step->index];

  return (SgStepPast){ task->kind == SG_KIND_DRILL ? (self->stars.gold >> step->index & 1) != 0
                                                   : has_star (self, task),
                       sg_player_was_helped (self->player, task->kind, task->item) };
}

static SgStarRow
get_row (SgStepSource *source, const SgLesson *lesson)
{
  return SG_ROUND (source)->stars;
}

static void
record (SgStepSource *source, const SgStep *step, SgAttempt *attempt)
{
  SgRound *self = SG_ROUND (source);
  const Task *task = &self->tasks[step->index];
  g_autofree char *item =
      g_strdup_printf ("%s%c%s/%u", task->item, SG_ITEM_END, self->station.id, step->index);
  guint level;

  sg_player_log (self->player, task->kind, item, attempt);
  if (attempt->outcome == SG_OUTCOME_LEFT)
    return;
  sg_star_row_add (&self->stars, step->index,
                   has_star (self, task) ? SG_OUTCOME_CLEAN : attempt->outcome);
  if (task->kind == SG_KIND_PUZZLE)
    sg_progress_reset (sg_course_map_get_progress (self->puzzles));
  level = estimate (self).best_levels[get_skill (self)];
  self->new_level = self->station.kind != SG_STATION_AGAIN && level > self->best_level ? level : 0;
}

static void
sg_round_source_init (SgStepSourceInterface *iface)
{
  iface->advance = advance;
  iface->recall = recall;
  iface->get_row = get_row;
  iface->record = record;
}

static void
sg_round_finalize (GObject *object)
{
  SgRound *self = SG_ROUND (object);

  sg_lesson_free (self->lesson);
  for (guint i = 0; i < SG_STATION_MOST_TASKS; i++)
    g_free (self->tasks[i].item);
  G_OBJECT_CLASS (sg_round_parent_class)->finalize (object);
}

static void
sg_round_class_init (SgRoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_round_finalize;
}

static void
sg_round_init (SgRound *self)
{
  self->lesson = sg_lesson_new ();
  self->lesson->is_round = TRUE;
}

static const char *
name_repeat (const SgRepeat *repeat)
{
  if (repeat->is_solved)
    return N_("You solved this one some days ago. Do you remember how?");
  return repeat->kind == SG_KIND_OVERLOOKED ? N_("This is from your own game. Look again!")
                                            : N_("You have seen this one before. Look again!");
}

static void
take_repeats (SgRound *self)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (self->player);
  g_autoptr (GArray) repeats = sg_repeats_list (attempts, get_course (self));

  self->stars.n = repeats->len;
  for (guint i = 0; i < repeats->len; i++)
    {
      SgRepeat *repeat = &g_array_index (repeats, SgRepeat, i);

      self->tasks[i] =
          (Task){ repeat->kind, g_steal_pointer (&repeat->item), name_repeat (repeat) };
    }
}

SgRound *
sg_round_new (const SgStation *station, SgPlayer *player, SgCourseMap *puzzles, guint64 seed,
              guint rung)
{
  g_autoptr (SgRound) self = g_object_new (SG_TYPE_ROUND, NULL);

  self->station = *station;
  self->player = sg_object_own (self, g_object_ref (player));
  self->puzzles = sg_object_own (self, g_object_ref (puzzles));
  self->seed = seed;
  self->rung = rung;
  if (station->kind == SG_STATION_AGAIN)
    take_repeats (self);
  else
    self->stars = sg_tally_count_station (player, station);
  self->lesson->id = g_strdup (station->id);
  self->lesson->title = g_strdup (sg_station_get_msgid (station));
  self->lesson->group = station->kind == SG_STATION_DRILL ? SG_GROUP_DRILLS : SG_GROUP_PUZZLES;
  for (guint i = 0; i < self->stars.n; i++)
    sg_lesson_add_step (self->lesson);
  return self->stars.n > 0 ? g_steal_pointer (&self) : NULL;
}

const char *
sg_round_get_remark (SgRound *self, const SgStep *step)
{
  return self->tasks[step->index].remark;
}

guint
sg_round_get_rung (SgRound *self)
{
  return self->rung;
}

guint
sg_round_get_new_level (SgRound *self)
{
  return self->new_level;
}
