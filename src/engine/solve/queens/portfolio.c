/* No one search suits every board, so three take turns. The complete search never starts again.
 * Whenever it has had its turn, two heuristics have theirs: the repair search, which is best where
 * there is room, and the dive, which is best where there is little. */
#include "portfolio.h"

#include "dive.h"
#include "engine/random.h"
#include "exact_cover.h"
#include "repair.h"

/* Past either of these, which bound its memory and its depth, the complete search leaves a case
 * alone. */
enum { MOST_GROUPS = 1 << 20, MOST_LINES = 1 << 14 };

/* In steps. */
enum { FIRST_TURN = 1 << 14, STEPS_AFTER_A_DIVE = 1 << 20 };

/* The least that an assignment is repaired for, in multiples of the cost of dealing it. */
enum { PATIENCE = 6 };

/* The more groups there are, the less likely the complete search is to finish, and the more steps a
 * heuristic gets for each of the complete search's. */
typedef struct {
    int64_t even_groups; /* with this many, they get the same */
    int64_t most;
} TimeShare;

static const TimeShare REPAIR_SHARE = {.even_groups = 1 << 15, .most = 2};
static const TimeShare DIVE_SHARE = {.even_groups = 1 << 9, .most = 8};

/* The complete search's steps for each of a heuristic's, at most. */
enum { MOST_RATIO = 16 };

/* One way to spend the line budget. The board is impossible once every case is ruled out. */
typedef struct {
    const Mix *mix;
    bool ruled_out;
    Groups *groups;   /* NULL until the complete search has listed them */
    Dive *dive;       /* NULL until the first */
    StepLimit diving; /* what a dive overspends comes out of its next turn */
} Case;

typedef struct {
    const Remainder *remainder;
    GRand *random;
    const Progress *progress;
    GArray *cases;
    int64_t turn;
    int64_t longest_turn;
    uint32_t assignments; /* how many have been dealt */
    Board *solution;
} Portfolio;

static Case *case_at(const Portfolio *portfolio, guint index)
{
    return &g_array_index(portfolio->cases, Case, index);
}

static void case_clear(void *data)
{
    Case *part = data;
    dive_destroy(part->dive);
    groups_destroy(part->groups);
}

