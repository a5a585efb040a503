/* Templates, and bindings for what a template cannot bind. */
#include "ui/widgets/sg-template.h"

#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

static gboolean
has_text (GObject *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static void
show_if_text (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_label (label) != '\0');
}

static gboolean
invert (GObject *self, gboolean value)
{
  return !value;
}

static GtkBuilderScope *
make_scope (void)
{
  GtkBuilderScope *scope = gtk_builder_cscope_new ();

  gtk_builder_cscope_add_callback_symbols (GTK_BUILDER_CSCOPE (scope), "has_text",
                                           G_CALLBACK (has_text), "invert", G_CALLBACK (invert),
                                           "show_if_text", G_CALLBACK (show_if_text), NULL);
  return scope;
}

void
sg_class_set_template (gpointer widget_class, const char *path)
{
  g_autofree char *resource = g_strconcat (SG_RESOURCE (""), path, NULL);
  g_autoptr (GtkBuilderScope) scope = make_scope ();

  gtk_widget_class_set_template_from_resource (widget_class, resource);
  gtk_widget_class_set_template_scope (widget_class, scope);
}

GtkBuilder *
sg_build (const char *path, gpointer item)
{
  g_autofree char *resource = g_strconcat (SG_RESOURCE (""), path, NULL);
  g_autoptr (GtkBuilderScope) scope = make_scope ();
  GtkBuilder *builder = gtk_builder_new ();
  g_autoptr (GError) error = NULL;

  gtk_builder_set_scope (builder, scope);
  gtk_builder_set_current_object (builder, item);
  if (!gtk_builder_add_from_resource (builder, resource, &error))
    g_error ("%s", error->message);
  return builder;
}

void
sg_widget_follow_property (gpointer widget, SgPropertyFunc update, gpointer source,
                           const char *property)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  sg_signal_follow (source, signal, update, widget);
  update (widget, g_object_class_find_property (G_OBJECT_GET_CLASS (source), property), source);
}

static char *
dup_class_key (const char *property)
{
  return g_strconcat ("sg-css-class-", property, NULL);
}

static void
update_css_class (GtkWidget *widget, GParamSpec *pspec, GObject *source)
{
  g_autofree char *key = dup_class_key (pspec->name);
  gboolean wanted = FALSE;

  g_object_get (source, pspec->name, &wanted, NULL);
  sg_widget_set_css_class (widget, g_object_get_data (G_OBJECT (widget), key), wanted);
}

void
sg_widget_bind_css_class (gpointer widget, const char *css_class, gpointer source,
                          const char *property)
{
  g_autofree char *key = dup_class_key (property);

  g_object_set_data_full (widget, key, g_strdup (css_class), g_free);
  sg_widget_follow_property (widget, update_css_class, source, property);
}

static void
update_label (GtkWidget *widget, GParamSpec *pspec, GObject *source)
{
  g_autofree char *label = NULL;

  g_object_get (source, pspec->name, &label, NULL);
  sg_widget_set_label (widget, label);
}

void
sg_widget_bind_label (gpointer widget, gpointer source, const char *property)
{
  sg_widget_follow_property (widget, update_label, source, property);
}

static void
update_language (GtkWidget *button, GParamSpec *pspec, GObject *source)
{
  const char *label = g_object_get_data (G_OBJECT (button), "sg-label");
  const char *tooltip = g_object_get_data (G_OBJECT (button), "sg-tooltip");
  GtkWidget *text = sg_widget_find (button, GTK_TYPE_LABEL);
  g_autofree char *language = NULL;

  g_object_get (source, pspec->name, &language, NULL);
  {
    SG_IN_LANGUAGE (language);

    if (gtk_button_get_child (GTK_BUTTON (button)) == NULL)
      gtk_button_set_label (GTK_BUTTON (button), _(label));
    else if (text != NULL)
      gtk_label_set_text (GTK_LABEL (text), _(label));
    gtk_widget_set_tooltip_text (button, tooltip != NULL ? _(tooltip) : NULL);
    sg_widget_set_label (button, _(label));
  }
}

void
sg_button_follow_language (gpointer button, gpointer source, const char *label, const char *tooltip)
{
  g_object_set_data (button, "sg-label", (gpointer) label);
  g_object_set_data (button, "sg-tooltip", (gpointer) tooltip);
  sg_widget_follow_property (button, update_language, source, "language");
}
