/* Reading a lesson's XML. */
#include "course/sg-lesson-read.h"

#include <string.h>

#include "course/sg-lesson-validate.h"
#include "course/sg-puzzle.h"
#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

#define NEEDED(name, value) G_MARKUP_COLLECT_STRING, name, value
#define OPTIONAL(name, value) G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL, name, value
#define FLAG(name, value) G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, name, value
#define COLLECT(tag, error, ...)                                                            \
  g_markup_collect_attributes ((tag)->name, (tag)->keys, (tag)->values, error, __VA_ARGS__, \
                               G_MARKUP_COLLECT_INVALID)

typedef struct
{
  const char *name;
  const char **keys;
  const char **values;
} Tag;

typedef struct
{
  SgLesson *lesson;
  SgStep *step;
  gboolean is_set;
  /* Where the text of the open element goes, and that text so far. */
  char **text_field;
  GString *text;
} Reader;

static GStrv
read_words (const char *text)
{
  return sg_split_words (text != NULL ? text : "");
}

static gboolean
read_spots (const char *text, SgSpotSet *spots, GError **error)
{
  return text == NULL || sg_spots_parse (text, spots)
         || SG_REFUSE_CONTENT (error, _("“%s” is not a list of spots"), text);
}

static gboolean
read_count (const char *text, guint *count, GError **error)
{
  guint64 number = *count;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, SG_N_SPOTS, &number, error))
    return FALSE;
  *count = (guint) number;
  return TRUE;
}

static gboolean
read_reason (const char *code, SgReason *reason, GError **error)
{
  *reason = sg_reason_from_code (code);
  return *reason != SG_REASON_NONE
         || SG_REFUSE_CONTENT (error, "“%s” is not a refusal’s code", code);
}

static gboolean
read_tap (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error)
{
  const char *spots = NULL;
  const char *count = NULL;

  goal->n_taps = 1;
  return COLLECT (tag, error, NEEDED ("spots", &spots), OPTIONAL ("count", &count))
         && read_spots (spots, &goal->spots, error) && read_count (count, &goal->n_taps, error)
         && (goal->n_taps <= sg_spots_count (goal->spots)
             || SG_REFUSE_CONTENT (error, "there are fewer spots than taps"));
}

static gboolean
read_predict (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error)
{
  const char *from = NULL;
  const char *over = NULL;
  SgPosition position = step->position;

  if (!COLLECT (tag, error, NEEDED ("from", &from), NEEDED ("over", &over)))
    return FALSE;
  if (step->laid.face != SG_FACE_DOWN)
    position = sg_position_with_face (&position, step->laid.place, step->laid.face);
  return sg_goal_ask_path (goal, &position, sg_spot_from_name (from), sg_spot_from_name (over))
         || SG_REFUSE_CONTENT (error, _("no path leaves “%s” over “%s”"), from, over);
}

static gboolean
read_result (const char *text, SgStatus *result, GError **error)
{
  static const char *const names[] = { [SG_STATUS_WON] = "won",
                                       [SG_STATUS_DRAWN_STUCK] = "stuck",
                                       [SG_STATUS_DRAWN_REPEATED] = "repeated" };

  for (guint status = SG_STATUS_WON; status < G_N_ELEMENTS (names); status++)
    if (g_strcmp0 (text, names[status]) == 0)
      *result = status;
  return text == NULL || *result != SG_STATUS_PLAYING
         || SG_REFUSE_CONTENT (error, "“%s” is not a result", text);
}

static gboolean
read_move (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error)
{
  const char *solution = NULL;
  const char *from = NULL;
  const char *to = NULL;
  const char *place = NULL;
  const char *tiles = NULL;
  const char *result = NULL;

  return COLLECT (tag, error, NEEDED ("solution", &solution), OPTIONAL ("from", &from),
                  OPTIONAL ("to", &to), OPTIONAL ("place", &place), OPTIONAL ("tiles", &tiles),
                  OPTIONAL ("result", &result), FLAG ("loop", &goal->loop),
                  FLAG ("denies-finish", &goal->denies_finish),
                  FLAG ("stone-first", &goal->stone_first))
         && sg_move_parse (solution, &goal->solution, error)
         && read_spots (from, &goal->from, error) && read_spots (to, &goal->to, error)
         && read_spots (place, &goal->place, error) && read_count (tiles, &goal->n_tiles, error)
         && read_result (result, &goal->result, error);
}