static bool is_impossible(const Portfolio *portfolio)
{
    for (guint i = 0; i < portfolio->cases->len; i++) {
        if (!case_at(portfolio, i)->ruled_out) {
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

static void run_dives(Portfolio *portfolio, Case *part, int64_t steps)
{
    if (part->groups == NULL || part->ruled_out || portfolio->solution != NULL) {
        return;
    }
    if (part->dive == NULL) {
        part->dive = dive_create(part->groups, portfolio->random);
    }
    part->diving = (StepLimit){.left = part->diving.left + steps, .progress = portfolio->progress};
    const int64_t allowed = STEPS_AFTER_A_DIVE + 8 * (int64_t)part->groups->list->len;
    const bool *barred;
    while (portfolio->solution == NULL &&
           (barred = dive_descend(part->dive, &part->diving)) != NULL) {
        StepLimit ending = {.left = allowed, .progress = portfolio->progress};
        exact_cover_walk(part->groups,
                         &(Walk){keep_solution, portfolio, &ending, .barred = barred});
        part->diving.left -= allowed - ending.left;
    }
}

/* Repairs one assignment for as long as it keeps improving, and returns the steps that it took.
 * Most are given up soon, but every fourth gets twice the patience, and every sixteenth twice that.
 */
static int64_t try_assignment(Portfolio *portfolio, const Mix *mix)
{
    g_autoptr(Assignment) assignment =
        assignment_deal(portfolio->remainder, mix, portfolio->random, portfolio->progress);
    if (assignment == NULL) {
        return portfolio->turn;
    }
    /* Roughly the steps that dealing took. */
    const int64_t dealing = 16 * (int64_t)assignment->queens->len + assignment->held.size / 32 + 64;
    const int64_t patience = (PATIENCE * dealing)
                             << (g_bit_nth_lsf(++portfolio->assignments, -1) / 2);
    int64_t steps = dealing;
    for (guint clashing = G_MAXUINT; assignment->clashing->len < clashing; steps += patience) {
        clashing = assignment->clashing->len;
        StepLimit step_limit = {.left = patience, .progress = portfolio->progress};
        if (repair_assignment(assignment, portfolio->random, &step_limit)) {
            portfolio->solution = assignment_finish(assignment, portfolio->remainder->given);
            break;
        }
    }
    return steps;
}

static bool is_repairable(const Case *part)
{
    return !part->ruled_out && part->mix->groups[GROUP_DIAGONAL_PAIR] == 0;
}

/* Returns the steps that it took, which on a large board are many more than it was given. */
static int64_t run_repairs(Portfolio *portfolio, const Case *part, int64_t steps)
{
    int64_t taken = 0;
    while (is_repairable(part) && taken < steps && portfolio->solution == NULL) {
        taken += try_assignment(portfolio, part->mix);
    }
    return taken;
}

static int64_t heuristic_turn(const Portfolio *portfolio, const Case *part, TimeShare share)
{
    const int64_t even = portfolio->turn / portfolio->cases->len;
    const int64_t groups = part->groups != NULL ? part->groups->list->len : MOST_GROUPS;
    const int64_t ratio = MOST_RATIO * groups / share.even_groups;
    return even / MOST_RATIO * CLAMP(ratio, 1, MOST_RATIO * share.most);
}

/* Returns the complete search's next turn, or 0 if its work is no longer needed. */
static int64_t let_heuristics_run(void *context)
{
    Portfolio *portfolio = context;
    int64_t taken = 0;
    for (guint i = 0; i < portfolio->cases->len && !is_over(portfolio); i++) {
        Case *part = case_at(portfolio, i);
        taken += run_repairs(portfolio, part, heuristic_turn(portfolio, part, REPAIR_SHARE));
        run_dives(portfolio, part, heuristic_turn(portfolio, part, DIVE_SHARE));
    }
    /* Turns grow by a quarter, or at once to match what one repair takes on a large board. */
    portfolio->turn = MAX(portfolio->turn + portfolio->turn / 4, taken / REPAIR_SHARE.most);
    return is_over(portfolio) ? 0 : portfolio->turn;
}

static StepLimit complete_step_limit(Portfolio *portfolio)
{
    return (StepLimit){portfolio->turn, portfolio->progress, let_heuristics_run, portfolio};
}

static bool stop_at_first(G_GNUC_UNUSED const Choice *choice, G_GNUC_UNUSED void *context)
{
    return false;
}

/* Even where the groups are too many to list, the few lines with the fewest free squares may be
 * impossible to fill, which rules the case out. */
static void prove_scarce_lines(Portfolio *portfolio, Case *part)
{
    StepLimit step_limit = complete_step_limit(portfolio);
    g_autoptr(Groups) scarce =
        groups_list_scarce(portfolio->remainder, part->mix, MOST_GROUPS, &step_limit);
    if (scarce != NULL && scarce->required <= MOST_LINES &&
        exact_cover_walk(scarce, &(Walk){stop_at_first, NULL, .step_limit = &step_limit})) {
        part->ruled_out = true;
    }
}

static void list_case(Portfolio *portfolio, Case *part)
{
    const Remainder *remainder = portfolio->remainder;
    const uint32_t ranks = remainder->open[LINE_RANK].count + remainder->singles->len;
    if (remainder->rule->threats_allowed == 0 && (uint64_t)ranks * ranks > MOST_GROUPS) {
        prove_scarce_lines(portfolio, part);
    }
    if (AXES * ranks <= MOST_LINES && !is_over(portfolio)) {
        StepLimit step_limit = complete_step_limit(portfolio);
        part->groups = groups_list(remainder, part->mix, MOST_GROUPS, &step_limit);
    }
}

static void prove_case(Portfolio *portfolio, Case *part)
{
    if (part->groups == NULL || part->ruled_out) {
        return;
    }
    StepLimit step_limit = complete_step_limit(portfolio);
    const Walk walk = {keep_solution, portfolio, &step_limit, .random = portfolio->random};
    part->ruled_out = exact_cover_walk(part->groups, &walk);
}

static GArray *cases_create(const Remainder *remainder, GRand *random)
{
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(Case));
    g_array_set_clear_func(cases, case_clear);
    for (guint i = 0; i < remainder->mixes->len; i++) {
        const Case part = {.mix = remainder_mix(remainder, i)};
        g_array_insert_vals(cases, random_below(random, i + 1), &part, 1);
    }
    return cases;
}

Outcome portfolio_run(const Board *given, SolveOptions options, int64_t longest_turn,
                      const Progress *progress, Board **solution)
{
    g_autoptr(Remainder) remainder = remainder_create(given, options.rule, progress);
    if (remainder == NULL) {
        return OUTCOME_GAVE_UP;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(options.seeded ? options.seed : 0);
    g_autoptr(GArray) cases = cases_create(remainder, random);
    Portfolio portfolio = {
        remainder, random, progress, cases, .turn = FIRST_TURN, .longest_turn = longest_turn};
    for (guint i = 0; i < cases->len && !is_over(&portfolio); i++) {
        list_case(&portfolio, case_at(&portfolio, i));
    }
    for (guint i = 0; i < cases->len && !is_over(&portfolio); i++) {
        prove_case(&portfolio, case_at(&portfolio, i));
    }
    /* What is left was too large to list. */
    for (guint i = 0; i < cases->len; i++) {
        while (is_repairable(case_at(&portfolio, i)) && !is_over(&portfolio)) {
            let_heuristics_run(&portfolio);
        }
    }
    *solution = portfolio.solution;
    if (portfolio.solution != NULL) {
        return OUTCOME_FOUND;
    }
    return is_impossible(&portfolio) ? OUTCOME_IMPOSSIBLE : OUTCOME_GAVE_UP;
}
