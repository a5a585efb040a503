/* What the notation accepts, and what it says of the rest. */
#include "sg-test.h"

#include <string.h>

#define DOWN SG_TEST_FACE_DOWN

static void
test_loose_position (void)
{
  SgPosition position = sg_test_position (
      "  m4,c2,s5,k4,g2,.,.,l5,e3,t6,.,.,n2,d5,f3,h6,p1   j\tS1,N2,C1,B2/-/N5,N1,C3,B4/- S STANDARD \r\n");

  sg_test_assert_position (&position, SG_TEST_MIDDLE);
  position = sg_test_position (DOWN " U a1/b1/-/- w PRINTED");
  sg_test_assert_position (&position, DOWN " U a1/b1/-/- w printed");
}

static void
test_loose_move (void)
{
  sg_test_assert_move (sg_test_move (" j5@10:C1-C4 "), "J1@10:c1-c4");
  sg_test_assert_move (sg_test_move ("U7 @ 1 : n1 - a4"), "U0@1:n1-a4");
  sg_test_assert_move (sg_test_move (" PASS\n"), "pass");
}

static void
assert_names_cause (const GError *error, SgError code, const char *cause)
{
  g_assert_error (error, SG_ERROR, (int) code);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\n'));
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, cause);
}

static void
test_bad_positions (void)
{
  static const char *const cases[][2] = {
    { "", "this has 0" },
    { SG_TEST_OPENING " more", "this has 6" },
    { ".,. K s1/-/n1/- s standard", "lists 2" },
    { "I0,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1/-/n1/- s standard", "“I0”" },
    { "A8,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1/-/n1/- s standard", "“A8”" },
    { ",.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1/-/n1/- s standard", "“”" },
    { "A0,A1,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1/-/n1/- s standard", "Tile A appears twice" },
    { "K3,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1/-/n1/- s standard", "Tile K appears twice" },
    { DOWN " K0 s1/-/n1/- s standard", "swap tile “K0”" },
    { DOWN " K s1/-/n1 s standard", "four sides" },
    { DOWN " K s1//n1/- s standard", "Side w lists no stones" },
    { DOWN " K s6/-/n1/- s standard", "“s6”" },
    { DOWN " K 12/-/n1/- s standard", "“12”" },
    { DOWN " K \xff%s/-/n1/- s standard", "%s”" },
    { DOWN " K a1/-/a1/- s standard", "two stones on a1" },
    { DOWN " K a1,a1/-/n1/- s standard", "two stones on a1" },
    { DOWN " K w1/-/n1/- s standard", "stone on w1" },
    { DOWN " K a1,a2,a3,a4,b1,b2/-/n1/- s standard", "more than five" },
    { DOWN " K s1/-/-/- s standard", "two sides" },
    { DOWN " K n1/-/s1/- s standard", "More than one side has finished" },
    { DOWN " K s1/-/n1/- x standard", "“x”" },
    { DOWN " K s1/-/n1/- e standard", "Side e is to move" },
    { DOWN " K s1/-/n1/- s house", "“house”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      SgPosition position;

      g_assert_false (sg_position_parse (cases[i][0], &position, &error));
      assert_names_cause (error, SG_ERROR_BAD_POSITION, cases[i][1]);
    }
}

static void
test_bad_moves (void)
{
  static const char *const cases[][2] = {
    { "", "is not a move" },          { "pass@", "is not a move" },
    { "two\nlines", "“two lines”" },  { "J1@10:c1", "is not a move" },
    { "J@10:c1-c4", "“J”" },          { "J8@10:c1-c4", "“J8”" },
    { "J1@0:c1-c4", "“0”" },          { "J1@18:c1-c4", "“18”" },
    { "J1@c1:c1-c4", "not a place" }, { "J1@10:c5-c4", "“c5”" },
    { "J1@10:c1-c4-c3", "“c4-c3”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      SgMove move;

      g_assert_false (sg_move_parse (cases[i][0], &move, &error));
      assert_names_cause (error, SG_ERROR_BAD_MOVE, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/notation/loose-position", test_loose_position);
  g_test_add_func ("/notation/loose-move", test_loose_move);
  g_test_add_func ("/notation/bad-positions", test_bad_positions);
  g_test_add_func ("/notation/bad-moves", test_bad_moves);
  return g_test_run ();
}
