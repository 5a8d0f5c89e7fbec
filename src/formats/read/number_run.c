/* Finds how far a run of numbers goes, and what its separators make of it. */
#include "parse.h"

enum { WIDE_GAP = 3, SHORTEST_INDEXED_BY_GAP = 5, ANY_SEPARATOR = '&' };

/* Whether the token may be a mistyped number. */
static bool may_be_slip(const Tokens *tokens, size_t at)
{
    return token_kind(tokens, at) == TOKEN_JUNK ||
           (token_kind(tokens, at) == TOKEN_WORD && span_length(token_text(tokens, at)) == 1);
}

/* Passes the separator after token `at`, and returns the index after it. The separator is known by
 * its last punctuation, or else is a tab or a space. */
static size_t pass_separator(const Tokens *tokens, size_t at, bool first, char *separator,
                             bool *gapped)
{
    size_t next = at + 1;
    *separator = ' ';
    *gapped = false;
    for (; token_in(tokens, next, first ? ",;|-/.>&:=)" : ",;|-/.>&:="); next++) {
        const char kind = token_kind(tokens, next);
        *gapped |= kind == *separator && char_in(kind, ",;");
        *separator = kind;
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

/* Whether a wide gap sets the first number apart from others that are one space apart. */
static bool is_set_apart(const Tokens *tokens, const NumberRun *run)
{
    for (size_t at = run->first + 1; at < run->end; at++) {
        const uint32_t gap = token_at(tokens, at)->start - token_at(tokens, at - 1)->end;
        if (at == run->first + 1 ? gap < WIDE_GAP : gap != 1) {
            return false;
        }
    }
    return run->cells->len >= SHORTEST_INDEXED_BY_GAP;
}

/* A slip counts if it has numbers on both sides, or is separated as the numbers are. A time such as
 * 0.2s may follow a list. */
static bool is_slip(const Tokens *tokens, size_t at, char separator, const GString *separators)
{
    if (!may_be_slip(tokens, at) || token_in(tokens, at + 1, ":=")) {
        return false;
    }
    char after = '\0';
    bool gapped = false;
    const bool inside =
        token_kind(tokens, pass_separator(tokens, at, false, &after, &gapped)) == TOKEN_NUMBER;
    return (inside && after == separator) ||
           (separators->len > 0 && separator == separators->str[separators->len - 1] &&
            token_text(tokens, at).end[-1] != 's');
}

NumberRun number_run_find(const Tokens *tokens, size_t first)
{
    NumberRun run = {first, first, SIZE_MAX, .cells = g_array_new(FALSE, FALSE, sizeof(Cell))};
    g_autoptr(GString) separators = g_string_new(NULL);
    /* In "2) 3 1 4 2" the parenthesis is a separator, but not in "(2) 3 1 4 2". */
    const bool unopened = token_kind(tokens, first - 1) != '(';
    for (size_t at = first;;) {
        if (token_kind(tokens, at) == TOKEN_NUMBER) {
            g_array_append_val(run.cells, token_at(tokens, at)->first);
        } else {
            run.slip = MIN(run.slip, at);
        }
        run.end = at + 1;
        char separator = '\0';
        bool gapped = false;
        at = pass_separator(tokens, at, at == first && unopened, &separator, &gapped);
        if (token_kind(tokens, at) != TOKEN_NUMBER && !is_slip(tokens, at, separator, separators)) {
            break;
        }
        run.gapped |= gapped;
        g_string_append_c(separators, separator);
    }
    const uint32_t count = run.cells->len;
    if (run.slip != SIZE_MAX) {
        return run;
    }
    if (may_be_slip(tokens, first - 1) && *separators->str == ' ') {
        run.slip = first - 1;
    }
    run.assigned = char_in(*separators->str, ":=");
    run.group = find_group(separators->str, count);
    if (run.group == 0 || (run.group == count && is_set_apart(tokens, &run))) {
        run.group = find_group(separators->str + 1, count - 1);
        run.indexed = run.group > 0;
    }
    if (run.indexed) {
        g_array_remove_index(run.cells, 0);
        run.assigned = false;
    }
    return run;
}
