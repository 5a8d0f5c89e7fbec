#include "classroom/worksheets/worksheet.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/solve/optimum.h"
#include "engine/words.h"
#include "exercise.h"

/* At first no two sheets share an answer. Each time that so many attempts in a row bring nothing
 * new, the demands are relaxed: first answers may repeat, and then exercises without a level get
 * easier. */
enum { MISSES_BEFORE_RELAXING = 400, MOST_RELAXATIONS = 8, SMALLEST_SIZE = 3 };

/* Dealing a puzzle makes many attempts of its own, so a few failures in a row are enough to stop.
 */
enum { MOST_FAILED_DEALS = 8 };

typedef struct {
    WorksheetPlan plan;
    GRand *random;
    const Rule *rule;      /* the plan's, with its target settled */
    GPtrArray *solutions;  /* all of them, or NULL if they may be too many */
    GHashTable *answers;   /* those used so far, as text */
    GHashTable *questions; /* likewise */
    uint32_t relaxations;
    uint32_t failed_deals; /* in a row */
    GError *deal_error;    /* of the last of those */
} Generator;

static void finish_exercise(void *exercise)
{
    position_finish(&((Exercise *)exercise)->position);
    g_clear_pointer(&((Exercise *)exercise)->answer, g_array_unref);
}

static bool is_new_question(const Generator *generator, const Position *position)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %s ", square_name(position->start).text,
                    square_name(position->goal).text);
    squares_append_names(key, position->task == TASK_PLACE ? position->locks : position->walls);
    squares_append_names(g_string_append_c(key, '#'), position->board.blocked);
    return g_hash_table_add(generator->questions, g_string_free(key, FALSE));
}

/* Fills in a random exercise, and returns whether it is usable and new. */
static bool try_exercise(Generator *generator, Exercise *exercise)
{
    const WorksheetPlan *plan = &generator->plan;
    const uint32_t ease = MAX(generator->relaxations, 1) - 1;
    Position *position = &exercise->position;
    position_init(position);
    position_resize(position, plan->size);
    position->task = plan->task;
    position->leaper = plan->leaper;
    if (plan->task == TASK_PLACE) {
        position->board.piece = plan->piece;
        position->rule = position->task_rule = plan->rule;
    }
    if (plan->has_level) {
        g_clear_error(&generator->deal_error);
        const bool dealt =
            exercise_deal(exercise, plan->level, generator->random, &generator->deal_error);
        generator->failed_deals = dealt ? 0 : generator->failed_deals + 1;
    } else if (task_is_written(plan->task)) {
        exercise_choose_search(exercise, generator->random);
    } else if (plan->task == TASK_PATH) {
        exercise_choose_journey(exercise, ease, generator->random);
    } else {
        exercise->answer = exercise_choose_solution(&position->board, generator->rule,
                                                    generator->solutions, generator->random);
    }
    if (exercise->answer == NULL || exercise->answer->len < 2 ||
        (generator->relaxations == 0 &&
         !g_hash_table_add(generator->answers, squares_names(exercise->answer)))) {
        return false;
    }
    if (plan->task == TASK_PLACE && !plan->has_level) {
        exercise_choose_givens(exercise, ease, generator->random);
    }
    return is_new_question(generator, position);
}

/* Adds as many of the wanted exercises as it can find. It fails only if not one puzzle of the
 * plan's level can be dealt. */
