/* A screen that lies flat between the players. Its first child is an SgBoardLayout. It keeps a
 * strip free at each player's edge, and shows a card in one of them, the right way up for whoever
 * sits there.
 *
 * Properties: "sides", a bit for each side that has a strip; "side", the one that has the card, or
 * SG_SIDE_NONE; "bottom", as the board's. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_TABLE_EDGES (sg_table_edges_get_type ())
G_DECLARE_FINAL_TYPE (SgTableEdges, sg_table_edges, SG, TABLE_EDGES, GtkWidget)

/* Once. */
void sg_table_edges_set_card (SgTableEdges *self, GtkWidget *card);
