#include "race.h"

#include "chance.h"
#include "cover.h"
#include "repair.h"

enum { FIRST_TURN = 1 << 14, MOST_GROUPS = 1 << 20, PATIENCE = 6 };

/* One way to spend the line budget that has not been ruled out. */
typedef struct {
    const Mix *mix;
    Cover *cover; /* NULL until a turn is long enough to list its groups */
} Lane;

typedef struct {
    const Remainder *remainder;
    GRand *random;
    const Progress *progress;
    int64_t turn;
    uint32_t drafts; /* how many have been dealt */
    Board *solution;
} Race;

static void lane_clear(void *lane)
{
    cover_destroy(((Lane *)lane)->cover);
}

static bool keep_solution(const Board *solution, void *context)
{
    Race *race = context;
    race->solution = board_copy(solution);
    return false;
}

/* True if it has ruled the lane out. */
static bool search_completely(Race *race, Lane *lane)
{
    Effort effort = {race->turn, race->progress};
    if (lane->cover == NULL) {
        lane->cover = cover_create(race->remainder, lane->mix, MOST_GROUPS, &effort);
    }
    if (lane->cover == NULL) {
        return false;
    }
    const Walk walk = {keep_solution, race, &effort, .random = race->random};
    return cover_walk(lane->cover, &walk);
}

/* Repairs one draft for as long as it keeps improving, and returns the steps that it took. Most
 * drafts are given up soon, every fourth gets twice the patience, every sixteenth twice that. */
static int64_t try_draft(Race *race, const Mix *mix)
{
    g_autoptr(Draft) draft = draft_deal(race->remainder, mix, race->random, race->progress);
    if (draft == NULL) {
        return race->turn;
    }
    race->drafts++;
    const int64_t dealing = 16 * (int64_t)draft->queens->len + draft->held.size / 32;
    const int64_t patience = (dealing * PATIENCE + 256) << (g_bit_nth_lsf(race->drafts, -1) / 2);
    int64_t steps = dealing;
    for (guint waiting = G_MAXUINT; draft->waiting->len < waiting; steps += patience) {
        waiting = draft->waiting->len;
        if (repair_draft(draft, race->random, &(Effort){patience, race->progress})) {
            race->solution = draft_finish(draft, race->remainder->given);
            break;
        }
    }
    return steps;
}

static void search_by_repair(Race *race, const Lane *lane)
{
    int64_t left = lane->mix->groups[GROUP_DIAGONAL_PAIR] == 0 ? race->turn : 0;
    while (left > 0 && race->solution == NULL) {
        left -= try_draft(race, lane->mix);
    }
}

static void take_turns(Race *race, GArray *lanes)
{
    for (guint i = lanes->len; i > 0 && race->solution == NULL; i--) {
        Lane *lane = &g_array_index(lanes, Lane, i - 1);
        if (search_completely(race, lane)) {
            g_array_remove_index(lanes, i - 1);
        } else if (race->solution == NULL) {
            search_by_repair(race, lane);
        }
    }
}

Outcome race_run(const Board *given, SolveOptions options, int64_t longest_turn,
                 const Progress *progress, Board **solution)
{
    g_autoptr(Remainder) remainder = remainder_create(given, options.rule, progress);
    if (remainder == NULL) {
        return OUTCOME_GAVE_UP;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(options.seeded ? options.seed : 0);
    g_autoptr(GArray) lanes = g_array_new(FALSE, FALSE, sizeof(Lane));
    g_array_set_clear_func(lanes, lane_clear);
    for (guint i = 0; i < remainder->mixes->len; i++) {
        const Lane lane = {.mix = remainder_mix(remainder, i)};
        g_array_append_val(lanes, lane);
    }
    chance_shuffle(random, lanes->data, lanes->len, sizeof(Lane), NULL);

    Race race = {remainder, random, progress, .turn = FIRST_TURN};
    for (; lanes->len > 0 && race.solution == NULL; race.turn *= 2) {
        if (race.turn > longest_turn || progress_cancelled(progress)) {
            return OUTCOME_GAVE_UP;
        }
        take_turns(&race, lanes);
    }
    *solution = race.solution;
    return race.solution != NULL ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
}
