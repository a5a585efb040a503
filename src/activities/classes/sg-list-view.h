/* A class list as its file's table, with what each column is taken for and what becomes of each
 * row.
 *
 * Signal: "chosen", with the index of an item that is to be edited. */
#pragma once

#include <adwaita.h>

#include "activities/classes/sg-enrolment.h"

#define SG_TYPE_LIST_VIEW (sg_list_view_get_type ())
G_DECLARE_FINAL_TYPE (SgListView, sg_list_view, SG, LIST_VIEW, AdwBin)

void sg_list_view_follow (SgListView *self, SgEnrolment *enrolment);

/* Brings an item into view. */
void sg_list_view_show_item (SgListView *self, guint index);
