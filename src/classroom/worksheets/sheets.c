#include "classroom/worksheets/sheets.h"

#include "classroom/worksheets/wording.h"
#include "explorer/saved.h"

enum {
    KEY_COLUMNS = 2,
    KEY_ROWS = 3,
    LARGEST_SMALL_BOARD = 10,
    SQUARES_PER_LINE = 12,
    WRITTEN_TASK_LINES = 4
};

/* In points. */
static const double GAP = 14;
static const double WRITING_LINE = 28;
static const double LARGEST_SQUARE = 56;

static const char *title_of(const Worksheet *worksheet, SheetStyle style)
{
    return style.title != NULL ? style.title : wording_title(&worksheet->plan);
}

/* An explorer that shows the exercise, or with `solved` its answer. */
static Explorer *create_explorer(const Exercise *exercise, bool solved)
{
    Explorer *explorer = explorer_create(TARGET_FIGURE);
    Position *position = &explorer->position;
    position_assign(position, &exercise->position);
    if (position->task != TASK_PLACE) {
        explorer->settings.view = VIEW_KNIGHT;
        explorer->settings.mode = task_is_written(position->task) ? MODE_NORMAL : MODE_HAND;
    }
    explorer->settings.overlays[OVERLAY_DISTANCES] = solved && task_is_written(position->task);
    explorer->settings.overlays[OVERLAY_RINGS] = !solved;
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
    g_autoptr(Explorer) explorer = create_explorer(worksheet_exercise(worksheet, index), false);
    g_snprintf(explorer->position.title, TITLE_BYTES, "Sheet %u", index + 1);
    return saved_write(explorer);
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
    /* A flag would take the place of a square's distance, so it is hidden under the knight. */
    Exercise shown = *exercise;
    if (shown.position.task == TASK_DISTANCES) {
        shown.position.goal = shown.position.start;
    }
    g_autoptr(Explorer) explorer = create_explorer(&shown, solved);
    g_autoptr(Scene) scene = scene_create(explorer, false);
    box.height = MIN(box.height, LARGEST_SQUARE * (scene->size.height + 1));
    return booklet_board(booklet, box, scene, !solved);
}

static void print_sheet(Booklet *booklet, const char *title, const Exercise *exercise,
                        uint32_t number)
{
    g_autofree char *label = g_strdup_printf("Sheet %u", number);
    g_autofree char *question = wording_question(exercise);
    g_autofree char *rules = wording_rules(exercise);
    g_autofree char *request = wording_answer_prompt(exercise);
    g_autofree char *foot = wording_handing_in(exercise->position.task, number);
    Box page = booklet_add_page(booklet);
    write_heading(booklet, &page, title, label);
    ask_for_name(booklet, &page);
    use_top(&page, booklet_text(booklet, page, TEXT_STYLE_BODY, ALIGN_LEFT, question) - GAP / 2);
    use_top(&page, booklet_text(booklet, page, TEXT_STYLE_BODY, ALIGN_LEFT, rules));
    write_foot(booklet, &page, TEXT_STYLE_SMALL, foot);

    const uint32_t lines = task_is_written(exercise->position.task)
                               ? WRITTEN_TASK_LINES
                               : 2 + exercise->answer->len / (2 * SQUARES_PER_LINE);
    Box board = page;
    board.height -= booklet_text_height(page.width, TEXT_STYLE_HEADING, request) +
                    lines * WRITING_LINE + 2 * GAP;
    use_top(&page, draw_board(booklet, board, exercise, false) + GAP / 2);
    page.y += booklet_text(booklet, page, TEXT_STYLE_HEADING, ALIGN_LEFT, request);
    booklet_lines(booklet, (Box){page.x, page.y, page.width, lines * WRITING_LINE}, lines);
}

GBytes *sheets_print(const Worksheet *worksheet, SheetStyle style, GError **error)
{
    const char *title = title_of(worksheet, style);
    g_autoptr(Booklet) booklet = booklet_create(style.paper, title, error);
    if (booklet == NULL) {
        return NULL;
    }
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        print_sheet(booklet, title, worksheet_exercise(worksheet, i), i + 1);
    }
    return booklet_finish(booklet, error);
}

static void print_answer(Booklet *booklet, Box cell, const Exercise *exercise, uint32_t number)
{
    g_autofree char *label = g_strdup_printf("Sheet %u", number);
    g_autofree char *answer = wording_answer(exercise);
    use_top(&cell, booklet_text(booklet, cell, TEXT_STYLE_HEADING, ALIGN_CENTRE, label) - GAP);
    Box board = cell;
    board.height -= MAX(booklet_text_height(cell.width, TEXT_STYLE_BODY, answer), 2 * GAP);
    use_top(&cell, draw_board(booklet, board, exercise, true) - GAP);
    booklet_text(booklet, cell, TEXT_STYLE_BODY, ALIGN_CENTRE, answer);
}

GBytes *sheets_print_key(const Worksheet *worksheet, SheetStyle style, GError **error)
{
    const char *title = title_of(worksheet, style);
    g_autoptr(Booklet) booklet = booklet_create(style.paper, title, error);
    if (booklet == NULL) {
        return NULL;
    }
    g_autofree char *foot = wording_key_foot(&worksheet->plan);
    const bool small = size_longer_side(worksheet->plan.size) <= LARGEST_SMALL_BOARD;
    const uint32_t rows = small ? KEY_ROWS : KEY_ROWS - 1;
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