static bool fill(Worksheet *worksheet, Progress *progress, GError **error)
{
    const WorksheetPlan plan = worksheet->plan;
    g_autoptr(GRand) random = g_rand_new_with_seed(plan.seed);
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) questions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Generator generator = {
        .plan = plan, .random = random, .answers = answers, .questions = questions};
    g_autoptr(GPtrArray) solutions = NULL;
    if (plan.task == TASK_PLACE && !plan.has_level) {
        g_autoptr(Board) empty =
            board_create_like(&(Board){.size = plan.size, .piece = plan.piece});
        generator.rule = rule_with_target(empty, plan.rule, 1, NULL);
        if (generator.rule == NULL) {
            return true;
        }
        generator.solutions = solutions = exercise_list_solutions(empty, plan.rule);
    }
    progress_expect(progress, plan.count);
    for (uint32_t misses = 0; worksheet->exercises->len < plan.count &&
                              generator.relaxations <= MOST_RELAXATIONS &&
                              generator.failed_deals < MOST_FAILED_DEALS;) {
        Exercise exercise = {0};
        if (try_exercise(&generator, &exercise)) {
            g_array_append_val(worksheet->exercises, exercise);
            progress_add(progress, 1);
            misses = 0;
        } else {
            finish_exercise(&exercise);
            generator.relaxations += ++misses % MISSES_BEFORE_RELAXING == 0;
        }
    }
    g_autoptr(GError) failure = generator.deal_error;
    return worksheet->exercises->len > 0 || failure == NULL ||
           error_set(error, "%s", failure->message);
}

/* Fails, with the likely reason, if there are fewer exercises than were wanted. */
static bool check_count(const Worksheet *worksheet, GError **error)
{
    const WorksheetPlan *plan = &worksheet->plan;
    const guint found = worksheet->exercises->len;
    if (found == plan->count) {
        return true;
    }
    const Word size = size_name(plan->size);
    if (found > 0) {
        return error_set(error,
                         "found only %u different exercises on %s, not %u: ask for fewer, or "
                         "for a larger board",
                         found, size.text, plan->count);
    }
    if (task_is_written(plan->task)) {
        return error_set(
            error,
            "KnightL(%d,%d) reaches too little of %s: choose a larger board or a shorter move",
            plan->leaper.a, plan->leaper.b, size.text);
    }
    if (plan->task == TASK_PATH) {
        return error_set(error,
                         "found no way round a wall for KnightL(%d,%d) on %s: choose a larger "
                         "board or a shorter move",
                         plan->leaper.a, plan->leaper.b, size.text);
    }
    if (rule_seeks_optimum(plan->rule)) {
        return error_set(error, "found no exercise on %s: choose a larger board", size.text);
    }
    return error_set(error, "%d queens do not fit on %s: choose N from 4",
                     size_shorter_side(plan->size), size.text);
}

static bool check_plan(const WorksheetPlan *plan, GError **error)
{
    if (size_shorter_side(plan->size) < SMALLEST_SIZE) {
        return error_set(error, "a %s board is too small for an exercise",
                         size_name(plan->size).text);
    }
    if (plan->task != TASK_PLACE) {
        return true;
    }
    const Board board = {.size = plan->size, .piece = plan->piece};
    return rule_check_board(plan->rule, &board, error) &&
           (size_area(plan->size) <= LIMIT_EXERCISE_AREA ||
            rule_known_target(plan->rule, &board).certainty == CERTAINTY_FULL ||
            error_set(error,
                      "this optimum must be sought, so the board may have %d squares at most",
                      LIMIT_EXERCISE_AREA));
}

Worksheet *worksheet_create(WorksheetPlan plan, Progress *progress, GError **error)
{
    g_assert(plan.task != TASK_NONE && size_longer_side(plan.size) <= WORKSHEET_MOST_SIZE);
    if (!check_plan(&plan, error)) {
        return NULL;
    }
    g_autoptr(Worksheet) worksheet = g_new(Worksheet, 1);
    *worksheet = (Worksheet){plan, g_array_new(FALSE, FALSE, sizeof(Exercise))};
    g_array_set_clear_func(worksheet->exercises, finish_exercise);
    const bool made = fill(worksheet, progress, error) && check_count(worksheet, error);
    return made ? g_steal_pointer(&worksheet) : NULL;
}

void worksheet_destroy(Worksheet *worksheet)
{
    g_array_unref(worksheet->exercises);
    g_free(worksheet);
}
