/* A station of the map. */
#include "activities/lessons/sg-station-button.h"

#include "activities/lessons/sg-stars.h"
#include "learn/sg-step-highlights.h"
#include "play/sg-setup-scene.h"
#include "ui/board/sg-board-picture.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

#define STATION_KEY "sg-station"

/* A drill of the first level, as the learner would meet it. */
static SgSpotSet
picture_drill (SgScene *scene, SgSkill skill)
{
  SgDrill drill = sg_drill_generate (skill, 1, skill);
  SgMove move = drill.solution;
  SgRoute route;

  sg_scene_init (scene, &drill.position, NULL);
  sg_position_find_route (&drill.position, move, &route);
  if (drill.laid != SG_FACE_DOWN)
    sg_scene_preview (scene, move.place, drill.laid);
  else
    scene->offers = sg_spots_of (sg_place_to_spot (move.place));
  scene->turnable = skill == SG_SKILL_TURN;
  if (skill == SG_SKILL_FOLLOW)
    sg_scene_add_trail (scene, SG_TRAIL_GUIDE, SG_SIDE_SOUTH, &route);
  else
    scene->ringed = sg_spots_of (move.to);
  return sg_spots_of (move.from) | sg_spots_of (move.to) | sg_route_places (&route);
}

static SgSpotSet
picture_game (SgScene *scene)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_n_stones (setup, SG_FEWEST_STONES);
  sg_scene_init_for_setup (scene, setup);
  scene->flagged = SG_SIDE_SOUTH;
  return sg_position_occupied (&scene->position);
}

static GtkWidget *
make_picture (const SgStation *place)
{
  const SgStep *step = place->step;
  SgScene scene;
  SgSpotSet spots;

  if (place->kind == SG_STATION_LESSON)
    step = sg_lesson_get_step (step->lesson, step->lesson->pictured);
  if (step != NULL)
    spots = sg_scene_init_for_step (&scene, step);
  else
    spots = place->kind == SG_STATION_DRILLS ? picture_drill (&scene, place->skill)
                                             : picture_game (&scene);
  return sg_board_picture_new_close_up (&scene, spots);
}

static void
add_words (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

/* Shows how far the learner has come, and returns all of it in words. */
static char *
add_standing (GtkWidget *station, GtkBox *box, SgSession *session, const SgStation *place)
{
  g_autofree char *standing = NULL;

  if (place->kind == SG_STATION_LESSON)
    {
      SgLessonItem *lesson = sg_step_source_get_lesson_item (
          SG_STEP_SOURCE (sg_session_get_learner (session)->lessons), place->step->lesson);
      gboolean done = FALSE;

      g_object_get (lesson, "done", &done, "sentence", &standing, NULL);
      sg_widget_set_css_class (station, "achieved", done);
      gtk_box_append (box, g_object_new (SG_TYPE_STARS, "lesson", lesson, NULL));
      return g_steal_pointer (&standing);
    }
  if (place->kind == SG_STATION_DRILLS)
    standing = g_strdup_printf (
        _("Level %u"),
        sg_drills_get_level (sg_session_get_learner (session)->drills[place->skill]));
  else if (place->kind == SG_STATION_PUZZLE
           && sg_progress_has (
               sg_course_map_get_progress (sg_session_get_learner (session)->puzzles), place->step))
    standing = g_strdup (_("Solved!"));
  if (standing != NULL)
    add_words (box, standing, "note");
  return g_strjoin (", ", sg_station_get_title (place), standing, NULL);
}

static void
on_clicked (SgSession *session, GObject *station)
{
  sg_station_open (g_object_get_data (station, STATION_KEY), session);
}

GtkWidget *
sg_station_button_new (SgSession *session, const SgStation *place, gboolean is_next)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *station = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_OVERLAY, "child", make_picture (place), "halign",
                                     GTK_ALIGN_CENTER, NULL);
  g_autofree char *sentence = NULL;

  gtk_widget_add_css_class (station, "flat");
  gtk_widget_add_css_class (station, "station");
  gtk_box_append (box, picture);
  add_words (box, sg_station_get_title (place), "name");
  sentence = add_standing (station, box, session, place);
  if (is_next)
    {
      GtkWidget *stone = sg_stone_icon_new (SG_COLOUR_BLUE);

      g_object_set (stone, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
      gtk_overlay_add_overlay (GTK_OVERLAY (picture), stone);
      gtk_widget_add_css_class (station, "next");
      /* Translators: %s names a lesson, or something else to do. */
      sg_take_string (&sentence, g_strdup_printf (_("Next: %s"), sentence));
    }
  sg_widget_set_label (station, sentence);
  g_object_set_data_full (G_OBJECT (station), STATION_KEY, g_memdup2 (place, sizeof *place),
                          g_free);
  sg_signal_follow (station, "clicked", on_clicked, session);
  return station;
}
