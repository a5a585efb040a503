/* What the words of a class list mean. Patterns match folded text. */
#include "formats/sg-list-words.h"

#include <string.h>

#include "formats/sg-names.h"
#include "util/sg-regex.h"

#define PUPIL "(?:ogrenci(?:nin|ler)?|students?|pupils?|child(?:s|ren)?|oyuncu(?:lar)?|players?)"
#define NAME "(?:ad|adi|adlari?|isim|ismi|isimler|names?)"
#define SURNAME "(?:soyad|soyadi|soyisim|soyismi|surname|lastname|familyname)"
#define NUMBER "(?:no|nosu|nu|nr|numara|numarasi|number|id)"
#define CLASS "(?:sinif|sinifi|class|grade|year|form|group|homeroom)"
#define SECTION "(?:sube|subesi|section)"

/* These match text as it is written. */
#define CLASS_WORD "(?:s[ıiI]n[ıiI]f[ıiI]?|class|grade|year)"
#define SECTION_WORD "[şs]ube(?:s[iİ])?"

enum
{
  /* In bytes. */
  LONGEST_HEADER = 60
};

SgColumn
sg_list_read_header (const char *cell)
{
  static const char *const patterns[SG_N_COLUMNS] = {
    "^(?:" PUPIL "|" PUPIL "?(?:" NAME "(?:ve|and)?" SURNAME "|" SURNAME NAME
    "|fullname|tamadi?|nameof" PUPIL "))$",
    "^" PUPIL "?(?:" NAME "|(?:first|given|fore)names?)$",
    "^" PUPIL "?(?:middlenames?|ikinciadi?)$",
    "^" PUPIL "?" SURNAME "$",
    "^(?:" PUPIL "|ogr|okul|school|roll)" NUMBER "$",
    "^" NUMBER "$",
    "^(?:#|row|s(?:ira)?" NUMBER "|sn|sira)$",
    "^" PUPIL "?" CLASS "(?:(?:ve)?" SECTION "|" NAME ")?$",
    "^" SECTION "$",
  };
  g_autofree char *folded = strlen (cell) <= LONGEST_HEADER ? sg_name_fold (cell) : NULL;
  SgColumn column = folded != NULL ? 0 : SG_N_COLUMNS;

  while (column < SG_N_COLUMNS && !sg_regex_matches (patterns[column], folded))
    column++;
  return column;
}

char *
sg_list_find_class (const char *cell)
{
  static const char *const wholes[] = {
    "^(?:" CLASS_WORD "(?: ?/ ?" SECTION_WORD ")?) ?: ?(.{1,30})$",
    "^(?:" CLASS_WORD " )?(\\d{1,2} ?[-/]? ?\\p{L})$",
    "(?<![\\p{L}\\d-])(\\d{1,2} ?[-/]? ?\\p{L}) (?:" CLASS_WORD "|" SECTION_WORD ")",
    "^" CLASS_WORD "(?: list)?[ :\\p{Pd}]+(\\d{1,2}[-/]?\\p{L}?)(?![\\p{L}\\d])",
  };
  g_auto (GStrv) parts = NULL;

  if (strpbrk (cell, ":0123456789") == NULL)
    return NULL;
  parts = sg_regex_capture ("(\\d{1,2})\\.? ?" CLASS_WORD " ?[-/,]? ?(\\p{L}{1,3}) " SECTION_WORD,
                            cell);
  if (parts != NULL)
    return g_strconcat (parts[1], "/", parts[2], NULL);
  for (guint i = 0; i < G_N_ELEMENTS (wholes) && parts == NULL; i++)
    parts = sg_regex_capture (wholes[i], cell);
  return parts != NULL ? g_strdup (parts[1]) : NULL;
}

gboolean
sg_list_is_remark (const char *cell)
{
  g_autofree char *folded = sg_name_fold (cell);

  return strchr (cell, ':') != NULL
         || sg_regex_matches (
             "^(?:genel|grand|sub)?(?:toplam|total)(?:\\d|$|" PUPIL ")|"
             "^(?:sayfa|page)\\d|^(?:sinif|class|okul)(?:ogretmeni|teacher|muduru)|"
             "^\\d+" PUPIL "|sayisi\\d*$|mevcudu\\d*$|listesi|mudurlugu|"
             "(?:ilk|orta)okulu|ogretimyili|(?:class|" PUPIL ")(?:list|roster)",
             folded);
}

gboolean
sg_list_is_detail (const char *cell)
{
  g_autofree char *folded = sg_name_fold (cell);

  return sg_regex_matches ("\\w@\\w|^[\\d\\W]+$", cell)
         || sg_regex_matches ("^(?:kiz|erkek|kadin|girl|boy|male|female|[kefm])$", folded);
}
