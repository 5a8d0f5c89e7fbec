/* Like Knuth's Algorithm X, but with arrays in place of linked lists. Each node moves the groups
 * that still fit to the front of one array, so going back has nothing to undo. Once they are few
 * enough, endgame.c takes over. */
#include "exact_cover.h"

#include "endgame.h"
#include "engine/random.h"

#include <stdlib.h>

/* A node with no more groups than this is one unit, however shallow. */
enum { SMALLEST_TO_CUT = 128 };

typedef struct {
    const Groups *groups;
    const Walk *walk;
    Choice *choice;
    Endgame *endgame;
    uint32_t *live;    /* indices of groups; at each depth, the first so many still fit */
    uint32_t *open;    /* required lines; at each depth, the first so many are not yet covered */
    bool *claimed;     /* by line */
    uint32_t *options; /* by required line: the live groups on it; zero between uses */
} Cover;

/* How much of `live` and `open` is current. */
typedef struct {
    uint32_t live;
    uint32_t open;
} Node;

static const Group *live_group(const Cover *cover, uint32_t place)
{
    return groups_at(cover->groups, cover->live[place]);
}

static void set_claimed(Cover *cover, const Group *group, bool claimed)
{
    for (size_t i = 0; i < GROUP_LINES; i++) {
        cover->claimed[group->lines[i]] = claimed;
    }
}

/* Moves the groups that still fit to the front, and returns their number. */
static uint32_t keep_fitting(Cover *cover, uint32_t live)
{
    const Choice choice = *cover->choice;
    uint32_t kept = 0;
    for (uint32_t place = 0; place < live; place++) {
        const Group *group = live_group(cover, place);
        uint32_t clashes = choice.left.groups[group->kind] == 0;
        clashes |= choice.left_all_new == 0 && group_is_all_new(group);
        for (size_t i = 0; i < GROUP_LINES; i++) {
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

static void count_options(Cover *cover, uint32_t live)
{
    for (uint32_t place = 0; place < live; place++) {
        const Group *group = live_group(cover, place);
        for (uint32_t i = 0; i < group->required; i++) {
            cover->options[group->lines[i]]++;
        }
    }
}

/* Finds the line to branch on, which does not depend on the order of the arrays. False if some line
 * can no longer be covered. */
static bool choose_line(Cover *cover, Node node, uint32_t *chosen)
{
    count_options(cover, node.live);
    uint64_t best = UINT64_MAX;
    for (uint32_t place = 0; place < node.open; place++) {
        const uint32_t line = cover->open[place];
        best = MIN(best, (uint64_t)cover->options[line] << 32 | line);
        cover->options[line] = 0;
    }
    *chosen = (uint32_t)best;
    return best >> 32 != 0;
}

static int compare_indices(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static bool is_above_cut(const Cover *cover)
{
    return cover->walk->units != NULL && cover->choice->count < cover->walk->units->depth;
}

/* Moves the groups on the line behind the other live ones, and returns where they begin. */
static uint32_t set_apart(Cover *cover, uint32_t live, uint32_t line)
{
    uint32_t others = 0;
    for (uint32_t place = 0; place < live; place++) {
        others = sift(cover->live, others, place, !group_is_on(live_group(cover, place), line));
    }
    if (is_above_cut(cover)) {
        /* Their order so far depends on which units were searched; the units' numbers must not. */
        qsort(cover->live + others, live - others, sizeof(uint32_t), compare_indices);
    }
    return others;
}

static bool descend(Cover *cover, Node node);

static bool branch(Cover *cover, Node node)
{
    uint32_t line;
    if (!choose_line(cover, node, &line)) {
        return true;
    }
    const Node child = {set_apart(cover, node.live, line), node.open};
    bool go_on = true;
    for (uint32_t place = child.live; go_on && place < node.live; place++) {
        const Group *group = live_group(cover, place);
        choice_push(cover->choice, group);
        set_claimed(cover, group, true);
        go_on = descend(cover, child);
        set_claimed(cover, group, false);
        choice_pop(cover->choice);
    }
    return go_on;
}

static bool play_endgame(Cover *cover, Node node)
{
    return endgame_play(cover->endgame, cover->live, node.open > 0 ? node.live : 0, cover->open,
                        node.open);
}

/* Searches a node as one unit of work, unless it is another thread's or shard's. */
static bool search_as_unit(Cover *cover, Node node, bool (*search_node)(Cover *, Node))
{
    Units *units = cover->walk->units;
    if (!units_enter(units)) {
        return true;
    }
    if (!search_node(cover, node)) {
        return false;
    }
    units_leave(units);
    return true;
}

static bool search(Cover *cover, Node node)
{
    if (!step_limit_spend(cover->walk->step_limit, 2 * (uint64_t)node.live + node.open)) {
        return false;
    }
    node = (Node){keep_fitting(cover, node.live), keep_uncovered(cover, node.open)};
    const uint32_t size = node.open > 0 ? MAX(node.live, node.open) : 0;
    if (is_above_cut(cover)) {
        return size > SMALLEST_TO_CUT ? branch(cover, node)
                                      : search_as_unit(cover, node, play_endgame);
    }
    return size > ENDGAME_GROUPS ? branch(cover, node) : play_endgame(cover, node);
}

static bool descend(Cover *cover, Node node)
{
    Units *units = cover->walk->units;
    if (units == NULL || cover->choice->count != units->depth) {
        return search(cover, node);
    }
    units->cut_short = true;
    return search_as_unit(cover, node, search);
}

static Node fill_root(Cover *cover)
{
    const Walk *walk = cover->walk;
    Node root = {0, 0};
    for (uint32_t i = 0; i < cover->groups->list->len && step_limit_spend(walk->step_limit, 4);
         i++) {
        cover->live[root.live] = i;
        root.live += walk->barred == NULL || !walk->barred[i];
    }
    for (; root.open < cover->groups->required; root.open++) {
        cover->open[root.open] = root.open;
    }
    if (walk->random != NULL) {
        random_shuffle(walk->random, cover->live, root.live, sizeof(uint32_t),
                       walk->step_limit->progress);
    }
    return root;
}

bool exact_cover_walk(const Groups *groups, const Walk *walk)
{
    g_autofree const Group **chosen = g_new(const Group *, groups->required);
    Choice choice = {chosen, 0, groups->mix, mix_occupied(&groups->mix) - groups->singles};
    g_autoptr(Endgame) endgame = endgame_create(groups, walk, &choice);
    g_autofree uint32_t *live = g_new(uint32_t, groups->list->len);
    g_autofree uint32_t *open = g_new(uint32_t, groups->required);
    g_autofree bool *claimed = g_new0(bool, groups->lines);
    g_autofree uint32_t *options = g_new0(uint32_t, groups->required);
    Cover cover = {groups, walk, &choice, endgame, live, open, claimed, options};
    /* If the step limit ran out while the root was filled, the search stops at its first step. */
    return descend(&cover, fill_root(&cover));
}
