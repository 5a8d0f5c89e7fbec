/* Cuts a statement into tokens. Each has a kind, which is one character, so that the kinds of a
 * statement make a string, its shape: "(0, 1) a4" has the shape "(n,n)a". Punctuation is its own
 * kind, and every bracket is a parenthesis. */
#pragma once

#include "item.h"

enum {
    TOKEN_NUMBER = 'n', /* `first` */
    TOKEN_NAME = 'a',   /* of a square: `first` is the file and `second` the rank */
    TOKEN_WORD = 'w',   /* `first` holds its Roles */
    TOKEN_JUNK = 'j',   /* 4.5, 5x, or bytes that were not UTF-8 */
    TOKEN_TIME = 't',
    TOKEN_SYMBOL = 's',
    TOKEN_AND = '&', /* a word that only joins: and, to, then */
    TOKEN_ARROW = '>',
    TOKEN_BACK_ARROW = '<',
    TOKEN_ELLIPSIS = 'e',
    /* These come from tokens_reduce. Their numbers are `first` and `second`. */
    TOKEN_PAIR = 'p',      /* (1, 2) */
    TOKEN_KEYED = 'k',     /* row 1, column 2 */
    TOKEN_BARE_PAIR = 'b', /* Q1 = 2 */
};

/* What a word says about the data near it. */
typedef enum {
    ROLE_ROW = 1 << 0,
    ROLE_COLUMN = 1 << 1,
    ROLE_PIECE = 1 << 2,
    ROLE_MOVE = 1 << 3,
    ROLE_PATH = 1 << 4,
    ROLE_START = 1 << 5,
    ROLE_GOAL = 1 << 6,
    ROLE_ASIDE = 1 << 7,
    ROLE_WALLS = 1 << 8,
    ROLE_BLOCKED = 1 << 9,
    ROLE_TRIAL = 1 << 10,
    ROLE_TOTAL = 1 << 11,
    ROLE_INDEX = 1 << 12,
} Role;

uint32_t word_roles(Span word);

typedef struct {
    uint32_t start; /* in the text */
    uint32_t end;
    int32_t first;
    int32_t second;
} Token;

typedef struct {
    const char *text; /* ends in a NUL */
    GArray *array;
    GString *shape;
} Tokens;

void tokens_cut(Tokens *tokens, const char *text);

/* Makes one token of each pair, square or wrapped number that took several. A route keeps the two
 * numbers of a pair in their order, and a board puts the row first. */
void tokens_reduce(Tokens *tokens, bool routes);

/* Reads the whole of the text as a whole number, however it is spelled: 3, 3.0 or 3e+00. */
bool text_to_number(Span text, int32_t *number);

/* Whether the name is more likely a word, such as HW3 or int8, unless the board is large. */
bool token_is_wordlike(const Tokens *tokens, size_t index);

/* '\0' outside the statement, which includes the index before 0. */
static inline char token_kind(const Tokens *tokens, size_t index)
{
    return (char)(index < tokens->shape->len ? tokens->shape->str[index] : '\0');
}

static inline bool token_in(const Tokens *tokens, size_t index, const char *kinds)
{
    return char_in(token_kind(tokens, index), kinds);
}

/* The first token from `at` on that is of none of these kinds. */
static inline size_t tokens_skip(const Tokens *tokens, size_t at, const char *kinds)
{
    return at + strspn(tokens->shape->str + at, kinds);
}

/* The last such token before `at`, or SIZE_MAX, whose kind is '\0'. */
static inline size_t tokens_skip_back(const Tokens *tokens, size_t at, const char *kinds)
{
    while (token_in(tokens, at - 1, kinds)) {
        at--;
    }
    return at - 1;
}

/* Whether the shape goes on like this from the index. */
static inline bool tokens_match(const Tokens *tokens, size_t index, const char *shape)
{
    return token_kind(tokens, index) == *shape &&
           strncmp(tokens->shape->str + index, shape, strlen(shape)) == 0;
}

static inline Token *token_at(const Tokens *tokens, size_t index)
{
    return &g_array_index(tokens->array, Token, index);
}

static inline Span token_text(const Tokens *tokens, size_t index)
{
    const Token *token = token_at(tokens, index);
    return (Span){tokens->text + token->start, tokens->text + token->end};
}

/* Whether it is a number, and not the first of several. */
static inline bool token_is_last_number(const Tokens *tokens, size_t index)
{
    return token_kind(tokens, index) == TOKEN_NUMBER && !tokens_match(tokens, index, "nn") &&
           !tokens_match(tokens, index, "n,n");
}

/* Whether it is one of the words of a list such as " row rank ". */
static inline bool token_is(const Tokens *tokens, size_t index, const char *words)
{
    return token_in(tokens, index, "w&") && span_is(token_text(tokens, index), words);
}

static inline uint32_t token_roles(const Tokens *tokens, size_t index)
{
    return token_kind(tokens, index) == TOKEN_WORD ? (uint32_t)token_at(tokens, index)->first : 0;
}

/* Whether it follows the token before with no space. */
static inline bool token_is_glued(const Tokens *tokens, size_t index)
{
    return index > 0 && index < tokens->shape->len &&
           token_at(tokens, index - 1)->end == token_at(tokens, index)->start;
}
