#include "remainder.h"

static void mark_queen(Lines held, Lines doubled, Square queen, Mix *formed)
{
    for (Line line = 0; line < LINE_KINDS; line++) {
        const bool second = lines_have(held, line, queen);
        lines_toggle(second ? doubled : held, line, queen);
        formed->groups[group_sharing(line)] += second;
    }
}

static bool is_paired(Lines doubled, Square queen)
{
    return lines_have(doubled, LINE_RANK, queen) || lines_have(doubled, LINE_FILE, queen) ||
           lines_have_diagonal(doubled, queen);
}

/* Fills in the held lines and the singles, and returns the groups that are complete. */
static Mix survey_queens(Remainder *remainder, const Rule *rule, const Progress *progress)
{
    const Squares *queens = remainder->given->pieces;
    const Lines doubled = lines_new(remainder->given->size.width);
    Mix formed = {{[GROUP_LONE] = rule->threats_allowed == 0 ? queens->len : 0}};
    for (guint i = 0; i < queens->len && !progress_cancelled(progress); i++) {
        mark_queen(remainder->held, doubled, squares_at(queens, i), &formed);
    }
    const guint pairable = rule->threats_allowed == 0 ? 0 : queens->len;
    for (guint i = 0; i < pairable && !progress_cancelled(progress); i++) {
        if (!is_paired(doubled, squares_at(queens, i))) {
            squares_append(remainder->singles, squares_at(queens, i));
        }
    }
    g_free(doubled.bits);
    return formed;
}

static LineList list_open(Lines held, Line axis, const Progress *progress)
{
    LineList open = {g_new(int32_t, (size_t)held.size), 0};
    for (int32_t number = 0; number < held.size && !progress_cancelled(progress); number++) {
        open.numbers[open.count] = number;
        open.count += !lines_have(held, axis, axis_square(axis, number, 0));
    }
    return open;
}

Remainder *remainder_create(const Board *given, const Rule *rule, const Progress *progress)
{
    g_autoptr(Remainder) remainder = g_new(Remainder, 1);
    *remainder = (Remainder){.given = given,
                             .rule = rule,
                             .held = lines_new(given->size.width),
                             .singles = squares_new()};
    const Mix formed = survey_queens(remainder, rule, progress);
    for (Line axis = LINE_RANK; axis <= LINE_FILE; axis++) {
        remainder->open[axis] = list_open(remainder->held, axis, progress);
    }
    remainder->mixes = budget_mixes(rule, given->size.width, &formed, remainder->singles->len);
    return progress_cancelled(progress) ? NULL : g_steal_pointer(&remainder);
}

void remainder_destroy(Remainder *remainder)
{
    g_free(remainder->held.bits);
    g_free(remainder->open[LINE_RANK].numbers);
    g_free(remainder->open[LINE_FILE].numbers);
    g_array_unref(remainder->singles);
    g_array_unref(remainder->mixes);
    g_free(remainder);
}
