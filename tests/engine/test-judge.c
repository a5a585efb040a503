/* The judge's reasons against half-moves, and what it points at. */
#include "sg-test.h"

#define DOWN SG_TEST_FACE_DOWN

static SgVerdict
judge_half (const char *text, const char *place, const char *face, const char *from, const char *to)
{
  SgPosition position = sg_test_position (text);
  SgMove half = { SG_NOWHERE, SG_FACE_DOWN, sg_spot_from_name (from), sg_spot_from_name (to) };

  if (*place != '\0')
    half.place = sg_spot_to_place (sg_test_spot (place));
  sg_face_parse (face, &half.face);
  return sg_judge_half_move (&position, half);
}

static void
test_half_moves (void)
{
  static const char full_start[] = DOWN " K a2,s1/-/b4,s2,s3,s4,s5/- s standard";
  static const char walled_in[] = DOWN " K a1,d4/-/a2,b1,b2,n1/- s standard";
  static const struct
  {
    const char *position, *place, *face, *from, *to, *code, *culprits;
  } cases[] = {
    { SG_TEST_OPENING, "16", "", "", "", "legal", "" },
    { SG_TEST_OPENING, "9", "", "", "", "far-from-home", "16 17" },
    { SG_TEST_OPENING, "", "", "n1", "", "not-your-stone", "n1" },
    { SG_TEST_OPENING, "", "", "s1", "d4", "no-way", "d4" },
    { SG_TEST_OPENING, "", "", "s1", "w1", "other-side", "w1" },
    { SG_TEST_OPENING, "", "", "s1", "s2", "own-start", "s2" },
    { SG_TEST_OPENING, "", "", "s1", "n2", "occupied", "n2" },
    { SG_TEST_MIDDLE, "", "", "n2", "", "stone-resting", "n2" },
    { walled_in, "9", "", "", "", "out-of-reach", "a1 d4" },
    { walled_in, "13", "", "", "", "no-rotation", "13" },
    { walled_in, "", "", "a1", "", "stone-stuck", "a1" },
    { DOWN " A s1,s5/-/n1,n5/- s standard", "16", "A0", "", "", "dead-rotation", "s2" },
    { full_start, "", "", "a2", "", "leave-room", "s1" },
    { full_start, "8", "", "", "", "leave-room", "s1" },
    { DOWN " K n1/-/b2/- n standard", "9", "", "", "", "game-over", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SgVerdict verdict =
          judge_half (cases[i].position, cases[i].place, cases[i].face, cases[i].from, cases[i].to);

      g_assert_cmpstr (sg_reason_to_code (verdict.reason), ==, cases[i].code);
      sg_test_assert_spots (verdict.culprits, cases[i].culprits);
    }
}

static void
test_path_up_to_face_down (void)
{
  SgPosition position = sg_test_position (DOWN " U s1,s2/-/n1,n5/- s standard");
  SgVerdict verdict = sg_judge_move (&position, sg_test_move ("U0@16:s2-b3"));

  g_assert_cmpint (verdict.reason, ==, SG_REASON_FACE_DOWN);
  sg_test_assert_spots (verdict.culprits, "14");
  g_assert_cmpuint (verdict.n_routes, ==, 1);
  sg_test_assert_spots (sg_route_places (&verdict.routes[0]), "16");
  g_assert_cmpuint (verdict.routes[0].blocked_at, ==, sg_port (13, 4));
}

static void
test_route_of_legal_move (void)
{
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  SgVerdict verdict = sg_judge_move (&position, sg_test_move ("J1@10:c1-c4"));

  g_assert_cmpint (verdict.reason, ==, SG_REASON_NONE);
  g_assert_cmpuint (verdict.n_routes, ==, 1);
  sg_test_assert_spots (sg_route_places (&verdict.routes[0]), "10 15 5");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/judge/half-moves", test_half_moves);
  g_test_add_func ("/judge/path-up-to-face-down", test_path_up_to_face_down);
  g_test_add_func ("/judge/route-of-legal-move", test_route_of_legal_move);
  return g_test_run ();
}
