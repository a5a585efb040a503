/* What is worth a teacher's acting on, among some pupils: see docs/needs.md. */
#pragma once

#include "learn/sg-needs.h"
#include "player/sg-roster.h"

/* In the order in which they are listed. */
typedef enum
{
  SG_FINDING_STUCK,
  SG_FINDING_RULE,
  SG_FINDING_NOT_BEGUN,
} SgFindingKind;

typedef struct
{
  SgFindingKind kind;
  /* What to show on the board: the first pupil's obstacle, the rule's step, or the first of all. */
  SgLoggedTask *task;
  SgReason rule;
  /* SgPlayerInfo */
  GPtrArray *pupils;
  /* Of a rule: in how many tasks and turns they have broken it, all told. */
  guint n_times;
} SgFinding;

/* An SgFinding for each place and each rule, with those of most pupils first. It may be empty.
 * `pupils` holds SgPlayerInfo. */
GPtrArray *sg_findings_list (SgRoster *roster, const GPtrArray *pupils, SgSets *sets);

/* These are translated. The title is the place or the rule, and the detail may be NULL. */
char *sg_finding_dup_title (const SgFinding *self);
char *sg_finding_dup_detail (const SgFinding *self);

/* The heading above the finding at `index`, or NULL if it shares the one before. */
const char *sg_findings_get_heading (const GPtrArray *findings, guint index);
