#include "support/program.h"

#include <criterion/criterion.h>

TestSuite(table_command, .timeout = SUITE_TIMEOUT);

static const char SAMPLE[] = "4 4 2 8\n"
                             "4 2 4 4\n"
                             "2 4 -1 -1\n"
                             "8 4 -1 1\n";

Test(table_command, prints_the_judges_sample)
{
    program_expect("table 5", NULL, 0, SAMPLE);
    program_expect("table 5 --threads 7", NULL, 0, SAMPLE);
    program_expect("table", "5", 0, SAMPLE);
    program_expect("table", "\n 5 \r\n", 0, SAMPLE);
}

Test(table_command, takes_the_smallest_boards)
{
    program_expect("table 1", NULL, 0, "");
    program_expect("table 2", NULL, 0, "1\n");
}

Test(table_command, prints_json)
{
    program_expect("table 3 --format json", NULL, 0,
                   "{\"size\": 3, \"moves\": [[2, 4], [4, 1]]}\n");
    program_expect("table 1 --format json", NULL, 0, "{\"size\": 1, \"moves\": []}\n");
}

Test(table_command, refuses_bad_input)
{
    program_expect_refusal("table 1001", NULL, "1,000");
    program_expect_refusal("table", "1001\n", "1,000");
    program_expect_refusal("table", "5 6\n", "'5 6'");
    program_expect_refusal("table", "", "give N");
    program_expect_refusal("table 5 --threads 0", NULL, "--threads");
    program_expect_refusal("table 5 --format csv", NULL, "text or json");
}
