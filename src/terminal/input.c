/* Bytes are read into a buffer and taken from it a token at a time, or in bulk during a paste. When
 * the buffer ends in part of a token, `due` is set to the time at which to stop waiting for the
 * rest. That is how the key Esc is told from the start of a sequence. */
#include "input.h"

#include "engine/limits.h"
#include "token.h"

#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#define PASTE_END "\033[201~"

/* In microseconds. */
enum {
    LONGEST_TURN = G_USEC_PER_SEC / 60, /* of one call of input_deliver */
    ESCAPE_PATIENCE = 25000,
    SEQUENCE_PATIENCE = 500000,
    PASTE_PATIENCE = 2 * G_USEC_PER_SEC,
    PASTE_PATIENCE_PER_BYTE = 10000,
};

/* The program sends these signals itself. The terminal would send them for bytes in a paste too. */
static const struct {
    const char *key;
    int signal_number;
} SIGNAL_KEYS[] = {
    {"Ctrl-C", SIGINT}, {"Ctrl-\\", SIGQUIT}, {"Ctrl-Z", SIGTSTP}, {"Ctrl-L", SIGWINCH}};

void input_init(Input *input, int descriptor, Ui *ui, Queries *queries)
{
    *input = (Input){.descriptor = descriptor,
                     .ui = ui,
                     .queries = queries,
                     .unread = g_string_new(NULL),
                     .due = NEVER};
}

static void forget_paste(Input *input)
{
    if (input->paste != NULL) {
        g_string_free(g_steal_pointer(&input->paste), TRUE);
    }
    input->paste_too_long = false;
}

void input_finish(Input *input)
{
    forget_paste(input);
    g_string_free(input->unread, TRUE);
}

/* Waits so many microseconds at most. It uses select, since macOS cannot poll /dev/tty. */
static bool is_readable(int descriptor, int64_t patience)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    struct timeval limit = {patience / G_USEC_PER_SEC, patience % G_USEC_PER_SEC};
    return select(descriptor + 1, &readable, NULL, NULL, &limit) > 0;
}

/* Returns whether anything came. */
static bool receive(Input *input)
{
    char bytes[4096];
    if (input->unread->len >= sizeof bytes || !is_readable(input->descriptor, 0)) {
        return false;
    }
    const ssize_t length = read(input->descriptor, bytes, sizeof bytes);
    g_string_append_len(input->unread, bytes, MAX(length, 0));
    return length > 0;
}

/* A terminal sends each line end as Enter would. */
static void convert_line_ends(GString *text)
{
    size_t length = 0;
    for (const char *at = text->str; at < text->str + text->len; at++) {
        if (at[0] != '\r') {
            text->str[length++] = at[0];
        } else if (at[1] != '\n') {
            text->str[length++] = '\n';
        }
    }
    g_string_truncate(text, length);
}

static void deliver_paste(Input *input)
{
    GString *paste = input->paste;
    if (input->paste_too_long) {
        explorer_say(ui_explorer(input->ui), TONE_BAD, "The paste is over the limit of 1 GiB.");
    } else {
        convert_line_ends(g_string_truncate(paste, paste->len - strlen(PASTE_END)));
        ui_handle(input->ui,
                  &(Event){.kind = EVENT_PASTE, .text = paste->str, .length = paste->len});
    }
    forget_paste(input);
}

/* Moves unread bytes to the paste. Returns whether that ended it. */
static bool collect_paste(Input *input)
{
    const size_t mark = strlen(PASTE_END);
    GString *paste = input->paste;
    if (paste->len > LIMIT_INPUT_BYTES + mark) {
        input->paste_too_long = true;
        g_string_erase(paste, 0, (gssize)(paste->len - mark));
    }
    bool ended = false;
    size_t taken = 0;
    while (!ended && taken < input->unread->len) {
        g_string_append_c(paste, input->unread->str[taken++]);
        ended = paste->len >= mark && memcmp(paste->str + paste->len - mark, PASTE_END, mark) == 0;
    }
    g_string_erase(input->unread, 0, (gssize)taken);
    return ended;
}

/* Returns whether the paste has ended. If it has not, this sets how long to wait for the rest. */
static bool take_paste(Input *input, bool overdue)
{
    const int64_t earned = (int64_t)input->unread->len * PASTE_PATIENCE_PER_BYTE;
    if (collect_paste(input)) {
        deliver_paste(input);
    } else if (overdue) {
        explorer_say(ui_explorer(input->ui), TONE_BAD,
                     "The paste was cut off, so nothing was changed.");
        forget_paste(input);
    } else {
        /* Each byte extends the wait, but by too little for typing to keep a broken paste open. */
        const int64_t latest = g_get_monotonic_time() + PASTE_PATIENCE;
        input->due = MIN(input->due, latest - earned) + earned;
        return false;
    }
    input->heard = true;
    return true;
}