/* A half-move is a stone ("b2"), a place ("9"), or a turned tile on a place ("H0@16"). */
static gboolean
read_half_move (const char *text, SgMove *half)
{
  g_auto (GStrv) parts = g_strsplit (text, "@", 2);
  guint n_parts = g_strv_length (parts);
  SgSpot spot = n_parts > 0 ? sg_spot_from_name (parts[n_parts - 1]) : SG_NOWHERE;

  if (sg_spot_is_place (spot))
    half->place = sg_spot_to_place (spot);
  else if (sg_spot_is_stop (spot) && n_parts == 1)
    half->from = spot;
  else
    return FALSE;
  return n_parts == 1 || sg_face_parse (parts[0], &half->face);
}

static gboolean
read_half_or_whole_move (const char *text, SgMove *move, GError **error)
{
  return text == NULL || read_half_move (text, move) || sg_move_parse (text, move, error);
}

static gboolean
read_refusal (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error)
{
  const char *reason = NULL;
  const char *solution = NULL;

  return COLLECT (tag, error, NEEDED ("reason", &reason), NEEDED ("solution", &solution))
         && read_reason (reason, &goal->reason, error)
         && read_half_or_whole_move (solution, &goal->solution, error);
}

static gboolean
read_choice (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error)
{
  const char *section = NULL;
  const char *given = NULL;
  const char *accept = NULL;

  if (!COLLECT (tag, error, NEEDED ("section", &section), OPTIONAL ("given", &given),
                OPTIONAL ("accept", &accept)))
    return FALSE;
  goal->section = g_strdup (section);
  goal->given = read_words (given);
  goal->accepted = read_words (accept);
  return TRUE;
}

static gboolean
start_goal (SgStep *step, const Tag *tag, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*read) (const SgStep *step, SgGoal *goal, const Tag *tag, GError **error);
  } kinds[] = {
    [SG_GOAL_TAP] = { "tap", read_tap },          [SG_GOAL_PREDICT] = { "predict", read_predict },
    [SG_GOAL_MOVE] = { "move", read_move },       [SG_GOAL_REFUSAL] = { "refusal", read_refusal },
    [SG_GOAL_CHOICE] = { "choice", read_choice }, [SG_GOAL_REPLY] = { "reply", read_move },
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    if (g_str_equal (tag->name, kinds[kind].name))
      {
        SgGoal goal = { .kind = kind, .solution = SG_ANY_MOVE };

        if ((kind == SG_GOAL_CHOICE) != (sg_position_occupied (&step->position) == 0))
          return SG_REFUSE_CONTENT (error, "a step has a position unless its goal is a choice");
        if (!kinds[kind].read (step, &goal, tag, error))
          return FALSE;
        g_array_append_val (step->goals, goal);
        return TRUE;
      }
  return SG_REFUSE_CONTENT (error, _("a step cannot hold <%s>"), tag->name);
}

static gboolean
read_help (SgStep *step, const char *text, GError **error)
{
  g_auto (GStrv) words = read_words (text);

  step->arrow = g_strv_contains ((const char *const *) words, "arrow");
  step->hand = g_strv_contains ((const char *const *) words, "hand");
  step->assist = g_strv_contains ((const char *const *) words, "marks");
  return g_strv_length (words) == (guint) (step->arrow + step->hand + step->assist)
         || g_str_equal (text, "none")
         || SG_REFUSE_CONTENT (error, "“%s” is not a kind of help", text);
}

static gboolean
read_moves (GArray *moves, const char *text, GError **error)
{
  g_auto (GStrv) words = read_words (text);

  g_array_set_size (moves, g_strv_length (words));
  for (guint i = 0; words[i] != NULL; i++)
    if (!sg_move_parse (words[i], &g_array_index (moves, SgMove, i), error))
      return FALSE;
  return TRUE;
}

/* The game as the last step's solutions leave it. */
static gboolean
continue_game (SgStep *step, GError **error)
{
  const SgStep *last = step->index > 0 ? sg_lesson_get_step (step->lesson, step->index - 1) : NULL;

  if (last == NULL || sg_position_occupied (&step->position) != 0 || step->history->len > 0)
    return SG_REFUSE_CONTENT (error,
                              "a step that continues follows one, and has no game of its own");
  step->position = last->position;
  step->seed = last->seed;
  g_array_append_vals (step->history, last->history->data, last->history->len);
  for (guint i = 0; i < last->goals->len; i++)
    if (sg_step_get_goal (last, i)->kind == SG_GOAL_MOVE
        || sg_step_get_goal (last, i)->kind == SG_GOAL_REPLY)
      g_array_append_vals (step->history, &sg_step_get_goal (last, i)->solution, 1);
  return TRUE;
}

