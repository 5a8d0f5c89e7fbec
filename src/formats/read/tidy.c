/* Gives a line the plain spelling that the scanners know: no colours, quotes or typography. */
#include "reading.h"

enum { ESCAPE = 0x1b, FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

static const char *respell(gunichar character)
{
    static const struct {
        const char *characters;
        const char *spelling;
    } SPELLINGS[] = {
        {"♛♕👑👸", "Q"}, {"♞♘", "N"},  {"─━═┄┅┈┉╌╍–—−‐‑", "-"}, {"│┃║┆┇┊┋╎╏¦", "|"}, {"→⇒⟶➔➜➡", "->"},
        {"←", "<-"},   {"…", "..."}, {"“”„‘’", "\""},         {"、", ","},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_utf8_strchr(SPELLINGS[i].characters, -1, character) != NULL) {
            return SPELLINGS[i].spelling;
        }
    }
    if (character >= 0x2500 && character <= 0x2570) {
        return "+"; /* the corners and crossings of boxes */
    }
    if (g_unichar_isspace(character)) {
        return " ";
    }
    const bool skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    return skin_tone || g_unichar_iszerowidth(character) ? "" : NULL;
}

static void append_respelled(GString *tidy, gunichar character)
{
    const char *spelling = respell(character);
    if (spelling != NULL) {
        g_string_append(tidy, spelling);
    } else if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
        g_string_append_c(tidy, (char)(character - FULL_WIDTH_FIRST + '!'));
    } else {
        g_string_append_unichar(tidy, character);
    }
}

static const char *skip_escape(const char *at, const char *end)
{
    if (at < end && char_in(*at, "[(")) {
        for (at++; at < end && *at >= ' ' && *at < '@'; at++) {
        }
        at += at < end && *at >= '@' && *at <= '~';
    }
    return at;
}

static void append_plain(GString *tidy, Span line)
{
    while (line.at < line.end) {
        const char *run = line.at;
        while (line.at < line.end && (*line.at == '\t' || (*line.at >= ' ' && *line.at <= '~'))) {
            line.at++;
        }
        g_string_append_len(tidy, run, line.at - run);
        if (line.at == line.end) {
            break;
        }
        const gunichar character = g_utf8_get_char(line.at);
        line.at = g_utf8_offset_to_pointer(line.at, 1);
        if (character == ESCAPE) {
            line.at = skip_escape(line.at, line.end);
        } else if (!g_unichar_iscntrl(character)) {
            append_respelled(tidy, character);
        }
    }
}

/* Keeps what the quotes alone would show: that "1,2" is a group, and " Q  " has four cells. */
static char *unquote_one(char *out, Span quoted)
{
    const size_t length = span_length(quoted);
    const bool group = span_has_only(quoted, DIGITS ", ") && span_has(span_trim(quoted, ", "), ",");
    const bool cells = span_has_only(quoted, "Q ");
    if (group) {
        *out++ = '(';
    }
    memmove(out, quoted.at, length);
    for (size_t i = 0; cells && i < length; i++) {
        out[i] = out[i] == ' ' ? '.' : 'Q';
    }
    out += length;
    if (group) {
        *out++ = ')';
    }
    return out;
}

/* In place, which the two quotes leave room for. */
static void unquote(GString *text)
{
    const char *end = text->str + text->len;
    char *out = text->str;
    for (const char *at = text->str; at < end; at++) {
        if (*at != '"' && *at != '\'' && *at != '`') {
            *out++ = *at;
            continue;
        }
        const char *closing = memchr(at + 1, *at, (size_t)(end - at - 1));
        if (closing != NULL && !span_has_any((Span){at + 1, closing}, "\"'`")) {
            /* Python's b'Q'. */
            out -= out - text->str > 1 && out[-1] == 'b' && char_in(out[-2], "[ ");
            out = unquote_one(out, (Span){at + 1, closing});
            at = closing;
        }
    }
    g_string_truncate(text, (size_t)(out - text->str));
}

void tidy_line(Reader *reader, Span line)
{
    g_string_truncate(reader->text, 0);
    append_plain(reader->text, line);
    if (span_has_any(span_of(reader->text), "\"'`")) {
        unquote(reader->text);
    }
    idioms_replace(reader->text);
}
