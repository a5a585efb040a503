/* The page for paper, whose model is an SgPrintOrder. */
#include "activities/print/sg-print-order.h"
#include "session/sg-session.h"

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgCourse *puzzles = sg_course_map_get_course (sg_session_get_learner (session)->puzzles);

  sg_activity_set_model (self, sg_print_order_new (puzzles, sg_session_get_sets (session)), NULL);
  return TRUE;
}

const SgActivityInterface sg_paper_activity = { .make = make };
