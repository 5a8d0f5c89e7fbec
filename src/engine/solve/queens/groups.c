#include "groups.h"

/* A line with no more free squares than this is scarce. */
enum { SCARCE_SQUARES = 16 };

typedef struct {
    const Remainder *remainder;
    uint32_t most;
    StepLimit *step_limit;
    Groups *groups;
    uint32_t *numbers; /* by line_index: one more than the line's number, or 0 if it has none yet */
} Listing;

static Listing listing_begin(const Remainder *remainder, const Mix *mix, uint32_t most,
                             StepLimit *step_limit)
{
    Groups *groups = g_new(Groups, 1);
    *groups = (Groups){
        .list = g_array_new(FALSE, FALSE, sizeof(Group)),
        .mix = *mix,
        .singles = remainder->singles->len,
    };
    return (Listing){remainder, most, step_limit, groups,
                     g_new0(uint32_t, line_total(square_size(remainder->held.size)))};
}

static bool listing_continues(Listing *listing, uint32_t steps)
{
    return step_limit_spend(listing->step_limit, steps) &&
           listing->groups->list->len <= listing->most;
}

static Groups *listing_end(Listing *listing)
{
    g_autoptr(Groups) groups = listing->groups;
    g_free(listing->numbers);
    return listing_continues(listing, 0) ? g_steal_pointer(&groups) : NULL;
}

void groups_destroy(Groups *groups)
{
    if (groups != NULL) {
        g_array_unref(groups->list);
        g_free(groups);
    }
}

static uint32_t number_line(Listing *listing, Line line, Square square)
{
    uint32_t *number =
        &listing->numbers[line_index(line, square, square_size(listing->remainder->held.size))];
    if (*number == 0) {
        *number = ++listing->groups->lines;
    }
    return *number - 1;
}

/* Comes before any group is added, so that the required lines have the lowest numbers. */
static void require_line(Listing *listing, Line axis, int32_t number)
{
    listing->groups->required = number_line(listing, axis, axis_square(axis, number, 0)) + 1;
}

/* Inserts the line in ascending order, unless it is there, and returns how many there are now. */
static uint32_t claim(uint32_t *lines, uint32_t count, uint32_t line)
{
    uint32_t place = 0;
    while (place < count && lines[place] < line) {
        place++;
    }
    if (place < count && lines[place] == line) {
        return count;
    }
    for (uint32_t i = count; i > place; i--) {
        lines[i] = lines[i - 1];
    }
    lines[place] = line;
    return count + 1;
}

static void append(Listing *listing, Group *group, uint32_t claimed)
{
    for (uint32_t i = 0; i < GROUP_LINES; i++) {
        group->lines[i] = group->lines[MIN(i, claimed - 1)];
        if (i < claimed && group->lines[i] < listing->groups->required) {
            group->required++;
        }
    }
    g_array_append_vals(listing->groups->list, group, 1);
    step_limit_spend(listing->step_limit, 2 * (uint64_t)GROUP_LINES);
}

static void add_group(Listing *listing, GroupKind kind, Square first, Square second,
                      bool has_single)
{
    Group group = {
        .kind = (uint8_t)kind,
        .has_single = has_single,
        .queens = kind == GROUP_LONE ? 1 : 2,
        .ends = {first, second},
    };
    uint32_t claimed = 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        for (uint32_t i = 0; i < group.queens; i++) {
            claimed = claim(group.lines, claimed, number_line(listing, line, group.ends[i]));
        }
    }
    append(listing, &group, claimed);
}

