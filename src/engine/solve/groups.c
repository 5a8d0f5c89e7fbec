#include "groups.h"

typedef struct {
    const Remainder *remainder;
    const Mix *mix;
    uint32_t most;
    Effort *effort;
    GArray *groups;
} Listing;

static bool listing_continues(Listing *listing, uint32_t steps)
{
    return effort_spend(listing->effort, steps) && listing->groups->len <= listing->most;
}

static uint32_t claim(Group *group, uint32_t claimed, uint32_t line)
{
    for (uint32_t i = 0; i < claimed; i++) {
        if (group->lines[i] == line) {
            return claimed;
        }
    }
    group->lines[claimed] = line;
    return claimed + 1;
}

static void append(Listing *listing, Group *group, uint32_t claimed)
{
    for (uint32_t i = claimed; i < G_N_ELEMENTS(group->lines); i++) {
        group->lines[i] = group->lines[claimed - 1];
    }
    g_array_append_vals(listing->groups, group, 1);
    listing->effort->left -= (int64_t)G_N_ELEMENTS(group->lines);
}

/* With `has_single`, the first of the queens is given. */
static void add_group(Listing *listing, GroupKind kind, const Square *queens, uint32_t count,
                      bool has_single)
{
    Group group = {.kind = (uint8_t)kind, .has_single = has_single};
    uint32_t claimed = 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        for (uint32_t i = 0; i < count; i++) {
            claimed =
                claim(&group, claimed, line_index(line, queens[i], listing->remainder->held.size));
        }
        if (line == LINE_FILE) {
            group.straight = (uint8_t)claimed;
        }
    }
    for (uint32_t i = has_single; i < count; i++) {
        group.queens[group.added++] = queens[i];
    }
    append(listing, &group, claimed);
}

static void add_empty_lines(Listing *listing, Line axis, GroupKind kind)
{
    const LineList open = listing->remainder->open[axis];
    for (uint32_t i = 0; listing->mix->groups[kind] > 0 && i < open.count; i++) {
        Group group = {.kind = (uint8_t)kind, .straight = 1};
        group.lines[0] =
            line_index(axis, axis_square(axis, open.numbers[i], 0), listing->remainder->held.size);
        append(listing, &group, 1);
    }
}

/* The square of that line through `from` in the file `number`, or for other lines than a rank, in
 * the rank `number`. It may be off the board. */
static Square along(Line line, Square from, int32_t number)
{
    static const int32_t SLOPES[LINE_KINDS] = {[LINE_RISING] = 1, [LINE_FALLING] = -1};
    if (line == LINE_RANK) {
        return (Square){number, from.rank};
    }
    return (Square){from.file + SLOPES[line] * (number - from.rank), number};
}

static bool is_free_but_for(Lines held, Line shared, Square square)
{
    bool free = square_on_board(square, held.size);
    for (Line line = 0; free && line < LINE_KINDS; line++) {
        free = line == shared || !lines_have(held, line, square);
    }
    return free;
}

static void add_pairs(Listing *listing, Line line, Square first, bool is_single)
{
    const Line axis = line == LINE_RANK ? LINE_FILE : LINE_RANK;
    const LineList open = listing->remainder->open[axis];
    for (uint32_t i = 0; i < open.count && listing_continues(listing, 1); i++) {
        const Square pair[] = {first, along(line, first, open.numbers[i])};
        const bool in_order = is_single || open.numbers[i] > axis_number(axis, first);
        if (in_order && is_free_but_for(listing->remainder->held, line, pair[1])) {
            add_group(listing, group_sharing(line), pair, 2, is_single);
        }
    }
}

static void add_groups_from(Listing *listing, Square first, bool is_single)
{
    if (listing->mix->groups[GROUP_LONE] > 0) {
        add_group(listing, GROUP_LONE, &first, 1, is_single);
    }
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (listing->mix->groups[group_sharing(line)] > 0) {
            add_pairs(listing, line, first, is_single);
        }
    }
}

static void add_groups_of_new_queens(Listing *listing)
{
    const LineList ranks = listing->remainder->open[LINE_RANK];
    const LineList files = listing->remainder->open[LINE_FILE];
    for (uint32_t i = 0; i < ranks.count && listing_continues(listing, 1); i++) {
        for (uint32_t j = 0; j < files.count && listing_continues(listing, 1); j++) {
            const Square square = {files.numbers[j], ranks.numbers[i]};
            if (!lines_have_diagonal(listing->remainder->held, square)) {
                add_groups_from(listing, square, false);
            }
        }
    }
}

GArray *groups_list(const Remainder *remainder, const Mix *mix, uint32_t most, Effort *effort)
{
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
    Listing listing = {remainder, mix, most, effort, groups};
    const Squares *singles = remainder->singles;
    for (guint i = 0; i < singles->len && listing_continues(&listing, 1); i++) {
        add_groups_from(&listing, squares_at(singles, i), true);
    }
    if (mix_occupied(mix) > singles->len) {
        add_groups_of_new_queens(&listing);
    }
    if (listing_continues(&listing, 0)) {
        add_empty_lines(&listing, LINE_RANK, GROUP_EMPTY_RANK);
        add_empty_lines(&listing, LINE_FILE, GROUP_EMPTY_FILE);
    }
    return listing_continues(&listing, 0) ? g_steal_pointer(&groups) : NULL;
}
