#include "queries.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In microseconds. A terminal that has answered before is only behind a slow link. */
enum { FIRST_PATIENCE = G_USEC_PER_SEC, PATIENCE = 5 * G_USEC_PER_SEC };

/* In pixels. A cell outside these sizes is a mistake of the terminal's. */
enum { LEAST_CELL = 2, LARGEST_CELL = 200 };

#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_ATTRIBUTES "\033[c"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_SIXEL_COLOURS "\033[?1;1;0S"
#define ASK_PIXEL_MOUSE "\033[?1016$p"
/* Writes a block, and asks where that left the cursor. It uses the second row, because a reply
 * about the first would look like the key F3. */
#define ASK_WIDTH "\033[2;1H▄\033[6n\r  "
#define ASK_STATUS "\033[5n"
#define REPORT_FOCUS "\033[?1004h"

static void ask(Queries *queries, const char *batch)
{
    if (queries->batches_owed++ == 0) {
        queries->active_at = g_get_monotonic_time();
    }
    fputs(batch, stdout);
    fflush(stdout);
}

void queries_ask_protocols(Queries *queries)
{
    ask(queries, ASK_KITTY ASK_ATTRIBUTES);
}

void queries_ask_details(Queries *queries)
{
    queries->owes_details = true;
    fputs(queries->has_sixel ? ASK_SIXEL_COLOURS REPORT_FOCUS : "", stdout);
    ask(queries, ASK_CELL_SIZE ASK_BACKGROUND ASK_PIXEL_MOUSE ASK_STATUS);
}

/* The reply marks the place in the input from which the reports have the new form. */
void queries_set_pixel_mouse(Queries *queries, bool on)
{
    fputs(on ? "\033[?1016h" : "\033[?1016l\033[?1006h", stdout);
    ask(queries, ASK_PIXEL_MOUSE ASK_STATUS);
}

/* A multiplexer answers for itself and not for the terminal, and tmux takes the kitty query for a
 * title. The oldest terminals are not asked either. */
bool queries_reach_terminal(void)
{
    static const char *const VARIABLES[] = {"TMUX", "STY", "ZELLIJ"};
    static const char *const TERMS[] = {"tmux", "screen", "linux", "vt", "ansi"};
    bool reach = true;
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        reach = reach && g_getenv(VARIABLES[i]) == NULL;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TERMS); i++) {
        reach = reach && !g_str_has_prefix(g_getenv("TERM"), TERMS[i]);
    }
    return reach;
}

bool queries_adapt_theme(Queries *queries, Theme *theme)
{
    if (!queries->asked_about_theme && !theme->ascii) {
        queries->asked_about_theme = true;
        ask(queries, queries_reach_terminal() ? ASK_BACKGROUND ASK_WIDTH : ASK_WIDTH);
        return true;
    }
    theme->ascii |= queries->draws_wide;
    theme->unicode_text = queries->draws_wide;
    theme->light_paper =
        queries->background != COLOUR_NONE && colour_lightness(queries->background) > 0.5;
    return false;
}

void queries_ask_status(Queries *queries)
{
    ask(queries, ASK_STATUS);
}

/* The numbers of a reply that has this start and end, in a new array that ends with -1, or NULL. */
static long *read_numbers(const char *reply, const char *start, const char *end)
{
    if (!g_str_has_prefix(reply, start) || !g_str_has_suffix(reply + strlen(start), end)) {
        return NULL;
    }
    g_auto(GStrv) parts = g_strsplit(reply + strlen(start), ";", -1);
    const guint count = g_strv_length(parts);
    long *numbers = g_new0(long, count + 2);
    for (guint i = 0; i < count; i++) {
        numbers[i] = labs(strtol(parts[i], NULL, 10) % INT32_MAX);
    }
    numbers[count] = -1;
    return numbers;
}

/* rgb:R/G/B, where each part has from one to four hexadecimal digits. */
static Colour read_colour(const char *reply)
{
    const char *at = strchr(reply, ':');
    Colour colour = 0;
    for (int part = 0; part < 3; part++) {
        const size_t digits =
            at == NULL || *at == '\0' ? 0 : strspn(++at, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4) {
            return COLOUR_NONE;
        }
        colour = colour << 8 |
                 (Colour)(g_ascii_xdigit_value(at[0]) << 4 | g_ascii_xdigit_value(at[digits > 1]));
        at += digits;
    }
    return colour;
}

static void end_batch(Queries *queries)
{
    if (queries->batches_owed > 0) {
        queries->batches_owed--;
    }
    if (queries->batches_owed == 0) {
        queries->owes_details = false;
    }
    queries->has_answered = true;
    queries->active_at = g_get_monotonic_time();
}

bool queries_hear(Queries *queries, const char *bytes, size_t length)
{
    enum { SIXEL = 4, MODE_SET = 1, MODE_RESET = 2, AFTER_WIDE_BLOCK = 3 };
    g_autofree char *reply = g_strndup(bytes, length);
    g_autofree long *attributes = read_numbers(reply, "\033[?", "c");
    g_autofree long *cell = read_numbers(reply, "\033[6;", "t");
    g_autofree long *colours = read_numbers(reply, "\033[?1;0;", "S");
    g_autofree long *mode = read_numbers(reply, "\033[?1016;", "$y");
    g_autofree long *column = read_numbers(reply, "\033[2;", "R");
    if (column != NULL) {
        queries->draws_wide = column[0] == AFTER_WIDE_BLOCK;
        end_batch(queries);
    } else if (attributes != NULL) {
        /* The first number is the model of terminal, and the rest are its features. */
        for (const long *feature = attributes + 1; *feature >= 0; feature++) {
            queries->has_sixel |= *feature == SIXEL;
        }
        end_batch(queries);
    } else if (g_str_equal(reply, "\033[0n")) {
        const bool owed_details = queries->owes_details;
        queries->confirms_frames = true;
        end_batch(queries);
        return owed_details;
    } else if (cell != NULL && MIN(cell[0], cell[1]) >= LEAST_CELL &&
               MAX(cell[0], cell[1]) <= LARGEST_CELL) {
        queries->cell_height = (int32_t)cell[0];
        queries->cell_width = (int32_t)cell[1];
    } else if (colours != NULL) {
        queries->sixel_colours = (uint32_t)colours[0];
    } else if (mode != NULL) {
        queries->has_pixel_mouse = mode[0] == MODE_SET || mode[0] == MODE_RESET;
        queries->reports_pixels = mode[0] == MODE_SET;
    } else if (g_str_has_prefix(reply, "\033]11;rgb")) {
        queries->background = read_colour(reply);
    } else if (g_str_has_prefix(reply, "\033_Gi=31;OK")) {
        queries->has_kitty = true;
    } else if (g_str_equal(reply, "\033[I")) {
        queries->regained_focus = true;
    }
    return true;
}

int64_t queries_deadline(const Queries *queries)
{
    if (queries->batches_owed == 0) {
        return NEVER;
    }
    return queries->active_at + (queries->has_answered ? PATIENCE : FIRST_PATIENCE);
}

void queries_expire(Queries *queries)
{
    if (g_get_monotonic_time() >= queries_deadline(queries)) {
        queries->batches_owed = 0;
        queries->owes_details = false;
        queries->confirms_frames = false;
    }
}
