/* What a teacher can do about a finding.
 *
 * The activity "demonstration" takes an SgFinding, and its model is a tutor that is nobody's: no
 * attempt is logged there, whoever was last at the board. Without one, it shows the first lesson.
 */
#pragma once

#include "activities/needs/sg-findings.h"
#include "paper/sg-paper.h"

/* A worksheet with each pupil's name on their own copy; or the rule sheet, where no question on
 * paper would fit. `seed` chooses its drills. */
SgPaper *sg_finding_to_paper (const SgFinding *self, SgRoster *roster, guint64 seed);
