/* A Swiss round is the cheapest matching, where breaking a rule costs more than breaking all that
 * matter less. So every round can be paired. */
#include "tournament/sg-pairing.h"

#include <stdlib.h>

#include "tournament/sg-matching.h"
#include "util/sg-i18n.h"

/* The parts of a cost, by importance. */
enum
{
  REMATCH,
  UNDESERVED_BYE,
  SCORE_OF_BYE,
  SCORE_GAP,
  THREE_RUNNING,
  UNEVEN_STARTS,
  FORFEIT_AGAIN,
  SAME_HALF,
  SAME_ROLE_AGAIN,
  ORDER,
  N_PARTS
};

G_STATIC_ASSERT ((int) N_PARTS == (int) SG_COST_N_PARTS);

typedef struct
{
  guint player;
  int halves;
  SgEntrants met;
  SgEntrants forfeited;
  int n_byes;
  gboolean has_unplayed_win;
  /* How many more games they have started than not, and how many running; below 0 for not. */
  int balance;
  int run;
} Record;

/* Players, the best first. With an odd number, the index after the last is the bye. */
typedef struct
{
  guint n;
  Record records[SG_MOST_ENTRANTS];
} Field;

static Record
read_record (const SgCrosstable *table, guint player)
{
  Record record = { player, (int) sg_crosstable_count_halves (table, player),
                    sg_crosstable_find_opponents (table, player, SG_CELL_GAME),
                    sg_crosstable_find_opponents (table, player, SG_CELL_FORFEIT) };

  for (guint round = 0; round < table->n_rounds; round++)
    {
      SgCell cell = table->cells[player][round];
      int role = cell.starts ? 1 : -1;

      if (cell.kind == SG_CELL_GAME)
        {
          record.balance += role;
          record.run = record.run * role > 0 ? record.run + role : role;
        }
      else if (cell.halves == SG_HALVES_WIN)
        {
          record.n_byes += cell.kind == SG_CELL_BYE;
          record.has_unplayed_win = TRUE;
        }
    }
  return record;
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  const Record *one = a;
  const Record *other = b;

  return one->halves != other->halves ? other->halves - one->halves
                                      : (int) one->player - (int) other->player;
}

/* `role` is 1 for starting, and -1 for not. */
static void
charge_role (SgCost *cost, const Record *record, int role)
{
  cost->parts[THREE_RUNNING] += record->run * role >= 2 || record->balance * role >= 2;
  cost->parts[UNEVEN_STARTS] += MAX (0, record->balance * role);
  cost->parts[SAME_ROLE_AGAIN] += record->run * role > 0;
}

static SgCost
price_roles (const Record *first, const Record *second)
{
  SgCost cost = { 0 };

  charge_role (&cost, first, 1);
  charge_role (&cost, second, -1);
  return cost;
}

/* Where it makes no odds, the better player gets their turn, and in a first game it alternates from
 * table to table. */
static gboolean
better_starts (const Record *better, const Record *worse, guint table)
{
  SgCost as_first = price_roles (better, worse);
  SgCost as_second = price_roles (worse, better);

  for (guint i = 0; i < N_PARTS; i++)
    if (as_first.parts[i] != as_second.parts[i])
      return as_first.parts[i] < as_second.parts[i];
  return better->run != 0 ? better->run < 0 : table % 2 == 0;
}

static SgCost
price_pair (const Record *better, const Record *worse)
{
  int gap = better->halves - worse->halves;
  SgCost cost =
      better_starts (better, worse, 0) ? price_roles (better, worse) : price_roles (worse, better);

  cost.parts[REMATCH] = sg_entrants_have (better->met, worse->player);
  cost.parts[SCORE_GAP] = gap * gap;
  cost.parts[FORFEIT_AGAIN] = sg_entrants_have (better->forfeited, worse->player);
  return cost;
}

/* The last of a score goes down, to meet the first of the next, or to have the bye. */
static SgCost
price_in_field (guint a, guint b, gconstpointer data)
{
  const Field *field = data;
  const Record *better = &field->records[a];
  SgCost cost = { 0 };

  if (b < field->n)
    cost = price_pair (better, &field->records[b]);
  else
    {
      cost.parts[UNDESERVED_BYE] = better->n_byes + better->has_unplayed_win;
      cost.parts[SCORE_OF_BYE] = better->halves;
      cost.parts[ORDER] = 2 * (int) (b - a);
    }
  if (cost.parts[SCORE_GAP] > 0)
    cost.parts[ORDER] = (int) (b - a);
  return cost;
}

