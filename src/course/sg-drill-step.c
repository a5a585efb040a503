/* A drill as a lesson's step, and the names of the skills. */
#include "course/sg-drill.h"

#include "util/sg-i18n.h"

static const struct
{
  const char *name;
  const char *title;
  const char *text;
  const char *praise;
} skills[SG_N_SKILLS] = {
  { "follow", N_("Follow the Path"), N_("Where does the blue stone’s path end? Tap that square."),
    N_("Right! That is where it ends.") },
  { "turn", N_("Turn the Tile"),
    N_("Tap the gold-edged tile to turn it. Take your stone to the ring."),
    N_("Yes! You turned it just right.") },
  { "place", N_("Find the Place"),
    N_("Lay your tile, and turn it if need be. Take your stone to the ring."),
    N_("Well done! You made the path.") },
};

const char *
sg_skill_to_name (SgSkill skill)
{
  return skills[skill].name;
}

const char *
sg_skill_get_title (SgSkill skill)
{
  return _(skills[skill].title);
}

const char *
sg_skill_get_msgid (SgSkill skill)
{
  return skills[skill].title;
}

void
sg_step_fill_drill (SgStep *self, SgSkill skill, guint level, guint64 seed)
{
  SgDrill drill = sg_drill_generate (skill, level, seed);
  SgSpotSet end = sg_spots_of (drill.solution.to);
  SgGoal run = { SG_GOAL_MOVE, .to = end, .solution = drill.solution };

  self->position = drill.position;
  self->text = g_strdup (skills[skill].text);
  self->praise = g_strdup (skills[skill].praise);
  if (drill.laid != SG_FACE_DOWN)
    self->laid = (SgMove){ drill.solution.place, drill.laid, SG_NOWHERE, SG_NOWHERE };
  if (skill == SG_SKILL_FOLLOW)
    {
      SgGoal question = { SG_GOAL_PREDICT, end, 1, .solution = SG_ANY_MOVE };

      sg_position_find_route (&drill.position, drill.solution, &question.route);
      g_array_append_val (self->goals, question);
      run.kind = SG_GOAL_REPLY;
    }
  else
    self->rings = end;
  g_array_append_val (self->goals, run);
}
