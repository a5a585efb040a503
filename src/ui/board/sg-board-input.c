/* It reads raw events. GTK's gestures end when a second finger arrives, and deny that one. */
#include "ui/board/sg-board-input.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "words/sg-words.h"

static void
on_tap (gpointer self, SgSpot spot)
{
  ((SgBoardInput *) self)->tap (((SgBoardInput *) self)->board, spot);
}

static void
on_begin (gpointer self)
{
  sg_board_motion_finish (((SgBoardInput *) self)->motion);
}

static void
on_miss (gpointer self, SgVec at)
{
  sg_board_motion_ripple (((SgBoardInput *) self)->motion, at);
}

static void
on_slide (gpointer self, const SgSprite *piece, SgSpot home)
{
  sg_board_motion_slide (((SgBoardInput *) self)->motion, piece, home);
}

static void
say_path (gpointer data, const SgRoute *route)
{
  SgBoardInput *self = data;
  SG_IN_LANGUAGE (self->scene->language);
  g_autofree char *text = route != NULL
                              ? sg_words_path (&self->scene->position, self->scene->colours, route)
                              : g_strdup (_("There is no path to follow here."));

  sg_announce (self->board, text);
}

static void
on_changed (gpointer self)
{
  gtk_widget_queue_draw (((SgBoardInput *) self)->board);
}

static SgVec
locate (SgBoardInput *self, SgVec on_surface)
{
  GtkNative *native = gtk_widget_get_native (self->board);
  SgVec at = SG_ORIGIN;

  gtk_native_get_surface_transform (native, &at.x, &at.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), self->board, on_surface.x - at.x,
                                    on_surface.y - at.y, &at.x, &at.y);
  return self->locate (self->board, at);
}

/* GTK merges the pointer's motions within a frame, which would cut the corners of a quick line. */
static void
catch_up (SgBoardInput *self, GdkEvent *motion)
{
  guint n = 0;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (motion, &n);

  for (guint i = 0; i < n; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0)
      sg_gesture_reader_move (
          self->gestures, SG_POINTER,
          locate (self, (SgVec){ history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y] }),
          history[i].time);
}

static void
move_pointer (SgBoardInput *self, GdkEvent *event, SgVec on_surface)
{
  gboolean held = (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0;

  /* GTK repeats the last motion whenever the window is laid out anew. */
  if (sg_vec_distance (on_surface, self->pointer) == 0)
    return;
  self->pointer = on_surface;
  /* The release may have gone to a dialog. */
  if (!held)
    sg_gesture_reader_cancel (self->gestures, SG_POINTER);
  else if (sg_gesture_reader_has_handler (self->gestures))
    catch_up (self, event);
  if (held || !sg_board_motion_is_moving (self->motion))
    sg_gesture_reader_move (self->gestures, SG_POINTER, locate (self, on_surface),
                            gdk_event_get_time (event));
}

static gboolean
on_event (SgBoardInput *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gconstpointer id = gdk_event_get_event_sequence (event);
  guint32 time = gdk_event_get_time (event);
  SgVec at = SG_ORIGIN;

  if (type == GDK_GRAB_BROKEN)
    sg_gesture_reader_cancel_all (self->gestures);
  if (!gdk_event_get_position (event, &at.x, &at.y) || !gtk_widget_get_mapped (self->board)
      || ((type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
          && gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY))
    return FALSE;
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    sg_gesture_reader_press (self->gestures, id, locate (self, at), time);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    sg_gesture_reader_release (self->gestures, id, locate (self, at), time);
  else if (type == GDK_TOUCH_UPDATE)
    sg_gesture_reader_move (self->gestures, id, locate (self, at), time);
  else if (type == GDK_TOUCH_CANCEL)
    sg_gesture_reader_cancel (self->gestures, id);
  else if (type == GDK_MOTION_NOTIFY)
    move_pointer (self, event, at);
  return FALSE;
}

/* The key goes on to whoever else wants it. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer gestures)
{
  sg_gesture_reader_cancel_all (gestures);
  return FALSE;
}

/* A drag does not bring the focus to the board, so the key is watched in the whole window. */
static void
watch_escape (SgBoardInput *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, self->gestures, NULL)));
  gtk_widget_add_controller (self->board, keys);
}

void
sg_board_input_init (SgBoardInput *self)
{
  static const SgGestureListener listener = { on_tap,   on_begin, on_miss,
                                              on_slide, say_path, on_changed };
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *crossings = gtk_event_controller_motion_new ();

  self->gestures = sg_gesture_reader_new (self->scene, &listener, self);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (crossings, "leave", G_CALLBACK (sg_gesture_reader_leave),
                            self->gestures);
  g_signal_connect_swapped (self->board, "unmap", G_CALLBACK (sg_gesture_reader_cancel_all),
                            self->gestures);
  gtk_widget_add_controller (self->board, events);
  gtk_widget_add_controller (self->board, crossings);
  watch_escape (self);
}

void
sg_board_input_trace (SgBoardInput *self, SgSpot spot)
{
  SG_IN_LANGUAGE (self->scene->language);
  const SgRoute *route;

  sg_board_motion_finish (self->motion);
  route = sg_gesture_reader_trace_next (self->gestures, spot);
  if (route == NULL && sg_spot_is_place (spot))
    {
      g_autofree char *surroundings = sg_words_surroundings (sg_spot_to_place (spot));

      sg_announce (self->board, surroundings);
    }
  else if (self->scene->strict)
    sg_announce (self->board, _("In a timed game, you follow the paths yourself."));
  else
    say_path (self, route);
}
