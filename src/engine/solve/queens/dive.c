/* The estimate is iterative scaling: the odds of the groups on each line in turn are multiplied so
 * that they add up to one. Integers stand in for fractions, so that every machine rounds alike. */
#include "dive.h"

#include "endgame.h"
#include "engine/random.h"

/* Odds, out of CERTAIN. A group whose odds come to 0 is out of the dive. */
enum { CERTAIN = 1 << 28, FIRST_ODDS = CERTAIN >> 8, SCALE_BITS = 20 };

/* The passes of scaling before a dive takes its first group. One follows each group after that. */
enum { FIRST_PASSES = 6 };

enum { MOST_QUOTAS_OF_A_GROUP = GROUP_LINES + 1 };

/* The groups on one line, or of one kind, and how many of them a solution has. */
typedef struct {
    uint32_t *members;
    uint32_t count;
    uint32_t live; /* the first so many members include all that are still in the dive */
    uint32_t wanted;
    uint32_t unused; /* the odds that a line stays empty; 0 if it may not */
} Quota;

struct Dive {
    const Groups *groups;
    GRand *random;
    uint32_t passes; /* since this dive began */
    uint32_t quota_count;
    Quota *quotas; /* by line, and then by kind */
    uint32_t *members;
    uint32_t *odds; /* by group */
    bool *barred;
};

static Quota *kind_quota(const Dive *dive, GroupKind kind)
{
    return &dive->quotas[dive->groups->lines + kind];
}

/* Returns how many quotas the group counts towards. */
static uint32_t list_quotas(const Dive *dive, uint32_t index, Quota **quotas)
{
    const Group *group = groups_at(dive->groups, index);
    uint32_t count = 0;
    quotas[count++] = kind_quota(dive, group->kind);
    for (size_t i = 0; i < GROUP_LINES && (i == 0 || group->lines[i] != group->lines[i - 1]); i++) {
        quotas[count++] = &dive->quotas[group->lines[i]];
    }
    return count;
}

static void enrol_members(Dive *dive)
{
    Quota *quotas[MOST_QUOTAS_OF_A_GROUP];
    size_t total = 0;
    for (uint32_t group = 0; group < dive->groups->list->len; group++) {
        for (uint32_t i = list_quotas(dive, group, quotas); i-- > 0; total++) {
            quotas[i]->count++;
        }
    }
    uint32_t *end = dive->members = g_new(uint32_t, total + 1);
    for (uint32_t i = 0; i < dive->quota_count; i++) {
        end += dive->quotas[i].count;
        dive->quotas[i].members = end;
    }
    for (uint32_t group = dive->groups->list->len; group-- > 0;) {
        for (uint32_t i = list_quotas(dive, group, quotas); i-- > 0;) {
            *--quotas[i]->members = group;
        }
    }
}

Dive *dive_create(const Groups *groups, GRand *random)
{
    Dive *dive = g_new(Dive, 1);
    *dive = (Dive){
        .groups = groups,
        .random = random,
        .quota_count = groups->lines + GROUP_KINDS,
        .quotas = g_new0(Quota, groups->lines + GROUP_KINDS),
        .odds = g_new(uint32_t, groups->list->len),
        .barred = g_new(bool, groups->list->len + 1),
    };
    enrol_members(dive);
    return dive;
}

void dive_destroy(Dive *dive)
{
    if (dive != NULL) {
        g_free(dive->quotas);
        g_free(dive->members);
        g_free(dive->odds);
        g_free(dive->barred);
        g_free(dive);
    }
}

/* Each dive starts from other odds, and so takes its own course. */
static void begin(Dive *dive, StepLimit *step_limit)
{
    const Groups *groups = dive->groups;
    for (uint32_t i = 0; i < dive->quota_count; i++) {
        Quota *quota = &dive->quotas[i];
        const bool is_line = i < groups->lines;
        quota->live = quota->count;
        quota->wanted = is_line ? 1 : groups->mix.groups[i - groups->lines];
        quota->unused = is_line && i >= groups->required ? CERTAIN : 0;
    }
    for (uint32_t group = 0; group < groups->list->len; group++) {
        dive->odds[group] = FIRST_ODDS + random_below(dive->random, FIRST_ODDS);
        dive->barred[group] = true;
    }
    step_limit_spend(step_limit, 4 * (uint64_t)groups->list->len);
}

