/* Watches what lies where the pointer rests or the finger last was. A hand that has moved on means
 * its next tap, so that ends the watch. */
#include "app/sg-tap-guard.h"

#include <gtk/gtk.h>
#include <math.h>

#include "ui/board/sg-board-view.h"
#include "ui/compat/sg-compat.h"
#include "util/sg-text.h"

enum
{
  /* In microseconds: how long a newcomer takes no tap. A slow double tap has 0.6 s. */
  SHY_TIME = 700000,
  /* How soon after a window comes or goes the pointer's place is reported, if it is not moving. */
  REPORT_TIME = 150000,
  /* In pixels: how far apart the taps of a double tap may be, on a wall board. */
  REACH = 24
};

#define GUARD_KEY "sg-tap-guard"

typedef struct
{
  GtkWidget *window;
  SgLock *lock;
  gboolean watching;
  /* In the surface's coordinates. */
  double x, y;
  /* The control that was last seen there, and what it did then. Neither need be set. */
  GWeakRef control;
  char *meaning;
  gint64 changed;
  /* By the events' own clock, in milliseconds: when the last tap that was let through began. */
  guint32 pressed;
  /* Whether a tap has come since the last key. */
  gboolean tapped;
  /* A dialog or a menu has come or gone, so everything is new, wherever the hand is. */
  gboolean all_new;
  /* The desktop could say where the pointer was then. */
  gboolean knows_pointer;
  /* The rest of a tap that was kept back is kept back too. */
  gboolean swallowing;
  GdkEventSequence *swallowed;
} Guard;

static void
guard_free (gpointer data)
{
  Guard *self = data;

  g_object_unref (self->lock);
  g_weak_ref_clear (&self->control);
  g_free (self->meaning);
  g_free (self);
}

static GtkWidget *
pick_control (Guard *self)
{
  GtkWidget *widget;
  double left = 0;
  double top = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &left, &top);
  widget = gtk_widget_pick (self->window, self->x - left, self->y - top, GTK_PICK_INSENSITIVE);
  while (widget != NULL && !GTK_IS_BUTTON (widget) && !gtk_widget_get_focusable (widget)
         && !SG_IS_BOARD_VIEW (widget))
    widget = gtk_widget_get_parent (widget);
  return GTK_IS_SCROLLED_WINDOW (widget) ? NULL : widget;
}

/* A list uses one button for one row after another. */
static char *
dup_meaning (GtkWidget *control)
{
  const char *action = GTK_IS_ACTIONABLE (control)
                           ? gtk_actionable_get_action_name (GTK_ACTIONABLE (control))
                           : NULL;

  if (action == NULL)
    return g_strdup ("");
  return g_action_print_detailed_name (
      action, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (control)));
}

static void
look (Guard *self)
{
  GtkWidget *control = self->watching ? pick_control (self) : NULL;
  g_autoptr (GtkWidget) before = NULL;
  char *meaning;

  if (control == NULL)
    return;
  before = g_weak_ref_get (&self->control);
  meaning = dup_meaning (control);
  if (self->meaning != NULL && (control != before || !g_str_equal (meaning, self->meaning)))
    self->changed = g_get_monotonic_time ();
  g_weak_ref_set (&self->control, control);
  sg_take_string (&self->meaning, meaning);
}

static void
forget (Guard *self)
{
  self->watching = self->all_new = FALSE;
  self->changed = 0;
  g_clear_pointer (&self->meaning, g_free);
}

/* Moves the watch to a place. Nothing there is new, unless the hand has stayed where it was. */
static void
follow (Guard *self, double x, double y, gboolean press)
{
  gboolean near = hypot (x - self->x, y - self->y) <= REACH;
  gboolean stayed = self->watching && near;

  /* A finger says nothing of where it is until it presses. */
  if (self->all_new)
    stayed =
        press
        || (self->knows_pointer ? near : g_get_monotonic_time () - self->changed < REPORT_TIME);
  if (stayed)
    look (self);
  else
    forget (self);
  if (!stayed || self->all_new)
    {
      self->x = x;
      self->y = y;
      g_clear_pointer (&self->meaning, g_free);
    }
  self->all_new = FALSE;
  self->watching = TRUE;
  look (self);
}

/* A busy machine may come late to the second half of a double tap. */
static gboolean
is_too_soon (Guard *self, GdkEvent *event)
{
  return self->changed != 0
         && (g_get_monotonic_time () - self->changed <= SHY_TIME
             || gdk_event_get_time (event) - self->pressed <= SHY_TIME / 1000);
}

