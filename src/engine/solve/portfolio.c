/* No one search suits every board, so three take turns. The prover is the complete search, and
 * never starts again. Whenever it has had its turn, two gamblers have theirs: the repair search,
 * which is best where there is room, and the dive, which is best where there is little. */
#include "portfolio.h"

#include "cover.h"
#include "dive.h"
#include "random.h"
#include "repair.h"

/* Past either of these, which bound its memory and its depth, the prover leaves a lane alone. */
enum { MOST_GROUPS = 1 << 20, MOST_LINES = 1 << 14 };

/* In steps. */
enum { FIRST_TURN = 1 << 14, ENDING_OF_A_DIVE = 1 << 20 };

/* The least that an assignment is repaired for, in multiples of the cost of dealing it. */
enum { PATIENCE = 6 };

/* The more groups there are, the less likely the prover is to finish, and the more steps a gambler
 * gets for each of the prover's. */
typedef struct {
    int64_t even_groups; /* with this many, they get the same */
    int64_t most;
} TimeShare;

static const TimeShare REPAIR_STAKE = {.even_groups = 1 << 15, .most = 2};
static const TimeShare DIVE_STAKE = {.even_groups = 1 << 9, .most = 8};

/* The prover's steps for each of a gambler's, at most. */
enum { LONGEST_ODDS = 16 };

/* One way to spend the line budget. */
typedef struct {
    const Mix *mix;
    bool ruled_out;
    Groups *groups;   /* NULL until the prover has listed them */
    Dive *dive;       /* NULL until the first */
    StepLimit diving; /* what a dive overspends comes out of its next turn */
} Case;

typedef struct {
    const Remainder *remainder;
    GRand *random;
    const Progress *progress;
    GArray *lanes;
    int64_t turn;
    int64_t longest_turn;
    uint32_t drafts; /* how many have been dealt */
    Board *solution;
} Portfolio;

static Case *lane_at(const Portfolio *portfolio, guint index)
{
    return &g_array_index(portfolio->lanes, Case, index);
}

static void lane_clear(void *data)
{
    Case *lane = data;
    dive_destroy(lane->dive);
    groups_destroy(lane->groups);
}

static bool is_impossible(const Portfolio *portfolio)
{
    for (guint i = 0; i < portfolio->lanes->len; i++) {
        if (!lane_at(portfolio, i)->ruled_out) {
            return false;
        }
    }
    return true;
}

static bool is_over(const Portfolio *portfolio)
{
    return portfolio->solution != NULL || portfolio->turn > portfolio->longest_turn ||
           progress_cancelled(portfolio->progress) || is_impossible(portfolio);
}

static bool keep_solution(const Choice *choice, void *context)
{
    Portfolio *portfolio = context;
    portfolio->solution = board_copy(portfolio->remainder->given);
    choice_add_queens(choice, SYMMETRY_IDENTITY, portfolio->solution);
    return false;
}

static void gamble_on_diving(Portfolio *portfolio, Case *lane, int64_t steps)
{
    if (lane->groups == NULL || lane->ruled_out || portfolio->solution != NULL) {
        return;
    }
    if (lane->dive == NULL) {
        lane->dive = dive_create(lane->groups, portfolio->random);
    }
    lane->diving = (StepLimit){.left = lane->diving.left + steps, .progress = portfolio->progress};
    const int64_t ration = ENDING_OF_A_DIVE + 8 * (int64_t)lane->groups->list->len;
    const bool *barred;
    while (portfolio->solution == NULL &&
           (barred = dive_descend(lane->dive, &lane->diving)) != NULL) {
        StepLimit ending = {.left = ration, .progress = portfolio->progress};
        cover_walk(lane->groups, &(Walk){keep_solution, portfolio, &ending, .barred = barred});
        lane->diving.left -= ration - ending.left;
    }
}

/* Repairs one assignment for as long as it keeps improving, and returns the steps that it took.
 * Most drafts are given up soon, every fourth gets twice the patience, every sixteenth twice that.
 */
static int64_t try_assignment(Portfolio *portfolio, const Mix *mix)
{
    g_autoptr(Assignment) assignment =
        assignment_deal(portfolio->remainder, mix, portfolio->random, portfolio->progress);
    if (assignment == NULL) {
        return portfolio->turn;
    }
    const int64_t dealing = 16 * (int64_t)assignment->queens->len + assignment->held.size / 32 + 64;
    const int64_t patience = (PATIENCE * dealing) << (g_bit_nth_lsf(++portfolio->drafts, -1) / 2);
    int64_t steps = dealing;
    for (guint waiting = G_MAXUINT; assignment->waiting->len < waiting; steps += patience) {
        waiting = assignment->waiting->len;
        StepLimit step_limit = {.left = patience, .progress = portfolio->progress};
        if (repair_assignment(assignment, portfolio->random, &step_limit)) {
            portfolio->solution = assignment_finish(assignment, portfolio->remainder->given);
            break;
        }
    }
    return steps;
}

static bool is_repairable(const Case *lane)
{
    return !lane->ruled_out && lane->mix->groups[GROUP_DIAGONAL_PAIR] == 0;
}

