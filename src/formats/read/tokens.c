#include "tokens.h"

#include "engine/limits.h"

#include <math.h>

enum { LETTERS = 26, USUAL_FILES = 8, STRAY_BYTE = 0xfffd, LONGEST_TIME = 32 };

#define TIME "^(\\d+:\\d\\d:\\d\\d|\\d{4}-\\d\\d-\\d\\d)([:.,T-]?\\d)*"

uint32_t word_roles(Span word)
{
    static const struct {
        Role role;
        const char *words;
    } VOCABULARY[] = {
        {ROLE_ROW, " row rank fila zeile ligne linha riga "},
        {ROLE_COLUMN, " col column columna file spalte colonna colonne coluna "},
        {ROLE_PIECE, " q queen rook bishop king piece position place placed placing "},
        {ROLE_MOVE, " move moves moved moving step jump jumps hop hops "},
        {ROLE_PATH, " path paths route routes distance minimum number get "},
        {ROLE_START, " start starting source "},
        {ROLE_GOAL, " goal end ending target destination reached "},
        {ROLE_ASIDE, " from parent size shape dimension dimensions enter range knightl attack "
                     "attacks attacked conflict conflicts "},
        {ROLE_WALLS, " wall walls obstacles "},
        {ROLE_BLOCKED, " blocked blocks reserved "},
        {ROLE_TRIAL,
         " remove removed removing backtrack backtracked backtracking trying undo checking "},
        {ROLE_TOTAL, " total totals sum sums counts "},
        {ROLE_INDEX, " id index no number "},
    };
    uint32_t roles = 0;
    const bool spelled = word.at < word.end && g_ascii_isalpha(*word.at);
    for (size_t i = 0; spelled && i < G_N_ELEMENTS(VOCABULARY); i++) {
        roles |= span_is(word, VOCABULARY[i].words) ? VOCABULARY[i].role : 0;
    }
    return roles;
}

static bool is_letter(const char *at)
{
    const gunichar character = (unsigned char)*at < 0x80 ? 0 : g_utf8_get_char(at);
    return g_ascii_isalpha(*at) || character == STRAY_BYTE ||
           (character != 0 && g_unichar_isalpha(character));
}

/* Returns the end of the number that starts here, and whether it is whole. */
static const char *scan_number(const char *text, int32_t *number, bool *whole)
{
    const char *at = text + (*text == '-');
    int64_t size = 0;
    for (; g_ascii_isdigit(*at); at++) {
        size = MIN(size * 10 + (*at - '0'), CELL_LARGEST_NUMBER);
    }
    *number = (int32_t)(*text == '-' ? -size : size);
    *whole = true;
    if ((*at == '.' && g_ascii_isdigit(at[1])) ||
        (g_ascii_tolower(*at) == 'e' && char_in(at[1], "+-"))) {
        char *end = NULL;
        const double value = g_ascii_strtod(text, &end);
        *whole = value == floor(value);
        *number = (int32_t)CLAMP(value, -CELL_LARGEST_NUMBER, CELL_LARGEST_NUMBER);
        return end;
    }
    return at;
}

bool text_to_number(Span text, int32_t *number)
{
    if (text.at == text.end || !g_ascii_isdigit(text.at[*text.at == '-'])) {
        return false;
    }
    if (span_length(text) == 1) { /* It may be one of several packed digits. */
        *number = *text.at - '0';
        return *text.at != '-';
    }
    bool whole = false;
    const char *end = scan_number(text.at, number, &whole);
    return whole && (end == text.end || (end + 1 == text.end && *end == '.'));
}

static char cut_number(const char **cursor, Token *token)
{
    bool whole = false;
    const char *end = scan_number(*cursor, &token->first, &whole);
    Span time;
    if (char_in(*end, ":-") &&
        span_find((Span){*cursor, end + strnlen(end, LONGEST_TIME)}, TIME, &time)) {
        *cursor = time.end;
        return TOKEN_TIME;
    }
    /* Letters or more dots make a unit, a version or a range of it. */
    const char *at = end;
    while (is_letter(at) || g_ascii_isdigit(*at) ||
           (*at == '.' && g_ascii_isdigit(at[1 + (at[1] == '.')]))) {
        at = g_utf8_offset_to_pointer(at, 1);
    }
    *cursor = at;
    return whole && at == end ? TOKEN_NUMBER : TOKEN_JUNK;
}

