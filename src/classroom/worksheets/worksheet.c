#include "classroom/worksheets/worksheet.h"

#include "engine/error.h"
#include "engine/words.h"
#include "exercise.h"

/* At first no two sheets share an answer. Whenever PATIENCE attempts in a row bring nothing new,
 * the standard drops a level: answers may repeat, and then exercises get easier. */
enum { PATIENCE = 400, LOWEST_LEVEL = 8, SMALLEST_SIZE = 3 };

typedef struct {
    WorksheetPlan plan;
    GRand *random;
    GPtrArray *solutions;
    GHashTable *answers;
    GHashTable *questions;
    uint32_t level;
} Maker;

static void finish_exercise(void *exercise)
{
    position_finish(&((Exercise *)exercise)->position);
    g_clear_pointer(&((Exercise *)exercise)->answer, g_array_unref);
}

static bool is_new_question(const Maker *maker, const Position *position)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %s ", square_name(position->start).text,
                    square_name(position->goal).text);
    squares_append_names(key, position->task == TASK_PATH ? position->walls : position->locks);
    return g_hash_table_add(maker->questions, g_string_free(key, FALSE));
}

static const Rule *rule_of(const WorksheetPlan *plan)
{
    return plan->task == TASK_ONE_THREAT ? &RULE_ONE_THREAT : &RULE_QUEENS;
}

static bool draw_exercise(const Maker *maker, Exercise *exercise)
{
    const WorksheetPlan *plan = &maker->plan;
    const uint32_t ease = MAX(maker->level, 1) - 1;
    Position *position = &exercise->position;
    position_init(position);
    position_resize(position, plan->size);
    position->task = plan->task;
    position->rule = rule_of(plan);
    position->leaper = plan->leaper;
    if (plan->task == TASK_PATH) {
        puzzle_draw_journey(exercise, ease, maker->random);
    } else {
        exercise->answer = puzzle_draw_solution(position, maker->solutions, maker->random);
    }
    if (exercise->answer == NULL ||
        (maker->level == 0 && !g_hash_table_add(maker->answers, squares_names(exercise->answer)))) {
        return false;
    }
    if (plan->task != TASK_PATH) {
        puzzle_give_queens(exercise, ease, maker->random);
    }
    return is_new_question(maker, position);
}

static void fill(Worksheet *worksheet, Progress *progress)
{
    const WorksheetPlan plan = worksheet->plan;
    g_autoptr(GRand) random = g_rand_new_with_seed(plan.seed);
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) questions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) solutions =
        puzzle_list_solutions(assume_square(plan.size), rule_of(&plan));
    Maker maker = {plan, random, solutions, answers, questions, 0};
    progress_expect(progress, plan.count);
    for (uint32_t misses = 0;
         worksheet->exercises->len < plan.count && maker.level <= LOWEST_LEVEL;) {
        Exercise exercise = {0};
        if (draw_exercise(&maker, &exercise)) {
            g_array_append_val(worksheet->exercises, exercise);
            progress_add(progress, 1);
            misses = 0;
        } else {
            finish_exercise(&exercise);
            maker.level += ++misses % PATIENCE == 0;
        }
    }
}

static bool check_count(const Worksheet *worksheet, GError **error)
{
    const WorksheetPlan *plan = &worksheet->plan;
    const guint found = worksheet->exercises->len;
    if (found == plan->count) {
        return true;
    }
    if (found > 0) {
        return error_set(error,
                         "found only %u different exercises on %d×%d, not %u: ask for fewer, or "
                         "for a larger board",
                         found, assume_square(plan->size), assume_square(plan->size), plan->count);
    }
    if (plan->task == TASK_PATH) {
        return error_set(error,
                         "found no way round a wall for KnightL(%d,%d) on %d×%d: choose a larger "
                         "board or a shorter move",
                         plan->leaper.a, plan->leaper.b, assume_square(plan->size),
                         assume_square(plan->size));
    }
    return error_set(error, "%d queens do not fit on %d×%d: choose N from 4",
                     assume_square(plan->size), assume_square(plan->size),
                     assume_square(plan->size));
}

Worksheet *worksheet_create(WorksheetPlan plan, Progress *progress, GError **error)
{
    g_assert(plan.task != TASK_NONE && assume_square(plan.size) <= WORKSHEET_MOST_SIZE);
    if (assume_square(plan.size) < SMALLEST_SIZE) {
        error_set(error, "a %d×%d board is too small for an exercise", assume_square(plan.size),
                  assume_square(plan.size));
        return NULL;
    }
    g_autoptr(Worksheet) worksheet = g_new(Worksheet, 1);
    *worksheet = (Worksheet){plan, g_array_new(FALSE, FALSE, sizeof(Exercise))};
    g_array_set_clear_func(worksheet->exercises, finish_exercise);
    fill(worksheet, progress);
    return check_count(worksheet, error) ? g_steal_pointer(&worksheet) : NULL;
}

void worksheet_destroy(Worksheet *worksheet)
{
    g_array_unref(worksheet->exercises);
    g_free(worksheet);
}
