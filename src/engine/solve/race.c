/* No one search suits every board, so three take turns. The prover is the complete search, and
 * never starts again. Whenever it has had its turn, two gamblers have theirs: the repair search,
 * which is best where there is room, and the dive, which is best where there is little. */
#include "race.h"

#include "chance.h"
#include "cover.h"
#include "dive.h"
#include "repair.h"

/* Past either of these, which bound its memory and its depth, the prover leaves a lane alone. */
enum { MOST_GROUPS = 1 << 20, MOST_LINES = 1 << 14 };

/* In steps. */
enum { FIRST_TURN = 1 << 14, ENDING_OF_A_DIVE = 1 << 20 };

/* The least that a draft is repaired for, in multiples of the cost of dealing it. */
enum { PATIENCE = 6 };

/* The more groups there are, the less likely the prover is to finish, and the more steps a gambler
 * gets for each of the prover's. */
typedef struct {
    int64_t even_groups; /* with this many, they get the same */
    int64_t most;
} Stake;

static const Stake REPAIR_STAKE = {.even_groups = 1 << 15, .most = 2};
static const Stake DIVE_STAKE = {.even_groups = 1 << 9, .most = 8};

/* The prover's steps for each of a gambler's, at most. */
enum { LONGEST_ODDS = 16 };

/* One way to spend the line budget. */
typedef struct {
    const Mix *mix;
    bool ruled_out;
    Groups *groups; /* NULL until the prover has listed them */
    Dive *dive;     /* NULL until the first */
    Effort diving;  /* what a dive overspends comes out of its next turn */
} Lane;

typedef struct {
    const Remainder *remainder;
    GRand *random;
    const Progress *progress;
    GArray *lanes;
    int64_t turn;
    int64_t longest_turn;
    uint32_t drafts; /* how many have been dealt */
    Board *solution;
} Race;

static Lane *lane_at(const Race *race, guint index)
{
    return &g_array_index(race->lanes, Lane, index);
}

static void lane_clear(void *data)
{
    Lane *lane = data;
    dive_destroy(lane->dive);
    groups_destroy(lane->groups);
}

static bool is_impossible(const Race *race)
{
    for (guint i = 0; i < race->lanes->len; i++) {
        if (!lane_at(race, i)->ruled_out) {
            return false;
        }
    }
    return true;
}

static bool is_over(const Race *race)
{
    return race->solution != NULL || race->turn > race->longest_turn ||
           progress_cancelled(race->progress) || is_impossible(race);
}

static bool keep_solution(const Choice *choice, void *context)
{
    Race *race = context;
    race->solution = board_copy(race->remainder->given);
    choice_add_queens(choice, SYMMETRY_IDENTITY, race->solution);
    return false;
}

static void gamble_on_diving(Race *race, Lane *lane, int64_t steps)
{
    if (lane->groups == NULL || lane->ruled_out || race->solution != NULL) {
        return;
    }
    if (lane->dive == NULL) {
        lane->dive = dive_create(lane->groups, race->random);
    }
    lane->diving = (Effort){.left = lane->diving.left + steps, .progress = race->progress};
    const int64_t ration = ENDING_OF_A_DIVE + 8 * (int64_t)lane->groups->list->len;
    const bool *barred;
    while (race->solution == NULL && (barred = dive_descend(lane->dive, &lane->diving)) != NULL) {
        Effort ending = {.left = ration, .progress = race->progress};
        cover_walk(lane->groups, &(Walk){keep_solution, race, &ending, .barred = barred});
        lane->diving.left -= ration - ending.left;
    }
}

/* Repairs one draft for as long as it keeps improving, and returns the steps that it took. Most
 * drafts are given up soon, every fourth gets twice the patience, every sixteenth twice that. */
static int64_t try_draft(Race *race, const Mix *mix)
{
    g_autoptr(Draft) draft = draft_deal(race->remainder, mix, race->random, race->progress);
    if (draft == NULL) {
        return race->turn;
    }
    const int64_t dealing = 16 * (int64_t)draft->queens->len + draft->held.size / 32 + 64;
    const int64_t patience = (PATIENCE * dealing) << (g_bit_nth_lsf(++race->drafts, -1) / 2);
    int64_t steps = dealing;
    for (guint waiting = G_MAXUINT; draft->waiting->len < waiting; steps += patience) {
        waiting = draft->waiting->len;
        Effort effort = {.left = patience, .progress = race->progress};
        if (repair_draft(draft, race->random, &effort)) {
            race->solution = draft_finish(draft, race->remainder->given);
            break;
        }
    }
    return steps;
}

static bool is_repairable(const Lane *lane)
{
    return !lane->ruled_out && lane->mix->groups[GROUP_DIAGONAL_PAIR] == 0;
}

