#include "classroom/worksheets/wording.h"

#include "engine/path/paths.h"
#include "engine/words.h"

const char *wording_title(const WorksheetPlan *plan)
{
    static const char *const TITLES[TASK_KINDS] = {[TASK_PATH] = "The shortest way round",
                                                   [TASK_DISTANCES] = "Label every distance",
                                                   [TASK_QUEUE] = "The order of the queue"};
    return plan->task == TASK_PLACE ? plan->rule->exercise : TITLES[plan->task];
}

static char *journey_question(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    const Word start = square_name(position->start);
    const Word goal = square_name(position->goal);
    if (position->task == TASK_DISTANCES) {
        return g_strdup_printf(
            "Write in each square the fewest moves that take the knight there from "
            "%s, which is 0. Put a dash in any square that it cannot reach.",
            start.text);
    }
    if (position->task == TASK_QUEUE) {
        return g_strdup_printf(
            "Run a breadth-first search from %s. Take a square from the front of "
            "the queue, and add its unseen neighbours to the back, in any order. "
            "Stop when you have added the flag on %s.",
            start.text, goal.text);
    }
    if (position->deal.seed != 0) {
        return g_strdup_printf(
            "Take the knight from %s to the flag on %s in %u moves. There is exactly one way.",
            start.text, goal.text, exercise->answer->len - 1);
    }
    return g_strdup_printf("Take the knight from %s to the flag on %s in as few moves as you can.",
                           start.text, goal.text);
}

static char *journey_rules(Leaper leaper)
{
    const int32_t longer = MAX(leaper.a, leaper.b);
    const char *ending = plural((uint64_t)longer);
    GString *text = g_string_new(NULL);
    if (MIN(leaper.a, leaper.b) == 0) {
        g_string_printf(text, "A move goes %d square%s up, down, left or right.", longer, ending);
    } else if (leaper.a == leaper.b) {
        g_string_printf(text, "A move goes %d square%s along a diagonal.", longer, ending);
    } else {
        g_string_printf(text,
                        "A move goes %d square%s along a rank or a file, and %d at right angles "
                        "to that.",
                        leaper.a, plural((uint64_t)leaper.a), leaper.b);
    }
    g_string_append(text, longer > 1 ? " The knight can jump over a wall, but cannot land on one."
                                     : " The knight cannot move onto a wall.");
    return g_string_free(text, FALSE);
}

static char *placement_question(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    const guint given = position->locks->len;
    const Piece *piece = position->board.piece;
    const char *remark = "There is exactly one way.";
    if (rule_seeks_optimum(position->rule) && position->deal.seed == 0) {
        remark = position->rule->aim == AIM_MOST ? "No more can fit." : "No fewer will do.";
    }
    const Word added = pieces_name(exercise->answer->len - given, piece);
    if (given == 0) {
        return g_strdup_printf("Place %s so that %s. %s", added.text, position->rule->condition,
                               remark);
    }
    g_autofree char *givens = squares_names(position->board.pieces);
    return g_strdup_printf("Add %s, to make %u, so that %s. %s\nThe given %s%s must stay: %s.",
                           added.text, exercise->answer->len, position->rule->condition, remark,
                           piece->noun, plural(given), givens);
}

static char *placement_rules(const Position *position)
{
    const Piece *piece = position->board.piece;
    const bool covers = position->rule->covers;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "A %s moves %s, and attacks every square that it could move to.",
                    piece->noun, piece->about);
    if (covers) {
        g_string_append_printf(text, " A square is covered if a %s stands on it or attacks it.",
                               piece->noun);
    }
    if (position->board.blocked->len > 0) {
        g_string_append_printf(text,
                               " No %s may stand on a bricked square, but attacks pass over it%s.",
                               piece->noun, covers ? ", and it needs no covering" : "");
    }
    return g_string_free(text, FALSE);
}

