#include "name_slip.h"

/* In bytes. A longer word or number between two names is not taken for a mistyped one. */
enum { LONGEST_SLIP = 2 };

/* A square's name, and then one more letter. */
#define STRAY_LETTER "^[a-z]\\d+[A-Za-z]$"

/* On how many sides of the token there is a name, with nothing but these separators between. */
static uint32_t count_names_beside(const Tokens *tokens, size_t at, const char *separators)
{
    const bool before = token_kind(tokens, tokens_skip_back(tokens, at, separators)) == TOKEN_NAME;
    const bool after = token_kind(tokens, tokens_skip(tokens, at + 1, separators)) == TOKEN_NAME;
    return (uint32_t)before + after;
}

static bool is_only_word(const Tokens *tokens, size_t at)
{
    const char *shape = tokens->shape->str;
    return strchr(shape + at + 1, TOKEN_WORD) == NULL && strchr(shape, TOKEN_WORD) == shape + at;
}

bool name_slip_beside_run(const Tokens *tokens, size_t at)
{
    if (!token_in(tokens, at, "nw")) {
        return token_kind(tokens, at) == TOKEN_JUNK && token_text(tokens, at).end[-1] != 's';
    }
    const size_t length = span_length(token_text(tokens, at));
    if (count_names_beside(tokens, at, ",;") == 2) {
        return length <= LONGEST_SLIP;
    }
    return length == 1 && token_in(tokens, at, "w") && !token_in(tokens, at + 1, ":=)w");
}

bool name_slip_in_word(const Tokens *tokens, size_t at)
{
    const uint32_t names = count_names_beside(tokens, at, ",;>-");
    const Span text = token_text(tokens, at);
    if (span_length(text) == 1) {
        /* In a sentence, a lone letter may be a real word. */
        return names == 2 && token_roles(tokens, at) == 0 && is_only_word(tokens, at);
    }
    return names > 0 && !token_in(tokens, at + 1, ":=") && span_find(text, STRAY_LETTER, NULL);
}
