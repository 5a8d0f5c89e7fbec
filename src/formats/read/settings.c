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

/* The value after the key at `at`, if it is one number or a size such as 5x6. */
static BoardSize read_size(const Tokens *tokens, size_t at)
{
    const size_t value = at + 2;
    BoardSize size = {0};
    if (token_kind(tokens, value) == TOKEN_JUNK) {
        const Span text = token_text(tokens, value);
        g_autofree char *typed = g_strndup(text.at, span_length(text));
        return size_parse(typed, LIMIT_BOARD_SIZE, &size, NULL) ? size : (BoardSize){0};
    }
    const bool alone = token_kind(tokens, value) == TOKEN_NUMBER &&
                       !tokens_match(tokens, value, "nn") && !tokens_match(tokens, value, "n,n");
    const bool ends = token_kind(tokens, at + 1) == '=' || !token_in(tokens, value + 1, "wja");
    return alone && ends ? square_size(MAX(token_at(tokens, value)->first, 0)) : size;
}

/* The number of "1-based", "0-indexed" or "counting from 1", or -1. */
static int32_t read_base(const Tokens *tokens, size_t at)
{
    size_t number = SIZE_MAX;
    if (token_is(tokens, at, " based indexed ") && tokens_match(tokens, at - 2, "n-")) {
        number = at - 2;
    } else if (token_is(tokens, at, " counting counted ") && token_is(tokens, at + 1, " from ")) {
        number = at + 2;
    }
    const bool found = token_kind(tokens, number) == TOKEN_NUMBER;
    return found && (uint32_t)token_at(tokens, number)->first <= 1 ? token_at(tokens, number)->first
                                                                   : -1;
}

static void read_piece(const Tokens *tokens, size_t value, uint32_t line, Items *out)
{
    const Span text = span_trim(token_text(tokens, value), "()");
    g_autofree char *name = g_strndup(text.at, span_length(text));
    const Piece *piece = NULL;
    if (piece_parse(name, "", &piece, NULL)) {
        items_add(out, ITEM_PIECE, line)->piece = piece;
    }
}

void settings_read(const Tokens *tokens, size_t first, uint32_t line, Items *out)
{
    BoardSize sides = {0};
    for (size_t at = first; at < tokens->shape->len && !char_in(*token_text(tokens, at).at, "{}");
         at++) {
        if (token_kind(tokens, at) != TOKEN_WORD) {
            continue;
        }
        if (read_base(tokens, at) >= 0) {
            items_add(out, ITEM_BASE, line)->value = read_base(tokens, at);
        }
        if (!token_in(tokens, at + 1, ":=") || at + 2 == tokens->shape->len) {
            continue;
        }
        const BoardSize size = read_size(tokens, at);
        if (size.width > 0 && names_size(tokens, at)) {
            Item *item = items_add(out, ITEM_SIZE, line);
            item->size = size;
            /* After a prompt, the number may be the program's answer, as what was typed is not
             * echoed. After other words, it may sum up the boards above. */
            item->faint =
                token_in(tokens, at - 1, "w&") && !token_is(tokens, at - 1, " letting let ");
        } else if (token_is(tokens, at, " width ")) {
            sides.width = size.width;
        } else if (token_is(tokens, at, " height ")) {
            sides.height = size.height;
        } else if (token_is(tokens, at, " torus ") && token_is(tokens, at + 2, " true ")) {
            items_add(out, ITEM_TORUS, line);
        } else if (token_is(tokens, at, " piece ") && first > 0) {
            read_piece(tokens, at + 2, line, out);
        }
    }
    if (sides.width > 0 && sides.height > 0) {
        items_add(out, ITEM_SIZE, line)->size = sides;
    }
}