char *wording_question(const Exercise *exercise)
{
    return exercise->position.task == TASK_PLACE ? placement_question(exercise)
                                                 : journey_question(exercise);
}

char *wording_rules(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    return position->task == TASK_PLACE ? placement_rules(position)
                                        : journey_rules(position->leaper);
}

char *wording_answer_prompt(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    switch (position->task) {
    case TASK_DISTANCES:
        return g_strdup("Write the distances on the board, and use these lines for your queue");
    case TASK_QUEUE:
        return g_strdup_printf("Your answer: the squares in the order that you take them, from %s",
                               square_name(position->start).text);
    case TASK_PATH:
        return g_strdup_printf("Your route: the name of every square in order, from %s to %s",
                               square_name(position->start).text, square_name(position->goal).text);
    default:
        return g_strdup_printf("Your answer: the squares of all %s, by name",
                               pieces_name(exercise->answer->len, position->board.piece).text);
    }
}

char *wording_handing_in(Task task, uint32_t number)
{
    if (task == TASK_DISTANCES) {
        return g_strdup_printf(
            "To hand in a text file, write \"Sheet %u\" on its first line.\nThen write a line "
            "of numbers for each rank, top rank first, with a dash for a wall or a square out of "
            "reach.",
            number);
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "To hand in a text file, write \"Sheet %u\" on its first line and the squares "
                    "on its second.",
                    number);
    if (!task_is_written(task)) {
        g_string_append_printf(text,
                               "\nTo work on screen, run queenside %02u.board, and when you are "
                               "done type :save yourname.board",
                               number);
    }
    return g_string_free(text, FALSE);
}

char *wording_answer(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    if (position->task == TASK_QUEUE) {
        return squares_names(exercise->answer);
    }
    if (position->task == TASK_PLACE) {
        g_autofree char *all = squares_names(exercise->answer);
        g_autofree char *given = squares_names(position->board.pieces);
        return *given == '\0' ? g_steal_pointer(&all) : g_strconcat(all, "\nGiven: ", given, NULL);
    }
    const Journey journey = position_journey(position);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    if (position->task == TASK_DISTANCES) {
        return g_strdup_printf("From %s, the farthest square takes %d moves",
                               square_name(journey.start).text,
                               distances_at(distances, journey.goal));
    }
    g_autoptr(Paths) paths = paths_create(&journey, distances, NULL);
    g_autofree char *names = squares_names(exercise->answer);
    return g_strdup_printf("%u moves: %s\n%s shortest path%s in all", exercise->answer->len - 1,
                           names, paths_count_text(paths), plural(paths_count_capped(paths)));
}

char *wording_key_foot(const WorksheetPlan *plan)
{
    GString *text = g_string_new(NULL);
    if (plan->task == TASK_QUEUE) {
        g_string_append(text, "Other orders are right too, as a square's neighbours may be added "
                              "in any order. The boards show the distances.");
    } else if (plan->task == TASK_PATH && !plan->has_level) {
        g_string_append(text, "Any legal route as short is right.");
    } else if (plan->task == TASK_PLACE && !plan->has_level && rule_seeks_optimum(plan->rule)) {
        g_string_printf(text,
                        "Any valid board with as many %ss, the given ones among them, is right.",
                        plan->piece->noun);
    } else {
        g_string_append(text, "Each answer is the only one.");
    }
    g_string_append_printf(text, "\nqueenside worksheet %s --task %s --count %u --seed %u",
                           size_argument(plan->size).text, task_name(plan->task, plan->rule),
                           plan->count, plan->seed);
    if (plan->has_level) {
        g_string_append_printf(text, " --level %s", LEVEL_NAMES[plan->level]);
    }
    if (plan->task != TASK_PLACE) {
        g_string_append_printf(text, " --knight %d,%d", plan->leaper.a, plan->leaper.b);
    } else if (!piece_is_default(plan->piece)) {
        g_string_append_printf(text, " --piece %s", plan->piece->name);
    }
    return g_string_free(text, FALSE);
}
