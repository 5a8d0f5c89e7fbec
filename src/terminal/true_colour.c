/* Compiles a terminfo entry in memory: a copy of the terminal's own, with sequences for 24-bit
 * colour in place of those for a palette. Curses reads it from the TERMINFO variable, in base 64.
 */
#include "true_colour.h"

#include <curses.h>
#include <glib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* The file format is that of term(5), with 32-bit numbers. */
enum { MAGIC = 01036, ABSENT = -1, COLOUR_PAIRS_OFFERED = 1 << 15 };

#define SET_RGB "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

static void append_number(GString *entry, int32_t number, size_t bytes)
{
    const int32_t little_endian = GINT32_TO_LE(number);
    g_string_append_len(entry, (const char *)&little_endian, (gssize)bytes);
}

static void align_to_even(GString *entry)
{
    append_number(entry, 0, entry->len % 2);
}

static int32_t count_names(NCURSES_CONST char *const *names)
{
    int32_t count = 0;
    while (names[count] != NULL) {
        count++;
    }
    return count;
}

static int32_t number_for(const char *name)
{
    if (g_str_equal(name, "colors")) {
        return TRUE_COLOURS;
    }
    return g_str_equal(name, "pairs") ? COLOUR_PAIRS_OFFERED : tigetnum(name);
}

static const char *string_for(const char *name)
{
    if (g_str_equal(name, "setaf")) {
        return "\033[3" SET_RGB;
    }
    return g_str_equal(name, "setab") ? "\033[4" SET_RGB : tigetstr(name);
}

/* The one capability beyond the standard ones: RGB, a flag that says that colours are not indices.
 */
static void append_rgb_flag(GString *entry)
{
    static const int32_t HEADER[] = {1, 0, 0, 1, sizeof "RGB"};
    align_to_even(entry);
    for (size_t i = 0; i < G_N_ELEMENTS(HEADER); i++) {
        append_number(entry, HEADER[i], 2);
    }
    append_number(entry, true, 1);
    align_to_even(entry);
    append_number(entry, 0, 2);
    g_string_append_len(entry, "RGB", sizeof "RGB");
}

static GString *compile_entry(const char *name)
{
    g_autoptr(GString) offsets = g_string_new(NULL);
    g_autoptr(GString) strings = g_string_new(NULL);
    for (size_t i = 0; strnames[i] != NULL; i++) {
        const char *value = string_for(strnames[i]);
        append_number(offsets, value == NULL ? ABSENT : (int32_t)strings->len, 2);
        if (value != NULL) {
            g_string_append_len(strings, value, (gssize)strlen(value) + 1);
        }
    }
    const int32_t header[] = {MAGIC,
                              (int32_t)strlen(name) + 1,
                              count_names(boolnames),
                              count_names(numnames),
                              count_names(strnames),
                              (int32_t)strings->len};
    GString *entry = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++) {
        append_number(entry, header[i], 2);
    }
    g_string_append_len(entry, name, header[1]);
    for (size_t i = 0; boolnames[i] != NULL; i++) {
        append_number(entry, tigetflag(boolnames[i]) > 0, 1);
    }
    align_to_even(entry);
    for (size_t i = 0; numnames[i] != NULL; i++) {
        append_number(entry, number_for(numnames[i]), 4);
    }
    g_string_append_len(entry, offsets->str, (gssize)offsets->len);
    g_string_append_len(entry, strings->str, (gssize)strings->len);
    append_rgb_flag(entry);
    return entry;
}

char *true_colour_terminfo(void)
{
    const char *claim = g_getenv("COLORTERM");
    int status = 0;
    if ((g_strcmp0(claim, "truecolor") != 0 && g_strcmp0(claim, "24bit") != 0) ||
        setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return NULL;
    }
    /* GNU screen and the console inherit COLORTERM from terminals that can do more than they. */
    const char *name = g_getenv("TERM");
    const bool believed = tigetnum("colors") >= 256 && !g_str_has_prefix(name, "screen");
    g_autoptr(GString) entry = believed ? compile_entry(name) : NULL;
    del_curterm(cur_term);
    if (entry == NULL) {
        return NULL;
    }
    g_autofree char *encoded = g_base64_encode((const guchar *)entry->str, entry->len);
    return g_strconcat("b64:", encoded, NULL);
}
