/* The ways of writing one pair, square or number with several tokens. Each rule returns how many
 * tokens it has made into `result`, or 0 if it does not apply at that place. */
#include "tokens.h"

enum { MOST_WORDS_BETWEEN = 8 };

typedef struct {
    char kind;
    int32_t first;
    int32_t second;
} Result;

typedef struct {
    const Tokens *tokens;
    bool routes;
    char previous;     /* the kind of the last token that was kept */
    int32_t next_file; /* in {a: 2, b: 4, c: 1} */
} Reducer;

static int32_t number_at(const Tokens *tokens, size_t index)
{
    return token_at(tokens, index)->first;
}

/* Whether the number here is not the first of several. */
static bool is_last_number(const Tokens *tokens, size_t index)
{
    return token_kind(tokens, index) == TOKEN_NUMBER && !tokens_match(tokens, index, "nn") &&
           !tokens_match(tokens, index, "n,n");
}

/* The letters of a name. */
static Span stem_of(const Tokens *tokens, size_t index)
{
    return span_trim(token_text(tokens, index), DIGITS);
}

/* The file that a word of one letter names, or -1. */
static int32_t letter_file(const Tokens *tokens, size_t index)
{
    const Span word = token_text(tokens, index);
    return span_length(word) == 1 ? g_ascii_tolower(*word.at) - 'a' : -1;
}

/* (1, 2), (1 . 2), {1-2}, board[1][2] and x_1_2. */
static size_t reduce_pair(const Reducer *reducer, size_t at, Result *result)
{
    static const char *const SHAPES[] = {"(n,n)",  "(nn)",    "(n.n)",  "(n-n)", "(n;n)",
                                         "(n)(n)", "(n.,n.)", "(n.n.)", "w_n_n"};
    const Tokens *tokens = reducer->tokens;
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        const char *shape = SHAPES[i];
        if (!tokens_match(tokens, at, shape)) {
            continue;
        }
        const size_t length = strlen(shape);
        if (strstr(shape, ")(") != NULL &&
            (reducer->previous == ')' || token_kind(tokens, at + length) == '(' ||
             tokens_match(tokens, at + length, "=("))) {
            return 0;
        }
        *result = (Result){*shape == 'w' ? TOKEN_KEYED : TOKEN_PAIR,
                           number_at(tokens, at + (size_t)(strchr(shape, 'n') - shape)),
                           number_at(tokens, at + (size_t)(strrchr(shape, 'n') - shape))};
        return length;
    }
    return 0;
}

/* Reads "row 3", "column no. 3" or "x = 3". Returns the index of the number, or 0. */
static size_t find_key(const Tokens *tokens, size_t at, uint32_t *roles)
{
    if (token_kind(tokens, at) != TOKEN_WORD) {
        return 0;
    }
    *roles = token_roles(tokens, at);
    if (token_in(tokens, at + 1, ":=")) {
        *roles |= token_is(tokens, at, " r y i ") ? ROLE_ROW : 0;
        *roles |= token_is(tokens, at, " c x j ") ? ROLE_COLUMN : 0;
    }
    size_t number = at + 1 + ((token_roles(tokens, at + 1) & ROLE_INDEX) != 0);
    number += token_in(tokens, number, ".#_");
    number += token_in(tokens, number, ":=");
    return is_last_number(tokens, number) ? number : 0;
}

/* Finds the next key with a number, among the words after `from`. Returns the key's index, or 0. */
static size_t find_next_key(const Tokens *tokens, size_t from, size_t *number, uint32_t *roles)
{
    for (size_t at = from + 1; at <= from + MOST_WORDS_BETWEEN; at++) {
        if (token_kind(tokens, at) == '\0' || token_in(tokens, at, "na)")) {
            break;
        }
        if ((*number = find_key(tokens, at, roles)) != 0) {
            return at;
        }
    }
    return 0;
}

/* "row 1, column 2", {x: 0, y: 1} and "Queen 1 is in column 2". */
static size_t reduce_keyed(const Reducer *reducer, size_t at, Result *result)
{
    const uint32_t axes = ROLE_ROW | ROLE_COLUMN;
    const Tokens *tokens = reducer->tokens;
    uint32_t roles[3] = {0};
    size_t numbers[3] = {find_key(tokens, at, &roles[0])};
    if (numbers[0] == 0 || !(roles[0] & (axes | ROLE_PIECE))) {
        return 0;
    }
    const size_t key = find_next_key(tokens, numbers[0], &numbers[1], &roles[1]);
    if (key == 0) {
        return 0;
    }
    if (((roles[0] | roles[1]) & axes) == axes) {
        const bool swap = (roles[0] & ROLE_COLUMN) && !reducer->routes;
        *result = (Result){TOKEN_KEYED, number_at(tokens, numbers[swap]),
                           number_at(tokens, numbers[!swap])};
        return numbers[1] + 1 - at;
    }
    const bool second_is_place =
        (roles[1] & axes & ~roles[0]) || token_is(tokens, key, " at position ");
    const bool pair_follows = find_next_key(tokens, numbers[1], &numbers[2], &roles[2]) != 0 &&
                              ((roles[1] | roles[2]) & axes) == axes;
    *result =
        (Result){TOKEN_BARE_PAIR, number_at(tokens, numbers[0]), number_at(tokens, numbers[1])};
    return second_is_place && !pair_follows ? numbers[1] + 1 - at : 0;
}

