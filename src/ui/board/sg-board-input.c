/* Hands the pointer's and each finger's events to the hands, and carries out what they mean. GTK's
 * gestures will not do: they end when a second finger arrives, and deny that one. */
#include "ui/board/sg-board-view-private.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

static void
on_tap (gpointer self, SgSpot spot)
{
  gtk_widget_grab_focus (GTK_WIDGET (SG_BOARD_VIEW (self)->spots[spot]));
  sg_board_view_activate (self, spot);
}

static void
on_begin (gpointer self)
{
  sg_animator_finish (&SG_BOARD_VIEW (self)->pieces);
}

static void
on_miss (gpointer self, SgVec at)
{
  sg_board_view_ripple (self, at);
}

static void
on_slide (gpointer self, const SgSprite *piece, SgSpot home)
{
  sg_board_view_slide (self, piece, home);
}

static void
on_traced (gpointer self, const SgRoute *route)
{
  sg_board_view_say_path (self, route);
}

static void
on_changed (gpointer self)
{
  gtk_widget_queue_draw (self);
}

void
sg_board_view_say_path (SgBoardView *self, const SgRoute *route)
{
  g_autofree char *text = route != NULL
                              ? sg_words_path (&self->scene.position, self->scene.colours, route)
                              : g_strdup (_("There is no path to follow here."));

  sg_announce (GTK_WIDGET (self), text);
}

static SgVec
locate (SgBoardView *self, SgVec on_surface)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  SgVec at = SG_ORIGIN;

  gtk_native_get_surface_transform (native, &at.x, &at.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), GTK_WIDGET (self), on_surface.x - at.x,
                                    on_surface.y - at.y, &at.x, &at.y);
  return sg_board_view_locate (self, at.x, at.y);
}

SgDragReader *
sg_board_view_get_grip (SgBoardView *self)
{
  if (self->uses_overlay)
    return &self->overlay;
  return self->grip.handler != NULL ? &self->grip : NULL;
}

static void
cancel_all (SgBoardView *self)
{
  sg_gesture_reader_cancel_all (self->gestures);
  sg_drag_reader_cancel_all (&self->grip);
  sg_drag_reader_cancel_all (&self->overlay);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* GTK merges the pointer's motions within a frame, which would cut the corners of a quick line. */
static void
catch_up (SgBoardView *self, SgDragReader *grip, GdkEvent *motion)
{
  guint n = 0;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (motion, &n);

  for (guint i = 0; i < n; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0)
      sg_drag_reader_move (
          grip, SG_POINTER,
          locate (self, (SgVec){ history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y] }),
          history[i].time);
}

static void
pass_to_grip (SgBoardView *self, SgDragReader *grip, GdkEvent *event, SgVec at)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gconstpointer id = gdk_event_get_event_sequence (event);
  gboolean held = (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0;
  gboolean was_touched = grip->touches.n > 0;
  guint32 time = gdk_event_get_time (event);

  if (type == GDK_MOTION_NOTIFY && held)
    catch_up (self, grip, event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    sg_drag_reader_press (grip, id, at, time);
  else if (type == GDK_TOUCH_UPDATE || (type == GDK_MOTION_NOTIFY && held))
    sg_drag_reader_move (grip, id, at, time);
  else if (type == GDK_TOUCH_CANCEL || type == GDK_MOTION_NOTIFY)
    sg_drag_reader_cancel (grip, id);
  else if ((type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
           && sg_drag_reader_release (grip, id, &at, time))
    {
      SgSpot spot = sg_spot_at (at, self->scene.active);

      if (spot != SG_NOWHERE)
        on_tap (self, spot);
      else
        on_miss (self, at);
    }
  if (was_touched)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_pointer (SgBoardView *self, GdkEvent *event, SgVec on_surface)
{
  gboolean held = (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0;

  /* GTK repeats the last motion whenever the window is laid out anew. */
  if (sg_vec_distance (on_surface, self->pointer) == 0)
    return;
  self->pointer = on_surface;
  /* The release may have gone to a dialog. */
  if (!held)
    sg_gesture_reader_cancel (self->gestures, SG_POINTER);
  if (held || !sg_board_view_is_moving (self))
    sg_gesture_reader_move (self->gestures, SG_POINTER, locate (self, on_surface));
}

static gboolean
on_event (SgBoardView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gconstpointer id = gdk_event_get_event_sequence (event);
  SgVec at = SG_ORIGIN;

  if (type == GDK_GRAB_BROKEN)
    cancel_all (self);
  if (!gdk_event_get_position (event, &at.x, &at.y) || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || ((type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
          && gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY))
    return FALSE;
  if (sg_board_view_get_grip (self) != NULL)
    pass_to_grip (self, sg_board_view_get_grip (self), event, locate (self, at));
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    sg_gesture_reader_press (self->gestures, id, locate (self, at), gdk_event_get_time (event));
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    sg_gesture_reader_release (self->gestures, id, locate (self, at), gdk_event_get_time (event));
  else if (type == GDK_TOUCH_UPDATE)
    sg_gesture_reader_move (self->gestures, id, locate (self, at));
  else if (type == GDK_TOUCH_CANCEL)
    sg_gesture_reader_cancel (self->gestures, id);
  else if (type == GDK_MOTION_NOTIFY)
    move_pointer (self, event, at);
  return FALSE;
}

static void
on_leave (SgBoardView *self)
{
  sg_gesture_reader_leave (self->gestures);
}

/* The key goes on to whoever else wants it. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  cancel_all (SG_BOARD_VIEW (widget));
  return FALSE;
}

/* A drag does not bring the focus to the board, so the key is watched in the whole window. */
static void
watch_escape (SgBoardView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sg_board_view_init_input (SgBoardView *self)
{
  static const SgGestureListener listener = { on_tap,   on_begin,  on_miss,
                                              on_slide, on_traced, on_changed };
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *crossings = gtk_event_controller_motion_new ();

  self->gestures = sg_gesture_reader_new (&self->scene, &listener, self);
  sg_signal_follow (events, "event", on_event, self);
  sg_signal_follow (crossings, "leave", on_leave, self);
  g_signal_connect (self, "unmap", G_CALLBACK (cancel_all), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
  gtk_widget_add_controller (GTK_WIDGET (self), crossings);
  watch_escape (self);
}

void
sg_board_view_set_controller (SgBoardView *self, SgController *controller)
{
  sg_gesture_reader_set_controller (self->gestures, controller);
}

void
sg_board_view_set_drag_handler (SgBoardView *self, const SgDragHandler *owner, gpointer data)
{
  g_return_if_fail (self->grip.handler == NULL);

  self->grip = (SgDragReader){ owner, g_object_ref (data), &self->scene };
}

void
sg_board_view_set_overlay (SgBoardView *self, const SgDragHandler *owner, gpointer data)
{
  g_return_if_fail (self->overlay.handler == NULL);

  self->overlay = (SgDragReader){ owner, g_object_ref (data), &self->scene };
}

void
sg_board_view_use_overlay (SgBoardView *self, gboolean used)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (used == self->uses_overlay)
    return;
  cancel_all (self);
  sg_gesture_reader_follow_scene (self->gestures);
  self->uses_overlay = used;
}
