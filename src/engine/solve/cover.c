#include "cover.h"

#include "chance.h"

#include <stdlib.h>

struct Cover {
    const Board *given;
    Board *board; /* the last solution; NULL until there is one */
    GArray *groups;
    uint32_t *live; /* indices of groups; at each depth, the first so many still fit */
    uint32_t *open; /* ranks and files; at each depth, the first so many are uncovered */
    uint32_t open_count;
    bool *claimed;      /* by line */
    uint32_t *choices;  /* by rank or file: the live groups on it, zero between uses */
    uint32_t *failures; /* by rank or file: how often it was left with none */
    Mix left;
    uint32_t left_without_single; /* the groups that are not needed to take in a single */
    Walk walk;
};

/* How much of `live` and `open` is current. */
typedef struct {
    uint32_t depth;
    uint32_t live;
    uint32_t open;
} Node;

static void open_line(Cover *cover, Line axis, int32_t number, int32_t size)
{
    cover->open[cover->open_count++] = line_index(axis, axis_square(axis, number, 0), size);
}

static void open_lines(Cover *cover, const Remainder *remainder)
{
    const int32_t size = remainder->given->size;
    const Squares *singles = remainder->singles;
    cover->open = g_new(uint32_t, remainder->open[LINE_RANK].count +
                                      remainder->open[LINE_FILE].count + AXES * singles->len);
    for (Line axis = LINE_RANK; axis <= LINE_FILE; axis++) {
        for (uint32_t i = 0; i < remainder->open[axis].count; i++) {
            open_line(cover, axis, remainder->open[axis].numbers[i], size);
        }
        for (guint i = 0; i < singles->len; i++) {
            open_line(cover, axis, axis_number(axis, squares_at(singles, i)), size);
        }
    }
}

Cover *cover_create(const Remainder *remainder, const Mix *mix, uint32_t most, Effort *effort)
{
    GArray *groups = groups_list(remainder, mix, most, effort);
    if (groups == NULL) {
        return NULL;
    }
    const int32_t size = remainder->given->size;
    Cover *cover = g_new(Cover, 1);
    *cover = (Cover){
        .given = remainder->given,
        .groups = groups,
        .live = g_new(uint32_t, groups->len),
        .claimed = g_new0(bool, line_total(size)),
        .choices = g_new0(uint32_t, AXES * (size_t)size),
        .failures = g_new0(uint32_t, AXES * (size_t)size),
        .left = *mix,
        .left_without_single = mix_occupied(mix) - remainder->singles->len,
    };
    for (guint i = 0; i < groups->len; i++) {
        cover->live[i] = i;
    }
    open_lines(cover, remainder);
    return cover;
}

void cover_destroy(Cover *cover)
{
    if (cover != NULL) {
        board_destroy(cover->board);
        g_array_unref(cover->groups);
        g_free(cover->live);
        g_free(cover->open);
        g_free(cover->claimed);
        g_free(cover->choices);
        g_free(cover->failures);
        g_free(cover);
    }
}

static const Group *live_group(const Cover *cover, uint32_t place)
{
    return &g_array_index(cover->groups, Group, cover->live[place]);
}

static bool is_all_new(const Group *group)
{
    return !group->has_single && group->added > 0;
}

/* Puts the group on the board, or takes it off again. */
static void set_placed(Cover *cover, const Group *group, bool placed)
{
    const uint32_t change = placed ? UINT32_MAX : 1;
    for (size_t i = 0; i < G_N_ELEMENTS(group->lines); i++) {
        cover->claimed[group->lines[i]] = placed;
    }
    cover->left.groups[group->kind] += change;
    cover->left_without_single += is_all_new(group) ? change : 0;
}

/* One step of a partition without branches: the item at `place` joins the first `kept` if `keep`.
 */
static uint32_t sift(uint32_t *items, uint32_t kept, uint32_t place, bool keep)
{
    const uint32_t item = items[place];
    items[place] = items[kept];
    items[kept] = item;
    return kept + keep;
}

static uint32_t keep_fitting(Cover *cover, uint32_t live)
{
    const bool only_singles = cover->left_without_single == 0;
    uint32_t kept = 0;
    for (uint32_t place = 0; place < live; place++) {
        const Group *group = live_group(cover, place);
        uint32_t clashes = cover->left.groups[group->kind] == 0;
        clashes |= only_singles && is_all_new(group);
        for (size_t i = 0; i < G_N_ELEMENTS(group->lines); i++) {
            clashes |= cover->claimed[group->lines[i]];
        }
        kept = sift(cover->live, kept, place, clashes == 0);
    }
    return kept;
}

