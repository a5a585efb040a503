/* What the position editor's files share. */
#pragma once

#include <gio/gio.h>

#include "activities/editor/sg-position-editor.h"
#include "words/sg-words.h"

/* What the best move is wanted for. A worksheet's answer must not be shown to the class. */
typedef enum
{
  FOR_NOTHING,
  FOR_THE_BOARD,
  FOR_A_WORKSHEET
} Purpose;

struct _SgPositionEditor
{
  GObject parent_instance;

  GArray *history;
  guint cursor;
  SgSpot selected;
  SgSide brush;
  SgSketch sketch;
  /* The pair that was not needed for the tile that has just been entered. */
  SgSketch fourth;
  SgSetup *seats;
  /* Whether a match is being played, and its position. */
  gboolean has_secret;
  SgPosition secret;

  GCancellable *search;
  gboolean has_best;
  SgMove best;
  SgWhy why;
  Purpose purpose;

  /* The answer to the last action, until the next. */
  char *remark;
  gboolean remark_is_fault;
  /* The place from which that action took a tile. */
  SgSpotSet robbed;
};

/* Takes `remark` over, which may be NULL, and announces the editor's state. */
void sg_position_editor_report (SgPositionEditor *self, char *remark, gboolean is_fault);
void sg_position_editor_announce (SgPositionEditor *self);

/* An edit that can be undone, unless it changes nothing. */
void sg_position_editor_set_position (SgPositionEditor *self, const SgPosition *position);

void sg_position_editor_drop_sketch (SgPositionEditor *self);

void sg_position_editor_add_properties (SgPositionEditorClass *klass);