static gboolean
start_step (Reader *reader, const Tag *tag, GError **error)
{
  SgStep *step = sg_lesson_add_step (reader->lesson);
  const char *help = NULL;
  const char *position = NULL;
  const char *seed = NULL;
  const char *history = NULL;
  const char *rings = NULL;
  const char *teaches = NULL;
  const char *explains = NULL;
  const char *replaces = NULL;
  const char *laid = NULL;
  const char *tried = NULL;
  SgReason reason;

  reader->step = step;

  if (!COLLECT (tag, error, G_MARKUP_COLLECT_STRDUP, "id", &step->id, NEEDED ("help", &help),
                OPTIONAL ("position", &position), OPTIONAL ("seed", &seed),
                OPTIONAL ("history", &history), OPTIONAL ("rings", &rings),
                OPTIONAL ("teaches", &teaches), OPTIONAL ("explains", &explains),
                OPTIONAL ("replaces", &replaces), OPTIONAL ("laid", &laid),
                OPTIONAL ("tried", &tried), FLAG ("continues", &step->continues)))
    return FALSE;
  step->tried = tried != NULL;
  step->replaces = read_words (replaces);
  step->teaches = read_words (teaches);
  step->explains = read_words (explains);
  for (guint i = 0; step->explains[i] != NULL; i++)
    if (!read_reason (step->explains[i], &reason, error))
      return FALSE;
  return read_help (step, help, error)
         && (position == NULL || sg_position_parse (position, &step->position, error))
         && (seed == NULL
             || g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &step->seed, error))
         && read_moves (step->history, history, error) && read_spots (rings, &step->rings, error)
         && read_half_or_whole_move (step->tried ? tried : laid, &step->laid, error)
         && (!step->continues || continue_game (step, error));
}

/* A set of exercises */

static gboolean
start_set (SgLesson *set, const Tag *tag, GError **error)
{
  const char *group = NULL;
  const char *versions = NULL;

  if (!COLLECT (tag, error, G_MARKUP_COLLECT_STRDUP, "id", &set->id, NEEDED ("group", &group),
                OPTIONAL ("versions", &versions)))
    return FALSE;
  set->group = SG_GROUP_EXERCISES;
  set->versions = read_words (versions);
  if (!g_str_equal (group, sg_group_to_name (set->group)))
    return SG_REFUSE_CONTENT (error, _("the group of a set must be “exercises”"));
  for (guint i = 0; set->versions[i] != NULL; i++)
    if (i == SG_SET_MOST_VERSIONS || !sg_regex_matches ("^[0-9a-f]{1,16}$", set->versions[i]))
      return SG_REFUSE_CONTENT (error, _("“versions” is too long or has been changed"));
  return sg_regex_matches ("^[\\w .-]{1,64}\\z", set->id)
         || SG_REFUSE_CONTENT (error, _("a set’s id is up to 64 letters, digits and hyphens"));
}

/* An exercise begins where its history ends, and keeps only that position. */
static gboolean
play_history (SgStep *step, GError **error)
{
  g_autoptr (SgGame) game = NULL;

  if (step->history->len > SG_SET_LONGEST_HISTORY)
    return SG_REFUSE_CONTENT (error, _("a history can have at most %d moves"),
                              SG_SET_LONGEST_HISTORY);
  game = sg_step_new_game (step);
  if (sg_game_get_n_moves (game) < step->history->len)
    return SG_REFUSE_CONTENT (error, _("move %u of the history is not legal"),
                              sg_game_get_n_moves (game) + 1);
  step->position = *sg_game_get_position (game);
  step->seed = 0;
  g_array_set_size (step->history, 0);
  return TRUE;
}

static gboolean
start_exercise (Reader *reader, const Tag *tag, GError **error)
{
  SgStep *step = reader->step = sg_lesson_add_step (reader->lesson);
  const char *id = NULL;
  const char *help = NULL;
  const char *position = NULL;
  const char *seed = NULL;
  const char *history = NULL;

  if (step->index == SG_SET_MOST_EXERCISES)
    return SG_REFUSE_CONTENT (error, _("a set can have at most %d exercises"),
                              SG_SET_MOST_EXERCISES);
  if (!COLLECT (tag, error, OPTIONAL ("id", &id), OPTIONAL ("help", &help),
                NEEDED ("position", &position), OPTIONAL ("seed", &seed),
                OPTIONAL ("history", &history)))
    return FALSE;
  step->id = g_strdup (id);
  step->assist = g_strcmp0 (help, "marks") == 0;
  return (step->assist || help == NULL || g_str_equal (help, "none")
          || SG_REFUSE_CONTENT (error, _("an exercise’s help is “none” or “marks”")))
         && sg_position_parse (position, &step->position, error)
         && (seed == NULL
             || g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &step->seed, error))
         && read_moves (step->history, history, error)
         && (history == NULL || play_history (step, error));
}