static uint32_t keep_uncovered(Cover *cover, uint32_t open)
{
    uint32_t kept = 0;
    for (uint32_t place = 0; place < open; place++) {
        kept = sift(cover->open, kept, place, !cover->claimed[cover->open[place]]);
    }
    return kept;
}

static void count_choices(Cover *cover, uint32_t live)
{
    for (uint32_t place = 0; place < live; place++) {
        const Group *group = live_group(cover, place);
        for (uint32_t i = 0; i < group->straight; i++) {
            cover->choices[group->lines[i]]++;
        }
    }
}

/* Finds the line to branch on, which does not depend on the order of the arrays. False if some line
 * can no longer be covered. */
static bool choose_line(Cover *cover, Node node, uint32_t *chosen)
{
    count_choices(cover, node.live);
    uint64_t best = UINT64_MAX;
    for (uint32_t place = 0; place < node.open; place++) {
        const uint32_t line = cover->open[place];
        const uint32_t choices = cover->choices[line];
        const uint32_t score =
            choices <= 1 ? choices : 2 + (choices << 10) / (1 + cover->failures[line]);
        best = MIN(best, (uint64_t)score << 32 | line);
        cover->choices[line] = 0;
    }
    *chosen = (uint32_t)best;
    const bool coverable = best >> 32 != 0;
    cover->failures[*chosen] += !coverable && cover->walk.random != NULL;
    return coverable;
}

static int compare_indices(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* Moves the groups on the line behind the other live ones, and returns where they begin. */
static uint32_t set_apart(Cover *cover, Node node, uint32_t line)
{
    uint32_t others = 0;
    for (uint32_t place = 0; place < node.live; place++) {
        const uint32_t *lines = live_group(cover, place)->lines;
        const int on_line =
            (lines[0] == line) + (lines[1] == line) + (lines[2] == line) + (lines[3] == line);
        others = sift(cover->live, others, place, on_line == 0);
    }
    const Walk *walk = &cover->walk;
    if (walk->random != NULL) {
        chance_shuffle(walk->random, cover->live + others, node.live - others, sizeof(uint32_t),
                       NULL);
    } else if (walk->units != NULL && node.depth < walk->units->depth) {
        /* Their order depends on which units were searched, and the units' numbers must not. */
        qsort(cover->live + others, node.live - others, sizeof(uint32_t), compare_indices);
    }
    return others;
}

/* The groups placed so far, from the last back to the first. */
typedef struct Trail {
    const Group *group;
    const struct Trail *before;
} Trail;

static bool show_solution(Cover *cover, const Trail *trail)
{
    if (cover->board == NULL) {
        cover->board = board_copy(cover->given);
    }
    Squares *queens = g_array_set_size(cover->board->queens, cover->given->queens->len);
    for (; trail != NULL; trail = trail->before) {
        g_array_append_vals(queens, trail->group->queens, trail->group->added);
    }
    return cover->walk.visit(cover->board, cover->walk.context);
}

static bool descend(Cover *cover, Node node, const Trail *trail);

static bool branch(Cover *cover, Node node, const Trail *trail)
{
    uint32_t line;
    if (!choose_line(cover, node, &line)) {
        return true;
    }
    const Node child = {node.depth + 1, set_apart(cover, node, line), node.open};
    bool go_on = true;
    for (uint32_t place = child.live; go_on && place < node.live; place++) {
        const Trail longer = {live_group(cover, place), trail};
        set_placed(cover, longer.group, true);
        go_on = descend(cover, child, &longer);
        set_placed(cover, longer.group, false);
    }
    return go_on;
}

static bool descend(Cover *cover, Node node, const Trail *trail)
{
    Units *units = cover->walk.units;
    node.open = keep_uncovered(cover, node.open);
    const bool is_unit = units != NULL && (node.depth == units->depth ||
                                           (node.depth < units->depth && node.open == 0));
    if (is_unit && !units_enter(units)) {
        return true;
    }
    if (!effort_spend(cover->walk.effort, node.live + node.open)) {
        return false;
    }
    node.live = keep_fitting(cover, node.live);
    const bool go_on = node.open == 0 ? show_solution(cover, trail) : branch(cover, node, trail);
    if (is_unit && go_on) {
        units_leave(units);
    }
    return go_on;
}

bool cover_walk(Cover *cover, const Walk *walk)
{
    cover->walk = *walk;
    return descend(cover, (Node){0, cover->groups->len, cover->open_count}, NULL);
}
