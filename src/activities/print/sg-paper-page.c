/* The page for paper: what to print, and in which language. */
#include "activities/print/sg-paper-picture.h"
#include "activities/print/sg-print-order.h"
#include "activities/print/sg-puzzle-grid.h"
#include "paper/sg-cut-out.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-page.h"
#include "ui/widgets/sg-actions.h"
#include "util/sg-language.h"

struct _SgPaperPage
{
  SgPage parent_instance;

  GtkFlowBox *kinds;
  GtkStack *options;
  GtkBox *sizes;
  AdwBin *puzzles;
  GtkBox *skills;
  GtkGrid *levels;
  GtkBox *sets;
  GtkBox *languages;
  SgPaperPicture *preview;

  SgPrintOrder *order;
  SgPaperPicture *pictures[SG_N_PAPER_KINDS];
  GtkWidget *cards[SG_N_PAPER_KINDS];
  /* What the pictures were last made in. */
  const char *language;
};

SG_DEFINE_PAGE (SgPaperPage, sg_paper_page, PAPER_PAGE)

static GtkWidget *
make_choice (const char *action, guint choice, const char *text)
{
  GtkWidget *child = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  return sg_picture_button_new (action, g_variant_new_uint32 (choice), child, text);
}

static void
add_kinds (SgPaperPage *self)
{
  const char *const titles[SG_N_PAPER_KINDS] = { _("Rules"), _("Cut-Out Game"), _("Puzzles"),
                                                 _("Drills"), _("Exercises") };

  for (guint kind = 0; kind < SG_N_PAPER_KINDS; kind++)
    {
      GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

      self->pictures[kind] = g_object_new (SG_TYPE_PAPER_PICTURE, NULL);
      gtk_box_append (box, GTK_WIDGET (self->pictures[kind]));
      gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", titles[kind], "wrap", TRUE,
                                         "max-width-chars", 1, "vexpand", TRUE, "justify",
                                         GTK_JUSTIFY_CENTER, NULL));
      self->cards[kind] = sg_picture_button_new ("page.kind", g_variant_new_uint32 (kind),
                                                 GTK_WIDGET (box), titles[kind]);
      gtk_flow_box_append (self->kinds, self->cards[kind]);
      gtk_widget_set_focusable (gtk_widget_get_parent (self->cards[kind]), FALSE);
    }
}

static void
add_choices (SgPaperPage *self)
{
  const int across = 4;

  gtk_box_append (self->sizes,
                  make_choice ("page.board-size", SG_CUT_OUT_SMALL, _("Board on One Page")));
  gtk_box_append (self->sizes,
                  make_choice ("page.board-size", SG_CUT_OUT_LARGE, _("Board on Two Pages")));
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    gtk_box_append (self->skills, make_choice ("page.skill", skill, sg_skill_get_title (skill)));
  for (int i = 0; i < SG_DRILL_LEVELS; i++)
    {
      g_autofree char *text = g_strdup_printf (_("Level %u"), i + 1);

      gtk_grid_attach (self->levels, make_choice ("page.level", i + 1, text), i % across,
                       i / across, 1, 1);
    }
  for (const char *const *code = sg_language_list (); *code != NULL; code++)
    gtk_box_append (self->languages,
                    sg_choice_button_new ("page.language", g_variant_new_string (*code),
                                          sg_language_get_name (*code)));
}

/* The newest is first. Without a set, there is no card for them. */
static void
show_sets (SgPaperPage *self)
{
  SgSets *sets = sg_session_get_sets (sg_page_get_session (SG_PAGE (self)));
  guint n = sg_sets_get_n (sets);

  sg_widget_remove_children (GTK_WIDGET (self->sets));
  for (guint i = 0; i < n; i++)
    gtk_box_prepend (self->sets, make_choice ("page.set", sg_sets_get_number (sets, i),
                                              sg_lesson_get_title (sg_sets_get_lesson (sets, i))));
  gtk_widget_set_visible (gtk_widget_get_parent (self->cards[SG_PAPER_EXERCISES]), n > 0);
  gtk_flow_box_set_max_children_per_line (self->kinds, SG_N_PAPER_KINDS - (n == 0));
}

static guint
get_kind (SgPaperPage *self)
{
  guint kind = 0;

  g_object_get (self->order, "kind", &kind, NULL);
  return kind;
}

/* Only the chosen kind has choices in sight, so only its picture can have changed. */
static void
show_pictures (SgPaperPage *self)
{
  g_autofree char *language = NULL;

  g_object_get (self->order, "language", &language, NULL);
  for (guint kind = 0; kind < SG_N_PAPER_KINDS; kind++)
    if (kind == get_kind (self) || g_strcmp0 (language, self->language) != 0)
      sg_paper_picture_set_paper (self->pictures[kind],
                                  sg_print_order_make_sample (self->order, kind));
  sg_paper_picture_set_paper (self->preview,
                              sg_print_order_make_sample (self->order, get_kind (self)));
  self->language = g_intern_string (language);
}

static void
print (SgPaperPage *self)
{
  sg_print_paper (sg_page_get_window (SG_PAGE (self)), sg_print_order_make (self->order));
}

static void
sg_paper_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction print_action = SG_ACTION ("print", print, "can-print");
  static const SgAction renew_action = SG_ACTION ("renew", sg_print_order_renew_drills, NULL);
  static const char *const choices[] = {
    "kind", "language", "board-size", "skill", "level", "set"
  };
  SgPaperPage *self = SG_PAPER_PAGE (page);

  self->order = sg_page_get_model (page);
  /* The window's language may have changed since it was made. */
  sg_object_refresh (self->order);
  sg_page_add_actions (page, self, self->order, &print_action, 1);
  sg_page_add_actions (page, self->order, self->order, &renew_action, 1);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    sg_page_add_choice (page, self->order, choices[i]);
  sg_page_add_choice (page, sg_print_order_get_picker (self->order), "group");
  add_kinds (self);
  add_choices (self);
  adw_bin_set_child (self->puzzles, sg_puzzle_grid_new (sg_print_order_get_picker (self->order)));
  g_object_bind_property (self->order, "kind-name", self->options, "visible-child-name",
                          G_BINDING_SYNC_CREATE);
  sg_signal_follow (sg_session_get_sets (session), "changed", show_sets, self);
  sg_signal_follow (self->order, "changed", show_pictures, self);
  show_sets (self);
  show_pictures (self);
}

static gboolean
sg_paper_page_grab_focus (GtkWidget *widget)
{
  SgPaperPage *self = SG_PAPER_PAGE (widget);

  return gtk_widget_grab_focus (self->cards[get_kind (self)]);
}

static void
sg_paper_page_class_init (SgPaperPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_paper_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_paper_page_grab_focus;
  g_type_ensure (SG_TYPE_PAPER_PICTURE);
  sg_class_set_template (klass, "activities/print/sg-paper-page.ui");
  SG_BIND_CHILDREN (klass, SgPaperPage, kinds, options, sizes, puzzles, skills, levels, sets,
                    languages);
  SG_BIND_CHILDREN (klass, SgPaperPage, preview);
}
