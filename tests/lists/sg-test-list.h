/* What a class list reads as. */
#pragma once

#include "lists/sg-class-list.h"
#include "sg-test-files.h"
#include "util/sg-error.h"

/* A line "class|number|name" for each pupil. */
static inline void
assert_pupils (const SgClassList *list, const char *expected)
{
  g_autoptr (GString) reading = g_string_new (NULL);

  for (guint i = 0; i < sg_class_list_count_rows (list); i++)
    {
      const SgListRow *row = sg_class_list_get_row (list, i);

      if (row->is_pupil && !sg_class_list_is_repeat (list, i))
        g_string_append_printf (reading, "%s|%s|%s\n", row->class_name, row->number, row->name);
    }
  g_assert_cmpstr (reading->str, ==, expected);
}

/* With NULL, there must be none. */
static inline void
assert_doubt (const SgClassList *list, const char *part)
{
  g_autofree char *doubt = sg_class_list_dup_doubt (list, &(guint){ 0 });

  if (part == NULL)
    g_assert_cmpstr (doubt, ==, NULL);
  else
    sg_test_assert_holds (doubt != NULL ? doubt : "No doubt", part);
}

static inline SgClassList *
read_list (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  SgClassList *list = sg_class_list_read (data, length, &error);

  g_assert_no_error (error);
  return list;
}

static inline void
assert_bytes_read_as (const char *data, gsize length, const char *expected)
{
  g_autoptr (SgClassList) list = read_list (data, length);

  assert_pupils (list, expected);
  assert_doubt (list, NULL);
}

static inline void
assert_list_refused (const char *data, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_class_list_read (data, length, &error));
  g_assert_error (error, SG_ERROR, SG_ERROR_BAD_FILE);
  sg_test_assert_holds (error->message, cause);
}
