/* The groups of puzzles, and a puzzle's name in one. */
#include "activities/puzzles/sg-puzzle-groups.h"

#include "ui/widgets/sg-actions.h"
#include "util/sg-i18n.h"

GtkWidget *
sg_puzzle_groups_new (SgCourse *puzzles)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (box), "choices");
  for (guint i = 0; i < sg_course_get_n_lessons (puzzles); i++)
    {
      const SgLesson *group = sg_course_get_lesson (puzzles, i);
      guint n = sg_step_get_goal (sg_lesson_get_step (group, 0), 0)->n_turns;
      g_autofree char *text = g_strdup_printf (ngettext ("%u Move", "%u Moves", n), n);

      gtk_box_append (box, sg_picture_button_new ("page.group", g_variant_new_uint32 (i),
                                                  gtk_label_new (text), _(group->title)));
    }
  return GTK_WIDGET (box);
}

char *
sg_puzzle_dup_label (const SgStep *puzzle, SgProgress *progress)
{
  const char *group = _(puzzle->lesson->title);

  if (progress == NULL || !sg_progress_has (progress, puzzle))
    /* Translators: a group such as "Win in Two", and a puzzle's number. */
    return g_strdup_printf (_("%s, puzzle %u"), group, puzzle->index + 1);
  return g_strdup_printf (sg_progress_has_star (progress, puzzle)
                              ? _("%s, puzzle %u, solved")
                              : _("%s, puzzle %u, solved with help"),
                          group, puzzle->index + 1);
}
