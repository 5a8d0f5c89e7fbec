/* What a text says about its boards: "N = 8", "1-based", and the keys of JSON. */
#include "parse.h"

#include "engine/limits.h"
#include "engine/words.h"

/* Whether the word names the board's size, and not that of a population or an array. */
static bool names_size(const Tokens *tokens, size_t at)
{
    if (token_is(tokens, at, " size ")) {
        return token_kind(tokens, at - 1) != TOKEN_WORD ||
               token_is(tokens, at - 1, " board grid problem matrix the enter of for with ");
    }
    if (token_is(tokens, at, " queens ")) {
        return token_is(tokens, at - 1, " of ") && token_is(tokens, at - 2, " number ");
    }
    return token_is(tokens, at, " n ") &&
           !(token_is_glued(tokens, at) && token_in(tokens, at - 1, "-_"));
}

/* The word at `at` has a colon or an equals sign after it, and then a value. */
static void read_setting(Parser *parser, size_t at, bool in_object, BoardSize *sides)
{
    const Tokens *tokens = &parser->tokens;
    const Span text = span_trim(token_text(tokens, at + 2), "()");
    g_autofree char *value = g_strndup(text.at, span_length(text));
    const bool alone = token_is_last_number(tokens, at + 2) &&
                       (token_kind(tokens, at + 1) == '=' || !token_in(tokens, at + 3, "wja"));
    BoardSize size = square_size(alone ? MAX(token_at(tokens, at + 2)->first, 0) : 0);
    if (token_kind(tokens, at + 2) == TOKEN_JUNK) {
        size_parse(value, LIMIT_BOARD_SIZE, &size, NULL);
    }
    /* After a prompt, the number may be the program's answer, as what was typed is not echoed.
     * After other words, it may sum up the boards above. */
    bool faint = token_in(tokens, at - 1, "w&") && !token_is(tokens, at - 1, " letting let ");
    if (token_is(tokens, at, " width height ")) {
        *(token_is(tokens, at, " width ") ? &sides->width : &sides->height) = size.width;
        size = *sides;
        faint = false;
    } else if (!names_size(tokens, at)) {
        size = square_size(0);
    }
    if (size_area(size) > 0 && parser->options->size.width == 0) {
        Item *item = items_add(parser->out, ITEM_SIZE, &parser->here);
        item->size = size;
        item->faint = faint;
        parser->here.stated = faint ? square_size(0) : size;
    } else if (token_is(tokens, at, " torus ")) {
        parser->here.torus = token_is(tokens, at + 2, " true ");
    } else if (token_is(tokens, at, " piece ") && in_object) {
        piece_parse(value, "", &parser->here.piece, NULL);
    }
}

bool settings_read(Parser *parser, size_t first)
{
    const Tokens *tokens = &parser->tokens;
    BoardSize sides = {0};
    bool based = false;
    for (size_t at = first; at < tokens->shape->len && !char_in(*token_text(tokens, at).at, "{}");
         at++) {
        if (token_is(tokens, at, " based indexed ") && tokens_match(tokens, at - 2, "n-") &&
            (uint32_t)token_at(tokens, at - 2)->first <= 1) {
            const Base base = token_at(tokens, at - 2)->first == 0 ? BASE_ZERO : BASE_ONE;
            parser->here.base = parser->options->base == BASE_ANY ? base : parser->options->base;
            based = true;
        } else if (token_kind(tokens, at) == TOKEN_WORD && token_in(tokens, at + 1, ":=") &&
                   at + 2 < tokens->shape->len) {
            read_setting(parser, at, first > 0, &sides);
        }
    }
    return based;
}
