#include "user.h"

#include <string.h>

Pty *user_open(int width, int height, const char *arguments)
{
    Pty *pty = pty_create(width, height);
    pty_run(pty, "exec queenside %s", arguments);
    cr_assert(pty_wait_for_frames(pty, 1), "%s did not open:\n%s", arguments, pty_text(pty));
    return pty;
}

void user_see(Pty *pty, const char *text)
{
    cr_assert(pty_wait_for(pty, text), "no '%s' in:\n%s", text, pty_text(pty));
}

void user_command(Pty *pty, const char *command)
{
    g_autofree char *keys = g_strdup_printf(":%s\r", command);
    pty_type(pty, keys);
}

void user_catch_up(Pty *pty)
{
    static unsigned marks;
    g_autofree char *mark = g_strdup_printf("@%u", ++marks);
    /* The prompt shows the mark in quotes, and the title without. */
    g_autofree char *command = g_strdup_printf("title @'%s'", mark + 1);
    user_command(pty, command);
    user_see(pty, mark);
}

void user_expect_exit(Pty *pty, int status)
{
    const int actual = pty_wait_for_exit(pty);
    cr_assert_eq(actual, status, "status %d, not %d:\n%s", actual, status, pty_text(pty));
    cr_assert_null(pty_disorder(pty), "status %d left %s", status, pty_disorder(pty));
}

char *user_quit(Pty *pty)
{
    /* In a lesson, q asks first. */
    const bool asks = strstr(pty_text(pty), "L leave") != NULL;
    pty_type(pty, asks ? "qy" : "q");
    user_expect_exit(pty, 0);
    char *position = pty_read_file(pty, "state/queenside/last.board");
    return position != NULL ? position : g_strdup("");
}

PtyPlace user_find(Pty *pty, const char *text)
{
    user_see(pty, text);
    return pty_place_of(pty, strstr(pty_text(pty), text));
}

/* The leftmost place where the pattern's group matches, or an x of INT_MAX. */
static PtyPlace find_leftmost(Pty *pty, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char *screen = pty_text(pty);
    PtyPlace leftmost = {INT_MAX, 0};
    g_regex_match(regex, screen, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int at = 0;
        g_match_info_fetch_pos(match, 1, &at, NULL);
        const PtyPlace place = pty_place_of(pty, screen + at);
        leftmost = place.x < leftmost.x ? place : leftmost;
    }
    return leftmost;
}

PtyPlace user_locate(Pty *pty, const char *square)
{
    /* The frame of the cursor may touch the names. */
    const int letters = (int)strcspn(square, "0123456789");
    g_autofree char *rank_label = g_strdup_printf("^ *(%s)[ ▐]", square + letters);
    g_autofree char *file_label = g_strdup_printf(
        "^[ ▆]+(?=(?:[a-z]{1,3}[ ▆]+){3})(?:[a-z]{1,3}[ ▆]+)*?(%.*s)[ ▆]", letters, square);
    const PtyPlace rank = find_leftmost(pty, rank_label);
    const PtyPlace file = find_leftmost(pty, file_label);
    cr_assert(MAX(rank.x, file.x) < INT_MAX, "no %s in:\n%s", square, pty_text(pty));
    return (PtyPlace){file.x, rank.y};
}