static gboolean
read_win (SgGoal *goal, const Tag *tag, GError **error)
{
  const char *turns = NULL;
  const char *solution = NULL;
  guint64 n_turns = 0;

  if (!COLLECT (tag, error, NEEDED ("turns", &turns), NEEDED ("solution", &solution)))
    return FALSE;
  if (!g_ascii_string_to_unsigned (turns, 10, 1, SG_PUZZLE_MOST_TURNS, &n_turns, NULL))
    return SG_REFUSE_CONTENT (error, _("a win takes from 1 to %d turns"), SG_PUZZLE_MOST_TURNS);
  goal->kind = SG_GOAL_PUZZLE;
  goal->n_turns = (guint) n_turns;
  return sg_move_parse (solution, &goal->solution, error);
}

static gboolean
read_answers (SgGoal *goal, const Tag *tag, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SgMove));
  const char *solution = NULL;
  const char *to = NULL;
  const char *among = NULL;

  if (!COLLECT (tag, error, NEEDED ("solution", &solution), OPTIONAL ("to", &to),
                OPTIONAL ("among", &among))
      || !sg_move_parse (solution, &goal->solution, error) || !read_spots (to, &goal->to, error)
      || !read_moves (moves, among, error))
    return FALSE;
  if (moves->len > SG_GOAL_MOST_MOVES)
    return SG_REFUSE_CONTENT (error, _("an exercise can accept at most %d moves"),
                              SG_GOAL_MOST_MOVES);
  for (guint i = 0; i < moves->len; i++)
    if (!sg_goal_lists_move (goal, g_array_index (moves, SgMove, i)))
      goal->moves[goal->n_moves++] = g_array_index (moves, SgMove, i);
  goal->kind = SG_GOAL_MOVE;
  return sg_spots_count (goal->to) == (moves->len == 0)
         || SG_REFUSE_CONTENT (error,
                               _("<move> needs either one stop in “to” or moves in “among”"));
}

static gboolean
start_task (SgStep *step, const Tag *tag, GError **error)
{
  SgGoal goal = { .solution = SG_ANY_MOVE };
  gboolean sound;

  if (g_str_equal (tag->name, "predict"))
    sound = read_predict (step, &goal, tag, error);
  else if (g_str_equal (tag->name, "win"))
    sound = read_win (&goal, tag, error);
  else
    sound = g_str_equal (tag->name, "move")
                ? read_answers (&goal, tag, error)
                : SG_REFUSE_CONTENT (error, _("a step cannot hold <%s>"), tag->name);
  g_array_append_val (step->goals, goal);
  return sound;
}

static void
end_own_text (Reader *reader, const char *name, GError **error)
{
  int longest = reader->step != NULL ? SG_SET_LONGEST_TEXT : SG_SET_LONGEST_TITLE;
  char *text = *reader->text_field = sg_text_tidy_composed (reader->text->str);

  if (text != NULL && g_utf8_strlen (text, -1) > longest)
    (void) SG_REFUSE_CONTENT (error, _("<%s> can have at most %d characters"), name, longest);
}

/* Either kind of file */

static char **
find_text_field (const Reader *reader, const char *name)
{
  g_assert (reader->lesson != NULL);

  if (reader->step == NULL)
    return g_str_equal (name, "title") ? &reader->lesson->title : NULL;
  if (g_str_equal (name, "then") && !reader->is_set)
    return &reader->step->then;
  if (g_str_equal (name, "text"))
    return &reader->step->text;
  return g_str_equal (name, "hint")     ? &reader->step->hint
         : g_str_equal (name, "praise") ? &reader->step->praise
                                        : NULL;
}

static gboolean
start_lesson (SgLesson *lesson, const Tag *tag, GError **error)
{
  const char *group = NULL;

  if (!COLLECT (tag, error, G_MARKUP_COLLECT_STRDUP, "id", &lesson->id, NEEDED ("group", &group)))
    return FALSE;
  for (lesson->group = SG_GROUP_FIRST_GAME; lesson->group <= SG_GROUP_MORE; lesson->group++)
    if (g_str_equal (group, sg_group_to_name (lesson->group)))
      return TRUE;
  return SG_REFUSE_CONTENT (error, "“%s” is not a group of lessons", group);
}

static gboolean
read_cut (SgLesson *lesson, const Tag *tag, GError **error)
{
  const char *ids = NULL;

  if (!COLLECT (tag, error, NEEDED ("ids", &ids)))
    return FALSE;
  g_ptr_array_add (lesson->cut, sg_split_words (ids));
  return TRUE;
}

