#include "clean.h"

enum {
    ESCAPE = 0x1b,
    FULL_WIDTH_FIRST = 0xff01,
    FULL_WIDTH_LAST = 0xff5e,
    LONGEST_TAG = 4096,
    LONGEST_REFERENCE = 10,
};

static const char *respell(gunichar character)
{
    static const char *const SPELLINGS[][2] = {
        {"♛♕👑👸", "Q"},       {"♜♖", "R"}, {"♝♗", "B"},  {"♚♔", "K"},     {"♞♘", "N"},
        {"→⇒⟶➔➜➡", "->"},    {"←", "<-"}, {"…", "..."}, {"“”„‘’", "\""}, {"─━═┄┅┈┉╌╍–—−‐‑", "-"},
        {"│┃║┆┇┊┋╎╏¦", "|"}, {"、", ","}, {"×", "x"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_utf8_strchr(SPELLINGS[i][0], -1, character) != NULL) {
            return SPELLINGS[i][1];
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

static void append_respelled(GString *clean, gunichar character)
{
    const char *spelling = respell(character);
    if (spelling != NULL) {
        g_string_append(clean, spelling);
    } else if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
        g_string_append_c(clean, (char)(character - FULL_WIDTH_FIRST + '!'));
    } else {
        g_string_append_unichar(clean, character);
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

void clean_append(GString *clean, Span text)
{
    while (text.at < text.end) {
        const char *run = text.at;
        while (text.at < text.end && (*text.at == '\t' || (*text.at >= ' ' && *text.at <= '~'))) {
            text.at++;
        }
        g_string_append_len(clean, run, text.at - run);
        if (text.at == text.end) {
            break;
        }
        const gunichar character = g_utf8_get_char(text.at);
        text.at = g_utf8_offset_to_pointer(text.at, 1);
        if (character == ESCAPE) {
            text.at = skip_escape(text.at, text.end);
        } else if (!g_unichar_iscntrl(character)) {
            append_respelled(clean, character);
        }
    }
}

/* Keeps what the quotes alone would show: that "1,2" is a group, and " Q  " has four cells. */
static char *unquote(char *out, Span quoted)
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

/* Whether a comment follows this comma. */
static bool ends_code(const char *comma)
{
    const char *at = comma + 1 + strspn(comma + 1, " ");
    return (g_str_has_prefix(at, "// ") || g_str_has_prefix(at, "# ")) &&
           g_ascii_isalpha(at[2 + (*at == '/')]) && g_ascii_isalpha(at[3 + (*at == '/')]);
}

void clean_code(GString *text)
{
    if (strpbrk(text->str, "\"'`#/\\") == NULL) {
        return;
    }
    char *out = text->str;
    for (const char *at = text->str; *at != '\0'; at++) {
        if (*at == ',' && ends_code(at)) {
            *out++ = ',';
            at += strcspn(at, "\n") - 1;
        } else if (*at == '\\' && at[1] == 'n') {
            *out++ = ';';
            at++;
        } else if (*at != '"' && *at != '\'' && *at != '`') {
            *out++ = *at;
        } else {
            const char *closing = at + 1 + strcspn(at + 1, "\"'`\\\n");
            if (*closing == *at) {
                /* Python's b'Q'. */
                out -= out - text->str > 1 && out[-1] == 'b' && char_in(out[-2], "[ ");
                out = unquote(out, (Span){at + 1, closing});
                at = closing;
            }
        }
    }
    g_string_truncate(text, (size_t)(out - text->str));
}

size_t html_match_tag(Span text, Span *name, bool *closing)
{
    *closing = text.at + 1 < text.end && text.at[1] == '/';
    *name = (Span){text.at + 1 + *closing, text.at + 1 + *closing};
    while (name->end < text.end && (g_ascii_isalnum(*name->end) || char_in(*name->end, "!?:-"))) {
        name->end++;
    }
    /* <Q> is a queen, <b4> a square and <-- an arrow. */
    const bool named = span_is(*name, " a b i p s u h1 h2 h3 h4 h5 h6 ") ||
                       (span_length(*name) > 1 && *name->at != '-' && !span_has_any(*name, DIGITS));
    if (!named || name->end == text.end || !char_in(*name->end, " />")) {
        return 0;
    }
    const char *end = memchr(name->end, '>', MIN((size_t)(text.end - name->end), LONGEST_TAG));
    return end != NULL ? (size_t)(end + 1 - text.at) : 0;
}

size_t html_match_reference(Span text, gunichar *character)
{
    static const struct {
        const char *names;
        gunichar character;
    } NAMED[] = {
        {" lt ", '<'},        {" gt ", '>'},      {" amp ", '&'},
        {" quot apos ", '"'}, {" rarr ", 0x2192}, {" ndash mdash ", '-'},
        {" hellip ", 0x2026}, {" middot ", '.'},  {" nbsp ensp emsp thinsp ", ' '},
    };
    const char *end = memchr(text.at, ';', MIN(span_length(text), LONGEST_REFERENCE));
    if (end == NULL) {
        return 0;
    }
    const Span name = {text.at + 1, end};
    *character = 0;
    if (*name.at == '#') {
        const bool hexadecimal = char_in(name.at[1], "xX");
        *character =
            (gunichar)g_ascii_strtoull(name.at + 1 + hexadecimal, NULL, hexadecimal ? 16 : 10);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        *character = span_is(name, NAMED[i].names) ? NAMED[i].character : *character;
    }
    return *character != 0 && g_unichar_validate(*character) ? (size_t)(end + 1 - text.at) : 0;
}