static uint32_t scaled(uint32_t odds, uint64_t scale)
{
    return (uint32_t)MIN(odds * scale >> SCALE_BITS, CERTAIN);
}

/* Scales the odds to add up to the number wanted. False if there is nothing left to scale. */
static bool balance(Quota *quota, uint32_t *restrict odds)
{
    uint32_t *members = quota->members;
    const uint32_t before = quota->live;
    uint32_t live = 0;
    uint64_t sum = quota->unused;
    for (uint32_t place = 0; place < before; place++) {
        const uint32_t share = odds[members[place]];
        sum += share;
        live = sift(members, live, place, share > 0);
    }
    quota->live = live;
    if (sum == 0) {
        return quota->wanted == 0;
    }
    const uint64_t scale = ((uint64_t)quota->wanted * CERTAIN << SCALE_BITS) / sum;
    for (uint32_t place = 0; place < live; place++) {
        odds[members[place]] = scaled(odds[members[place]], scale);
    }
    quota->unused = quota->unused > 0 ? MAX(1, scaled(quota->unused, scale)) : 0;
    return true;
}

/* One pass of scaling. False at a dead end. */
static bool balance_all(Dive *dive, StepLimit *step_limit)
{
    bool alive = true;
    for (uint32_t i = 0; alive && i < dive->quota_count; i++) {
        Quota *quota = &dive->quotas[i];
        step_limit_spend(step_limit, 1 + quota->live / 2);
        alive = (quota->live == 0 && quota->wanted == 0) || balance(quota, dive->odds);
    }
    return alive;
}

/* Returns how many groups are still in the dive. */
static uint32_t find_likeliest(const Dive *dive, uint32_t *likeliest)
{
    uint64_t best = 0;
    uint32_t live = 0;
    for (GroupKind kind = 0; kind < GROUP_KINDS; kind++) {
        const Quota *quota = kind_quota(dive, kind);
        for (uint32_t place = 0; place < quota->live; place++) {
            const uint32_t group = quota->members[place];
            best = MAX(best, (uint64_t)dive->odds[group] << 32 | group);
            live += dive->odds[group] > 0;
        }
    }
    *likeliest = (uint32_t)best;
    return live;
}

/* A quota that this fills scales the odds of its other members to 0. */
static void take(Dive *dive, uint32_t group)
{
    Quota *quotas[MOST_QUOTAS_OF_A_GROUP];
    dive->barred[group] = false;
    dive->odds[group] = 0;
    for (uint32_t i = list_quotas(dive, group, quotas); i-- > 0;) {
        if (--quotas[i]->wanted == 0) {
            balance(quotas[i], dive->odds);
        }
    }
}

/* Ends the dive. It bars every group that has neither been taken nor still has a chance. */
static const bool *hand_over(Dive *dive)
{
    for (uint32_t group = 0; group < dive->groups->list->len; group++) {
        dive->barred[group] = dive->barred[group] && dive->odds[group] == 0;
    }
    dive->passes = 0;
    return dive->barred;
}

const bool *dive_descend(Dive *dive, StepLimit *step_limit)
{
    while (step_limit_spend(step_limit, 1)) {
        if (dive->passes == 0) {
            begin(dive, step_limit);
        }
        dive->passes = balance_all(dive, step_limit) ? dive->passes + 1 : 0;
        if (dive->passes >= FIRST_PASSES) {
            uint32_t likeliest;
            if (find_likeliest(dive, &likeliest) <= ENDGAME_GROUPS) {
                return hand_over(dive);
            }
            take(dive, likeliest);
        }
    }
    return NULL;
}
