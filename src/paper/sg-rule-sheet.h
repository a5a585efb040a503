/* The rules on one illustrated page, for a child to play from. */
#pragma once

#include "paper/sg-paper.h"

SgPaper *sg_rule_sheet_new (void);