static gboolean
start_element (Reader *reader, const Tag *tag, guint depth, GError **error)
{
  if (depth == 1 && (!g_str_equal (tag->name, "lesson") || reader->lesson->id != NULL))
    return SG_REFUSE_CONTENT (error, _("the file must hold one <lesson>"));
  if (depth == 1)
    return (reader->is_set ? start_set : start_lesson) (reader->lesson, tag, error);
  if (depth > (reader->step != NULL ? 3U : 2U))
    return SG_REFUSE_CONTENT (error, _("<%s> is nested too deep"), tag->name);

  reader->text_field = find_text_field (reader, tag->name);
  g_string_truncate (reader->text, 0);
  if (reader->text_field != NULL)
    return (*reader->text_field == NULL
            || SG_REFUSE_CONTENT (error, _("there is a second <%s>"), tag->name))
           && g_markup_collect_attributes (tag->name, tag->keys, tag->values, error,
                                           G_MARKUP_COLLECT_INVALID, NULL);
  if (reader->step != NULL)
    return (reader->is_set ? start_task : start_goal) (reader->step, tag, error);
  if (g_str_equal (tag->name, "cut") && !reader->is_set)
    return read_cut (reader->lesson, tag, error);
  return g_str_equal (tag->name, "step")
             ? (reader->is_set ? start_exercise : start_step) (reader, tag, error)
             : SG_REFUSE_CONTENT (error, _("a lesson cannot hold <%s>"), tag->name);
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **keys, const char **values,
          gpointer reader, GError **error)
{
  start_element (reader, &(Tag){ name, keys, values },
                 g_slist_length ((GSList *) g_markup_parse_context_get_element_stack (context)),
                 error);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->text_field != NULL && reader->is_set)
    end_own_text (reader, name, error);
  else if (reader->text_field != NULL)
    {
      /* xgettext folds white space in the same way. */
      g_auto (GStrv) words = sg_split_words (reader->text->str);

      *reader->text_field = g_strjoinv (" ", words);
    }
  else if (reader->step != NULL && g_str_equal (name, "step"))
    {
      if (reader->is_set && reader->step->goals->len != 1)
        (void) SG_REFUSE_CONTENT (error, _("an exercise has one <move>, <predict> or <win>"));
      reader->step = NULL;
    }
  reader->text_field = NULL;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer reader,
         GError **error)
{
  g_string_append_len (((Reader *) reader)->text, text, (gssize) length);
}

/* GMarkup would follow none of these, but another program might. */
static void
on_passthrough (GMarkupParseContext *context, const char *text, gsize length, gpointer reader,
                GError **error)
{
  g_autofree char *start = g_strndup (text, length);

  if (!g_str_has_prefix (start, "<!--") && !sg_regex_matches ("^<\\?xml\\s", start))
    (void) SG_REFUSE_CONTENT (error, _("a DOCTYPE or an instruction is not allowed"));
}

static SgLesson *
parse (const char *xml, gsize length, gboolean is_set, GError **error)
{
  const GMarkupParser parser = { on_start, on_end, on_text, is_set ? on_passthrough : NULL };
  g_autoptr (SgLesson) lesson = sg_lesson_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { .lesson = lesson, .text = text, .is_set = is_set };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
      &parser, G_MARKUP_PREFIX_ERROR_POSITION | G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);

  if (!g_markup_parse_context_parse (context, xml, (gssize) length, error)
      || !g_markup_parse_context_end_parse (context, error))
    return NULL;
  if (lesson->title == NULL || lesson->steps->len == 0)
    {
      (void) SG_REFUSE_CONTENT (error, _("a lesson needs a title and a step"));
      return NULL;
    }
  return g_steal_pointer (&lesson);
}

SgLesson *
sg_lesson_parse (const char *xml, gsize length, GError **error)
{
  g_autoptr (SgLesson) lesson = parse (xml, length, FALSE, error);

  return lesson != NULL && sg_lesson_validate (lesson, error) ? g_steal_pointer (&lesson) : NULL;
}

SgLesson *
sg_lesson_parse_set (const char *xml, GError **error)
{
  /* A message may quote any length of the file. */
  const glong longest = 300;
  g_autoptr (GError) cause = NULL;
  SgLesson *set = parse (xml, strlen (xml), TRUE, &cause);
  g_autofree char *message = set == NULL ? sg_excerpt_within (cause->message, longest) : NULL;

  if (set == NULL)
    sg_fail (error, SG_ERROR_BAD_FILE, "%s", message);
  return set;
}
