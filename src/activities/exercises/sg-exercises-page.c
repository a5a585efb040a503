/* The machine's sets of exercises. */
#include "activities/exercises/sg-exercises.h"
#include "activities/exercises/sg-set-view.h"
#include "ui/pages/sg-page.h"
#include "ui/widgets/sg-actions.h"

struct _SgExercisesPage
{
  SgPage parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *list;
  GtkLabel *trouble;
  GtkWidget *absence;
  GtkWidget *tools;
  GtkWidget *add;
  GtkToggleButton *editing;

  /* The open set's view, or NULL. */
  GtkWidget *open;
  guint refill_source;
};

SG_DEFINE_PAGE (SgExercisesPage, sg_exercises_page, EXERCISES_PAGE)

static SgSession *
get_session (SgExercisesPage *self)
{
  return sg_page_get_session (SG_PAGE (self));
}

static gboolean
sg_exercises_page_grab_focus (GtkWidget *widget)
{
  SgExercisesPage *self = SG_EXERCISES_PAGE (widget);

  return gtk_widget_grab_focus (self->open != NULL ? self->open : self->add);
}

static void
reveal (SgExercisesPage *self, GtkWidget *child)
{
  GtkWidget *content = gtk_widget_get_parent (GTK_WIDGET (self->list));
  const double margin = 12;
  graphene_rect_t box;

  if (gtk_widget_compute_bounds (child, content, &box))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.origin.y,
                               box.origin.y + box.size.height + 2 * margin);
}

static void
reveal_open_set (GtkWidget *widget)
{
  SgExercisesPage *self = SG_EXERCISES_PAGE (widget);

  if (self->open == NULL)
    return;
  reveal (self, self->open);
  reveal (self, sg_set_view_get_next (SG_SET_VIEW (self->open)));
}

/* The newest set is first. */
static void
fill (SgExercisesPage *self)
{
  SgSets *sets = sg_session_get_sets (get_session (self));

  self->open = NULL;
  sg_widget_remove_children (GTK_WIDGET (self->list));
  for (guint i = 0; i < sg_sets_get_n (sets); i++)
    {
      GtkWidget *view =
          sg_set_view_new (get_session (self), i, gtk_toggle_button_get_active (self->editing));

      gtk_box_prepend (self->list, view);
      if (i == sg_exercises_find_open_set (get_session (self)))
        self->open = view;
    }
  gtk_label_set_label (self->trouble, sg_sets_get_trouble (sets));
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), sg_sets_get_trouble (sets) != NULL);
  gtk_widget_set_visible (self->absence, self->open == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->editing), self->open != NULL);
}

static gboolean
on_refill_due (gpointer data)
{
  SgExercisesPage *self = data;

  self->refill_source = 0;
  fill (self);
  /* The old list may have had the focus. */
  if (!sg_widget_holds_focus (self->tools))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

/* In an idle, so as never to destroy a button inside its own handler. */
static void
refill (SgExercisesPage *self)
{
  if (self->refill_source == 0)
    self->refill_source = g_idle_add_full (G_PRIORITY_HIGH, on_refill_due, self, NULL);
}

static void
show_change (SgExercisesPage *self)
{
  refill (self);
  sg_widget_after_layout (GTK_WIDGET (self), reveal_open_set);
}

static void
on_open_set (GSimpleAction *action, GVariant *index, gpointer self)
{
  sg_exercises_open_set (get_session (self), g_variant_get_uint32 (index));
}

static void
begin_editing (gpointer button)
{
  gtk_toggle_button_set_active (button, TRUE);
}

static void
end_editing (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, FALSE);
}

/* The tools that change a set are there only while the lock is open. */
static void
on_editing_toggled (SgExercisesPage *self)
{
  SgLock *lock = sg_session_get_lock (get_session (self));

  refill (self);
  if (!gtk_toggle_button_get_active (self->editing) || sg_lock_is_open (lock))
    return;
  end_editing (self->editing);
  sg_lock_run (lock, begin_editing, g_object_ref (self->editing), g_object_unref);
}

static void
sg_exercises_page_bind (SgPage *page, SgSession *session)
{
  static const GActionEntry open_set = { "open", on_open_set, "u" };
  SgExercisesPage *self = SG_EXERCISES_PAGE (page);

  sg_widget_add_choices (GTK_WIDGET (self), "sets", &open_set, 1, self);
  gtk_widget_set_visible (self->tools, sg_exercises_offers_making (session));
  sg_signal_follow (sg_session_get_sets (session), "changed", show_change, self);
  sg_signal_follow (sg_page_get_activity (page), "changed", show_change, self);
  sg_signal_follow (self->editing, "toggled", on_editing_toggled, self);
  sg_signal_follow (sg_session_get_lock (session), "closed", end_editing, self->editing);
  fill (self);
  sg_widget_after_layout (GTK_WIDGET (self), reveal_open_set);
}

static void
sg_exercises_page_dispose (GObject *object)
{
  g_clear_handle_id (&SG_EXERCISES_PAGE (object)->refill_source, g_source_remove);
  G_OBJECT_CLASS (sg_exercises_page_parent_class)->dispose (object);
}

static void
sg_exercises_page_class_init (SgExercisesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_exercises_page_dispose;
  SG_PAGE_CLASS (klass)->bind = sg_exercises_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_exercises_page_grab_focus;
  sg_class_set_template (klass, "activities/exercises/sg-exercises-page.ui");
  SG_BIND_CHILDREN (klass, SgExercisesPage, scroller, list, trouble, absence, tools, add, editing);
}
