/* Decides which size the text states for each board, and queues the boards in order. */
#include "blocks.h"

#include "../text/lines.h"
#include "engine/words.h"

/* Boards that wait for more room than this are many, so the number before them was their count. */
enum { MOST_HELD_SQUARES = 1 << 20, ITEM_OVERHEAD = 32, SMALLEST_SOLVED = 4 };

#define NO_BOARD "no board found: expected a grid, a list such as 2 4 1 3, or squares"
#define NO_ROUTE "no route found: expected squares such as a1 b3, or pairs"

static void queue(Settler *settler, Item *item)
{
    if (item->kind == ITEM_BOARD && settler->blocked != NULL && item->blocked == NULL) {
        item->blocked = g_steal_pointer(&settler->blocked->squares);
        item_set(&settler->blocked, NULL);
    }
    item->stated = settler->size;
    item->stated_line = settler->size_line;
    items_append(settler->out, item);
    settler->boards++;
}

/* Queues the boards that were held, with the number as their size or with no size. */
static void release(Settler *settler, bool is_size)
{
    settler->size = is_size ? settler->number->size : (BoardSize){0};
    item_set(&settler->number, NULL);
    for (guint i = 0; i < settler->held->len; i++) {
        queue(settler, settler->held->pdata[i]);
    }
    items_truncate(settler->held, 0);
    settler->held_squares = 0;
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
        /* A few squares could stand on a board of any size that holds them. */
        const int32_t side = fit_own_side(board);
        const bool few =
            board->size.width == 0 && (side < SMALLEST_SOLVED || (int32_t)item_count(board) < side);
        if (misfit == NULL && board->kind == ITEM_BOARD && (!few || side > number)) {
            misfit = board;
        }
    }
    /* The number may count the boards, the squares of one, or the moves of a route. */
    const int64_t squares = held->len == 1 ? (int64_t)item_count(held->pdata[0]) : -1;
    const bool counts = held->len == (guint)number ||
                        (settler->options->routes && squares == number + 1) ||
                        (squares == number && items_at(held, 0)->size.width == 0);
    if (!any || counts || settler->number->faint || (misfit != NULL && settler->options->routes)) {
        release(settler, false);
    } else if (misfit == NULL) {
        release(settler, true);
    } else {
        const BoardSize size =
            misfit->size.width != 0 ? misfit->size : square_size(fit_own_side(misfit));
        items_add_doubt(
            settler->out, settler->number->line,
            "%d is neither the size of the %s board on line %u nor the number of boards: give N",
            number, size_name(size).text, misfit->line);
        items_truncate(settler->held, 0);
        release(settler, false);
        settler->boards++;
        settler->dropping = true;
    }
}

/* Holds a board until it is known what the number above it was. */
static void hold(Settler *settler, Item *board)
{
    const BoardSize size = settler->number->size;
    const bool sized =
        size_equal(board->size, size) || size_equal(square_size(fit_own_side(board)), size);
    items_append(settler->held, board);
    settler->held_squares += item_count(board) + ITEM_OVERHEAD;
    if (sized || (settler->held_squares > MOST_HELD_SQUARES && settler->held->len > 2)) {
        release(settler, sized);
    } else if (settler->held->len > (guint)size.width) {
        decide(settler);
    }
}

static void add_size(Settler *settler, Item *item)
{
    const bool certain = item->kind == ITEM_SIZE && !item->faint;
    item->size = item->kind == ITEM_NUMBER ? square_size(item->value) : item->size;
    if (settler->options->size.width != 0 || size_equal(item->size, settler->size)) {
        return;
    }
    decide(settler);
    settler->dropping = false;
    /* After boards of no stated size, a number may also be an index, a total or a time. */
    item->faint = settler->boards > 0 &&
                  (settler->size.width == 0 || item->size.width == (int64_t)settler->boards + 1);
    settler->size = certain ? item->size : (BoardSize){0};
    settler->size_line = item->line;
    item_set(&settler->number, certain || item->size.width == 0 ? NULL : item);
}

static void refuse_blocked(Settler *settler)
{
    g_autoptr(Item) blocked = g_steal_pointer(&settler->blocked);
    if (blocked != NULL) {
        decide(settler);
        items_add_doubt(settler->out, blocked->line,
                        "these are blocked squares with no board below them: say --from blocked");
        settler->boards++;
    }
}

void settler_add(Settler *settler, Item *item)
{
    if (item->kind == ITEM_BLOCKED && settler->options->blocked) {
        item->kind = ITEM_BOARD;
    }
    if (item->kind == ITEM_BOARD && item->faint) {
        item_set(&settler->fallback, item);
        settler->fallbacks++;
    } else if (item->kind == ITEM_DOUBT || (item->kind == ITEM_BOARD && !settler->dropping)) {
        (settler->number != NULL ? hold : queue)(settler, item);
    } else if (item->kind == ITEM_NUMBER || item->kind == ITEM_SIZE) {
        add_size(settler, item);
    } else if (item->kind == ITEM_BLOCKED) {
        refuse_blocked(settler);
        item_set(&settler->blocked, item);
        /* Pairs would need the base and the size of a board that has not come. */
        if (item->form == FORM_PAIRS) {
            refuse_blocked(settler);
        }
    } else if (item->kind == ITEM_END) {
        decide(settler);
        refuse_blocked(settler);
        if (settler->boards == 0 && settler->fallbacks == 1) {
            queue(settler, settler->fallback);
        } else if (settler->boards == 0) {
            const char *nothing = settler->options->routes ? NO_ROUTE : NO_BOARD;
            items_add_doubt(settler->out, 0, "%s", settler->stray_bytes ? NOT_UTF8 : nothing);
        }
    }
}
