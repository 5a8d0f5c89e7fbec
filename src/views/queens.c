/* The squares of the Queens view. */
#include "views.h"

#include "engine/solve/product.h"

/* The middle of the block that the product construction filled last. */
static Square newest_block(const Position *position)
{
    const Board *board = g_ptr_array_index(position->board_list->boards, position->page);
    const int32_t side = assume_square(board->size) / PRODUCT_FRAME_SIZE;
    const Square queen = squares_at(board->pieces, board->pieces->len - 1);
    return (Square){queen.file / side * side + side / 2, queen.rank / side * side + side / 2};
}

static bool shows_product(const Position *position)
{
    return position->board_list != NULL && position->board_list->kind == BOARD_LIST_PRODUCT;
}

static void prepare(Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const bool *overlays = explorer->settings.overlays;
    const AnalysisResult *result = analysis_result(&explorer->analyses[ANALYSIS_HEAT]);
    scene->margins = overlays[OVERLAY_PROOF];
    if (overlays[OVERLAY_COMPLETIONS] && scene->search == NULL && result != NULL) {
        scene->heat = result->heat;
        completion_map_range(scene->heat, &scene->coolest, &scene->hottest);
        scene->heated = scene->hottest > 0;
    }
    scene->numbered =
        overlays[OVERLAY_ATTACKERS] || (overlays[OVERLAY_COMPLETIONS] &&
                                        explorer->analyses[ANALYSIS_COUNT].state != ANALYSIS_IDLE);
    if (shows_product(&explorer->position) && scene->search == NULL &&
        explorer->settings.follows_search) {
        scene->focus = newest_block(&explorer->position);
    }
}

static bool link_is_conflict(const Attacks *attacks, Square a, Square b)
{
    return attacks_in_conflict(attacks, a) || attacks_in_conflict(attacks, b);
}

/* Whether the square is in a block that the product construction has filled. */
static bool in_filled_block(const Scene *scene, Square square)
{
    const Position *position = &scene->explorer->position;
    if (!shows_product(position)) {
        return false;
    }
    const Board *board = g_ptr_array_index(position->board_list->boards, position->page);
    const int32_t side = assume_square(board->size) / PRODUCT_FRAME_SIZE;
    /* The blocks' queens come one block after another, so the first of each stands for it. */
    for (guint i = 0;
         assume_square(board->size) == assume_square(scene->size) && i < board->pieces->len;
         i += (guint)side) {
        const Square queen = squares_at(board->pieces, i);
        if (queen.file / side == square.file / side && queen.rank / side == square.rank / side) {
            return true;
        }
    }
    return false;
}

static void show_queen(const Scene *scene, Square square, const Sight *sight, Spot *spot)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    spot->icon = ICON_QUEEN;
    if (sight->attackers > board_status->rule->threats_allowed) {
        spot->tint = TINT_CONFLICT;
        spot->badge = BADGE_CONFLICT;
        return;
    }
    if (board_status->verdict.standing == STANDING_FINISHED) {
        spot->tint = TINT_SOLVED;
    } else if (sight->attackers > 0) {
        spot->tint = TINT_PAIR;
    }
    if (squares_set_contains(scene->explorer->position.locks, square)) {
        spot->badge = BADGE_LOCKED;
    }
}

static void show_attack(const Scene *scene, Square square, const Sight *sight, Spot *spot)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const bool vacant = attacks_is_free(board_status->attacks, square);
    /* A finished board is attacked all over, and is easier to admire unpainted. */
    if (!vacant && board_status->verdict.standing != STANDING_FINISHED) {
        spot->tint = TINT_ATTACKED;
    }
    if (sight->attackers > 0) {
        spot->mark = vacant ? MARK_OPEN : MARK_ATTACKED;
    }
    if (vacant && scene->heat != NULL) {
        const uint64_t completions = completion_map_at(scene->heat, square);
        spot_heat(spot, (int64_t)completions, scene_heat_place(scene, completions));
        spot->tint = completions == 0 ? TINT_UNREACHED : spot->tint;
    } else if (scene->explorer->settings.overlays[OVERLAY_ATTACKERS] && scene->heat == NULL) {
        spot->labelled = sight->attackers > 0;
        spot->label = sight->attackers;
    }
}

/* A square between two queens keeps its tint, since their link is drawn over it. */
static void show_lines(const Scene *scene, const Sight *sight, Spot *spot)
{
    /* Sight never hides that a square is free, or darkens a finished board. */
    const bool follows_cursor =
        scene->cursor_shown && scene->search == NULL && spot->tint == TINT_ATTACKED;
    Line seen = LINE_KINDS;
    for (Line line = 0; line < LINE_KINDS; line++) {
        const Square *ends = sight->nearest[line];
        if (square_exists(ends[0]) && square_exists(ends[1])) {
            spot->mark = MARK_RANK + line;
            return;
        }
        if (square_equal(ends[0], scene->cursor) || square_equal(ends[1], scene->cursor)) {
            seen = line;
        }
    }
    if (follows_cursor && seen != LINE_KINDS) {
        spot->tint = TINT_SIGHT;
        spot->mark = MARK_RANK + seen;
    }
}

static bool lies_between(Square square, Square a, Square b)
{
    const Line line = line_between(a, b);
    return line != LINE_KINDS && line_between(a, square) == line &&
           (square_compare(&a, &square) < 0) == (square_compare(&square, &b) < 0);
}

