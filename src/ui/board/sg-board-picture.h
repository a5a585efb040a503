/* A small picture of a position. It is painted when it is first seen. */
#pragma once

#include <gtk/gtk.h>

#include "engine/sg-position.h"

#define SG_TYPE_BOARD_PICTURE (sg_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardPicture, sg_board_picture, SG, BOARD_PICTURE, GtkWidget)

GtkWidget *sg_board_picture_new (const SgPosition *position, const SgColour colours[SG_N_SIDES]);
