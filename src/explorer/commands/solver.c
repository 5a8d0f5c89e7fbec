/* Commands that call on the solvers, and page through what they find. */
#include "commands.h"

#include "../solver_job.h"
#include "../tour_job.h"
#include "engine/limits.h"
#include "engine/solve/product.h"
#include "explorer/view.h"

static bool start_solver(const Call *call, SolverJobKind kind)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    if (kind != SOLVER_JOB_HOP) {
        settings->view = VIEW_QUEENS;
        settings->searches[VIEW_QUEENS] = SEARCH_NONE;
    }
    solver_job_start(explorer, kind, &explorer->position, 0);
    return true;
}

static bool is_touring(const Explorer *explorer)
{
    return explorer_view(explorer)->moves_knight && explorer->position.task == TASK_TOUR;
}

static bool solve(const Call *call, GError **error)
{
    if (is_touring(call->explorer)) {
        return tour_job_start(call->explorer, false, error);
    }
    return explorer_view(call->explorer)->moves_knight ? call_then(call, error, "step end")
                                                       : start_solver(call, SOLVER_JOB_SOLVE);
}

static bool hint(const Call *call, GError **error)
{
    Settings *settings = &call->explorer->settings;
    if (is_touring(call->explorer)) {
        return tour_job_start(call->explorer, true, error);
    }
    if (explorer_shows_tour(call->explorer)) {
        return call_then(call, error, "task tour; hint");
    }
    if (VIEW_TYPES[settings->view]->moves_knight) {
        settings->mode = MODE_HAND;
    }
    return start_solver(call, VIEW_TYPES[settings->view]->moves_knight ? SOLVER_JOB_HOP
                                                                       : SOLVER_JOB_HINT);
}

static bool browse(const Call *call, G_GNUC_UNUSED GError **error)
{
    /* A finished or broken board leaves nothing to browse, so then only the locked pieces stay. */
    Position *position = &call->explorer->position;
    if (explorer_judge(call->explorer, position->rule).standing != STANDING_VALID) {
        position_replace(&position->board.pieces, squares_copy(position->locks));
    }
    return start_solver(call, SOLVER_JOB_BROWSE);
}

/* The block for a torus where there is one. Any other solution shows why that is needed. */
static Board *product_block(int32_t size)
{
    Board *block = product_torus_block(size);
    if (block == NULL) {
        g_autoptr(Board) empty = board_create(square_size(size));
        solve_board(empty, (SolveOptions){.rule = &RULE_QUEENS}, NULL, &block);
    }
    return block;
}

static bool show_product(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    int64_t size = 5;
    if (call->count > 0 && !number_parse(call->words[0], "the block's size", 1,
                                         LIMIT_EXPLORER_SIZE / PRODUCT_FRAME_SIZE, &size, error)) {
        return false;
    }
    g_autoptr(Board) block = product_block((int32_t)size);
    if (block == NULL) {
        return error_set(error, "there is no %d-queens solution to use as the block", (int)size);
    }
    g_autoptr(BoardList) board_list = board_list_create(BOARD_LIST_PRODUCT);
    for (uint32_t blocks = 1; blocks <= PRODUCT_BLOCKS; blocks++) {
        board_list_add(board_list, product_build(block, blocks));
    }
    explorer->position.board.piece = &PIECE_QUEEN;
    explorer->position.board.torus = false;
    position_replace(&explorer->position.board.blocked, squares_new());
    explorer->position.rule = &RULE_ONE_THREAT;
    position_set_board_list(&explorer->position, board_list, 0);
    explorer->settings.view = VIEW_QUEENS;
    explorer->settings.searches[VIEW_QUEENS] = SEARCH_NONE;
    explorer->settings.follows_search = true;
    return true;
}

static void read_further(Explorer *explorer, const BoardList *board_list, uint32_t page)
{
    g_auto(Position) given = position_copy(&explorer->position);
    position_set_board(&given, board_list->given);
    given.rule = board_list->rule;
    solver_job_start(explorer, SOLVER_JOB_BROWSE, &given, page);
}

static bool turn_page(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    BoardList *board_list = position->board_list;
    if (word_is(call->words[0], "off")) {
        position_set_board_list(position, NULL, 0);
        return true;
    }
    if (board_list == NULL) {
        return error_set(error, "there is only one board: open a file of several, or browse");
    }
    int32_t number = (int32_t)position->page + 1;
    const int32_t most = board_list->partial ? INT32_MAX : (int32_t)board_list->boards->len;
    if (!word_adjust(call->words[0], "the page", most, &number, error)) {
        return false;
    }
    if ((guint)number > board_list->boards->len) {
        read_further(call->explorer, board_list, (uint32_t)number - 1);
    } else {
        position_set_board_list(position, board_list, (uint32_t)number - 1);
    }
    call->explorer->settings.view = VIEW_QUEENS;
    call->explorer->settings.follows_search |= board_list->kind == BOARD_LIST_PRODUCT;
    return true;
}

const Command SOLVER_COMMANDS[] = {
    {"solve", "", "Finish the board", solve, ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"hint", "", "Show one good square, or a piece to lift", hint, ORIGIN_LESSON,
     SCHEDULE_INTERRUPTS},
    {"browse", "", "Page through the solutions, one of each symmetry class", browse, ORIGIN_LESSON,
     SCHEDULE_INTERRUPTS},
    {"product", "[B]", "Page through the product construction with B×B blocks", show_product,
     ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"page", "K|off", "Show the Kth board, move on by +K or -K, or stop paging", turn_page,
     ORIGIN_LESSON, SCHEDULE_QUEUES},
    {0},
};
