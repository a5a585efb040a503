/* A toggle for each language. */
#include "ui/widgets/sg-language-switch.h"

#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"

struct _SgLanguageSwitch
{
  GtkBox parent_instance;

  GtkWidget *current;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (SgLanguageSwitch, sg_language_switch, GTK_TYPE_BOX)

/* The current language goes, and the focus is then for the first of the others. */
static void
set_compact (SgLanguageSwitch *self, gboolean compact)
{
  if (!compact || self->compact)
    return;
  self->compact = TRUE;
  gtk_box_remove (GTK_BOX (self), self->current);
  self->current = gtk_widget_get_first_child (GTK_WIDGET (self));
  for (GtkWidget *child = self->current; child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_add_css_class (child, "flat");
}

static void
sg_language_switch_class_init (SgLanguageSwitchClass *klass)
{
  static const SgProperty properties[] = { SG_FIELD ("compact", SgLanguageSwitch, compact,
                                                     set_compact) };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_language_switch_init (SgLanguageSwitch *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "choices");
  sg_widget_set_label (GTK_WIDGET (self), _("Language"));
  for (const char *const *code = sg_language_list (); *code != NULL; code++)
    {
      GtkWidget *button = sg_choice_button_new ("app.language", g_variant_new_string (*code),
                                                sg_language_get_name (*code));

      if (g_str_equal (*code, sg_language_get ()))
        self->current = button;
      gtk_box_append (GTK_BOX (self), button);
    }
}

gboolean
sg_language_switch_focus_in (GtkWidget *widget)
{
  GtkWidget *found = sg_widget_find (widget, SG_TYPE_LANGUAGE_SWITCH);

  return found != NULL && gtk_widget_grab_focus (SG_LANGUAGE_SWITCH (found)->current);
}