/* The square that was just turned down, if the steps are small enough to show it. */
static bool shows_rejection(const Scene *scene, const SearchFocus *focus)
{
    return scene->explorer->settings.grain == GRAIN_MOVE && square_exists(focus->tried) &&
           !focus->accepted;
}

static void show_search(const Scene *scene, Square square, Spot *spot)
{
    const SearchFocus focus = search_focus(scene->search);
    const SearchCell cell = search_cell(scene->search, square);
    if (spot->icon == ICON_NONE && cell.visit != VISIT_NONE) {
        spot->tint = cell.visit == VISIT_FRONTIER ? TINT_FRONTIER : spot->tint;
        spot->mark = cell.visit == VISIT_FRONTIER ? MARK_OPEN : MARK_REJECTED;
    }
    if (spot->icon == ICON_NONE && cell.label >= 0) {
        spot->labelled = true;
        spot->label = cell.label;
    }
    if (square_equal(square, focus.current) && spot->badge != BADGE_CONFLICT &&
        spot->tint != TINT_SOLVED) {
        spot->tint = TINT_CURRENT;
    }
    if (!shows_rejection(scene, &focus)) {
        return;
    }
    if (square_equal(square, focus.tried)) {
        spot->tint = spot->labelled ? TINT_CURRENT : TINT_CONFLICT;
        spot->mark = MARK_REJECTED;
    } else if (square_exists(focus.blocker) && spot->icon == ICON_NONE &&
               lies_between(square, focus.blocker, focus.tried)) {
        spot->mark = MARK_RANK + line_between(focus.blocker, focus.tried);
    }
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    const Sight sight = attacks_sight(scene->explorer->board_status.attacks, square);
    if (sight.occupied) {
        show_queen(scene, square, &sight, spot);
    } else {
        show_attack(scene, square, &sight, spot);
        if (in_filled_block(scene, square)) {
            spot->tint = TINT_BLOCK;
        }
        show_lines(scene, &sight, spot);
    }
    if (scene->search != NULL) {
        show_search(scene, square, spot);
    }
}

static void add_links(const Scene *scene, GArray *links)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const Squares *queens = board_status->board->pieces;
    const bool any = board_status_verdict(board_status, &RULE_QUEENS)->standing == STANDING_BROKEN;
    for (guint i = 0; any && i < queens->len; i++) {
        const Square queen = squares_at(queens, i);
        const Sight sight = attacks_sight(board_status->attacks, queen);
        for (Line line = 0; line < LINE_KINDS; line++) {
            const Square other = sight.nearest[line][1];
            if (square_exists(other)) {
                const bool conflict = link_is_conflict(board_status->attacks, queen, other);
                links_add(links, queen, other, conflict ? LINK_CONFLICT : LINK_PAIR);
            }
        }
    }
    if (scene->search != NULL) {
        const SearchFocus focus = search_focus(scene->search);
        if (shows_rejection(scene, &focus) && square_exists(focus.blocker)) {
            links_add(links, focus.blocker, focus.tried, LINK_CONFLICT);
        }
    }
}

static void add_landmarks(const Scene *scene, Squares *squares)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const Squares *queens = board_status->board->pieces;
    g_array_append_vals(squares, queens->data, queens->len);
    const Verdict *verdict = &board_status->verdict;
    if (verdict->standing == STANDING_BROKEN) {
        squares_append(squares, squares_at(queens, verdict->culprit));
    }
}

/* "a1", "a1 and e2", "a1, e2 and h8". */
static void append_attackers(GString *text, const Sight *sight)
{
    uint32_t left = sight->attackers;
    for (size_t ray = 0; ray < (size_t)2 * LINE_KINDS; ray++) {
        const Square queen = sight->nearest[ray / 2][ray % 2];
        if (square_exists(queen)) {
            g_string_append(text, square_name(queen).text);
            left--;
            g_string_append(text, left > 1 ? ", " : left == 1 ? " and " : "");
        }
    }
}

static char *describe_cursor(const Scene *scene)
{
    const Attacks *attacks = scene->explorer->board_status.attacks;
    const Sight sight = attacks_sight(attacks, scene->cursor);
    const bool vacant = attacks_is_free(attacks, scene->cursor);
    GString *text = g_string_append(g_string_new(square_name(scene->cursor).text), ": ");
    if (sight.occupied) {
        const bool locked = squares_set_contains(scene->explorer->position.locks, scene->cursor);
        g_string_append(text, locked ? "a given queen, " : "a queen, ");
        g_string_append(text, sight.attackers == 0 ? "safe" : "");
    } else if (vacant) {
        g_string_append(text, sight.attackers == 0 ? "free" : "free, though ");
    }
    if (sight.attackers > 0) {
        append_attackers(g_string_append(text, "attacked by "), &sight);
    }
    if (vacant && scene->heat != NULL) {
        const uint64_t completions = completion_map_at(scene->heat, scene->cursor);
        g_string_append_printf(text, ", and in %s completion%s", number_name(completions).text,
                               plural(completions));
    }
    return g_string_free(text, FALSE);
}

const SceneView QUEENS_VIEW = {prepare, describe_square, add_links, add_landmarks, describe_cursor};
