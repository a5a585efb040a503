/* The position editor. */
#include "activities/editor/sg-editing.h"
#include "activities/editor/sg-editor-gestures.h"
#include "activities/editor/sg-tile-pad.h"
#include "engine/sg-notation.h"
#include "paper/sg-worksheet.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"
#include "ui/widgets/sg-actions.h"

struct _SgEditorPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  SgTilePad *pad;
  GtkBox *brushes;
  GtkBox *movers;
  GtkWidget *message;

  SgPositionEditor *editor;
};

SG_DEFINE_PAGE (SgEditorPage, sg_editor_page, EDITOR_PAGE)

static void
add_choices (SgEditorPage *self)
{
  SG_FOREACH_SIDE (side)
    {
      SgColour colour = sg_position_editor_get_colours (self->editor)[side];
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *stones =
          g_strdup_printf (_("Put down stones: %s"), sg_colour_label (colour));
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *moves = g_strdup_printf (_("To move: %s"), sg_colour_label (colour));

      gtk_box_append (self->brushes, sg_picture_button_new (
                                         "page.brush", g_variant_new_string (sg_side_name (side)),
                                         sg_stone_icon_new (colour), stones));
      gtk_box_append (self->movers, sg_picture_button_new (
                                        "page.mover", g_variant_new_string (sg_side_name (side)),
                                        sg_stone_icon_new (colour), moves));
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
on_activated (SgEditorPage *self, guint spot)
{
  sg_position_editor_tap (self->editor, spot);
  if (!sg_spot_is_stop (spot))
    sg_panel_reveal (self->panel, GTK_WIDGET (self->pad));
}

static void
on_start_over (GSimpleAction *action, GVariant *n_players, gpointer editor)
{
  sg_position_editor_start_over (editor, g_variant_get_uint32 (n_players));
}

static void
show_checker (SgSession *session)
{
  sg_open (session, "trial", NULL);
}

static void
show_seats (SgSession *session)
{
  sg_open (session, "seats", NULL);
}

static void
make_exercise (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.make-exercise", NULL);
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
  sg_position_editor_lay (editor, SG_FACE_DOWN);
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
    sg_print_paper (window,
                    sg_worksheet_new_for_best_move (sg_position_editor_get_position (self->editor),
                                                    sg_position_editor_get_best (self->editor)));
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
    SG_ACTION ("cancel", sg_position_editor_cancel, "sketching"),
    SG_ACTION ("undo", sg_position_editor_undo, "can-undo"),
    SG_ACTION ("redo", sg_position_editor_redo, "can-redo"),
    SG_ACTION ("best-move", sg_position_editor_show_best, "open"),
    SG_ACTION ("print", sg_position_editor_prepare_worksheet, "open"),
  };
  static const SgAction of_session[] = {
    SG_ACTION ("start", sg_editing_play, "open"),
    SG_ACTION ("seats", show_seats, "open"),
    SG_ACTION ("check-move", show_checker, "open"),
  };
  static const SgAction exercise = SG_ACTION ("make-exercise", make_exercise, "open");
  static const GActionEntry start_over = { "start-over", on_start_over, "u" };
  static const char *const choices[] = { "brush", "mover", "leave-room" };
  SgEditorPage *self = SG_EDITOR_PAGE (page);
  g_autoptr (SgEditorGestures) gestures = sg_editor_gestures_new (sg_page_get_model (page));

  self->editor = sg_page_get_model (page);
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_saving (page, self->editor, "valid");
  sg_page_add_actions (page, self->editor, self->editor, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, session, self->editor, of_session, G_N_ELEMENTS (of_session));
  sg_page_add_actions (page, self, self->editor, &exercise, 1);
  sg_widget_add_choices (GTK_WIDGET (self), "editor", &start_over, 1, self->editor);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    sg_page_add_choice (page, self->editor, choices[i]);

  sg_widget_bind_css_class (self->message, "refused", self->editor, "warning");
  add_choices (self);
  sg_board_view_set_drag_handler (self->board, &sg_editor_gestures_drag_handler, gestures);
  sg_tile_pad_follow (self->pad, self->editor);
  sg_tile_pad_add_keys (self->pad, GTK_WIDGET (self));
  g_object_bind_property (sg_page_get_activity (page), "bottom", self->pad, "bottom",
                          G_BINDING_SYNC_CREATE);
  sg_widget_bind_label (self->pad, self->editor, "selection");
  sg_page_announce_property (page, self->editor, "selection");
  sg_page_announce_property (page, self->editor, "message");
  sg_signal_follow (self->board, "activated", on_activated, self);
  sg_signal_follow (self->editor, "worksheet-ready", on_worksheet_ready, self);
  sg_signal_follow (self->editor, "changed", show_position, self);
  show_position (self);
}

static void
sg_editor_page_class_init (SgEditorPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_editor_page_bind;
  g_type_ensure (SG_TYPE_TILE_PAD);
  sg_class_set_template (klass, "activities/editor/sg-editor-page.ui");
  SG_BIND_CHILDREN (klass, SgEditorPage, board, panel, pad, brushes, movers, message);
}
