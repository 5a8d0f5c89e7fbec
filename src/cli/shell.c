#include "cli/shell.h"

#include "cli/cli.h"
#include "engine/words.h"
#include "views/glyphs.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void shell_open(void)
{
    g_set_prgname("queenside");
    /* A locale that is not installed leaves "C" in force, which is ASCII. */
    setlocale(LC_CTYPE, "");
    /* The parent may have ignored it, and `| head` is not an error. */
    signal(SIGPIPE, SIG_DFL);
}

bool shell_is_ascii(void)
{
    return !g_get_charset(NULL);
}

void shell_keep_to_ascii(void)
{
    setlocale(LC_CTYPE, "C");
}

static char *spell_for_locale(const char *text)
{
    return shell_is_ascii() ? text_in_ascii(text) : g_strdup(text);
}

G_NORETURN static void fail_to_write(void)
{
    fprintf(stderr, "queenside: cannot write the output: %s\n", g_strerror(errno));
    _Exit(STATUS_BAD_INPUT);
}

void shell_write(const char *bytes, size_t length)
{
    if (fwrite(bytes, 1, length, stdout) != length) {
        fail_to_write();
    }
}

void shell_flush(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail_to_write();
    }
}

void shell_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *spelled = spell_for_locale(text);
    shell_write(spelled, strlen(spelled));
}

void shell_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(text);
    g_autofree char *spelled = spell_for_locale(printable);
    shell_flush();
    fprintf(stderr, "%s\n", spelled);
}

void shell_complain(const char *message)
{
    shell_note("queenside: %s", message);
}
