/* Decides which size the text states for each board, and queues the boards in order. */
#include "settle.h"

#include "engine/words.h"

/* Boards that wait for more room than this are many, so the number before them was their count. */
enum { MOST_HELD_SQUARES = 1 << 20, ITEM_OVERHEAD = 32, SMALLEST_SOLVED = 4 };

static void queue(Settler *settler, Item *item)
{
    if (item->kind == ITEM_BOARD && settler->blocked != NULL && item->blocked == NULL) {
        item->blocked = g_steal_pointer(&settler->blocked->squares);
        g_clear_pointer(&settler->blocked, item_destroy);
    }
    g_queue_push_tail(&settler->ready, fit_board(item, &settler->options, &settler->setting));
    settler->setting.piece = NULL;
    settler->setting.torus = false;
    settler->boards++;
}

static void refuse(Settler *settler, uint32_t line, const char *cause)
{
    Item *doubt = item_create(ITEM_DOUBT, line);
    doubt->text = g_strdup(cause);
    queue(settler, doubt);
}

static void set_size(Settler *settler, BoardSize size, uint32_t line)
{
    settler->setting.size = size;
    settler->setting.size_line = line;
}

/* Queues the boards that were held, with the number as their size or with no size. */
static void release(Settler *settler, bool is_size)
{
    set_size(settler, is_size ? settler->number->size : (BoardSize){0}, settler->number->line);
    g_clear_pointer(&settler->number, item_destroy);
    for (guint i = 0; i < settler->held->len; i++) {
        queue(settler, settler->held->pdata[i]);
    }
    g_ptr_array_set_size(settler->held, 0);
    settler->held_squares = 0;
}

/* Whether it is a few squares, which could stand on a board of any size that holds them. */
static bool is_partial(const Settler *settler, const Item *board)
{
    const int32_t side = fit_own_side(board, settler->setting.base);
    return board->kind == ITEM_BOARD && board->size.width == 0 &&
           (side < SMALLEST_SOLVED || (int32_t)item_count(board) < side);
}

/* No board has had the number as its own size, and no more are to come or they are too many. */
static void decide(Settler *settler)
{
    if (settler->number == NULL) {
        return;
    }
    const Items *held = settler->held;
    const int32_t number = settler->number->size.width;
    const Item *misfit = NULL;
    bool any = false;
    for (guint i = 0; i < held->len; i++) {
        const Item *board = held->pdata[i];
        any |= board->kind == ITEM_BOARD;
        if (misfit == NULL && board->kind == ITEM_BOARD &&
            (!is_partial(settler, board) || fit_own_side(board, settler->setting.base) > number)) {
            misfit = board;
        }
    }
    /* The number may count the boards, the squares of one, or the moves of a route. */
    const int64_t squares = held->len == 1 ? (int64_t)item_count(held->pdata[0]) : -1;
    const bool counts = held->len == (guint)number ||
                        (settler->options.routes && squares == number + 1) ||
                        (squares == number && ((Item *)held->pdata[0])->size.width == 0);
    if (!any || counts || settler->number->faint || (misfit != NULL && settler->options.routes)) {
        release(settler, false);
    } else if (misfit == NULL) {
        release(settler, true);
    } else {
        const int32_t side = fit_own_side(misfit, settler->setting.base);
        g_autofree char *cause = g_strdup_printf(
            "%d is neither the size of the %s board on line %u nor the number of boards: give N",
            number, size_name(misfit->size.width != 0 ? misfit->size : square_size(side)).text,
            misfit->line);
        const uint32_t line = settler->number->line;
        items_truncate(settler->held, 0);
        release(settler, false);
        refuse(settler, line, cause);
        settler->dropping = true;
    }
}

static void add_board(Settler *settler, Item *board)
{
    if (board->faint) {
        item_destroy(settler->fallback);
        settler->fallback = board;
        settler->fallbacks++;
        return;
    }
    if (settler->dropping && board->kind == ITEM_BOARD) {
        item_destroy(board);
        return;
    }
    if (settler->number == NULL) {
        queue(settler, board);
        return;
    }
    const BoardSize size = settler->number->size;
    g_ptr_array_add(settler->held, board);
    settler->held_squares += item_count(board) + ITEM_OVERHEAD;
    if (board->kind == ITEM_BOARD &&
        (size_equal(board->size, size) ||
         size_equal(square_size(fit_own_side(board, settler->setting.base)), size))) {
        release(settler, true);
    } else if (settler->held->len > (guint)size.width) {
        decide(settler);
    } else if (settler->held_squares > MOST_HELD_SQUARES && settler->held->len > 2) {
        release(settler, false);
    }
}

static void add_size(Settler *settler, Item *item)
{
    const bool certain = item->kind == ITEM_SIZE && !item->faint;
    item->size = item->kind == ITEM_NUMBER ? square_size(item->value) : item->size;
    if (settler->options.size.width != 0 || size_equal(item->size, settler->setting.size)) {
        item_destroy(item);
        return;
    }
    decide(settler);
    settler->dropping = false;
    /* After boards of no stated size, a number may also be an index, a total or a time. */
    item->faint = settler->boards > 0 && settler->setting.size.width == 0;
    item->faint |= settler->boards > 0 && item->size.width == (int64_t)settler->boards + 1;
    set_size(settler, certain ? item->size : (BoardSize){0}, item->line);
    if (certain || item->size.width == 0) {
        item_destroy(item);
    } else {
        settler->number = item;
    }
}

static void refuse_blocked(Settler *settler)
{
    g_autoptr(Item) blocked = g_steal_pointer(&settler->blocked);
    if (blocked != NULL) {
        decide(settler);
        refuse(settler, blocked->line,
               "these are blocked squares with no board below them: say --from blocked");
    }
}

static void add_blocked(Settler *settler, Item *item)
{
    if (settler->options.blocked) {
        item->kind = ITEM_BOARD;
        add_board(settler, item);
        return;
    }
    refuse_blocked(settler);
    settler->blocked = item;
    /* Pairs would need the base and the size of a board that has not come. */
    if (item->form == FORM_PAIRS) {
        refuse_blocked(settler);
    }
}

void settler_add(Settler *settler, Item *item)
{
    switch (item->kind) {
    case ITEM_BOARD:
    case ITEM_DOUBT:
        add_board(settler, item);
        return;
    case ITEM_NUMBER:
    case ITEM_SIZE:
        add_size(settler, item);
        return;
    case ITEM_BLOCKED:
        add_blocked(settler, item);
        return;
    case ITEM_BASE:
        if (settler->options.base == BASE_ANY) {
            settler->setting.base = item->value == 0 ? BASE_ZERO : BASE_ONE;
        }
        break;
    case ITEM_PIECE:
        settler->setting.piece = item->piece;
        break;
    case ITEM_TORUS:
        settler->setting.torus = true;
        break;
    default:
        break;
    }
    item_destroy(item);
}

void settler_end(Settler *settler, const char *otherwise)
{
    decide(settler);
    refuse_blocked(settler);
    if (settler->boards == 0 && settler->fallbacks == 1) {
        queue(settler, g_steal_pointer(&settler->fallback));
    } else if (settler->boards == 0) {
        refuse(settler, 0, otherwise);
    }
}
