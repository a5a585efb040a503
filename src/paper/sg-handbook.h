/* The whole help for paper, with its contents, and with its figures drawn again in black and white.
 */
#pragma once

#include "paper/sg-paper.h"

/* In the present language. NULL if the help cannot be read. */
SgPaper *sg_handbook_new (GError **error);
