/* Finds how far a run of numbers goes, and what its separators make of it. */
#include "parse.h"

enum { ANY_SEPARATOR = '&' };

/* A wide gap sets an index apart from numbers that are one space apart. */
#define SET_APART "^\\d+ {3,}+\\d+(?: \\d++){3,}+$"

/* Passes the separator after token `at`, and returns the index after it. The separator is known by
 * its last punctuation, or else is a tab or a space. */
static size_t pass_separator(const Tokens *tokens, size_t at, bool first, char *separator)
{
    size_t next = at + 1;
    *separator = ' ';
    for (; token_in(tokens, next, first ? ",;|-/.>&:=)" : ",;|-/.>&:="); next++) {
        *separator = token_kind(tokens, next);
    }
    if (*separator == ' ' && next < tokens->shape->len &&
        span_has((Span){token_text(tokens, at).end, token_text(tokens, next).at}, "\t")) {
        *separator = '\t';
    }
    return next;
}

/* The size of the groups, if the separators are one kind within them and another between. */
static uint32_t find_group(const char *separators, uint32_t count)
{
    uint32_t group = 1;
    while (group < count &&
           (separators[group - 1] == *separators || separators[group - 1] == ANY_SEPARATOR)) {
        group++;
    }
    for (uint32_t i = group; i < count; i++) {
        if (separators[i - 1] != separators[i % group == 0 ? group - 1 : 0]) {
            return 0;
        }
    }
    return count % group == 0 ? group : 0;
}

/* Whether the token is a mistyped number: it has numbers on both sides, or is separated as the
 * numbers are. A time such as 0.2s may follow a list. */
static bool is_slip(const Tokens *tokens, size_t at, char separator, const GString *separators)
{
    const bool letter =
        token_kind(tokens, at) == TOKEN_WORD && span_length(token_text(tokens, at)) == 1;
    if (!(letter || token_kind(tokens, at) == TOKEN_JUNK) || token_in(tokens, at + 1, ":=")) {
        return false;
    }
    char after = '\0';
    const bool inside =
        token_kind(tokens, pass_separator(tokens, at, false, &after)) == TOKEN_NUMBER;
    return (inside && after == separator) ||
           (separators->len > 0 && separator == separators->str[separators->len - 1] &&
            token_text(tokens, at).end[-1] != 's');
}

NumberRun number_run_find(const Tokens *tokens, size_t first, Item *row)
{
    NumberRun run = {.first = first, .slip = SIZE_MAX};
    g_autoptr(GString) separators = g_string_new(NULL);
    /* In "2) 3 1 4 2" the parenthesis is a separator, but not in "(2) 3 1 4 2". */
    const bool unopened = token_kind(tokens, first - 1) != '(';
    for (size_t at = first;;) {
        if (token_kind(tokens, at) == TOKEN_NUMBER) {
            item_add_cells(row, &token_at(tokens, at)->first, 1);
        } else {
            run.slip = MIN(run.slip, at);
        }
        run.end = at + 1;
        char separator = '\0';
        at = pass_separator(tokens, at, at == first && unopened, &separator);
        if (token_kind(tokens, at) != TOKEN_NUMBER && !is_slip(tokens, at, separator, separators)) {
            break;
        }
        run.gapped |= tokens_match(tokens, run.end, ",,") || tokens_match(tokens, run.end, ";;");
        g_string_append_c(separators, separator);
    }
    const uint32_t count = item_width(row);
    if (run.slip != SIZE_MAX) {
        return run;
    }
    if (*separators->str == ' ' && is_slip(tokens, first - 1, ' ', separators)) {
        run.slip = first - 1;
    }
    run.group = find_group(separators->str, count);
    const Span text = {token_text(tokens, first).at, token_text(tokens, run.end - 1).end};
    if (run.group == 0 || (span_has(text, "   ") && span_find(text, SET_APART, NULL))) {
        run.group = find_group(separators->str + 1, count - 1);
        run.indexed = run.group > 0;
    }
    g_array_remove_range(row->cells, 0, run.indexed);
    run.assigned = !run.indexed && char_in(*separators->str, ":=");
    return run;
}
