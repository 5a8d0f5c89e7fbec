#include "figure/booklet.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(no_cairo, .timeout = SUITE_TIMEOUT);

Test(no_cairo, says_what_it_lacks)
{
    program_expect_refusal("export -o /nowhere/a.svg", NULL, "without cairo");
    program_expect_refusal("export -o /nowhere/a.png", NULL, "without cairo");
    program_expect_refusal("export -o /nowhere/a.pdf", NULL, "without cairo");

    g_autoptr(GError) error = NULL;
    cr_assert_null(booklet_create(PAPER_A4, "Sheets", &error));
    cr_expect(strstr(error->message, "without cairo") != NULL);
}
