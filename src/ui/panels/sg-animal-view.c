/* An animal beside the board. It is drawn only when it changes, so at rest it costs nothing. */
#include "ui/panels/sg-animal-view.h"

#include <math.h>

#include "game/sg-players.h"
#include "ui/board/sg-portrait.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"
#include "words/sg-words-animal.h"

enum
{
  HOP_MILLISECONDS = 450,
  HOP_PIXELS = 9
};

struct _SgAnimalView
{
  GtkBox parent_instance;

  GtkWidget *face;
  SgPortrait *portrait;
  SgStoneIcon *stone;
  GtkLabel *name;
  GtkLabel *bubble;

  GObject *source;
  AdwAnimation *hop;
  guint rung;
  guint mood;
  gboolean tapped;
};

G_DEFINE_FINAL_TYPE (SgAnimalView, sg_animal_view, GTK_TYPE_BOX)

static void
hop (SgAnimalView *self)
{
  if (!sg_widget_wants_less_motion (GTK_WIDGET (self)))
    adw_animation_play (self->hop);
}

static const char *
answer_tap (SgAnimalView *self, const char *language)
{
  SG_IN_LANGUAGE (language);

  return sg_words_animal (self->rung, SG_LINE_TAPPED);
}

static void
update (SgAnimalView *self)
{
  g_autofree char *name = NULL;
  g_autofree char *line = NULL;
  g_autofree char *language = NULL;
  SgColour colour = SG_COLOUR_RED;

  if (self->source == NULL)
    line = g_strdup (sg_words_animal (self->rung, SG_LINE_GREETING));
  else
    g_object_get (self->source, "animal", &self->rung, "mood", &self->mood, "line", &line, NULL);
  if (self->source != NULL
      && g_object_class_find_property (G_OBJECT_GET_CLASS (self->source), "animal-name") != NULL)
    g_object_get (self->source, "animal-name", &name, "animal-colour", &colour, NULL);
  else
    name = g_strdup (sg_rung_label (self->rung));
  if (self->source != NULL
      && g_object_class_find_property (G_OBJECT_GET_CLASS (self->source), "language") != NULL)
    g_object_get (self->source, "language", &language, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->rung > 0);
  if (self->rung == 0)
    return;
  sg_portrait_set_rung (self->portrait, self->rung);
  sg_portrait_set_mood (self->portrait, self->tapped ? SG_MOOD_PLEASED : self->mood);
  sg_stone_icon_set_colour (self->stone, colour);
  gtk_label_set_text (self->name, name);
  sg_widget_set_label (self->face, name);
  gtk_label_set_label (self->bubble, self->tapped ? answer_tap (self, language) : line);
}

static void
on_changed (SgAnimalView *self)
{
  guint before = self->mood;

  self->tapped = FALSE;
  update (self);
  if (self->mood != before && (self->mood == SG_MOOD_PLEASED || self->mood == SG_MOOD_SURPRISED))
    hop (self);
}

static void
on_tapped (SgAnimalView *self)
{
  self->tapped = !self->tapped;
  update (self);
  hop (self);
  if (self->tapped)
    g_signal_emit_by_name (self, "spoke", gtk_label_get_text (self->bubble));
}

/* Only shifted, the face is not painted again. */
static void
sg_animal_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgAnimalView *self = SG_ANIMAL_VIEW (widget);
  double height = round (HOP_PIXELS * sin (G_PI * adw_animation_get_value (self->hop)));

  gtk_widget_snapshot_child (widget, gtk_widget_get_last_child (widget), snapshot);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) -height));
  gtk_widget_snapshot_child (widget, self->face, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
sg_animal_view_dispose (GObject *object)
{
  g_clear_object (&SG_ANIMAL_VIEW (object)->hop);
  G_OBJECT_CLASS (sg_animal_view_parent_class)->dispose (object);
}

static void
sg_animal_view_class_init (SgAnimalViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_animal_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = sg_animal_view_snapshot;
  sg_signal_new ("spoke", SG_TYPE_ANIMAL_VIEW, G_TYPE_STRING);
  g_type_ensure (SG_TYPE_PORTRAIT);
  g_type_ensure (SG_TYPE_STONE_ICON);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "animal");
  sg_class_set_template (klass, "ui/panels/sg-animal-view.ui");
  SG_BIND_CHILDREN (klass, SgAnimalView, face, portrait, stone, name, bubble);
}

static void
sg_animal_view_init (SgAnimalView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->hop = sg_redrawing_animation_new (GTK_WIDGET (self), 0, 1, HOP_MILLISECONDS);
  sg_signal_follow (self->face, "clicked", on_tapped, self);
}

void
sg_animal_view_follow (SgAnimalView *self, gpointer source)
{
  g_return_if_fail (self->source == NULL);

  self->source = sg_object_own (self, g_object_ref (source));
  sg_signal_follow (source, "notify::animal", on_changed, self);
  sg_signal_follow (source, "notify::animal-name", on_changed, self);
  sg_signal_follow (source, "notify::animal-colour", on_changed, self);
  sg_signal_follow (source, "notify::mood", on_changed, self);
  sg_signal_follow (source, "notify::line", on_changed, self);
  update (self);
}

void
sg_animal_view_greet (SgAnimalView *self, guint rung)
{
  self->rung = rung;
  update (self);
}
