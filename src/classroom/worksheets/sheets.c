#include "classroom/worksheets/sheets.h"

#include "explorer/saved.h"

#include <string.h>

enum {
    KEY_COLUMNS = 2,
    KEY_ROWS = 3,
    LARGEST_SMALL_BOARD = 16,
    SQUARES_A_LINE = 12,
    WRITTEN_TASK_LINES = 4
};

/* In points. */
static const double GAP = 14;
static const double WRITING_LINE = 28;
static const double LARGEST_SQUARE = 56;

static const char *title_of(const Worksheet *worksheet, Layout layout)
{
    const WorksheetPlan *plan = &worksheet->plan;
    if (layout.title != NULL) {
        return layout.title;
    }
    static const char *const TITLES[TASK_KINDS] = {[TASK_PATH] = "The shortest way round",
                                                   [TASK_DISTANCES] = "Label every distance",
                                                   [TASK_QUEUE] = "The order of the queue"};
    return plan->task == TASK_PLACE ? plan->rule->exercise : TITLES[plan->task];
}

/* An explorer that shows the exercise, or with `solved` its answer. */
static Explorer *set_up(const Exercise *exercise, bool solved)
{
    Explorer *explorer = explorer_create(TARGET_FIGURE);
    Position *position = &explorer->position;
    position_assign(position, &exercise->position);
    if (position->task != TASK_PLACE) {
        explorer->settings.view = VIEW_KNIGHT;
        explorer->settings.mode = task_is_written(position->task) ? MODE_NORMAL : MODE_HAND;
    }
    explorer->settings.overlays[OVERLAY_DISTANCES] = solved && task_is_written(position->task);
    if (solved && position->task == TASK_PATH) {
        position_replace(&position->route, g_array_remove_index(squares_copy(exercise->answer), 0));
    } else if (solved && position->task == TASK_PLACE) {
        position_replace(&position->board.pieces, squares_copy(exercise->answer));
    }
    explorer_settle(explorer, NULL);
    return explorer;
}

char *sheets_write_board(const Worksheet *worksheet, uint32_t index)
{
    g_autoptr(Explorer) explorer = set_up(worksheet_exercise(worksheet, index), false);
    g_snprintf(explorer->position.title, TITLE_BYTES, "Sheet %u", index + 1);
    return saved_write(explorer);
}

static char *pose_journey(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    const Word start = square_name(position->start);
    const Word goal = square_name(position->goal);
    GString *text = g_string_new(NULL);
    if (position->task == TASK_DISTANCES) {
        g_string_printf(text,
                        "Write in each square the fewest moves that take the knight there from %s, "
                        "which is 0. Put a dash in any square that it cannot reach.",
                        start.text);
    } else if (position->task == TASK_QUEUE) {
        g_string_printf(text,
                        "Run a breadth-first search from %s. Take a square from the front of the "
                        "queue, and add its unseen neighbours to the back, in any order. Stop when "
                        "you have added the flag on %s.",
                        start.text, goal.text);
    } else if (position->deal.seed != 0) {
        g_string_printf(
            text,
            "Take the knight from %s to the flag on %s in %u moves. There is exactly one way.",
            start.text, goal.text, exercise->answer->len - 1);
    } else {
        g_string_printf(text,
                        "Take the knight from %s to the flag on %s in as few moves as you can.",
                        start.text, goal.text);
    }
    const Leaper leaper = position->leaper;
    g_string_append_printf(
        text,
        " A move goes %d square%s along a rank or a file, and %d at right angles "
        "to that. The knight can jump over a wall, but cannot land on one.",
        leaper.a, plural((uint64_t)leaper.a), leaper.b);
    return g_string_free(text, FALSE);
}

