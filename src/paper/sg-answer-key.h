/* A worksheet's answers. Each move has a diagram, so that no word needs a coordinate. */
#pragma once

#include "paper/sg-galley.h"
#include "paper/sg-problem.h"

/* `problems` holds SgProblem. The key begins on a new page. */
void sg_answer_key_add (SgGalley *galley, const char *title, const GPtrArray *problems);

/* At the foot of the last page, which stone stands for which of the problems' colours. */
void sg_answer_key_add_legend (SgGalley *galley, const GPtrArray *problems);
