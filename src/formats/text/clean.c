/* Gives text the plain spelling that the later stages know. */
#include "lines.h"

enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

#define COLOUR "\033[[(][ -?]*[@-~]?"
/* <Q> is a queen, <b4> a square and <-- an arrow. */
#define TAG "</?(?:[abipsu]|h[1-6]|[a-z!?:][a-z!?:-]++)(?=[ />])[^<>]*+>"
#define REFERENCE "&(?:#[0-9]{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,6});"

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
    if (g_unichar_isspace(character) && !g_unichar_iscntrl(character)) {
        return " ";
    }
    const bool skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    return skin_tone || g_unichar_iscntrl(character) || g_unichar_iszerowidth(character) ? ""
                                                                                         : NULL;
}

static void append_text(Cleaner *cleaner, Span text)
{
    while (text.at < text.end && !cleaner->in_hidden_element) {
        const char *run = text.at;
        while (text.at < text.end && (*text.at == '\t' || (*text.at >= ' ' && *text.at <= '~'))) {
            text.at++;
        }
        g_string_append_len(cleaner->text, run, text.at - run);
        if (text.at == text.end) {
            return;
        }
        const gunichar character = g_utf8_get_char(text.at);
        const char *spelling = respell(character);
        if (spelling != NULL) {
            g_string_append(cleaner->text, spelling);
        } else if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
            g_string_append_c(cleaner->text, (char)(character - FULL_WIDTH_FIRST + '!'));
        } else {
            g_string_append_unichar(cleaner->text, character);
        }
        text.at = g_utf8_offset_to_pointer(text.at, 1);
    }
}

/* A row of an HTML table becomes one line with a bar before each cell. */
static void apply_tag(Cleaner *cleaner, Span tag)
{
    const bool closing = tag.at[1] == '/';
    Span name;
    span_next_word(&tag, "</ >", &name);
    if (span_is(name, " style script title ")) {
        cleaner->in_hidden_element = !closing;
    } else if (span_is(name, " td th ")) {
        g_string_append(cleaner->text, closing ? "" : "| ");
    } else if (span_is(name, " tr table ")) {
        g_string_append(cleaner->text, cleaner->in_table_row ? "|\n" : "\n");
        cleaner->in_table_row = !closing && span_is(name, " tr ");
    } else if (span_is(name, " p br div li pre hr h1 h2 h3 h4 h5 h6 blockquote body ")) {
        g_string_append_c(cleaner->text, cleaner->in_table_row ? ' ' : '\n');
    }
}

/* A reference such as &nbsp; becomes its character, unless that is unknown. */
static void append_reference(Cleaner *cleaner, Span reference)
{
    static const char *const NAMED[][2] = {
        {" lt ", "<"},         {" gt ", ">"},     {" amp ", "&"},
        {" quot apos ", "\""}, {" rarr ", "→"},   {" ndash mdash ", "-"},
        {" hellip ", "…"},     {" middot ", "."}, {" nbsp ensp emsp thinsp ", " "},
    };
    char text[8] = "";
    const Span name = span_trim(reference, "&#xX;");
    const gunichar number = (gunichar)g_ascii_strtoull(name.at, NULL, name.at[-1] == '#' ? 10 : 16);
    if (reference.at[1] == '#' && g_unichar_validate(number)) {
        g_unichar_to_utf8(number, text);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        g_strlcat(text, span_is(name, NAMED[i][0]) ? NAMED[i][1] : "", sizeof text);
    }
    append_text(cleaner, *text != '\0' ? span_of_string(text) : reference);
}

bool clean_line(Cleaner *cleaner, const GString *line)
{
    g_autofree char *valid = g_utf8_make_valid(line->str, (gssize)line->len);
    Span rest = span_of_string(valid);
    cleaner->stray_bytes |= span_length(rest) != line->len;
    bool marked = cleaner->in_hidden_element;
    for (Span markup; strpbrk(rest.at, "\033<&") != NULL &&
                      span_find(rest, "(?i)" COLOUR "|" TAG "|" REFERENCE, &markup);
         rest.at = markup.end) {
        append_text(cleaner, (Span){rest.at, markup.at});
        if (*markup.at == '<') {
            apply_tag(cleaner, markup);
            marked = true;
        } else if (*markup.at == '&') {
            append_reference(cleaner, markup);
        }
    }
    append_text(cleaner, rest);
    return marked;
}

/* Keeps what the quotes alone would show: that "1,2" is a group, and " Q  " has four cells. */
static void append_unquoted(GString *clean, Span quoted)
{
    const bool group = span_has_only(quoted, DIGITS ", ") && span_has(span_trim(quoted, ", "), ",");
    const size_t start = g_string_append(clean, group ? "(" : "")->len;
    g_string_append_len(clean, quoted.at, quoted.end - quoted.at);
    if (span_has_only(quoted, "Q ")) {
        g_strdelimit(clean->str + start, " ", '.');
    }
    g_string_append(clean, group ? ")" : "");
}

void clean_code(GString *clean, const char *statement)
{
    const char *end = statement + strlen(statement);
    g_string_truncate(clean, 0);
    for (const char *at = statement; at < end;) {
        const size_t length = strcspn(at, "\"'`\\#/");
        g_string_append_len(clean, at, (gssize)length);
        at += length;
        if (char_in(*at, "\"'`")) {
            const char *closing = at + 1 + strcspn(at + 1, "\"'`\\\n");
            /* Python's b'Q'. */
            const bool bytes = length > 1 && at[-1] == 'b' && char_in(at[-2], "[ ");
            if (*closing == *at) {
                append_unquoted(g_string_truncate(clean, clean->len - bytes),
                                (Span){at + 1, closing});
                at = closing;
            }
            at++;
        } else if (g_str_has_prefix(at, "\\n")) {
            g_string_append_c(clean, ';');
            at += 2;
        } else if (at < end && span_has((Span){at - length, at}, ",") &&
                   span_find((Span){at - length, MIN(at + 5, end)}, ", *(#|//) [A-Za-z]{2}",
                             NULL)) {
            at += strcspn(at, "\n");
        } else if (at < end) {
            g_string_append_c(clean, *at++);
        }
    }
}
