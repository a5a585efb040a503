/* From a setup to a scene. */
#include "play/sg-setup-scene.h"

void
sg_scene_init_for_setup (SgScene *scene, SgSetup *setup)
{
  SgPosition position = sg_setup_get_position (setup);
  SgSpotSet free_points = sg_setup_get_free_points (setup);

  sg_scene_init (scene, &position, sg_setup_get_players (setup)->colours);
  /* A side shows only who starts there. */
  scene->flagged = SG_SIDE_NONE;
  scene->offers = free_points & ~sg_position_occupied (&position);
  SG_FOREACH_SIDE (side)
    if (free_points & sg_side_start (side))
      scene->locked |= sg_side_start (side) & ~free_points;
}
