#include "endgame.h"

#include "engine/bits.h"

/* A set of the endgame's groups. */
typedef struct {
    Bits words[ENDGAME_WORDS];
} Set;

/* Searches on from the groups left on each of `open` lines. False if it was stopped. */
typedef bool Descent(Endgame *endgame, Set *lines, uint32_t open);

struct Endgame {
    const Groups *all;
    const Walk *walk;
    Choice *choice;
    const Group *groups[ENDGAME_GROUPS];
    Set of_kind[GROUP_KINDS];
    Set all_new;
    Set *on_line; /* by line; empty between endgames */
    Set *stack;   /* for each depth in turn, the groups left on each open line */
};

HOT_INLINE void set_unite(Set *set, const Set *other)
{
    bits_add_all(set->words, other->words, ENDGAME_WORDS);
}

/* Returns whether anything is left. */
HOT_INLINE bool set_subtract(Set *restrict left, const Set *set, const Set *other)
{
    uint64_t any = 0;
    for (size_t i = 0; i < ENDGAME_WORDS; i++) {
        left->words[i] = set->words[i] & ~other->words[i];
        any |= left->words[i];
    }
    return any != 0;
}

/* The first of the smallest. A score holds both the size and the index, to spare a branch. */
HOT_INLINE const Set *smallest_set(const Set *sets, uint32_t count)
{
    uint32_t best = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t score = bits_count(sets[i].words, ENDGAME_WORDS) * ENDGAME_GROUPS + i;
        best = MIN(best, score);
    }
    return &sets[best % ENDGAME_GROUPS];
}

/* The groups that no longer fit now that this one is chosen. */
HOT_INLINE Set ruled_out_by(const Endgame *endgame, const Group *group)
{
    Set out = {{0}};
    for (size_t i = 0; i < GROUP_LINES; i++) {
        set_unite(&out, &endgame->on_line[group->lines[i]]);
    }
    if (endgame->choice->left.groups[group->kind] == 0) {
        set_unite(&out, &endgame->of_kind[group->kind]);
    }
    if (endgame->choice->left_all_new == 0) {
        set_unite(&out, &endgame->all_new);
    }
    return out;
}

HOT_INLINE bool try_group(Endgame *endgame, Set *lines, uint32_t open, const Group *group,
                          Descent *deeper)
{
    choice_push(endgame->choice, group);
    const Set out = ruled_out_by(endgame, group);
    Set *next = lines + open;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < open; i++) {
        kept += set_subtract(&next[kept], &lines[i], &out);
    }
    /* The group's own lines are left with nothing. If any other is, it cannot be covered. */
    const bool go_on = kept + group->required < open || deeper(endgame, next, kept);
    choice_pop(endgame->choice);
    return go_on;
}

HOT_INLINE bool descend(Endgame *endgame, Set *lines, uint32_t open, Descent *deeper)
{
    const Walk *walk = endgame->walk;
    if (open == 0) {
        return walk->visit(endgame->choice, walk->context);
    }
    if (!step_limit_spend(walk->step_limit, 3 * (uint64_t)open)) {
        return false;
    }
    const Set *branches = smallest_set(lines, open);
    FOR_EACH_MEMBER (member, branches->words, ENDGAME_WORDS) {
        if (!try_group(endgame, lines, open, endgame->groups[member], deeper)) {
            return false;
        }
    }
    return true;
}

static bool descend_portably(Endgame *endgame, Set *lines, uint32_t open)
{
    return descend(endgame, lines, open, descend_portably);
}

#ifdef __x86_64__
/* The same code, compiled for processors that hold a set in one register and can count its bits. */
__attribute__((target("avx2,bmi,popcnt"))) static bool descend_with_avx2(Endgame *endgame,
                                                                         Set *lines, uint32_t open)
{
    return descend(endgame, lines, open, descend_with_avx2);
}
#endif

static Descent *fastest_descent(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt")) {
        return descend_with_avx2;
    }
#endif
    return descend_portably;
}

Endgame *endgame_create(const Groups *groups, const Walk *walk, Choice *choice)
{
    const size_t open = MIN(groups->required, ENDGAME_GROUPS);
    Endgame *endgame = g_new(Endgame, 1);
    *endgame = (Endgame){
        .all = groups,
        .walk = walk,
        .choice = choice,
        .on_line = g_new0(Set, groups->lines),
        .stack = g_new(Set, (open + 1) * (open + 2) / 2),
    };
    return endgame;
}

void endgame_destroy(Endgame *endgame)
{
    g_free(endgame->on_line);
    g_free(endgame->stack);
    g_free(endgame);
}

static void enter_group(Endgame *endgame, uint32_t member, const Group *group)
{
    endgame->groups[member] = group;
    for (size_t i = 0; i < GROUP_LINES; i++) {
        bits_add(endgame->on_line[group->lines[i]].words, member);
    }
    bits_add(endgame->of_kind[group->kind].words, member);
    if (group_is_all_new(group)) {
        bits_add(endgame->all_new.words, member);
    }
}

static void forget_groups(Endgame *endgame, uint32_t count)
{
    for (uint32_t member = 0; member < count; member++) {
        for (size_t i = 0; i < GROUP_LINES; i++) {
            endgame->on_line[endgame->groups[member]->lines[i]].words[member / WORD_BITS] = 0;
        }
    }
    for (GroupKind kind = 0; kind < GROUP_KINDS; kind++) {
        endgame->of_kind[kind] = (Set){{0}};
    }
    endgame->all_new = (Set){{0}};
}

bool endgame_play(Endgame *endgame, const uint32_t *live, uint32_t live_count, const uint32_t *open,
                  uint32_t open_count)
{
    for (uint32_t member = 0; member < live_count; member++) {
        enter_group(endgame, member, groups_at(endgame->all, live[member]));
    }
    for (uint32_t i = 0; i < open_count; i++) {
        endgame->stack[i] = endgame->on_line[open[i]];
    }
    const bool go_on = fastest_descent()(endgame, endgame->stack, open_count);
    forget_groups(endgame, live_count);
    return go_on;
}