/* Returns the end of the name that starts here, or NULL. Rank 0 is kept, to be refused later. */
static const char *scan_name(const char *at, Token *token)
{
    /* Nobody writes a file as Qb, so that is a piece and a file. */
    at += g_ascii_islower(at[1]) && char_in(*at, "QRBKN") && g_ascii_isdigit(at[2]);
    int32_t file = 0;
    int32_t rank = 0;
    for (; g_ascii_isalpha(*at) && file <= LIMIT_BOARD_SIZE; at++) {
        file = file * LETTERS + (*at | ('a' - 'A')) - 'a' + 1;
    }
    const char *digits = at;
    for (; g_ascii_isdigit(*at) && rank <= LIMIT_BOARD_SIZE; at++) {
        rank = rank * 10 + (*at - '0');
    }
    token->first = file - 1;
    token->second = rank - 1;
    return file > 0 && at > digits && MAX(file, rank) <= LIMIT_BOARD_SIZE ? at : NULL;
}

static char cut_word(const char **cursor, Token *token)
{
    const char *start = *cursor;
    const char *at = scan_name(start, token);
    /* Names of one letter may run together, as in a7b4c2. */
    if (at != NULL && (!is_letter(at) || (token->first < LETTERS && g_ascii_isdigit(at[1])))) {
        *cursor = at;
        return TOKEN_NAME;
    }
    at = g_utf8_offset_to_pointer(start, *start == '#');
    while (is_letter(at) || g_ascii_isdigit(*at) ||
           (*at == '.' && at - start > 1 && g_ascii_islower(at[-1]) && g_ascii_islower(at[1]))) {
        at = g_utf8_offset_to_pointer(at, 1);
    }
    *cursor = at;
    const Span word = {start, at};
    if (span_has(word, "\uFFFD") && (span_has_any(word, DIGITS) || span_has_only(word, "\uFFFD"))) {
        return TOKEN_JUNK;
    }
    token->first = (int32_t)word_roles(word);
    return span_is(word, " and to then ") ? TOKEN_AND : TOKEN_WORD;
}

static char cut_punctuation(const char **cursor, bool *in_angle)
{
    const char *at = *cursor;
    *cursor = g_utf8_offset_to_pointer(at, 1);
    const size_t shaft = strspn(at + (*at == '<'), "-=");
    if (*at == '<' && shaft > 0) {
        *cursor += shaft;
        return TOKEN_BACK_ARROW;
    }
    if (shaft > 0) {
        *cursor = at + shaft + (at[shaft] == '>');
        return (char)(at[shaft] == '>' ? TOKEN_ARROW : *at);
    }
    if (g_str_has_prefix(at, "...")) {
        *cursor = at + strspn(at, ".");
        return TOKEN_ELLIPSIS;
    }
    if (char_in(*at, OPENERS) || (*at == '<' && g_ascii_isdigit(at[1]))) {
        *in_angle |= *at == '<';
        return '(';
    }
    if (char_in(*at, CLOSERS) || (*at == '>' && *in_angle)) {
        *in_angle = false;
        return ')';
    }
    return (char)(g_ascii_ispunct(*at) && *at != '<' ? *at : TOKEN_SYMBOL);
}

void tokens_cut(Tokens *tokens, const char *text)
{
    tokens->text = text;
    g_array_set_size(tokens->array, 0);
    g_string_truncate(tokens->shape, 0);
    bool in_angle = false;
    for (const char *at = text; *(at += strspn(at, SPACES)) != '\0';) {
        Token token = {.start = (uint32_t)(at - text)};
        const bool negative = *at == '-' && g_ascii_isdigit(at[1]) &&
                              (at == text || !(g_ascii_isalnum(at[-1]) || at[-1] == ')'));
        char kind = '\0';
        if (g_ascii_isdigit(*at) || negative) {
            kind = cut_number(&at, &token);
        } else if (is_letter(at) || (*at == '#' && g_ascii_isdigit(at[1]))) {
            kind = cut_word(&at, &token);
        } else {
            kind = cut_punctuation(&at, &in_angle);
        }
        token.end = (uint32_t)(at - text);
        g_array_append_val(tokens->array, token);
        g_string_append_c(tokens->shape, kind);
    }
}

bool token_is_wordlike(const Tokens *tokens, size_t index)
{
    const int32_t file = token_at(tokens, index)->first;
    return file >= (g_ascii_islower(*token_text(tokens, index).at) ? LETTERS : USUAL_FILES);
}
