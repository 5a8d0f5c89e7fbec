#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(count, .timeout = SUITE_TIMEOUT);

Test(count, prints_the_number_alone)
{
    program_expect("count", NULL, 0, "92\n");
    program_expect("count 12 --threads 3", NULL, 0, "14200\n");
    program_expect("count 12 --unique --vectors none", NULL, 0, "1787\n");
    program_expect("count --place 'b4 d5'", NULL, 0, "2\n");
    program_expect("count 6 --rule one-threat", NULL, 0, "4\n");
    program_expect("count 8 -", "d1\n", 0, "18\n");
}

Test(count, by_number_prints_a_line_for_each_number_that_has_a_placement)
{
    program_expect("count 3 --by-number", NULL, 0, "0 1\n1 9\n2 8\n");
    program_expect("count 4 --by-number --place b1", NULL, 0, "1 1\n2 6\n3 6\n4 1\n");
    program_expect("count 3 --piece rook --by-number", NULL, 0, "0 1\n1 9\n2 18\n3 6\n");
    program_expect("count 3 --piece rook --by-number --exactly 2", NULL, 0, "2 18\n");
}

Test(count, json_holds_a_large_count_as_a_string)
{
    g_autoptr(Run) small = program_run("count 20 --piece rook --format json", NULL);
    g_autoptr(Run) large = program_run("count 21 --piece rook --format json", NULL);
    cr_expect(strstr(small->out, "\"count\": 2432902008176640000}") != NULL, "%s", small->out);
    cr_expect(strstr(large->out, "\"count\": \"51090942171709440000\"}") != NULL, "%s", large->out);
}

Test(count, a_timeout_prints_no_number)
{
    program_expect("count 25 --timeout 0.05", NULL, 3, "");
    g_autoptr(Run) run = program_run("count 30 --rule dominate --timeout 0.3", NULL);
    cr_expect(run->status == 3 && *run->out == '\0' && strstr(run->err, "gave up") != NULL);
}

Test(count, no_completion_is_an_answer)
{
    program_expect("count 3", NULL, 0, "0\n");
    program_expect("count --place 'a1 c2'", NULL, 0, "0\n");
    program_expect("count --place 'a1 c3'", NULL, 0, "0\n");
}

Test(count, shards_add_up)
{
    g_autoptr(Run) run = program_run_shell(
        "for i in 1 2 3 4 5; do queenside count 13 --shard $i/5 --threads $i; done"
        " | awk '{ sum += $1 } $1 > 0 { busy++ } END { print sum, busy }'",
        NULL);
    cr_expect_str_eq(run->out, "73712 5\n");
}

/* The manual's recipe, on this machine alone. Shards 3 and 7 are lost the first time. */
Test(count, gnu_parallel_resumes_the_shards_that_failed)
{
    g_autoptr(Run) run = program_run_shell(
        "HOME=$(mktemp -d); cd \"$HOME\"; touch lost-3 lost-7;"
        "for attempt in 1 2; do"
        "    seq 8 | parallel --sshlogin : --jobs 2 --joblog log --resume-failed --results 'n/{}/'"
        "        '! rm lost-{} && queenside count 14 --shard {}/8' >/dev/null;"
        "    cat n/*/stdout | wc -l;"
        "done;"
        "echo $(( $(cat n/*/stdout | paste -sd+ -) )) $(tail -n +2 log | wc -l); rm -r \"$HOME\"",
        NULL);
    cr_expect_str_eq(run->out, "6\n8\n365596 10\n", "%s%s", run->out, run->err);
}

Test(count, json_says_what_was_counted)
{
    program_expect("count --place d1 --format json", NULL, 0,
                   "{\"size\": 8, \"rule\": \"queens\", \"given\": 1, \"unique\": false, "
                   "\"shard\": 1, \"shards\": 1, \"count\": 18}\n");
}

Test(count, refuses_bad_usage)
{
    program_expect_refusal("count 28", NULL, "27");
    program_expect_refusal("count 21 --rule one-threat", NULL, "28 queens");
    program_expect_refusal("count 200 --piece king", NULL, "16,384 squares");
    program_expect_refusal("count --shard 3", NULL, "I/K");
    program_expect_refusal("count --shard 0/4", NULL, "the I of");
    program_expect_refusal("count --shard 5/4", NULL, "the I of");
    program_expect_refusal("count --shard 1/0", NULL, "the K of");
    program_expect_refusal("count --threads 0", NULL, "--threads");
    program_expect_refusal("count --vectors sse", NULL, "avx2");
    program_expect_refusal("count --format csv", NULL, "json");
}

Test(count, help_has_examples)
{
    g_autoptr(Run) run = program_run("count --help", NULL);
    cr_expect_eq(run->status, 0);
    cr_expect(strstr(run->out, "  queenside count 20 --shard 3/100\n") != NULL);
}
