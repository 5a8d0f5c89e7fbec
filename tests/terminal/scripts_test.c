/* Text in scripts other than Latin, from the keyboard to the terminal and to a saved board. */
#include "user.h"

#include <string.h>

TestSuite(scripts, .timeout = SUITE_TIMEOUT);

/* Thai, Hindi, Persian with its non-joiner, and a letter with a separate accent. */
#define WORDS "ที่นี่ हिन्दी می\u200Cخواهم e\u0301"

Test(scripts, marks_and_joiners_reach_the_terminal_and_a_saved_title)
{
    g_autoptr(Pty) pty = user_open(100, 24, "4");
    user_command(pty, "title " WORDS " Damen\u00ADproblem; save a.board");
    user_see(pty, "Saved");
    user_see(pty, "Damenproblem");
    g_auto(GStrv) words = g_strsplit(WORDS, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        cr_expect_not_null(strstr(pty_output(pty)->str, *word), "%s", *word);
    }
    g_autofree char *saved = pty_read_file(pty, "a.board");
    cr_expect_not_null(strstr(saved, WORDS " Damen\u00ADproblem"), "%s", saved);
}

/* Some terminals give a spacing mark no cell, so their cursor ends the word too far to the left. */
Test(scripts, the_cursor_is_placed_afresh_after_a_word_with_spacing_marks)
{
    g_autoptr(Pty) pty = user_open(100, 24, "4");
    user_command(pty, "title हिन्दी lesson");
    user_see(pty, "lesson");
    const char *output = pty_output(pty)->str;
    cr_expect(g_regex_match_simple("हिन्दी(\\e[[(][0-9;:]*[mB])*\\e\\[1;\\d+H", output, 0, 0));
}

Test(scripts, a_direction_override_never_reaches_the_terminal)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "exec queenside 4 -c \"$(printf 'title a\\342\\200\\256b\\342\\201\\247c')\"");
    user_see(pty, "a?b?c");
}
