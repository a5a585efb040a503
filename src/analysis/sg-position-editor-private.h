/* What the position editor's two files share. */
#pragma once

#include <gio/gio.h>

#include "ai/sg-why.h"
#include "analysis/sg-position-editor.h"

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

  GCancellable *search;
  gboolean has_best;
  SgMove best;
  SgWhy why;
  Purpose purpose;

  /* The answer to the last action, until the next. */
  char *remark;
  gboolean remark_is_fault;
};

void sg_position_editor_add_properties (SgPositionEditorClass *klass);