static void press(Input *input, const char *key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNAL_KEYS); i++) {
        if (g_str_has_suffix(key, SIGNAL_KEYS[i].key)) {
            input->signal_number = SIGNAL_KEYS[i].signal_number;
            return;
        }
    }
    ui_handle(input->ui, &(Event){.kind = EVENT_KEY, .text = key});
}

/* Where the terminal reports pixels, this turns them into a cell and an offset from its middle. */
static void deliver_mouse(const Input *input, Event event)
{
    const Pictures *pictures = ui_pictures(input->ui);
    if (input->queries->reports_pixels) {
        if (pictures->cell_width == 0) {
            return;
        }
        event.offset_x = (event.x % pictures->cell_width + 0.5) / pictures->cell_width - 0.5;
        event.offset_y = (event.y % pictures->cell_height + 0.5) / pictures->cell_height - 0.5;
        event.x /= pictures->cell_width;
        event.y /= pictures->cell_height;
    }
    ui_handle(input->ui, &event);
}

/* Sets how long to wait for the rest of a token. */
static void await_rest(Input *input)
{
    enum { LONGEST_KEPT = 256 };
    GString *unread = input->unread;
    /* Nothing this long is understood, so only its start and its last byte are needed. */
    if (unread->len > LONGEST_KEPT) {
        g_string_erase(unread, LONGEST_KEPT - 1, (gssize)(unread->len - LONGEST_KEPT));
    }
    /* While a reply is owed, a lone ESC may be its start, cut off by a slow link. */
    const bool typed = strspn(unread->str, "\033") == unread->len &&
                       (input->queries->batches_owed == 0 || !input->queries->has_answered);
    input->due = g_get_monotonic_time() + (typed ? ESCAPE_PATIENCE : SEQUENCE_PATIENCE);
}

/* Hands on the first token. Returns false if there is no whole one. */
static bool take_token(Input *input, bool overdue)
{
    GString *unread = input->unread;
    if (unread->len == 0) {
        input->due = NEVER;
        return false;
    }
    const Token token = token_read(unread->str, unread->len, overdue);
    if (token.kind == TOKEN_OTHER) {
        input->heard |= queries_hear(input->queries, unread->str, token.length);
    } else if (token.kind != TOKEN_UNFINISHED) {
        input->heard = true;
    }
    g_string_erase(unread, 0, (gssize)token.length);
    if (token.kind == TOKEN_UNFINISHED) {
        await_rest(input);
    } else if (token.kind == TOKEN_KEY) {
        press(input, token.key);
    } else if (token.kind == TOKEN_PASTE_START) {
        input->paste = g_string_new(NULL);
    } else if (token.kind == TOKEN_MOUSE) {
        deliver_mouse(input, token.mouse);
    }
    return token.kind != TOKEN_UNFINISHED;
}

bool input_deliver(Input *input)
{
    const int64_t start = g_get_monotonic_time();
    const bool silent = !receive(input);
    input->signal_number = 0;
    if (silent && start < input->due) {
        return false;
    }
    /* A turn that was cut short is due at once, which does not mean that a wait has run out. */
    bool overdue = silent && !input->behind;
    if (input->behind) {
        input->due = NEVER;
    }
    input->heard = false;
    input->behind = false;
    while (input->paste != NULL ? take_paste(input, overdue) : take_token(input, overdue)) {
        overdue = false;
        input->due = NEVER;
        if (ui_explorer(input->ui)->quitting || input->signal_number != 0 ||
            g_get_monotonic_time() - start > LONGEST_TURN) {
            input->behind = true;
            input->due = start;
            break;
        }
    }
    return input->heard;
}

/* It reads a byte at a time, so that what the user types next is left for the shell. Keys that come
 * before the last reply are kept, in case the program is only being suspended. */
void input_await_replies(Input *input)
{
    GString *unread = input->unread;
    for (size_t kept = 0; input->queries->batches_owed > 0;) {
        const Token token = kept < unread->len
                                ? token_read(unread->str + kept, unread->len - kept, false)
                                : (Token){.kind = TOKEN_UNFINISHED};
        if (token.kind == TOKEN_OTHER) {
            queries_hear(input->queries, unread->str + kept, token.length);
            g_string_erase(unread, (gssize)kept, (gssize)token.length);
        } else if (token.kind != TOKEN_UNFINISHED) {
            kept += token.length;
        } else {
            const int64_t patience = queries_deadline(input->queries) - g_get_monotonic_time();
            char byte = 0;
            if (patience <= 0 || !is_readable(input->descriptor, patience) ||
                read(input->descriptor, &byte, 1) != 1) {
                break;
            }
            g_string_append_c(unread, byte);
        }
    }
    input->behind = unread->len > 0;
    input->due = input->behind ? 0 : input->due;
}
