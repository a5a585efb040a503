/* The position editor. */
#include "ui/pages/sg-editor-page.h"

#include "engine/sg-notation.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/widgets/sg-actions.h"

struct _SgEditorPage
{
  SgPage parent_instance;

  SgBoardView *board;
  GtkGrid *palette;
  GtkBox *brushes;
  GtkBox *movers;
  GtkWidget *message;

  SgPositionEditor *editor;
};

G_DEFINE_FINAL_TYPE (SgEditorPage, sg_editor_page, SG_TYPE_PAGE)

enum
{
  PALETTE_COLUMNS = 6
};

static void
add_choices (SgEditorPage *self)
{
  for (int tile = 0; tile < SG_N_TILES; tile++)
    gtk_grid_attach (self->palette,
                     sg_picture_button_new ("page.tile", g_variant_new_uint32 (tile),
                                            sg_tile_icon_new (tile), NULL),
                     tile % PALETTE_COLUMNS, tile / PALETTE_COLUMNS, 1, 1);
  SG_FOREACH_SIDE (side)
    {
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *stones =
          g_strdup_printf (_("Put down stones: %s"), sg_colour_label ((SgColour) side));
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *moves =
          g_strdup_printf (_("To move: %s"), sg_colour_label ((SgColour) side));

      gtk_box_append (self->brushes, sg_picture_button_new (
                                         "page.brush", g_variant_new_string (sg_side_name (side)),
                                         sg_stone_icon_new ((SgColour) side), stones));
      gtk_box_append (self->movers, sg_picture_button_new (
                                        "page.mover", g_variant_new_string (sg_side_name (side)),
                                        sg_stone_icon_new ((SgColour) side), moves));
    }
}

static void
mark_used_tiles (GtkWidget *palette, GParamSpec *pspec, GObject *editor)
{
  guint used_tiles = 0;

  g_object_get (editor, pspec->name, &used_tiles, NULL);
  for (int tile = 0; tile < SG_N_TILES; tile++)
    {
      GtkWidget *button = gtk_grid_get_child_at (GTK_GRID (palette), tile % PALETTE_COLUMNS,
                                                 tile / PALETTE_COLUMNS);
      gboolean used = (used_tiles >> tile & 1) != 0;
      const char letter[] = { sg_tile_letter (tile), '\0' };
      g_autofree char *label =
          g_strdup_printf (used ? _("Tile %s, in use") : _("Tile %s"), letter);

      sg_widget_set_css_class (button, "used", used);
      sg_widget_set_label (button, label);
    }
}

static void
show_position (SgEditorPage *self)
{
  SgScene scene;

  sg_position_editor_make_scene (self->editor, &scene);
  sg_board_view_set_scene (self->board, &scene);
}

static void
on_activated (SgPositionEditor *editor, guint spot)
{
  sg_position_editor_tap (editor, spot);
}

static void
rotate_left (SgPositionEditor *editor)
{
  sg_position_editor_rotate (editor, -1);
}

static void
rotate_right (SgPositionEditor *editor)
{
  sg_position_editor_rotate (editor, 1);
}

static void
turn_face_down (SgPositionEditor *editor)
{
  sg_position_editor_lay (editor, SG_NO_TILE);
}

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
copy (SgPositionEditor *editor)
{
  g_autofree char *text = sg_position_editor_copy (editor);

  gdk_clipboard_set_text (get_clipboard (), text);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SgPositionEditor) editor = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  sg_position_editor_paste (editor, text != NULL ? text : "");
}

static void
paste (SgPositionEditor *editor)
{
  gdk_clipboard_read_text_async (get_clipboard (), NULL, on_pasted, g_object_ref (editor));
}

static void
on_worksheet_ready (SgEditorPage *self)
{
  GtkWindow *window = sg_page_get_window (SG_PAGE (self));

  if (window != NULL)
    sg_print_position (window, sg_position_editor_get_position (self->editor),
                       sg_position_editor_get_best (self->editor));
}

static void
sg_editor_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("rotate-left", rotate_left, "face-up"),
    SG_ACTION ("rotate-right", rotate_right, "face-up"),
    SG_ACTION ("face-down", turn_face_down, "face-up"),
    SG_ACTION ("copy", copy, NULL),
    SG_ACTION ("paste", paste, NULL),
    SG_ACTION ("start-over", sg_position_editor_start_over, NULL),
    SG_ACTION ("undo", sg_position_editor_undo, "can-undo"),
    SG_ACTION ("redo", sg_position_editor_redo, "can-redo"),
    SG_ACTION ("best-move", sg_position_editor_show_best, "playable"),
    SG_ACTION ("print", sg_position_editor_prepare_worksheet, "playable"),
  };
  static const SgAction start = SG_ACTION ("start", sg_session_start, "playable");
  static const char *const choices[] = { "tile", "brush", "mover", "leave-room" };
  SgEditorPage *self = SG_EDITOR_PAGE (page);

  self->editor = sg_session_get_editor (session);
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_saving (page, self->editor, "valid");
  sg_page_add_actions (page, self->editor, self->editor, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, session, self->editor, &start, 1);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    sg_page_add_choice (page, self->editor, choices[i]);

  sg_widget_bind_css_class (self->message, "refused", self->editor, "warning");
  sg_widget_follow_property (self->palette, mark_used_tiles, self->editor, "used-tiles");
  sg_page_announce_property (page, self->editor, "message");
  sg_signal_follow (self->board, "activated", on_activated, self->editor);
  sg_signal_follow (self->editor, "worksheet-ready", on_worksheet_ready, self);
  sg_signal_follow (self->editor, "changed", show_position, self);
  show_position (self);
}

static gboolean
sg_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_EDITOR_PAGE (widget)->board));
}

static SgPositionEditor *
get_editor (SgEditorPage *self)
{
  return self->editor;
}

static void
sg_editor_page_class_init (SgEditorPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("editor", sg_position_editor, get_editor, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_editor_page_bind;
  widget_class->grab_focus = sg_editor_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, palette);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, brushes);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, movers);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, message);
}

static void
sg_editor_page_init (SgEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_choices (self);
}
