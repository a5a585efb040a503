/* A finding's lesson on the board, and its worksheet. */
#include "activities/needs/sg-remedies.h"

#include "activities/lessons/sg-tutoring.h"
#include "course/sg-puzzle.h"
#include "learn/sg-ability.h"
#include "paper/sg-problem.h"
#include "paper/sg-rule-sheet.h"
#include "paper/sg-worksheet.h"
#include "words/sg-words.h"

/* The lesson */

/* The first game's staged moves lead into no game here. */
static void
on_played_on (SgTutor *tutor)
{
  g_signal_emit_by_name (tutor, "left");
}

static gboolean
make_demonstration (SgActivity *self, gconstpointer argument)
{
  const SgFinding *finding = argument;
  g_autoptr (SgCourse) course =
      finding != NULL ? g_object_ref (finding->task->course) : sg_course_ref_lessons ();
  g_autoptr (SgProgress) nobodys = sg_progress_new ();
  g_autoptr (SgCourseMap) map = sg_course_map_new (course, nobodys);
  g_autoptr (SgTutor) tutor = sg_tutor_new (SG_STEP_SOURCE (map));

  sg_tutor_set_origin (tutor, SG_FROM_PATH);
  sg_reward_withhold (sg_tutor_get_reward (tutor));
  if (finding != NULL)
    sg_tutor_explain (tutor, finding->task->step, finding->rule);
  else
    sg_tutor_open (tutor, sg_course_get_first_step (course));
  g_signal_connect (tutor, "played-on", G_CALLBACK (on_played_on), NULL);
  sg_tutoring_make (self, tutor);
  return TRUE;
}

const SgActivityInterface sg_demonstration_activity = { .make = make_demonstration };

/* The worksheet */

enum
{
  /* Puzzles for a rule are chosen among so many of the gentlest. */
  N_GENTLE = 40
};

/* Those of the lowest level among the pupils, so that one key serves them all. */
static void
add_drills (GPtrArray *problems, const SgFinding *finding, SgRoster *roster, SgSkill skill,
            guint64 seed)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  guint level = SG_DRILL_LEVELS;

  for (guint i = 0; i < finding->pupils->len; i++)
    {
      g_autoptr (SgPlayer) pupil =
          sg_player_new (roster, sg_player_info_get_id (finding->pupils->pdata[i]));
      g_autoptr (GArray) attempts = sg_player_list_practice (pupil);
      SgAbility ability = sg_ability_estimate (pupil, attempts, puzzles);

      level = MIN (level, sg_ability_get_level (&ability, skill));
    }
  for (guint i = 0; i < SG_QUESTIONS_PER_PAGE; i++)
    g_ptr_array_add (problems, sg_problem_new_for_drill (skill, level, seed + i, i + 1));
}

/* How many ways the tile makes that only the rule forbids. */
static guint
count_traps (const SgPosition *position, SgReason rule)
{
  guint n = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    for (guint rotation = 0; rotation < sg_tile_n_rotations (position->swap_tile); rotation++)
      {
        SgFace face = sg_face (position->swap_tile, rotation);
        SgPosition laid = sg_position_with_face (position, place, face);

        SG_FOREACH_SPOT (stone, sg_position_occupied (position))
          for (guint i = 0; i < sg_stop_exits (stone)->n; i++)
            {
              SgRoute route = sg_position_follow (&laid, stone, sg_stop_exits (stone)->ports[i]);

              n += route.to != SG_NOWHERE && sg_route_crosses (&route, place)
                   && sg_judge_move (position, (SgMove){ place, face, stone, route.to }).reason
                          == rule;
            }
      }
  return n;
}

/* The gentle wins in one that tempt most to break the rule. There may be none. */
static void
add_traps (GPtrArray *problems, SgReason rule)
{
  g_autoptr (SgCourse) course = sg_course_ref_puzzles ();
  g_autoptr (GPtrArray) puzzles = sg_lesson_list_in_order (sg_course_get_lesson (course, 0));
  guint traps[N_GENTLE] = { 0 };

  for (guint i = 0; i < MIN (N_GENTLE, puzzles->len); i++)
    traps[i] = count_traps (&((const SgStep *) puzzles->pdata[i])->position, rule);
  while (problems->len < SG_QUESTIONS_PER_PAGE)
    {
      guint best = 0;

      for (guint i = 1; i < N_GENTLE; i++)
        best = traps[i] > traps[best] ? i : best;
      if (traps[best] == 0)
        break;
      traps[best] = 0;
      g_ptr_array_add (problems, sg_problem_new_for_step (puzzles->pdata[best]));
    }
}

static void
add_for_rule (GPtrArray *problems, const SgFinding *finding, SgRoster *roster, SgReason rule,
              guint64 seed)
{
  if (rule == SG_REASON_NO_PATH || rule == SG_REASON_NO_STOP)
    add_drills (problems, finding, roster, SG_SKILL_FOLLOW, seed);
  else if (rule == SG_REASON_FACE_DOWN)
    add_drills (problems, finding, roster, SG_SKILL_TURN, seed);
  else if (rule == SG_REASON_MISSES_TILE || rule == SG_REASON_FAR_FROM_HOME)
    add_drills (problems, finding, roster, SG_SKILL_PLACE, seed);
  else if (rule != SG_REASON_NONE)
    add_traps (problems, rule);
}

/* A step that explains no refusal practises the one before it in its lesson. */
static SgReason
find_taught (const SgStep *step)
{
  for (guint i = step->index + 1; i-- > 0;)
    if (sg_lesson_get_step (step->lesson, i)->explains != NULL
        && sg_lesson_get_step (step->lesson, i)->explains[0] != NULL)
      return sg_reason_from_code (sg_lesson_get_step (step->lesson, i)->explains[0]);
  return SG_REASON_NONE;
}

/* A page that ends with the obstacle, where there are enough steps before it to lead up to it. */
static void
add_steps (GPtrArray *problems, const SgStep *obstacle)
{
  g_autoptr (GPtrArray) steps = sg_lesson_list_in_order (obstacle->lesson);
  guint index = 0;

  g_ptr_array_find (steps, obstacle, &index);
  for (index -= MIN (index, SG_QUESTIONS_PER_PAGE - 1);
       index < steps->len && problems->len < SG_QUESTIONS_PER_PAGE; index++)
    g_ptr_array_add (problems, sg_problem_new_for_step (steps->pdata[index]));
}

SgPaper *
sg_finding_to_paper (const SgFinding *self, SgRoster *roster, guint64 seed)
{
  g_autoptr (GPtrArray) problems =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sg_problem_free);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  const SgLoggedTask *task = self->task;

  if (task->kind == SG_KIND_DRILL)
    add_drills (problems, self, roster, task->skill, seed);
  else if (task->kind != SG_KIND_STEP)
    add_steps (problems, task->step);
  else
    add_for_rule (problems, self, roster,
                  self->kind == SG_FINDING_RULE ? self->rule : find_taught (task->step), seed);
  if (problems->len == 0)
    return sg_rule_sheet_new ();
  for (guint i = 0; i < self->pupils->len; i++)
    {
      g_autofree char *name = sg_player_info_dup_label (self->pupils->pdata[i]);

      g_strv_builder_add (builder, name);
    }
  names = g_strv_builder_end (builder);
  return sg_worksheet_new_for_pupils (self->kind == SG_FINDING_RULE
                                          ? sg_words_rule (self->rule)
                                          : sg_lesson_get_title (task->step->lesson),
                                      problems, (const char *const *) names);
}