/* Returns the steps that it took, which on a large board are many more than it was given. */
static int64_t gamble_on_repair(Portfolio *portfolio, const Case *lane, int64_t steps)
{
    int64_t taken = 0;
    while (is_repairable(lane) && taken < steps && portfolio->solution == NULL) {
        taken += try_assignment(portfolio, lane->mix);
    }
    return taken;
}

static int64_t gamblers_turn(const Portfolio *portfolio, const Case *lane, TimeShare stake)
{
    const int64_t even = portfolio->turn / portfolio->lanes->len;
    const int64_t groups = lane->groups != NULL ? lane->groups->list->len : MOST_GROUPS;
    const int64_t odds = LONGEST_ODDS * groups / stake.even_groups;
    return even / LONGEST_ODDS * CLAMP(odds, 1, LONGEST_ODDS * stake.most);
}

/* Returns the prover's next turn, or 0 if its work is no longer needed. */
static int64_t let_gamblers_play(void *context)
{
    Portfolio *portfolio = context;
    int64_t taken = 0;
    for (guint i = 0; i < portfolio->lanes->len && !is_over(portfolio); i++) {
        Case *lane = lane_at(portfolio, i);
        taken += gamble_on_repair(portfolio, lane, gamblers_turn(portfolio, lane, REPAIR_STAKE));
        gamble_on_diving(portfolio, lane, gamblers_turn(portfolio, lane, DIVE_STAKE));
    }
    portfolio->turn = MAX(portfolio->turn + portfolio->turn / 4, taken / REPAIR_STAKE.most);
    return is_over(portfolio) ? 0 : portfolio->turn;
}

static StepLimit prover_step_limit(Portfolio *portfolio)
{
    return (StepLimit){portfolio->turn, portfolio->progress, let_gamblers_play, portfolio};
}

static bool stop_at_first(G_GNUC_UNUSED const Choice *choice, G_GNUC_UNUSED void *context)
{
    return false;
}

/* Settles a board that has too much room to list, but a few lines that cannot all be filled. */
static void prove_scarce_lines(Portfolio *portfolio, Case *lane)
{
    StepLimit step_limit = prover_step_limit(portfolio);
    g_autoptr(Groups) scarce =
        groups_list_scarce(portfolio->remainder, lane->mix, MOST_GROUPS, &step_limit);
    if (scarce != NULL && scarce->required <= MOST_LINES &&
        cover_walk(scarce, &(Walk){stop_at_first, NULL, .step_limit = &step_limit})) {
        lane->ruled_out = true;
    }
}

static void list_lane(Portfolio *portfolio, Case *lane)
{
    const Remainder *remainder = portfolio->remainder;
    const uint32_t ranks = remainder->open[LINE_RANK].count + remainder->singles->len;
    if (remainder->rule == &RULE_QUEENS && (uint64_t)ranks * ranks > MOST_GROUPS) {
        prove_scarce_lines(portfolio, lane);
    }
    if (AXES * ranks <= MOST_LINES && !is_over(portfolio)) {
        StepLimit step_limit = prover_step_limit(portfolio);
        lane->groups = groups_list(remainder, lane->mix, MOST_GROUPS, &step_limit);
    }
}

static void prove_lane(Portfolio *portfolio, Case *lane)
{
    if (lane->groups == NULL || lane->ruled_out) {
        return;
    }
    StepLimit step_limit = prover_step_limit(portfolio);
    const Walk walk = {keep_solution, portfolio, &step_limit, .random = portfolio->random};
    lane->ruled_out = cover_walk(lane->groups, &walk);
}

static GArray *lanes_create(const Remainder *remainder, GRand *random)
{
    GArray *lanes = g_array_new(FALSE, FALSE, sizeof(Case));
    g_array_set_clear_func(lanes, lane_clear);
    for (guint i = 0; i < remainder->mixes->len; i++) {
        const Case lane = {.mix = remainder_mix(remainder, i)};
        g_array_insert_vals(lanes, random_below(random, i + 1), &lane, 1);
    }
    return lanes;
}

Outcome portfolio_run(const Board *given, SolveOptions options, int64_t longest_turn,
                      const Progress *progress, Board **solution)
{
    g_autoptr(Remainder) remainder = remainder_create(given, options.rule, progress);
    if (remainder == NULL) {
        return OUTCOME_GAVE_UP;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(options.seeded ? options.seed : 0);
    g_autoptr(GArray) lanes = lanes_create(remainder, random);
    Portfolio portfolio = {
        remainder, random, progress, lanes, .turn = FIRST_TURN, .longest_turn = longest_turn};
    for (guint i = 0; i < lanes->len && !is_over(&portfolio); i++) {
        list_lane(&portfolio, lane_at(&portfolio, i));
    }
    for (guint i = 0; i < lanes->len && !is_over(&portfolio); i++) {
        prove_lane(&portfolio, lane_at(&portfolio, i));
    }
    /* What is left was too large to list. */
    for (guint i = 0; i < lanes->len; i++) {
        while (is_repairable(lane_at(&portfolio, i)) && !is_over(&portfolio)) {
            let_gamblers_play(&portfolio);
        }
    }
    *solution = portfolio.solution;
    if (portfolio.solution != NULL) {
        return OUTCOME_FOUND;
    }
    return is_impossible(&portfolio) ? OUTCOME_IMPOSSIBLE : OUTCOME_GAVE_UP;
}