static char *pose(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    if (position->task != TASK_PLACE) {
        return pose_journey(exercise);
    }
    const guint given = position->locks->len;
    const Piece *piece = position->board.piece;
    const char *remark = "There is exactly one way.";
    if (rule_seeks_optimum(position->rule) && position->deal.seed == 0) {
        remark = position->rule->aim == AIM_MOST ? "No more can fit." : "No fewer will do.";
    }
    const Word added = pieces_name(exercise->answer->len - given, piece);
    GString *text = g_string_new(NULL);
    if (given > 0) {
        g_string_printf(text, "Add %s, to make %u,", added.text, exercise->answer->len);
    } else {
        g_string_printf(text, "Place %s", added.text);
    }
    g_string_append_printf(text, " so that %s. %s A %s moves %s.", position->rule->condition,
                           remark, piece->noun, piece->about);
    if (position->board.blocked->len > 0) {
        g_string_append_printf(
            text, " No %s may stand on a bricked square, but attacks pass over it%s.", piece->noun,
            position->rule->covers ? ", and it needs no covering" : "");
    }
    if (given > 0) {
        g_autofree char *givens = squares_names(position->board.pieces);
        g_string_append_printf(text, "\nThe given %s%s must stay: %s.", piece->noun, plural(given),
                               givens);
    }
    return g_string_free(text, FALSE);
}

static char *ask_for_answer(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    const Squares *given = position->board.pieces;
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
        return g_strdup_printf("Your answer: the squares of all %s, by name, as in %s",
                               pieces_name(exercise->answer->len, position->board.piece).text,
                               given->len > 0 ? square_name(squares_at(given, 0)).text : "a1");
    }
}

