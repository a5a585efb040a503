/* A motion and its AdwAnimation. */
#include "ui/board/sg-animator.h"

#include "ui/compat/sg-compat.h"

static void
on_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
on_done (SgAnimator *self)
{
  if (!self->running)
    return;
  self->running = FALSE;
  gtk_widget_queue_draw (adw_animation_get_widget (self->animation));
  if (self->done != NULL)
    self->done (&self->motion, self->data);
}

void
sg_animator_init (SgAnimator *self, GtkWidget *widget, GFunc done, gpointer data)
{
  self->done = done;
  self->data = data;
  self->animation = adw_timed_animation_new (
      widget, 0, 1, 0, adw_callback_animation_target_new (on_frame, widget, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_done), self);
}

void
sg_animator_clear (SgAnimator *self)
{
  sg_animator_stop (self);
  g_signal_handlers_disconnect_by_data (self->animation, self);
  g_clear_object (&self->animation);
}

void
sg_animator_start (SgAnimator *self)
{
  self->running = TRUE;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    (guint) (1000 * self->motion.seconds));
  /* libadwaita itself heeds only the switch for animations. */
  if (sg_widget_wants_less_motion (adw_animation_get_widget (self->animation)))
    on_done (self);
  else
    adw_animation_play (self->animation);
}

void
sg_animator_finish (SgAnimator *self)
{
  if (self->running)
    adw_animation_skip (self->animation);
}

void
sg_animator_stop (SgAnimator *self)
{
  if (!self->running)
    return;
  self->running = FALSE;
  adw_animation_reset (self->animation);
}

guint
sg_animator_show (SgAnimator *self, SgScene *scene, SgSprite sprites[SG_MAX_SPRITES])
{
  if (!self->running)
    return 0;
  sg_motion_cover (&self->motion, scene);
  return sg_motion_get_sprites (
      &self->motion, adw_animation_get_value (self->animation) * self->motion.seconds, sprites);
}
