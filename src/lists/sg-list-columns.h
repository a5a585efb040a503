/* What a table's columns are for, where their cells tell more than a header does. */
#pragma once

#include "lists/sg-list-table.h"

/* Completes the roles of the SgListColumns. Returns FALSE if another column could hold the pupils'
 * names as well. */
gboolean sg_list_columns_guess (GArray *columns, const SgSheet *sheet);
