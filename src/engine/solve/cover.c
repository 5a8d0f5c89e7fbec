#include "cover.h"

#include "chance.h"
#include "endgame.h"

/* A node with no more groups than this is one unit, however shallow. */
enum { SMALLEST_TO_CUT = 128 };

/* How far chance can move a group in the order, in units of its crowding. */
enum { PRIORITY_NOISE = 96 };

typedef struct {
    const Groups *groups;
    const Walk *walk;
    Choice *choice;
    Endgame *endgame;
    uint32_t *live;       /* indices of groups; at each depth, the first so many still fit */
    uint32_t *open;       /* required lines; at each depth, the first so many are not yet covered */
    bool *claimed;        /* by line */
    uint32_t *options;    /* by required line: the live groups on it; zero between uses */
    uint32_t *priorities; /* by group: the lowest is tried first */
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

/* One step of a partition without branches: the item at `place` joins the first `kept` if `keep`.
 * As items only change places, going back up the tree has nothing to undo. */
static uint32_t sift(uint32_t *items, uint32_t kept, uint32_t place, bool keep)
{
    const uint32_t item = items[place];
    items[place] = items[kept];
    items[kept] = item;
    return kept + keep;
}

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
    uint32_t *failures = cover->walk->failures;
    count_options(cover, node.live);
    uint64_t best = UINT64_MAX;
    for (uint32_t place = 0; place < node.open; place++) {
        const uint32_t line = cover->open[place];
        uint64_t score = cover->options[line];
        if (score > 1 && failures != NULL) {
            score = 2 + (score << 10) / (1 + (uint64_t)failures[line]);
        }
        best = MIN(best, score << 32 | line);
        cover->options[line] = 0;
    }
    *chosen = (uint32_t)best;
    const bool coverable = best >> 32 != 0;
    if (!coverable && failures != NULL) {
        failures[*chosen]++;
    }
    return coverable;
}

static int compare_priorities(const void *a, const void *b, void *context)
{
    const Cover *cover = context;
    const uint32_t first = cover->priorities[*(const uint32_t *)a];
    const uint32_t second = cover->priorities[*(const uint32_t *)b];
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
    if (is_above_cut(cover) || cover->walk->random != NULL) {
        /* Their order so far depends on which units were searched; the units' numbers must not. */
        g_qsort_with_data(cover->live + others, (gint)(live - others), sizeof(uint32_t),
                          compare_priorities, cover);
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

static bool search(Cover *cover, Node node)
{
    if (!effort_spend(cover->walk->effort, 2 * (uint64_t)node.live + node.open)) {
        return false;
    }
    node = (Node){keep_fitting(cover, node.live), keep_uncovered(cover, node.open)};
    const uint32_t size = node.open > 0 ? MAX(node.live, node.open) : 0;
    if (is_above_cut(cover)) {
        Units *units = cover->walk->units;
        return size > SMALLEST_TO_CUT
                   ? branch(cover, node)
                   : !units_enter(units) || (play_endgame(cover, node) && units_leave(units));
    }
    /* An endgame is faster, but learns nothing. */
    const uint32_t largest_endgame = cover->walk->failures == NULL ? ENDGAME_GROUPS : 0;
    return size > largest_endgame ? branch(cover, node) : play_endgame(cover, node);
}

static bool descend(Cover *cover, Node node)
{
    Units *units = cover->walk->units;
    if (units == NULL || cover->choice->count != units->depth) {
        return search(cover, node);
    }
    units->cut_short = true;
    return !units_enter(units) || (search(cover, node) && units_leave(units));
}

/* Pairs near an edge come sooner, as they leave the long diagonals for others. */
static uint32_t priority(const Group *group, uint32_t index, GRand *random)
{
    return random == NULL
               ? index
               : ((uint32_t)group->crowding << 8) + chance_below(random, PRIORITY_NOISE << 8);
}

static Node fill_root(Cover *cover)
{
    const Walk *walk = cover->walk;
    Node root = {0, 0};
    for (uint32_t i = 0; i < cover->groups->list->len && effort_spend(walk->effort, 4); i++) {
        cover->priorities[i] = priority(groups_at(cover->groups, i), i, walk->random);
        cover->live[root.live] = i;
        root.live += walk->barred == NULL || !walk->barred[i];
    }
    for (; root.open < cover->groups->required; root.open++) {
        cover->open[root.open] = root.open;
    }
    if (walk->random != NULL) {
        chance_shuffle(walk->random, cover->live, root.live, sizeof(uint32_t),
                       walk->effort->progress);
    }
    return root;
}

bool cover_walk(const Groups *groups, const Walk *walk)
{
    g_autofree const Group **chosen = g_new(const Group *, groups->required);
    Choice choice = {chosen, 0, groups->mix, mix_occupied(&groups->mix) - groups->singles};
    g_autoptr(Endgame) endgame = endgame_create(groups, walk, &choice);
    g_autofree uint32_t *live = g_new(uint32_t, groups->list->len);
    g_autofree uint32_t *open = g_new(uint32_t, groups->required);
    g_autofree bool *claimed = g_new0(bool, groups->lines);
    g_autofree uint32_t *options = g_new0(uint32_t, groups->required);
    g_autofree uint32_t *priorities = g_new(uint32_t, groups->list->len);
    Cover cover = {groups, walk, &choice, endgame, live, open, claimed, options, priorities};
    /* If the effort ran out while the root was filled, the search stops at its first step. */
    return descend(&cover, fill_root(&cover));
}