/* Among equals, the first of the upper half meets the first of the lower, and so on. */
static SgCost
price_in_group (guint a, guint b, gconstpointer data)
{
  const Field *group = data;
  SgCost cost = price_pair (&group->records[a], &group->records[b]);
  int shift = (int) (b - a) - (int) group->n / 2;

  cost.parts[SAME_HALF] = (a < group->n / 2) == (b < group->n / 2);
  cost.parts[ORDER] = shift * shift;
  return cost;
}

/* A group's halves are known only once it is known who leaves it, so the rest are paired again. */
static void
pair_group (const Field *field, int halves, guint *mates)
{
  Field group = { 0 };
  guint members[SG_MOST_ENTRANTS] = { 0 };
  guint inside[SG_MOST_ENTRANTS];

  for (guint i = 0; i < field->n; i++)
    if (mates[i] < field->n && field->records[i].halves == halves
        && field->records[mates[i]].halves == halves)
      {
        members[group.n] = i;
        group.records[group.n++] = field->records[i];
      }
  sg_matching_find (group.n, price_in_group, &group, inside);
  for (guint i = 0; i < group.n; i++)
    mates[members[i]] = members[inside[i]];
}

void
sg_pairing_add (SgPairing *self, guint first, guint second)
{
  SgPair *pair = &self->pairs[self->n_pairs++];

  if (pair > self->pairs && sg_pair_is_bye (pair - 1))
    {
      *pair = pair[-1];
      pair--;
    }
  *pair = (SgPair){ first, second, second == SG_NOBODY ? SG_PAIR_FIRST_WON : SG_PAIR_OPEN };
}

void
sg_pairing_make_swiss (SgPairing *self, const SgCrosstable *before, SgEntrants here)
{
  Field field = { 0 };
  guint mates[SG_MOST_ENTRANTS];
  guint n_tables = 0;

  for (guint player = 0; player < before->n_players; player++)
    if (sg_entrants_have (here, player))
      field.records[field.n++] = read_record (before, player);
  qsort (field.records, field.n, sizeof (Record), compare_records);
  sg_matching_find (field.n + field.n % 2, price_in_field, &field, mates);
  for (guint i = 0; i < field.n; i++)
    if (i == 0 || field.records[i].halves != field.records[i - 1].halves)
      pair_group (&field, field.records[i].halves, mates);

  *self = (SgPairing){ 0 };
  for (guint i = 0; i < field.n; i++)
    if (mates[i] == field.n)
      sg_pairing_add (self, field.records[i].player, SG_NOBODY);
    else if (mates[i] > i)
      {
        gboolean starts = better_starts (&field.records[i], &field.records[mates[i]], n_tables++);

        sg_pairing_add (self, field.records[starts ? i : mates[i]].player,
                        field.records[starts ? mates[i] : i].player);
      }
}

guint
sg_pairing_count_berger_rounds (guint n_players)
{
  return n_players - 1 + n_players % 2;
}

/* All but the last sit in a circle. One of them meets the last, and the others meet across it. */
void
sg_pairing_make_berger (SgPairing *self, guint n_players, guint round)
{
  guint circle = sg_pairing_count_berger_rounds (n_players);
  guint head = round * (circle + 1) / 2 % circle;

  *self = (SgPairing){ 0 };
  if (circle == n_players)
    sg_pairing_add (self, head, SG_NOBODY);
  else
    sg_pairing_add (self, round % 2 == 0 ? head : circle, round % 2 == 0 ? circle : head);
  for (guint i = 1; i <= circle / 2; i++)
    sg_pairing_add (self, (head + i) % circle, (head + circle - i) % circle);
}

guint
sg_pairing_count_rematches (const SgPairing *self, const SgCrosstable *before)
{
  guint n = 0;

  for (const SgPair *pair = self->pairs; pair < self->pairs + self->n_pairs; pair++)
    n += sg_entrants_have (sg_crosstable_find_opponents (before, pair->first, SG_CELL_GAME),
                           pair->second);
  return n;
}

char *
sg_pairing_dup_rematch_note (const SgPairing *self, const SgCrosstable *before)
{
  guint n = sg_pairing_count_rematches (self, before);

  if (n == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u pair meets again, as there is no other way.",
                                    "%u pairs meet again, as there is no other way.", n),
                          n);
}
