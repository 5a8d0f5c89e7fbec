#include "engine/solve/budget.h"

GroupKind group_sharing(Line line)
{
    if (line == LINE_RANK) {
        return GROUP_RANK_PAIR;
    }
    return line == LINE_FILE ? GROUP_FILE_PAIR : GROUP_DIAGONAL_PAIR;
}

uint32_t mix_occupied(const Mix *mix)
{
    return mix->groups[GROUP_RANK_PAIR] + mix->groups[GROUP_FILE_PAIR] +
           mix->groups[GROUP_DIAGONAL_PAIR] + mix->groups[GROUP_LONE];
}

/* Gives the lines that other groups leave to pairs in ranks and files, if they come out even. */
static bool fill_with_pairs(Mix *mix, int32_t size)
{
    const uint32_t both = mix->groups[GROUP_LONE] + 2 * mix->groups[GROUP_DIAGONAL_PAIR];
    const int32_t ranks = size - (int32_t)(both + mix->groups[GROUP_EMPTY_RANK]);
    const int32_t files = size - (int32_t)(both + mix->groups[GROUP_EMPTY_FILE]);
    if (2 * files < ranks || 2 * ranks < files || (ranks + files) % 3 != 0) {
        return false;
    }
    mix->groups[GROUP_RANK_PAIR] = (uint32_t)(2 * files - ranks) / 3;
    mix->groups[GROUP_FILE_PAIR] = (uint32_t)(2 * ranks - files) / 3;
    return true;
}

/* Adds what a whole board's mix has beyond the formed groups, if it has room for those and for the
 * singles. */
static void add_if_reachable(GArray *mixes, Mix whole, const Mix *formed, uint32_t singles)
{
    for (GroupKind kind = 0; kind < GROUP_KINDS; kind++) {
        if (whole.groups[kind] < formed->groups[kind]) {
            return;
        }
        whole.groups[kind] -= formed->groups[kind];
    }
    if (mix_occupied(&whole) >= singles) {
        g_array_append_val(mixes, whole);
    }
}

GArray *budget_mixes(const Rule *rule, int32_t size, const Mix *formed, uint32_t singles)
{
    GArray *mixes = g_array_new(FALSE, FALSE, sizeof(Mix));
    if (rule->threats_allowed == 0) {
        add_if_reachable(mixes, (Mix){{[GROUP_LONE] = (uint32_t)size}}, formed, singles);
        return mixes;
    }
    /* Counted in half lines, a board has 4N and a queen costs at least 3. A lone queen wastes 1,
     * and a diagonal pair or an empty line 2. */
    const uint32_t slack = 4 * (uint32_t)size - 3 * rule_target(rule, square_size(size));
    for (uint32_t costly = 0; 2 * costly <= slack; costly++) {
        for (uint32_t ranks = 0; ranks <= costly; ranks++) {
            for (uint32_t files = 0; ranks + files <= costly; files++) {
                Mix mix = {{
                    [GROUP_DIAGONAL_PAIR] = costly - ranks - files,
                    [GROUP_LONE] = slack - 2 * costly,
                    [GROUP_EMPTY_RANK] = ranks,
                    [GROUP_EMPTY_FILE] = files,
                }};
                if (fill_with_pairs(&mix, size)) {
                    add_if_reachable(mixes, mix, formed, singles);
                }
            }
        }
    }
    return mixes;
}
