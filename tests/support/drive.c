#include "support/drive.h"

#include "engine/words.h"
#include "explorer/saved.h"

#include <criterion/criterion.h>
#include <string.h>

static bool run_to_the_end(Explorer *explorer, const char *commands, GError **error)
{
    return explorer_run(explorer, &(Script){.text = commands}, error) &&
           explorer_settle(explorer, error);
}

void drive(Explorer *explorer, const char *commands)
{
    g_autoptr(GError) error = NULL;
    const bool succeeded = run_to_the_end(explorer, commands, &error);
    cr_assert(succeeded, "%s: %s", commands, error == NULL ? "" : error->message);
}

Explorer *drive_new(const char *commands)
{
    Explorer *explorer = explorer_create(TARGET_SCREEN);
    drive(explorer, commands);
    return explorer;
}

void drive_expect_refusal(Explorer *explorer, const char *commands, const char *cause)
{
    g_autofree char *before = saved_write(explorer);
    g_autoptr(GError) error = NULL;
    cr_assert_not(run_to_the_end(explorer, commands, &error), "%s was accepted", commands);
    cr_expect(strstr(error->message, cause) != NULL, "%s: %s", commands, error->message);
    cr_assert(explorer_settle(explorer, NULL));
    g_autofree char *after = saved_write(explorer);
    cr_expect_str_eq(after, before);
}

void expect_squares(const Squares *squares, const char *names)
{
    g_autofree char *text = squares_names(squares);
    cr_expect_str_eq(text, names);
}

Square square_named(const char *name)
{
    Square square;
    cr_assert(square_parse(name, strlen(name), &square));
    return square;
}
