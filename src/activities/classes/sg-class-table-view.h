/* A class's table. Its headings stay in view as the pupils scroll.
 *
 * Signal: "chosen", with the id of the pupil whose name was tapped. */
#pragma once

#include <adwaita.h>

#include "activities/classes/sg-class-table.h"

#define SG_TYPE_CLASS_TABLE_VIEW (sg_class_table_view_get_type ())
G_DECLARE_FINAL_TYPE (SgClassTableView, sg_class_table_view, SG, CLASS_TABLE_VIEW, AdwBin)

/* Takes the table. */
void sg_class_table_view_show (SgClassTableView *self, SgClassTable *table);