/* Returns the steps that it took, which on a large board are many more than it was given. */
static int64_t gamble_on_repair(Race *race, const Lane *lane, int64_t steps)
{
    int64_t taken = 0;
    while (is_repairable(lane) && taken < steps && race->solution == NULL) {
        taken += try_draft(race, lane->mix);
    }
    return taken;
}

static int64_t gamblers_turn(const Race *race, const Lane *lane, Stake stake)
{
    const int64_t even = race->turn / race->lanes->len;
    const int64_t groups = lane->groups != NULL ? lane->groups->list->len : MOST_GROUPS;
    const int64_t odds = LONGEST_ODDS * groups / stake.even_groups;
    return even / LONGEST_ODDS * CLAMP(odds, 1, LONGEST_ODDS * stake.most);
}

/* Returns the prover's next turn, or 0 if its work is no longer needed. */
static int64_t let_gamblers_play(void *context)
{
    Race *race = context;
    int64_t taken = 0;
    for (guint i = 0; i < race->lanes->len && !is_over(race); i++) {
        Lane *lane = lane_at(race, i);
        taken += gamble_on_repair(race, lane, gamblers_turn(race, lane, REPAIR_STAKE));
        gamble_on_diving(race, lane, gamblers_turn(race, lane, DIVE_STAKE));
    }
    race->turn = MAX(race->turn + race->turn / 4, taken / REPAIR_STAKE.most);
    return is_over(race) ? 0 : race->turn;
}

static Effort prover_effort(Race *race)
{
    return (Effort){race->turn, race->progress, let_gamblers_play, race};
}

static bool stop_at_first(G_GNUC_UNUSED const Choice *choice, G_GNUC_UNUSED void *context)
{
    return false;
}

/* Settles a board that has too much room to list, but a few lines that cannot all be filled. */
static void prove_scarce_lines(Race *race, Lane *lane)
{
    Effort effort = prover_effort(race);
    g_autoptr(Groups) scarce = groups_list_scarce(race->remainder, lane->mix, MOST_GROUPS, &effort);
    if (scarce != NULL && scarce->required <= MOST_LINES &&
        cover_walk(scarce, &(Walk){stop_at_first, NULL, .effort = &effort})) {
        lane->ruled_out = true;
    }
}

static void list_lane(Race *race, Lane *lane)
{
    const Remainder *remainder = race->remainder;
    const uint32_t ranks = remainder->open[LINE_RANK].count + remainder->singles->len;
    if (remainder->rule == RULE_QUEENS && (uint64_t)ranks * ranks > MOST_GROUPS) {
        prove_scarce_lines(race, lane);
    }
    if (AXES * ranks <= MOST_LINES && !is_over(race)) {
        Effort effort = prover_effort(race);
        lane->groups = groups_list(remainder, lane->mix, MOST_GROUPS, &effort);
    }
}

static void prove_lane(Race *race, Lane *lane)
{
    if (lane->groups == NULL || lane->ruled_out) {
        return;
    }
    Effort effort = prover_effort(race);
    const Walk walk = {keep_solution, race, &effort, .random = race->random};
    lane->ruled_out = cover_walk(lane->groups, &walk);
}

static GArray *lanes_create(const Remainder *remainder, GRand *random)
{
    GArray *lanes = g_array_new(FALSE, FALSE, sizeof(Lane));
    g_array_set_clear_func(lanes, lane_clear);
    for (guint i = 0; i < remainder->mixes->len; i++) {
        const Lane lane = {.mix = remainder_mix(remainder, i)};
        g_array_insert_vals(lanes, chance_below(random, i + 1), &lane, 1);
    }
    return lanes;
}

Outcome race_run(const Board *given, SolveOptions options, int64_t longest_turn,
                 const Progress *progress, Board **solution)
{
    g_autoptr(Remainder) remainder = remainder_create(given, options.rule, progress);
    if (remainder == NULL) {
        return OUTCOME_GAVE_UP;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(options.seeded ? options.seed : 0);
    g_autoptr(GArray) lanes = lanes_create(remainder, random);
    Race race = {
        remainder, random, progress, lanes, .turn = FIRST_TURN, .longest_turn = longest_turn};
    for (guint i = 0; i < lanes->len && !is_over(&race); i++) {
        list_lane(&race, lane_at(&race, i));
    }
    for (guint i = 0; i < lanes->len && !is_over(&race); i++) {
        prove_lane(&race, lane_at(&race, i));
    }
    /* What is left was too large to list. */
    for (guint i = 0; i < lanes->len; i++) {
        while (is_repairable(lane_at(&race, i)) && !is_over(&race)) {
            let_gamblers_play(&race);
        }
    }
    *solution = race.solution;
    if (race.solution != NULL) {
        return OUTCOME_FOUND;
    }
    return is_impossible(&race) ? OUTCOME_IMPOSSIBLE : OUTCOME_GAVE_UP;
}
