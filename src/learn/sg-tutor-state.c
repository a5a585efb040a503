/* What a tutor has to show: its properties, and its words for a screen reader. */
#include "learn/sg-tutor-private.h"

#include "learn/sg-step-words.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"

static SgGroup
get_group (SgTutor *self)
{
  return self->judge.step->lesson->group;
}

static gboolean
is_in_collection (SgTutor *self)
{
  return sg_lesson_is_collection (self->judge.step->lesson);
}

static char *
dup_step_id (SgTutor *self)
{
  return sg_step_dup_id (self->judge.step);
}

static char *
dup_title (SgTutor *self)
{
  const SgStep *step = self->judge.step;
  g_autofree char *title = sg_isolate (sg_lesson_get_title (step->lesson));

  return is_in_collection (self) ? g_strdup_printf ("%s · %u", title, step->index + 1)
                                 : g_steal_pointer (&title);
}

/* A group of puzzles has too many stars to show. */
static SgLessonItem *
get_lesson (SgTutor *self)
{
  return !is_in_collection (self)
             ? sg_step_source_get_lesson_item (self->source, self->judge.step->lesson)
             : NULL;
}

/* The words */

static char *
dup_instruction (SgTutor *self)
{
  return g_strdup (sg_step_translate (self->judge.step, self->instruction));
}

static char *
dup_feedback (SgTutor *self)
{
  const char *greeting = self->invitation != NULL ? self->invitation : self->last_praise;

  return greeting != NULL ? g_strdup (_(greeting))
                          : sg_words_step_feedback (&self->judge, self->controller);
}

static gboolean
is_achieved (SgTutor *self)
{
  return sg_step_judge_is_achieved (&self->judge) && !self->judge.showing;
}

/* It would ask for what has been done. */
static gboolean
is_instructing (SgTutor *self)
{
  return !is_achieved (self);
}

/* What is worth reading aloud without being asked. */
static char *
dup_news (SgTutor *self)
{
  return self->instructs && !self->judge.showing ? dup_instruction (self) : dup_feedback (self);
}

/* All that the panel says. */
static char *
dup_script (SgTutor *self)
{
  g_autofree char *feedback = dup_feedback (self);
  const char *sentences[] = { self->last_praise != NULL ? feedback : NULL,
                              is_instructing (self)
                                  ? sg_step_translate (self->judge.step, self->instruction)
                                  : NULL,
                              self->last_praise == NULL ? feedback : NULL };

  return sg_join_sentences (sentences, G_N_ELEMENTS (sentences));
}

static char *
say_in_second_language (SgTutor *self, char *(*say) (SgTutor *self))
{
  g_autofree char *first = NULL;
  char *text;

  if (!self->bilingual)
    return NULL;
  first = say (self);
  sg_i18n_push_language (sg_language_get_second ());
  text = say (self);
  sg_i18n_pop_language ();
  /* An author's own words have no translation. */
  if (get_group (self) == SG_GROUP_EXERCISES && g_strcmp0 (text, first) == 0)
    g_clear_pointer (&text, g_free);
  return text;
}

static char *
dup_second_instruction (SgTutor *self)
{
  return say_in_second_language (self, dup_instruction);
}

static char *
dup_second_feedback (SgTutor *self)
{
  return say_in_second_language (self, dup_feedback);
}

static gboolean
get_bilingual (SgTutor *self)
{
  return self->bilingual;
}

static void
set_bilingual (SgTutor *self, gboolean bilingual)
{
  self->bilingual = bilingual;
  sg_object_refresh (self);
}

static gboolean
is_correcting (SgTutor *self)
{
  return !self->judge.showing && sg_step_is_correcting (&self->judge, self->controller);
}

/* The feedback is about the step before, and so is read before the instruction. */
static gboolean
looks_back (SgTutor *self)
{
  return self->last_praise != NULL;
}

static gboolean
is_praising (SgTutor *self)
{
  return is_achieved (self) || looks_back (self)
         || (self->judge.on_course && !self->judge.touched && !self->judge.showing
             && !is_correcting (self));
}

static gboolean
ends_lesson (SgTutor *self)
{
  return sg_tutor_can_go_on (self) && sg_step_is_last (self->judge.step) && !self->from_game
         && !is_in_collection (self);
}

/* The buttons */

static gboolean
offers_hint (SgTutor *self)
{
  return sg_step_has_hint (self->judge.step) && !is_achieved (self);
}

static gboolean
is_ready (SgTutor *self)
{
  return !self->judge.showing && sg_step_is_ready (&self->judge, self->controller);
}

static gboolean
is_missed (SgTutor *self)
{
  return self->judge.state == SG_STEP_MISSED;
}

static const char *
get_way_on (SgTutor *self)
{
  if (self->from_game)
    return _("Back to the Game");
  return ends_lesson (self) && get_group (self) != SG_GROUP_DRILLS
                 && sg_step_source_advance (self->source, self->judge.step) != NULL
             ? _("Next Lesson")
             : _("Next");
}

void
sg_tutor_add_properties (SgTutorClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_tutor_get_controller, NULL),
    SG_OBJECT ("setup", sg_setup, sg_tutor_get_setup, NULL),
    SG_OBJECT ("lesson", sg_lesson_item, get_lesson, NULL),
    SG_READABLE ("step-id", dup_step_id),
    SG_READABLE ("title", dup_title),

    SG_READABLE ("instruction", dup_instruction),
    SG_READABLE ("feedback", dup_feedback),
    SG_READABLE ("news", dup_news),
    SG_READABLE ("script", dup_script),
    SG_WRITABLE ("bilingual", get_bilingual, set_bilingual),
    SG_READABLE ("second-instruction", dup_second_instruction),
    SG_READABLE ("second-feedback", dup_second_feedback),

    SG_READABLE ("instructing", is_instructing),
    SG_READABLE ("looks-back", looks_back),
    SG_READABLE ("praising", is_praising),
    SG_READABLE ("correcting", is_correcting),
    SG_READABLE ("ends-lesson", ends_lesson),

    SG_READABLE ("offers-hint", offers_hint),
    SG_READABLE ("ready", is_ready),
    SG_READABLE ("missed", is_missed),
    SG_READABLE ("can-go-on", sg_tutor_can_go_on),
    SG_READABLE ("way-on", get_way_on),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

char *
sg_tutor_describe (SgTutor *self, gboolean began)
{
  g_autofree char *counter = began ? sg_words_step_counter (self->judge.step) : NULL;
  g_autofree char *news = began ? dup_script (self) : dup_news (self);
  g_autofree char *board = sg_words_step_board (&self->judge, self->controller);
  g_autofree char *stars = NULL;

  if (ends_lesson (self))
    g_object_get (get_lesson (self), "stars", &stars, NULL);
  return sg_join_sentences ((const char *[]){ counter, news, board, stars }, 4);
}