static gboolean
take_press (Guard *self, GdkEvent *event, double x, double y)
{
  follow (self, x, y, TRUE);
  self->tapped = TRUE;
  if (!is_too_soon (self, event))
    {
      self->pressed = gdk_event_get_time (event);
      self->x = x;
      self->y = y;
      forget (self);
      self->watching = TRUE;
      look (self);
      return FALSE;
    }
  self->swallowing = TRUE;
  self->swallowed = gdk_event_get_event_sequence (event);
  return TRUE;
}

static gboolean
on_event (Guard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean swallowed = self->swallowing && self->swallowed == gdk_event_get_event_sequence (event);
  double x = 0;
  double y = 0;

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS
      || type == GDK_SCROLL)
    sg_lock_touch (self->lock);
  if (gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (self->window)))
    return FALSE;
  gdk_event_get_position (event, &x, &y);
  switch (type)
    {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
      return take_press (self, event, x, y);
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
      self->swallowing &= !swallowed;
      return swallowed;
    case GDK_KEY_PRESS:
      self->tapped = FALSE;
      forget (self);
      return FALSE;
    case GDK_MOTION_NOTIFY:
      follow (self, x, y, FALSE);
      return FALSE;
    case GDK_TOUCH_UPDATE:
    case GDK_SCROLL:
      /* What is scrolled under the hand has been asked for. */
      if (type == GDK_SCROLL || hypot (x - self->x, y - self->y) > REACH)
        forget (self);
      return swallowed && type != GDK_SCROLL;
    default:
      return FALSE;
    }
}

static void
on_enter (Guard *self, double x, double y)
{
  double left = 0;
  double top = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &left, &top);
  if (self->all_new)
    follow (self, x + left, y + top, FALSE);
}

static void
on_painted (GtkWidget *window)
{
  Guard *self = g_object_get_data (G_OBJECT (window), GUARD_KEY);

  if (gtk_widget_get_mapped (window))
    look (self);
}

static void
listen_to (Guard *self, GtkWidget *widget)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (widget, events);
}

static Guard *
guard_window (GtkWidget *window, SgLock *lock)
{
  Guard *self = g_new0 (Guard, 1);
  GtkEventController *crossings = gtk_event_controller_motion_new ();

  self->window = window;
  self->lock = g_object_ref (lock);
  g_weak_ref_init (&self->control, NULL);
  g_object_set_data_full (G_OBJECT (window), GUARD_KEY, self, guard_free);
  listen_to (self, window);
  g_signal_connect_swapped (crossings, "enter", G_CALLBACK (on_enter), self);
  gtk_widget_add_controller (window, crossings);
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint",
                           G_CALLBACK (on_painted), window, G_CONNECT_SWAPPED);
  return self;
}

static void
renew (Guard *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (self->window));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;

  forget (self);
  self->all_new = TRUE;
  self->changed = g_get_monotonic_time ();
  self->knows_pointer =
      surface != NULL && pointer != NULL
      && gdk_surface_get_device_position (surface, pointer, &self->x, &self->y, NULL);
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer lock)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  Guard *self;

  if (!GTK_IS_WINDOW (window) || (widget != window && !sg_widget_is_held_dialog (widget)))
    return TRUE;
  self = g_object_get_data (G_OBJECT (window), GUARD_KEY);
  if (self == NULL)
    self = guard_window (window, lock);
  /* A dialog that lies inside its window keeps its events from it. */
  if (widget != window)
    listen_to (self, widget);
  else if (gtk_window_get_transient_for (GTK_WINDOW (window)) != NULL)
    renew (self);
  return TRUE;
}

static gboolean
on_any_unmap (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  gpointer beneath = GTK_IS_POPOVER (widget) ? gtk_widget_get_root (widget) : NULL;
  Guard *self;

  self = GTK_IS_WINDOW (widget) ? g_object_get_data (G_OBJECT (widget), GUARD_KEY) : NULL;
  /* A dialog that was closed by a key leaves no tap to come. */
  if (self != NULL && self->tapped)
    beneath = gtk_window_get_transient_for (GTK_WINDOW (widget));
  self = beneath != NULL ? g_object_get_data (beneath, GUARD_KEY) : NULL;
  if (self != NULL)
    renew (self);
  return TRUE;
}

void
sg_tap_guard_install (SgLock *lock)
{
  /* The signals exist only once the class does. */
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map,
                              g_object_ref (lock), g_object_unref);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, on_any_unmap, NULL,
                              NULL);
  g_type_class_unref (widget_class);
}
