/* The commands that list what there is to learn. */
#include "cli/sg-cli.h"
#include "course/sg-journey.h"
#include "course/sg-set.h"

SgExit
sg_command_puzzles (GStrv args)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();

  for (const SgStep *step = sg_course_get_first_step (puzzles); step != NULL;
       step = sg_course_get_next (puzzles, step))
    {
      g_autofree char *position = sg_position_to_string (&step->position);
      g_autofree char *move = sg_move_to_string (sg_step_get_goal (step, 0)->solution);

      g_print ("%s\t%u\t%s\t%s\n", step->id, sg_step_get_goal (step, 0)->n_turns, position, move);
    }
  return SG_EXIT_DONE;
}

SgExit
sg_command_lessons (GStrv args)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();

  for (const SgStep *step = sg_course_get_first_step (lessons); step != NULL;
       step = sg_course_get_next (lessons, step))
    {
      g_autofree char *id = sg_step_dup_id (step);
      g_autofree char *instruction =
          g_strjoin (" ", _(step->text), step->then != NULL ? _(step->then) : NULL, NULL);

      g_print ("%s\t%s\t%s\t%s\n", id, sg_group_to_name (step->lesson->group), instruction,
               _(step->praise));
    }
  return SG_EXIT_DONE;
}

SgExit
sg_command_journey (GStrv args)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgJourney) journey = sg_journey_new (lessons);

  for (guint i = 0; i < sg_journey_get_n_stations (journey); i++)
    {
      const SgStation *station = sg_journey_get_station (journey, i);

      g_print ("%u\t%s\t%s\n", station->stage, sg_station_kind_to_name (station->kind),
               station->id);
    }
  return SG_EXIT_DONE;
}

static void
print_exercise (const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  SgTask task = sg_goal_get_task (goal);
  g_autofree char *id = sg_step_dup_id (step);
  g_autofree char *position = sg_position_to_string (&step->position);
  g_autofree char *solution = sg_exercise_dup_solution (goal);
  g_autofree char *asked = NULL;

  if (task == SG_TASK_PATH)
    asked = g_strjoin (" ", sg_spot_name (goal->route.from),
                       sg_spot_name (sg_spots_first (step->rings & sg_board_places ())), NULL);
  else if (task == SG_TASK_REACH)
    asked = sg_spots_to_string (goal->to, " ");
  else
    asked = g_strdup_printf ("%u", task == SG_TASK_WIN ? goal->n_turns : goal->n_moves);
  g_print ("%s\t%s\t%s %s\t%s\t%s\n", id, position, sg_task_to_name (task), asked, solution,
           sg_step_get_question (step));
}

SgExit
sg_command_exercises (GStrv args)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgLesson) set = sg_cli_read_set (args[0], &error);

  if (set == NULL)
    return sg_cli_refuse ("bad-file", error->message);
  g_print ("%s\n", set->title);
  for (guint i = 0; i < set->steps->len; i++)
    print_exercise (sg_lesson_get_step (set, i));
  return SG_EXIT_DONE;
}