static void add_empty_lines(Listing *listing, Line axis, GroupKind kind)
{
    const LineList open = listing->remainder->open[axis];
    const int32_t last = listing->remainder->held.size - 1;
    for (uint32_t i = 0; i < open.count && listing_continues(listing, 1); i++) {
        Group group = {
            .kind = (uint8_t)kind,
            .ends = {axis_square(axis, open.numbers[i], 0),
                     axis_square(axis, open.numbers[i], last)},
        };
        group.lines[0] = number_line(listing, axis, group.ends[0]);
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
    bool free = square_on_board(square, square_size(held.size));
    for (Line line = 0; free && line < LINE_KINDS; line++) {
        free = line == shared || !lines_have(held, line, square);
    }
    return free;
}

/* Adds the pairs that have this queen and share that line. Two new queens are listed once. */
static void add_pairs(Listing *listing, Line line, Square first, bool is_single)
{
    const Line axis = line == LINE_RANK ? LINE_FILE : LINE_RANK;
    const LineList open = listing->remainder->open[axis];
    for (uint32_t i = 0; i < open.count && listing_continues(listing, 1); i++) {
        const Square second = along(line, first, open.numbers[i]);
        const bool in_order = is_single || open.numbers[i] > axis_number(axis, first);
        if (in_order && is_free_but_for(listing->remainder->held, line, second)) {
            add_group(listing, group_sharing(line), first, second, is_single);
        }
    }
}

static void add_groups_from(Listing *listing, Square first, bool is_single)
{
    if (listing->groups->mix.groups[GROUP_LONE] > 0) {
        add_group(listing, GROUP_LONE, first, first, is_single);
    }
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (listing->groups->mix.groups[group_sharing(line)] > 0) {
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

static void require_unsettled_lines(Listing *listing, Line axis)
{
    const LineList open = listing->remainder->open[axis];
    const Squares *singles = listing->remainder->singles;
    for (uint32_t i = 0; i < open.count && listing_continues(listing, 1); i++) {
        require_line(listing, axis, open.numbers[i]);
    }
    for (guint i = 0; i < singles->len && listing_continues(listing, 1); i++) {
        require_line(listing, axis, axis_number(axis, squares_at(singles, i)));
    }
}

Groups *groups_list(const Remainder *remainder, const Mix *mix, uint32_t most,
                    StepLimit *step_limit)
{
    Listing listing = listing_begin(remainder, mix, most, step_limit);
    require_unsettled_lines(&listing, LINE_RANK);
    require_unsettled_lines(&listing, LINE_FILE);
    const Squares *singles = remainder->singles;
    for (guint i = 0; i < singles->len && listing_continues(&listing, 1); i++) {
        add_groups_from(&listing, squares_at(singles, i), true);
    }
    if (mix_occupied(mix) > singles->len) {
        add_groups_of_new_queens(&listing);
    }
    if (mix->groups[GROUP_EMPTY_RANK] > 0) {
        add_empty_lines(&listing, LINE_RANK, GROUP_EMPTY_RANK);
    }
    if (mix->groups[GROUP_EMPTY_FILE] > 0) {
        add_empty_lines(&listing, LINE_FILE, GROUP_EMPTY_FILE);
    }
    return listing_end(&listing);
}

/* If the line has few free squares, requires it and adds them to `squares`. */
static void require_if_scarce(Listing *listing, Line axis, int32_t number, Squares *squares)
{
    const LineList across = listing->remainder->open[axis_across(axis)];
    const guint before = squares->len;
    for (uint32_t i = 0; i < across.count && listing_continues(listing, 1); i++) {
        const Square square = axis_square(axis, number, across.numbers[i]);
        if (!lines_have_diagonal(listing->remainder->held, square)) {
            squares_append(squares, square);
        }
        if (squares->len > before + SCARCE_SQUARES) {
            g_array_set_size(squares, before);
            return;
        }
    }
    require_line(listing, axis, number);
}

Groups *groups_list_scarce(const Remainder *remainder, const Mix *mix, uint32_t most,
                           StepLimit *step_limit)
{
    Listing listing = listing_begin(remainder, mix, most, step_limit);
    g_autoptr(Squares) squares = squares_new();
    for (Line axis = LINE_RANK; axis <= LINE_FILE; axis++) {
        const LineList open = remainder->open[axis];
        for (uint32_t i = 0; i < open.count && listing_continues(&listing, 1); i++) {
            require_if_scarce(&listing, axis, open.numbers[i], squares);
        }
    }
    squares_make_set(squares);
    for (guint i = 0; i < squares->len && listing_continues(&listing, 1); i++) {
        add_group(&listing, GROUP_LONE, squares_at(squares, i), squares_at(squares, i), false);
    }
    return listing_end(&listing);
}
