/* The commands that read a crosstable. */
#include "cli/sg-cli.h"

#include "tournament/sg-crosstable-file.h"
#include "tournament/sg-pairing.h"
#include "tournament/sg-ranking.h"
#include "util/sg-file.h"

/* Prints the refusal if it is wrong. */
static SgCrosstable *
read_crosstable (const char *path, guint numbers[SG_MOST_ENTRANTS])
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (GBytes) bytes = sg_file_read (file, SG_CROSSTABLE_MOST_BYTES + 1, -1, &error);
  SgCrosstable *table = bytes != NULL
                            ? sg_crosstable_read (g_bytes_get_data (bytes, NULL),
                                                  g_bytes_get_size (bytes), numbers, &error)
                            : NULL;

  if (table == NULL)
    sg_cli_refuse ("bad-file", error->message);
  return table;
}

/* With a point in every locale. */
static void
print_measure (const SgRank *rank, SgMeasure measure)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("\t%s",
           g_ascii_formatd (text, sizeof text, measure == SG_MEASURE_SONNEBORN ? "%.2f" : "%.1f",
                            (double) rank->quarters[measure] / SG_QUARTERS));
}

SgExit
sg_command_standings (GStrv args)
{
  guint numbers[SG_MOST_ENTRANTS];
  g_autofree SgCrosstable *table = read_crosstable (args[0], numbers);
  SgRank ranks[SG_MOST_ENTRANTS];

  if (table == NULL)
    return SG_EXIT_REFUSED;
  sg_ranking_make (table, SG_SYSTEM_SWISS, ranks);
  for (const SgRank *rank = ranks; rank < ranks + table->n_players; rank++)
    {
      g_print ("%u\t%u", rank->place, numbers[rank->player]);
      for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
        print_measure (rank, sg_system_get_measures (SG_SYSTEM_SWISS)[i]);
      g_print ("\n");
    }
  return SG_EXIT_DONE;
}

SgExit
sg_command_pair (GStrv args)
{
  guint numbers[SG_MOST_ENTRANTS];
  g_autofree SgCrosstable *table = read_crosstable (args[0], numbers);
  g_autofree char *note = NULL;
  SgPairing pairing;

  if (table == NULL)
    return SG_EXIT_REFUSED;
  sg_pairing_make_swiss (&pairing, table, G_MAXUINT64);
  for (const SgPair *pair = pairing.pairs; pair < pairing.pairs + pairing.n_pairs; pair++)
    if (sg_pair_is_bye (pair))
      g_print ("%u\tbye\n", numbers[pair->first]);
    else
      g_print ("%u\t%u\n", numbers[pair->first], numbers[pair->second]);
  note = sg_pairing_dup_rematch_note (&pairing, table);
  if (note != NULL)
    g_printerr ("%s\n", note);
  return SG_EXIT_DONE;
}
