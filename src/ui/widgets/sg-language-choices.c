/* The choice of somebody's language. */
#include "ui/widgets/sg-language-choices.h"

#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

GtkWidget *
sg_language_choices_new (const char *code)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "choices");
  sg_widget_set_label (box, _("Language"));
  for (const char *const *each = sg_language_list (); *each != NULL; each++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", sg_language_get_name (*each),
                                  "group", gtk_widget_get_first_child (box), "active",
                                  g_str_equal (*each, sg_language_resolve (code)), NULL));
  return box;
}

const char *
sg_language_choices_get (GtkWidget *choices)
{
  const char *const *code = sg_language_list ();

  for (GtkWidget *toggle = gtk_widget_get_first_child (choices);
       code[1] != NULL && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle));
       toggle = gtk_widget_get_next_sibling (toggle))
    code++;
  return g_intern_string (*code);
}
