/* Who sits at each side. */
#include "game/sg-players.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"

void
sg_players_init (SgPlayers *self)
{
  *self = (SgPlayers){ .colours = { SG_COLOUR_BLUE, SG_COLOUR_YELLOW, SG_COLOUR_RED,
                                    SG_COLOUR_GREEN } };
}

void
sg_players_init_copy (SgPlayers *self, const SgPlayers *other)
{
  *self = *other;
  SG_FOREACH_SIDE (side)
    self->names[side] = g_strdup (other->names[side]);
}

void
sg_players_clear (SgPlayers *self)
{
  SG_FOREACH_SIDE (side)
    g_clear_pointer (&self->names[side], g_free);
}

void
sg_players_set_colour (SgPlayers *self, SgSide side, SgColour colour)
{
  SG_FOREACH_SIDE (other)
    if (self->colours[other] == colour)
      self->colours[other] = self->colours[side];
  self->colours[side] = colour;
}

void
sg_players_set_name (SgPlayers *self, SgSide side, const char *name)
{
  g_autofree char *line = sg_text_to_line (name != NULL ? name : "");

  g_free (self->names[side]);
  self->names[side] = *g_strstrip (line) != '\0' ? g_steal_pointer (&line) : NULL;
  self->ids[side] = 0;
  self->tags[side] = (SgNameTag){ 0 };
}

void
sg_players_seat (SgPlayers *self, SgSide side, SgId id, const char *name)
{
  SG_FOREACH_SIDE (other)
    if (id != 0 && self->ids[other] == id)
      sg_players_set_name (self, other, NULL);
  sg_players_set_name (self, side, name);
  self->ids[side] = id;
}

SgSide
sg_players_find_lone_person (const SgPlayers *self, const SgPosition *position)
{
  SgSide person = SG_SIDE_NONE;
  guint n_people = 0;

  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0 && self->rungs[side] == 0)
      person = n_people++ == 0 ? side : SG_SIDE_NONE;
  return person;
}

void
sg_players_set_computer_rung (SgPlayers *self, guint rung)
{
  SG_FOREACH_SIDE (side)
    if (self->rungs[side] > 0)
      self->rungs[side] = rung;
}

char *
sg_name_tag_dup_label (const SgNameTag *self, const char *name)
{
  g_autofree char *shown = sg_excerpt (name);

  if (self->picture != NULL && self->text != NULL)
    return g_strdup_printf ("%s (%s\u00a0%s)", shown, _(self->picture), self->text);
  if (sg_name_tag_is_set (self))
    return g_strdup_printf ("%s (%s)", shown, self->text != NULL ? self->text : _(self->picture));
  return g_steal_pointer (&shown);
}

char *
sg_name_make_likeness (const char *name)
{
  g_autofree char *shown = sg_excerpt (name);

  return sg_text_fold_case (shown, TRUE);
}

static gboolean
sits_with_namesake (const SgPlayers *self, SgSide side)
{
  g_autofree char *own = sg_name_make_likeness (self->names[side]);

  SG_FOREACH_SIDE (other)
    if (other != side && self->names[other] != NULL)
      {
        g_autofree char *theirs = sg_name_make_likeness (self->names[other]);

        if (g_str_equal (own, theirs))
          return TRUE;
      }
  return FALSE;
}

char *
sg_players_dup_label (const SgPlayers *self, SgSide side)
{
  const char *colour = sg_colour_label (self->colours[side]);
  const char *animal = sg_rung_label (self->rungs[side]);
  SgNameTag tag = self->tags[side];

  if (self->names[side] != NULL && !sg_name_tag_is_set (&tag) && sits_with_namesake (self, side))
    tag.text = colour;
  if (self->names[side] != NULL)
    return sg_name_tag_dup_label (&tag, self->names[side]);
  if (animal == NULL)
    return g_strdup (colour);
  SG_FOREACH_SIDE (other)
    if (other != side && self->rungs[other] == self->rungs[side])
      /* Translators: a colour and an animal, such as Red Fox. */
      return g_strdup_printf (C_("colour and animal", "%s %s"), colour, animal);
  return g_strdup (animal);
}

const char *
sg_rung_label (guint rung)
{
  /* Translators: the computer's twelve opponents, each used as a name. */
  static const char *const labels[SG_N_RUNGS] = {
    N_("Snail"), N_("Chick"), N_("Frog"),     N_("Hedgehog"), N_("Rabbit"), N_("Cat"),
    N_("Fox"),   N_("Bear"),  N_("Elephant"), N_("Lion"),     N_("Eagle"),  N_("Owl"),
  };

  g_return_val_if_fail (rung <= SG_N_RUNGS, NULL);

  return rung > 0 ? _(labels[rung - 1]) : NULL;
}

const char *
sg_colour_label (SgColour colour)
{
  /* Translators: a colour, also used as the name of the player who has it. */
  const char *const labels[SG_N_COLOURS] = { _("Blue"), _("Yellow"), _("Red"), _("Green") };

  return labels[colour];
}

const char *
sg_side_label (SgSide side)
{
  /* Translators: a side of the board. */
  const char *const labels[SG_N_SIDES] = { _("South"), _("West"), _("North"), _("East") };

  return labels[side];
}
