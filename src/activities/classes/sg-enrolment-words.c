/* What an enrolment will do, in words. */
#include "activities/classes/sg-enrolment-words.h"

#include "activities/classes/sg-class-table.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

enum
{
  MOST_NAMED = 4,
  LONGEST_CLASS = 24
};

static GString *
part (GString *text)
{
  return g_string_append (text, text->len > 0 ? " · " : "");
}

char *
sg_enrolment_dup_summary (SgEnrolment *self)
{
  guint n_classes = sg_enrolment_count_classes (self);
  GString *summary = g_string_new (NULL);
  guint n = 0;

  if (n_classes > MOST_NAMED)
    g_string_printf (summary, ngettext ("%u class", "%u classes", n_classes), n_classes);
  for (guint i = 0; i < n_classes; i++)
    {
      g_autofree char *name = sg_excerpt (sg_enrolment_get_class (self, i)->name);

      n = (n_classes > MOST_NAMED ? n : 0) + sg_enrolment_get_class (self, i)->entries->len;
      if (n_classes <= MOST_NAMED)
        g_string_append_printf (part (summary), "%s: ", name);
      else if (i + 1 == n_classes)
        g_string_append (summary, ", ");
      else
        continue;
      g_string_append_printf (summary, ngettext ("%u pupil", "%u pupils", n), n);
    }
  return g_string_free (summary, FALSE);
}

char *
sg_enrolment_dup_changes (SgEnrolment *self)
{
  GString *text = g_string_new (NULL);
  guint n;

  if ((n = sg_enrolment_count (self, SG_FATE_NEW)) > 0)
    g_string_append_printf (part (text), ngettext ("%u is new", "%u are new", n), n);
  if ((n = sg_enrolment_count (self, SG_FATE_MOVES)) > 0)
    g_string_append_printf (part (text), ngettext ("%u changes class", "%u change class", n), n);
  if ((n = sg_enrolment_count (self, SG_FATE_JOINS)) > 0)
    g_string_append_printf (part (text), ngettext ("%u joins", "%u join", n), n);
  if ((n = sg_enrolment_count (self, SG_FATE_STAYS)) > 0)
    g_string_append_printf (part (text), ngettext ("%u is already here", "%u are already here", n),
                            n);
  if ((n = sg_enrolment_count (self, SG_FATE_UNLISTED)) > 0)
    g_string_append_printf (
        part (text),
        ngettext ("%u is no longer listed, but stays", "%u are no longer listed, but stay", n), n);
  if ((n = sg_enrolment_count (self, SG_FATE_LEAVES)) > 0)
    g_string_append_printf (part (text), ngettext ("%u leaves the club", "%u leave the club", n),
                            n);
  if ((n = sg_enrolment_count (self, SG_FATE_BINNED)) > 0)
    g_string_append_printf (part (text), ngettext ("%u goes to the bin", "%u go to the bin", n), n);
  return g_string_free (text, FALSE);
}

char *
sg_enrolment_dup_doubt (SgEnrolment *self)
{
  char *doubt = sg_class_list_dup_doubt (sg_enrolment_get_list (self), &(guint){ 0 });

  for (guint i = 0; i < sg_enrolment_count_items (self) && doubt == NULL; i++)
    if (sg_enrolment_get_item (self, i)->entry.is_guess)
      {
        g_autofree char *name = sg_excerpt (sg_enrolment_get_item (self, i)->name);

        doubt = g_strdup_printf (_("More than one pupil is called %s. Tap the name to say which."),
                                 name);
      }
  return doubt;
}

const char *
sg_enrolment_get_warning (SgEnrolment *self)
{
  const SgClassList *list = sg_enrolment_get_list (self);

  for (guint i = 0; i < sg_class_list_count_columns (list); i++)
    if (sg_class_table_is_own_heading (sg_class_list_get_column (list, i)->title))
      return _(
          "This table is no backup: only the names come in, without stars or games. To bring those from another computer, use Backups.");
  return NULL;
}

char *
sg_enrolment_dup_verb (SgEnrolment *self)
{
  guint n = sg_enrolment_count (self, SG_FATE_NEW);
  gboolean does_more = FALSE;

  for (guint i = 0; i < sg_enrolment_count_items (self); i++)
    {
      const SgEnrolmentItem *item = sg_enrolment_get_item (self, i);

      does_more |= (item->fate >= SG_FATE_MOVES && item->fate != SG_FATE_UNLISTED)
                   || (item->fate == SG_FATE_STAYS && item->entry.row->listed != NULL);
    }
  if (does_more)
    return g_strdup (_("Make These Changes"));
  return n > 0 ? g_strdup_printf (ngettext ("Add %u Pupil", "Add %u Pupils", n), n)
               : g_strdup (_("Show Class"));
}

char *
sg_enrolment_item_dup_fate (const SgEnrolmentItem *item)
{
  g_autofree char *class_name = sg_excerpt_within (item->class_name, LONGEST_CLASS);
  g_autofree char *origin =
      sg_excerpt_within (item->origin != NULL ? item->origin : "", LONGEST_CLASS);

  switch (item->fate)
    {
    case SG_FATE_LEFT_OUT:
      return g_strdup (item->entry.row->doubt != SG_DOUBT_NONE ? _("Is this a pupil?") : "");
    case SG_FATE_REPEATED:
      return g_strdup (_("Listed twice"));
    case SG_FATE_NEW:
      /* Translators: said of a pupil. Here and below, each %s is a class. */
      return g_strdup_printf (_("New in %s"), class_name);
    case SG_FATE_STAYS:
      return g_strdup_printf (_("Already in %s"), class_name);
    case SG_FATE_MOVES:
      return *origin != '\0' ? g_strdup_printf (_("Moves: %1$s → %2$s"), origin, class_name)
                             : g_strdup_printf (_("Joins %s"), class_name);
    case SG_FATE_JOINS:
      return *origin != '\0' ? g_strdup_printf (_("Joins, and stays in %s"), origin)
                             : g_strdup_printf (_("Joins %s"), class_name);
    case SG_FATE_UNLISTED:
      return g_strdup_printf (_("Stays in %s"), class_name);
    case SG_FATE_LEAVES:
      return g_strdup (_("Leaves the club"));
    default:
      return g_strdup (_("Goes to the bin"));
    }
}

const char *
sg_role_get_label (SgRole role)
{
  /* Translators: what a column of a class list holds. */
  static const char *const labels[SG_N_ROLES] = { N_("Not Used"),   N_("Full Name"),
                                                  N_("First Name"), N_("Surname"),
                                                  N_("School No."), N_("Class"),
                                                  N_("Row No.") };

  return _(labels[role]);
}
