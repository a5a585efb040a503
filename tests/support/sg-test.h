/* What the C tests share. */
#pragma once

#include <gio/gio.h>

#include "engine/sg-deal.h"
#include "engine/sg-judge.h"
#include "engine/sg-notation.h"

#define SG_TEST_FACE_DOWN ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,."
#define SG_TEST_OPENING SG_TEST_FACE_DOWN " K s1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard"
#define SG_TEST_MIDDLE \
  "M0,C2,S1,K4,G2,.,.,L1,E3,T0,.,.,N2,D5,F3,H6,P1 J b2,c1,n2,s1/-/b4,c3,n1,n5/- s standard"

#define SG_TEST_WIN_IN_ONE ".,.,.,L1,.,.,.,.,N6,R0,.,.,.,J3,.,T0,. H c3,n3/-/a2,c1/- s standard"

/* Starts GLib's test framework in the environment's locale, with messages in English. */
void sg_test_init (int *argc, char ***argv);

/* The same, on an English desktop on which sg_language_set() works. */
void sg_test_init_with_languages (int *argc, char ***argv);

/* These read notation, and fail the test if it is wrong. */
SgPosition sg_test_position (const char *text);
SgMove sg_test_move (const char *text);
SgSpot sg_test_spot (const char *name);

void sg_test_assert_position (const SgPosition *position, const char *expected);
void sg_test_assert_move (SgMove move, const char *expected);

/* `expected` lists names in byte order, between spaces. */
void sg_test_assert_spots (SgSpotSet spots, const char *expected);

/* The rows of a file in tests/vectors, each a GStrv. */
GPtrArray *sg_test_read_vectors (const char *name);

/* The first position of one of the cases in moves.tsv, such as "pass". */
SgPosition sg_test_case_position (const char *name);

/* One of the legal moves, of which there must be some. */
SgMove sg_test_random_move (const SgPosition *position, GRand *rand);

/* The step of the longest loops over seeds or over points of failure: TEST_STRIDE, or else 1. */
guint sg_test_stride (void);

/* A signal handler, connected swapped, that counts emissions. */
void sg_test_count (guint *count);

/* Runs `test` with a new, empty folder, which is removed afterwards. */
void sg_test_add_with_folder (const char *path, void (*test) (const char *folder));

/* The value of a boolean property and of an unsigned one, and the length of one that is a list. */
gboolean sg_test_is (gpointer object, const char *property);
guint sg_test_get_number (gpointer object, const char *property);
guint sg_test_count_items (gpointer object, const char *property);

/* The text, or a string property, must hold `part`; or must be NULL if `part` is. */
void sg_test_assert_holds (const char *text, const char *part);
void sg_test_assert_says (gpointer object, const char *property, const char *part);
