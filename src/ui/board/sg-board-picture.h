/* A small picture of a position. It is painted when it is first seen. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-scene.h"

#define SG_TYPE_BOARD_PICTURE (sg_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardPicture, sg_board_picture, SG, BOARD_PICTURE, GtkWidget)

GtkWidget *sg_board_picture_new (const SgPosition *position, const SgColour colours[SG_N_SIDES]);
GtkWidget *sg_board_picture_new_for_scene (const SgScene *scene);

/* An octagon that shows as much of a scene as holds some spots. */
GtkWidget *sg_board_picture_new_close_up (const SgScene *scene, SgSpotSet spots);
