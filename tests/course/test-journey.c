/* The path as data: the shape of the built-in one, and what its reader refuses. */
#include "sg-test.h"

#include "course/sg-journey.h"

static void
test_shape (void)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgJourney) journey = sg_journey_new (lessons);
  guint n_in_a_row = 0;
  guint n_lessons = 0;

  for (guint i = 0; i < sg_journey_get_n_stations (journey); i++)
    {
      const SgStation *station = sg_journey_get_station (journey, i);
      g_autofree char *name = g_ascii_strdown (sg_station_get_title (station), -1);

      n_in_a_row = station->kind == SG_STATION_LESSON ? n_in_a_row + 1 : 0;
      g_assert_cmpuint (n_in_a_row, <=, 3);
      n_lessons += station->kind == SG_STATION_LESSON;
      if (station->kind == SG_STATION_LESSON && station->lesson->group != SG_GROUP_MORE)
        g_assert_cmpuint (station->stage, <=, 3);
      if (station->kind == SG_STATION_ANIMAL)
        g_assert_cmpstr (station->id, ==, name);
    }
  /* No id is there twice, so that is each lesson. */
  g_assert_cmpuint (n_lessons, ==, sg_course_get_n_lessons (lessons));
  g_assert_cmpuint (sg_journey_find (journey, "owl")->size, ==, SG_MOST_STONES);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "must end with animal number 12" },
    { "1\tanimal\tsnail\t2\n", "must end with animal number 12" },
    { "# stage\n1\tanimal\tsnail\n", "line 2: a station has 4 fields" },
    { "2\tanimal\tsnail\t2\n", "this is stage 1" },
    { "1\tagain\tx\t2\n", "“again” is not a kind" },
    { "1\tlesson\tnone\t-\n", "there is no lesson “none”" },
    { "1\tdrill\tjump-1\t5\n", "does not begin with a skill" },
    { "1\tpuzzles\tp\t6\n", "“6”" },
    { "1\tanimal\tsnail\t1\n", "“1”" },
    { "1\tpuzzles\tp\t3\n1\tpuzzles\tp\t3\n", "two stations have the id “p”" },
  };
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (sg_journey_parse (cases[i][0], lessons, &error));
      sg_test_assert_holds (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/journey/shape", test_shape);
  g_test_add_func ("/journey/refusals", test_refusals);
  return g_test_run ();
}
