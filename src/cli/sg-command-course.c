/* The commands that list what there is to learn. */
#include "cli/sg-cli.h"
#include "course/sg-course.h"

SgExit
sg_command_puzzles (const SgCommand *command, GStrv *args)
{
  g_autoptr (SgCourse) puzzles = sg_course_new_puzzles ();

  if (!sg_cli_parse (command, args, NULL))
    return SG_EXIT_USAGE;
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
sg_command_lessons (const SgCommand *command, GStrv *args)
{
  g_autoptr (SgCourse) lessons = sg_course_new_lessons ();

  if (!sg_cli_parse (command, args, NULL))
    return SG_EXIT_USAGE;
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
