/* A lesson that is edited while it is on show. */
#include "user.h"

TestSuite(reload, .timeout = SUITE_TIMEOUT);

static void write_lesson(const Pty *pty, const char *text)
{
    g_autofree char *path = g_build_filename(pty_folder(pty), "a.md", NULL);
    cr_assert(g_file_set_contents(path, text, -1, NULL));
}

Test(reload, an_edit_shows_at_the_same_slide_and_a_faulty_one_keeps_the_lesson)
{
    g_autoptr(Pty) pty = pty_create(100, 24);
    write_lesson(pty, "# One\n# Two\nOld words\n");
    pty_run(pty, "exec queenside lesson a.md");
    user_see(pty, "1/2");
    user_command(pty, "slide 2");
    user_see(pty, "Old words");
    cr_expect(pty_wait_for_quiet(pty, 1100), "watching the file should write nothing");

    write_lesson(pty, "# New\n# One\n# Two\nNew words\n");
    user_see(pty, "New words");
    user_see(pty, "3/3");

    write_lesson(pty, "# Two\nLost words\n```queenside\nplace z99\n```\n");
    user_see(pty, "a.md:4");
    user_see(pty, "New words");
}
