/* The ways of writing one pair, square or number with several tokens. Each rule returns what it
 * makes of the tokens at a place, which has no length if the rule does not apply there. */
#include "tokens.h"

enum { MOST_WORDS_BETWEEN = 8, AXES = ROLE_ROW | ROLE_COLUMN };

typedef struct {
    size_t length; /* in tokens */
    char kind;
    int32_t first;
    int32_t second;
} Reduction;

/* A word with a number after it, such as "row 3", "column no. 3" or "x = 3". */
typedef struct {
    size_t word;
    size_t number; /* 0 if there is no key */
    uint32_t roles;
} Key;

static int32_t number_at(const Tokens *tokens, size_t index)
{
    return token_at(tokens, index)->first;
}

/* The file that a word of one letter names, or -1. */
static int32_t letter_file(const Tokens *tokens, size_t index)
{
    const Span word = token_text(tokens, index);
    return span_length(word) == 1 ? g_ascii_tolower(*word.at) - 'a' : -1;
}

/* The first key that starts among the `words` tokens from `at`, before any data. */
static Key find_key(const Tokens *tokens, size_t at, size_t words)
{
    for (; words > 0 && at < tokens->shape->len && !token_in(tokens, at, "na)"); at++, words--) {
        Key key = {at, at + 1, token_roles(tokens, at)};
        if (token_in(tokens, at + 1, ":=")) {
            key.roles |= token_is(tokens, at, " r y i ") ? ROLE_ROW : 0;
            key.roles |= token_is(tokens, at, " c x j ") ? ROLE_COLUMN : 0;
        }
        key.number += (token_roles(tokens, key.number) & ROLE_INDEX) != 0;
        key.number += token_in(tokens, key.number, ".#_");
        key.number += token_in(tokens, key.number, ":=");
        if (token_kind(tokens, at) == TOKEN_WORD && token_is_last_number(tokens, key.number)) {
            return key;
        }
    }
    return (Key){0};
}

/* "row 1, column 2", {x: 0, y: 1} and "Queen 1 is in column 2". */
static Reduction reduce_keyed(const Tokens *tokens, size_t at, bool routes)
{
    const Key one = find_key(tokens, at, 1);
    const Key two =
        find_key(tokens, one.number + 1, one.roles & (AXES | ROLE_PIECE) ? MOST_WORDS_BETWEEN : 0);
    if (two.number == 0) {
        return (Reduction){0};
    }
    const size_t length = two.number + 1 - at;
    const int32_t numbers[] = {number_at(tokens, one.number), number_at(tokens, two.number)};
    if (((one.roles | two.roles) & AXES) == AXES) {
        const bool swap = (one.roles & ROLE_COLUMN) && !routes;
        return (Reduction){length, TOKEN_KEYED, numbers[swap], numbers[!swap]};
    }
    const bool place =
        (two.roles & AXES & ~one.roles) || token_is(tokens, two.word, " at position ");
    const Key three = find_key(tokens, two.number + 1, MOST_WORDS_BETWEEN);
    const bool pair_follows = ((two.roles | three.roles) & AXES) == AXES;
    return (Reduction){place && !pair_follows ? length : 0, TOKEN_BARE_PAIR, numbers[0],
                       numbers[1]};
}

/* What starts with a word or a bracket. `previous` is the kind of the last token that was kept. */
static Reduction reduce_shape(const Tokens *tokens, size_t at, char previous)
{
    /* (1, 2), (1 . 2), {1-2}, board[1][2], x_1_2 and board[1] = 2. */
    static const char *const PAIRS[] = {"(n,n)",  "(nn)",    "(n.n)",  "(n-n)", "(n;n)",
                                        "(n)(n)", "(n.,n.)", "(n.n.)", "w_n_n", "w(n)=n"};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        if (!tokens_match(tokens, at, PAIRS[i])) {
            continue;
        }
        const size_t end = at + strlen(PAIRS[i]);
        const size_t first = at + strcspn(PAIRS[i], "n");
        const size_t second = at + (size_t)(strrchr(PAIRS[i], 'n') - PAIRS[i]);
        const bool more_subscripts =
            strstr(PAIRS[i], ")(") != NULL &&
            (previous == ')' || token_kind(tokens, end) == '(' || tokens_match(tokens, end, "=("));
        const bool assigned = strchr(PAIRS[i], '=') != NULL;
        if (!more_subscripts && (!assigned || token_is_last_number(tokens, second))) {
            const char kind = *PAIRS[i] == 'w' ? TOKEN_KEYED : TOKEN_PAIR;
            return (Reduction){end - at, (char)(assigned ? TOKEN_BARE_PAIR : kind),
                               number_at(tokens, first), number_at(tokens, second)};
        }
    }
    /* Some(3) in a list, and (b, 4). */
    if (tokens_match(tokens, at, "w(n)") && char_in(previous, "(,") &&
        token_in(tokens, at + 4, ",)")) {
        return (Reduction){4, TOKEN_NUMBER, number_at(tokens, at + 2), 0};
    }
    if (tokens_match(tokens, at, "(w,n)") && previous != TOKEN_WORD &&
        letter_file(tokens, at + 1) >= 0) {
        return (Reduction){5, TOKEN_NAME, letter_file(tokens, at + 1),
                           number_at(tokens, at + 3) - 1};
    }
    return (Reduction){0};
}