/* board[1] = 2, Some(3), and (b, 4) or {a: 2, b: 4} for squares. */
static size_t reduce_word(Reducer *reducer, size_t at, Result *result)
{
    const Tokens *tokens = reducer->tokens;
    if (tokens_match(tokens, at, "w(n)=") && is_last_number(tokens, at + 5)) {
        *result = (Result){TOKEN_BARE_PAIR, number_at(tokens, at + 2), number_at(tokens, at + 5)};
        return 6;
    }
    if (tokens_match(tokens, at, "w(n)") && char_in(reducer->previous, "(,") &&
        token_in(tokens, at + 4, ",)")) {
        *result = (Result){TOKEN_NUMBER, number_at(tokens, at + 2), 0};
        return 4;
    }
    if (tokens_match(tokens, at, "(w,n)") && reducer->previous != TOKEN_WORD &&
        letter_file(tokens, at + 1) >= 0) {
        *result = (Result){TOKEN_NAME, letter_file(tokens, at + 1), number_at(tokens, at + 3) - 1};
        return 5;
    }
    if (tokens_match(tokens, at, "w:n") && letter_file(tokens, at) >= 0) {
        const int32_t file = letter_file(tokens, at);
        const bool first = file == 0 && tokens_match(tokens, at, "w:n,w:n,w:n") &&
                           letter_file(tokens, at + 8) == 2;
        if (first || (file > 0 && file == reducer->next_file)) {
            reducer->next_file = file + 1;
            *result = (Result){TOKEN_NAME, file, number_at(tokens, at + 2) - 1};
            return 3;
        }
    }
    return reduce_keyed(reducer, at, result);
}

/* What only looks like the name of a square: R1C2, Q1 = 2, and the label of "Q1 at b4". */
static size_t reduce_name(const Reducer *reducer, size_t at, Result *result)
{
    const Tokens *tokens = reducer->tokens;
    const Span stem = stem_of(tokens, at);
    const int32_t number = token_at(tokens, at)->second + 1;
    if (tokens_match(tokens, at, "aa") && span_is(stem, " r row ") &&
        span_is(stem_of(tokens, at + 1), " c f col ") &&
        (*stem.at == 'R' || token_is_glued(tokens, at + 1))) {
        *result = (Result){TOKEN_KEYED, number, token_at(tokens, at + 1)->second + 1};
        return 2;
    }
    const bool assigned = token_in(tokens, at + 1, ":=");
    const bool numbered_piece =
        *stem.at == 'Q' && span_length(stem) == 1 && token_in(tokens, at + 1, "w>-|");
    if (!assigned && !numbered_piece) {
        return 0;
    }
    const bool variable = span_is(stem, " q x y queen row col column ");
    if (variable && assigned && is_last_number(tokens, at + 2)) {
        *result = (Result){TOKEN_BARE_PAIR, number, number_at(tokens, at + 2)};
        return 3;
    }
    *result = (Result){TOKEN_WORD, variable ? ROLE_PIECE : 0, 0};
    return variable || token_is_wordlike(tokens, at);
}

static size_t reduce(Reducer *reducer, size_t at, Result *result)
{
    const char kind = token_kind(reducer->tokens, at);
    if (kind == TOKEN_NAME) {
        return token_in(reducer->tokens, at + 1, "a:=w>-|") ? reduce_name(reducer, at, result) : 0;
    }
    if (kind != '(' && kind != TOKEN_WORD) {
        return 0;
    }
    const size_t length = reduce_pair(reducer, at, result);
    return length > 0 ? length : reduce_word(reducer, at, result);
}

void tokens_reduce(Tokens *tokens, bool routes)
{
    Reducer reducer = {.tokens = tokens, .routes = routes};
    guint kept = 0;
    for (size_t at = 0; at < tokens->shape->len; kept++) {
        Token token = *token_at(tokens, at);
        Result result;
        const size_t length = reduce(&reducer, at, &result);
        reducer.previous = (char)(length > 0 ? result.kind : token_kind(tokens, at));
        if (length > 0) {
            token = (Token){token.start, token_at(tokens, at + length - 1)->end, result.first,
                            result.second};
        }
        *token_at(tokens, kept) = token;
        tokens->shape->str[kept] = reducer.previous;
        at += MAX(length, 1);
    }
    g_array_set_size(tokens->array, kept);
    g_string_truncate(tokens->shape, kept);
}
