/* An animal's three stars, each beside what it is for. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-game.h"

GtkWidget *sg_animal_stars_new (SgAnimalStars won);