/* The entries of {a: 2, b: 4, c: 1}, of which `next_file` have come. */
static Reduction reduce_file(const Tokens *tokens, size_t at, int32_t *next_file)
{
    const int32_t file = tokens_match(tokens, at, "w:n") ? letter_file(tokens, at) : -1;
    const bool first =
        file == 0 && tokens_match(tokens, at, "w:n,w:n,w:n") && letter_file(tokens, at + 8) == 2;
    if (!first && (file <= 0 || file != *next_file)) {
        return (Reduction){0};
    }
    *next_file = file + 1;
    return (Reduction){3, TOKEN_NAME, file, number_at(tokens, at + 2) - 1};
}

/* What only looks like the name of a square: R1C2, Q1 = 2, and the label of "Q1 at b4". */
static Reduction reduce_name(const Tokens *tokens, size_t at)
{
    const Span stem = span_trim(token_text(tokens, at), DIGITS);
    const int32_t number = token_at(tokens, at)->second + 1;
    if (tokens_match(tokens, at, "aa") && span_is(stem, " r row ") &&
        span_is(span_trim(token_text(tokens, at + 1), DIGITS), " c f col ") &&
        (*stem.at == 'R' || token_is_glued(tokens, at + 1))) {
        return (Reduction){2, TOKEN_KEYED, number, token_at(tokens, at + 1)->second + 1};
    }
    const bool assigned = token_in(tokens, at + 1, ":=");
    const bool label = assigned || (span_has_only(stem, "Q") && token_in(tokens, at + 1, "w>-|"));
    const bool variable = label && span_is(stem, " q x y queen row col column ");
    if (variable && assigned && token_is_last_number(tokens, at + 2)) {
        return (Reduction){3, TOKEN_BARE_PAIR, number, number_at(tokens, at + 2)};
    }
    return (Reduction){variable || (label && token_is_wordlike(tokens, at)), TOKEN_WORD,
                       variable ? ROLE_PIECE : 0, 0};
}

void tokens_reduce(Tokens *tokens, bool routes)
{
    int32_t next_file = 0;
    guint kept = 0;
    for (size_t at = 0; at < tokens->shape->len; kept++) {
        Token token = *token_at(tokens, at);
        const char kind = token_kind(tokens, at);
        Reduction made = {0};
        /* Before another name, only a name such as R1 can be anything else. */
        if (kind == TOKEN_NAME && (token_kind(tokens, at + 1) != TOKEN_NAME ||
                                   g_ascii_tolower(tokens->text[token.start]) == 'r')) {
            made = reduce_name(tokens, at);
        } else if (kind == '(' || kind == TOKEN_WORD) {
            made = reduce_shape(tokens, at, token_kind(tokens, (size_t)kept - 1));
            made = made.length > 0 ? made : reduce_file(tokens, at, &next_file);
            made = made.length > 0 ? made : reduce_keyed(tokens, at, routes);
        }
        if (made.length > 0) {
            token = (Token){token.start, token_at(tokens, at + made.length - 1)->end, made.first,
                            made.second};
        }
        *token_at(tokens, kept) = token;
        tokens->shape->str[kept] = (char)(made.length > 0 ? made.kind : kind);
        at += MAX(made.length, 1);
    }
    g_array_set_size(tokens->array, kept);
    g_string_truncate(tokens->shape, kept);
}
