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

Test(scripts, a_direction_override_never_reaches_the_terminal)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "exec queenside 4 -c \"$(printf 'title a\\342\\200\\256b\\342\\201\\247c')\"");
    user_see(pty, "a?b?c");
}