static char *explain_handing_in(Task task, uint32_t number)
{
    if (task == TASK_DISTANCES) {
        return g_strdup_printf(
            "To hand in a text file, write \"Sheet %u\" on its first line, and then a line "
            "of numbers for each rank, top rank first, with - for a wall or a square out of reach.",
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

/* Cuts that much, and a gap, from the top of the box. */
static void use_top(Box *box, double height)
{
    box->y += height + GAP;
    box->height -= height + GAP;
}

static void write_heading(Booklet *booklet, Box *page, const char *title, const char *label)
{
    const double label_width = 110;
    const Box left = {page->x, page->y, page->width - label_width, page->height};
    booklet_text(booklet, *page, TEXT_STYLE_TITLE, ALIGN_RIGHT, label);
    use_top(page, booklet_text(booklet, left, TEXT_STYLE_TITLE, ALIGN_LEFT, title));
}

/* Writes at the foot of the box, and cuts that and a gap off it. */
static void write_foot(Booklet *booklet, Box *box, TextStyle type, const char *text)
{
    const double height = booklet_text_height(box->width, type, text);
    booklet_text(booklet, (Box){box->x, box->y + box->height - height, box->width, height}, type,
                 ALIGN_LEFT, text);
    box->height -= height + GAP;
}

static void ask_for_name(Booklet *booklet, Box *page)
{
    const double indent = 36;
    Box row = {page->x, page->y, page->width, WRITING_LINE - GAP / 2};
    booklet_lines(booklet, (Box){row.x + indent, row.y, row.width / 2, row.height}, 1);
    use_top(page, row.height);
    write_foot(booklet, &row, TEXT_STYLE_BODY, "Name");
}

static double draw_board(Booklet *booklet, Box box, const Exercise *exercise, bool solved)
{
    /* A flag would take the place of a square's distance. */
    Exercise shown = *exercise;
    if (shown.position.task == TASK_DISTANCES) {
        shown.position.goal = shown.position.start;
    }
    g_autoptr(Explorer) explorer = set_up(&shown, solved);
    g_autoptr(Scene) scene = scene_create(explorer, false);
    box.height = MIN(box.height, LARGEST_SQUARE * (scene->size.height + 1));
    return booklet_board(booklet, box, scene, !solved);
}

static void print_sheet(Booklet *booklet, const char *title, const Exercise *exercise,
                        uint32_t number)
{
    g_autofree char *label = g_strdup_printf("Sheet %u", number);
    g_autofree char *question = pose(exercise);
    g_autofree char *request = ask_for_answer(exercise);
    g_autofree char *foot = explain_handing_in(exercise->position.task, number);
    Box page = booklet_add_page(booklet);
    write_heading(booklet, &page, title, label);
    ask_for_name(booklet, &page);
    use_top(&page, booklet_text(booklet, page, TEXT_STYLE_BODY, ALIGN_LEFT, question));
    write_foot(booklet, &page, TEXT_STYLE_SMALL, foot);

    const uint32_t lines = task_is_written(exercise->position.task)
                               ? WRITTEN_TASK_LINES
                               : 2 + exercise->answer->len / (2 * SQUARES_A_LINE);
    Box board = page;
    board.height -= lines * WRITING_LINE + 3 * GAP;
    use_top(&page, draw_board(booklet, board, exercise, false) + GAP / 2);
    page.y += booklet_text(booklet, page, TEXT_STYLE_HEADING, ALIGN_LEFT, request);
    booklet_lines(booklet, (Box){page.x, page.y, page.width, lines * WRITING_LINE}, lines);
}

GBytes *sheets_print(const Worksheet *worksheet, Layout layout, GError **error)
{
    const char *title = title_of(worksheet, layout);
    g_autoptr(Booklet) booklet = booklet_create(layout.paper, title, error);
    if (booklet == NULL) {
        return NULL;
    }
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        print_sheet(booklet, title, worksheet_exercise(worksheet, i), i + 1);
    }
    return booklet_finish(booklet, error);
}

static char *describe_answer(const Exercise *exercise)
{
    const Position *position = &exercise->position;
    if (position->task == TASK_QUEUE) {
        return squares_names(exercise->answer);
    }
    if (position->task == TASK_PLACE) {
        g_autoptr(Squares) added = squares_without(exercise->answer, position->locks);
        g_autofree char *names = squares_names(added);
        return g_strconcat("Add ", names, NULL);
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

static void print_answer(Booklet *booklet, Box cell, const Exercise *exercise, uint32_t number)
{
    g_autofree char *label = g_strdup_printf("Sheet %u", number);
    g_autofree char *answer = describe_answer(exercise);
    use_top(&cell, booklet_text(booklet, cell, TEXT_STYLE_HEADING, ALIGN_CENTRE, label) - GAP);
    Box board = cell;
    board.height -= MAX(booklet_text_height(cell.width, TEXT_STYLE_BODY, answer), 2 * GAP);
    use_top(&cell, draw_board(booklet, board, exercise, true) - GAP);
    booklet_text(booklet, cell, TEXT_STYLE_BODY, ALIGN_CENTRE, answer);
}

/* Says what else is right, and how to make the same worksheet again. */
static char *key_foot(const WorksheetPlan *plan)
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

GBytes *sheets_print_key(const Worksheet *worksheet, Layout layout, GError **error)
{
    const char *title = title_of(worksheet, layout);
    g_autoptr(Booklet) booklet = booklet_create(layout.paper, title, error);
    if (booklet == NULL) {
        return NULL;
    }
    g_autofree char *foot = key_foot(&worksheet->plan);
    const uint32_t rows = KEY_ROWS - (size_longer_side(worksheet->plan.size) > LARGEST_SMALL_BOARD);
    Box page = {0};
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        const uint32_t column = i % KEY_COLUMNS;
        const uint32_t row = i / KEY_COLUMNS % rows;
        if (column == 0 && row == 0) {
            page = booklet_add_page(booklet);
            write_heading(booklet, &page, title, "Key");
            write_foot(booklet, &page, TEXT_STYLE_SMALL, foot);
        }
        const double width = (page.width + GAP) / KEY_COLUMNS;
        const double height = (page.height + GAP) / rows;
        const Box cell = {page.x + column * width, page.y + row * height, width - GAP,
                          height - GAP};
        print_answer(booklet, cell, worksheet_exercise(worksheet, i), i + 1);
    }
    return booklet_finish(booklet, error);
}
