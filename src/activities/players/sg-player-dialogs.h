/* Short questions about a player. None is asked while another dialog is open. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

/* For a name and a picture. `class_name` is empty for a player in no class. */
void sg_show_add_player (GtkWindow *parent, SgSession *session, const char *class_name);

/* The same for a player who is there, who can also be moved to another class, reset or removed. */
void sg_show_edit_player (GtkWindow *parent, SgSession *session, SgId id);

/* For home, where only a name and a picture are asked. The new player takes the board. */
void sg_show_add_sibling (GtkWindow *parent, SgSession *session);
void sg_show_edit_self (GtkWindow *parent, SgSession *session);
