/* Commands that call on the solvers, and page through what they find. */
#include "commands.h"

#include "../jobs/jobs.h"
#include "engine/limits.h"
#include "engine/solve/product.h"
#include "explorer/game.h"
#include "explorer/view.h"

/* Goes to the position's own pieces, from another view or from the board of a search. */
static void show_own_board(Settings *settings)
{
    settings->view = VIEW_QUEENS;
    settings->searches[VIEW_QUEENS] = SEARCH_NONE;
}

static bool is_touring(const Explorer *explorer)
{
    return explorer_view(explorer)->moves_knight && explorer->position.task == TASK_TOUR;
}

/* A dealt puzzle is small, so this takes no time. */
static void solve_route_puzzle(Explorer *explorer)
{
    const Journey journey = position_journey(&explorer->position);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    Squares *route = distances_route(distances, journey.goal);
    position_replace(&explorer->position.route, g_array_remove_range(route, 0, MIN(route->len, 1)));
    explorer->provenance->record.aided = true;
    explorer->settings.mode = MODE_HAND;
}

static bool solve(const Call *call, GError **error)
{
    if (is_touring(call->explorer)) {
        return tour_job_start(call, false, error);
    }
    if (!explorer_view(call->explorer)->moves_knight) {
        show_own_board(&call->explorer->settings);
        solve_job_start(call);
        return true;
    }
    if (game_state(call->explorer) == GAME_IN_PLAY) {
        solve_route_puzzle(call->explorer);
        return true;
    }
    return call_then(call, error, "step end");
}

static bool hint(const Call *call, GError **error)
{
    static const char *const KINDS[] = {"next", "square", NULL};
    Explorer *explorer = call->explorer;
    uint32_t at_once = game_state(explorer) == GAME_NONE;
    if (call->count > 0 && !choice_parse(call->words[0], "the hint", KINDS, &at_once, error)) {
        return false;
    }
    if (is_touring(explorer)) {
        return tour_job_start(call, true, error);
    }
    if (explorer_shows_tour(explorer)) {
        return call_then(call, error, "task tour; hint");
    }
    if (explorer_view(explorer)->moves_knight) {
        explorer->settings.mode = MODE_HAND;
    } else {
        show_own_board(&explorer->settings);
    }
    hint_give(explorer, !at_once);
    return true;
}

static bool browse(const Call *call, G_GNUC_UNUSED GError **error)
{
    /* A finished or broken board leaves nothing to browse, so then only the locked pieces stay. */
    Position *position = &call->explorer->position;
    if (explorer_judge(call->explorer, position->rule).standing != STANDING_VALID) {
        position_replace(&position->board.pieces, squares_copy(position->locks));
    }
    show_own_board(&call->explorer->settings);
    browse_job_start(call->explorer, position, 0);
    return true;
}

/* The product needs a block that is a solution on a torus. At a size that has none, any solution is
 * used, so that the user can see the construction fail. */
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
    enum { USUAL_BLOCK_SIZE = 5 };
    int64_t size = USUAL_BLOCK_SIZE;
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
    show_own_board(&explorer->settings);
    explorer->settings.follows_search = true;
    return true;
}

static void read_further(Explorer *explorer, const BoardList *board_list, uint32_t page)
{
    g_auto(Position) given = position_copy(&explorer->position);
    position_set_board(&given, board_list->given);
    given.rule = board_list->rule;
    browse_job_start(explorer, &given, page);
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
    {"hint", "[next|square]", "Give a hint's next stage, or show one good square at once", hint,
     ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"browse", "", "Page through the solutions, one of each symmetry class", browse, ORIGIN_LESSON,
     SCHEDULE_INTERRUPTS},
    {"product", "[B]", "Page through the product construction with B×B blocks", show_product,
     ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"page", "K|off", "Show the Kth board, move on by +K or -K, or stop paging", turn_page,
     ORIGIN_LESSON, SCHEDULE_QUEUES},
    {0},
};
