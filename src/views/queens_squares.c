/* The squares of the Queens view. */
#include "views.h"

#include "engine/puzzle/graph.h"
#include "engine/solve/product.h"

/* The middle of the block that the product construction filled last. */
static Square newest_block(const Position *position)
{
    const Board *board = g_ptr_array_index(position->board_list->boards, position->page);
    const int32_t side = board->size.width / PRODUCT_FRAME_SIZE;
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
    if (overlays[OVERLAY_COMPLETIONS] && scene->search == NULL && result != NULL &&
        result->heat != NULL) {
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
    const int32_t side = board->size.width / PRODUCT_FRAME_SIZE;
    /* The blocks' queens come one block after another, so the first of each stands for it. */
    for (guint i = 0; size_equal(board->size, scene->size) && i < board->pieces->len;
         i += (guint)side) {
        const Square queen = squares_at(board->pieces, i);
        if (queen.file / side == square.file / side && queen.rank / side == square.rank / side) {
            return true;
        }
    }
    return false;
}

/* Whether the rule cares which pieces attack each other. */
static bool limits_threats(const Scene *scene)
{
    return scene->explorer->board_status.rule->threats_allowed != THREATS_UNLIMITED;
}

static void show_piece(const Scene *scene, Square square, const Sight *sight, Spot *spot)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    spot->icon = ICON_PIECE;
    if (squares_set_contains(scene->explorer->position.locks, square)) {
        spot->badge = BADGE_LOCKED;
    }
    if (!scene_is_shaded(scene)) {
        return;
    }
    if (sight->attackers > board_status->rule->threats_allowed ||
        board_is_blocked(board_status->board, square)) {
        spot->tint = TINT_CONFLICT;
        spot->badge = BADGE_CONFLICT;
        return;
    }
    if (board_status->verdict.standing == STANDING_FINISHED) {
        spot->tint = TINT_SOLVED;
    } else if (sight->attackers > 0 && limits_threats(scene)) {
        spot->tint = TINT_PAIR;
    }
}

static void show_attack(const Scene *scene, Square square, const Sight *sight, Spot *spot)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const bool vacant = attacks_is_free(board_status->attacks, square);
    /* What stands out is what is left to do: the free squares, or else the uncovered ones. */
    const bool recedes = board_status->rule->covers ? sight->attackers > 0 : !vacant;
    /* A finished board is attacked all over, and is easier to admire unpainted. */
    if (scene_is_shaded(scene) && recedes && board_status->verdict.standing != STANDING_FINISHED) {
        spot->tint = TINT_ATTACKED;
    }
    if (scene_is_shaded(scene) && sight->attackers > 0) {
        spot->mark = recedes ? MARK_ATTACKED : MARK_OPEN;
    }
    if (vacant && scene->heat != NULL) {
        const uint64_t completions = completion_map_at(scene->heat, square);
        spot_heat(spot, scene, completions);
        spot->tint = completions == 0 ? TINT_UNREACHED : spot->tint;
    } else if (scene->explorer->settings.overlays[OVERLAY_ATTACKERS] && scene->heat == NULL) {
        spot->labelled = sight->attackers > 0;
        spot->label = sight->attackers;
    }
}

/* A square between two pieces keeps its tint, since their link is drawn over it. */
static void show_lines(const Scene *scene, Square square, const Sight *sight, Spot *spot)
{
    const Board *board = scene->explorer->board_status.board;
    for (Line line = 0; line < LINE_KINDS && limits_threats(scene) && !board->torus; line++) {
        if (square_exists(sight->nearest[line][0]) && square_exists(sight->nearest[line][1])) {
            spot->mark = MARK_RANK + line;
            return;
        }
    }
    /* Sight never hides that a square is free, or darkens a finished board. */
    const bool follows_cursor =
        scene->cursor_shown && scene->search == NULL && spot->tint == TINT_ATTACKED;
    for (uint32_t i = 0; follows_cursor && i < sight->attackers; i++) {
        if (square_equal(sight->from[i], scene->cursor)) {
            const Line line = graph_line_between(board, scene->cursor, square);
            spot->tint = TINT_SIGHT;
            spot->mark = line != LINE_KINDS ? MARK_RANK + line : spot->mark;
        }
    }
}

static bool lies_between(Square square, Square a, Square b)
{
    const Line line = line_between(a, b);
    return line != LINE_KINDS && line_between(a, square) == line &&
           (square_compare(&a, &square) < 0) == (square_compare(&square, &b) < 0);
}

/* Whether a square has just been turned down, and the steps are small enough to show that. */
static bool shows_rejection(const Scene *scene, const SearchFocus *focus)
{
    return scene->explorer->settings.grain == GRAIN_MOVE && square_exists(focus->tried) &&
           !focus->accepted;
}

/* An attack that crosses the edge of a torus has no straight line to be drawn along. */
static bool attacks_directly(const Scene *scene, Square from, Square to)
{
    const Board *board = scene->explorer->board_status.board;
    return graph_adjacent(&(Board){.size = board->size, .piece = board->piece}, from, to);
}

/* Whether a line goes to the square that has just been turned down, from the piece that did so. */
static bool shows_blocker(const Scene *scene, const SearchFocus *focus)
{
    return shows_rejection(scene, focus) && square_exists(focus->blocker) &&
           attacks_directly(scene, focus->blocker, focus->tried);
}

static void show_search(const Scene *scene, Square square, Spot *spot)
{
    const SearchFocus focus = search_focus(scene->search);
    const SearchCell cell = search_cell(scene->search, square);
    if (spot->icon == ICON_NONE && cell.visit == VISIT_FRONTIER) {
        /* A square that is still to be tried goes on showing that it is attacked. */
        spot->tint = spot->tint == TINT_ATTACKED ? TINT_ATTACKED : TINT_FRONTIER;
        spot->mark = MARK_OPEN;
    } else if (spot->icon == ICON_NONE && cell.visit == VISIT_DONE) {
        spot->mark = MARK_REJECTED;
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
    } else if (shows_blocker(scene, &focus) && spot->icon == ICON_NONE &&
               lies_between(square, focus.blocker, focus.tried)) {
        spot->mark = MARK_RANK + line_between(focus.blocker, focus.tried);
    }
}

/* A finished board needs no pencil marks, and a search's board is not the one that has them. */
static bool shows_cross(const Scene *scene, Square square)
{
    return scene->search == NULL &&
           scene->explorer->board_status.verdict.standing != STANDING_FINISHED &&
           squares_set_contains(scene->explorer->position.crosses, square);
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    const Sight sight = attacks_sight(scene->explorer->board_status.attacks, square);
    if (sight.occupied) {
        show_piece(scene, square, &sight, spot);
    } else if (board_is_blocked(scene->explorer->board_status.board, square)) {
        spot->tint = TINT_WALL;
        spot->icon = ICON_WALL;
    } else if (scene->game != GAME_WON || scene->numbered) {
        show_attack(scene, square, &sight, spot);
        if (in_filled_block(scene, square)) {
            spot->tint = TINT_BLOCK;
        }
        if (scene_is_shaded(scene)) {
            show_lines(scene, square, &sight, spot);
        }
        if (shows_cross(scene, square) && !spot->labelled) {
            /* Where squares must be covered, the tint goes on saying whether this one is. */
            spot->tint = scene->explorer->board_status.rule->covers ? spot->tint : TINT_ATTACKED;
            spot->mark = MARK_CROSS;
        }
    }
    if (scene->search != NULL) {
        show_search(scene, square, spot);
    }
}

static void add_links(const Scene *scene, GArray *links)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const Board *board = board_status->board;
    const Verdict *verdict = &board_status->verdict;
    const bool any = scene_is_shaded(scene) && limits_threats(scene) &&
                     (verdict->standing == STANDING_BROKEN || verdict->pairs > 0);
    for (guint i = 0; any && i < board->pieces->len; i++) {
        const Square piece = squares_at(board->pieces, i);
        const Sight sight = attacks_sight(board_status->attacks, piece);
        for (uint32_t j = 0; j < sight.attackers; j++) {
            const Square other = sight.from[j];
            if (square_compare(&piece, &other) < 0 && attacks_directly(scene, piece, other)) {
                const bool conflict = link_is_conflict(board_status->attacks, piece, other);
                links_add(links, piece, other, conflict ? LINK_CONFLICT : LINK_PAIR);
            }
        }
    }
    if (scene->search != NULL) {
        const SearchFocus focus = search_focus(scene->search);
        if (shows_blocker(scene, &focus)) {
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
    for (uint32_t i = 0; i < sight->attackers; i++) {
        if (i > 0) {
            g_string_append(text, i + 1 < sight->attackers ? ", " : " and ");
        }
        g_string_append(text, square_name(sight->from[i]).text);
    }
}

/* What the cursor's square is, in words that lead up to the names of any attackers. */
static char *describe_state(const Scene *scene, const Sight *sight)
{
    const BoardStatus *status = &scene->explorer->board_status;
    const bool attacked = sight->attackers > 0;
    if (sight->occupied) {
        const bool locked = squares_set_contains(scene->explorer->position.locks, scene->cursor);
        return g_strdup_printf("a %s%s, %s", locked ? "given " : "",
                               board_piece(status->board)->noun,
                               attacked ? "attacked by " : "safe");
    }
    if (status->rule->covers) {
        return g_strdup(attacked ? "covered by " : "not covered");
    }
    if (attacks_is_free(status->attacks, scene->cursor)) {
        return g_strdup(attacked ? "free, though attacked by " : "free");
    }
    return g_strdup("attacked by ");
}

static char *describe_cursor(const Scene *scene)
{
    const BoardStatus *status = &scene->explorer->board_status;
    const Word name = square_name(scene->cursor);
    const Sight sight = attacks_sight(status->attacks, scene->cursor);
    if (!sight.occupied && board_is_blocked(status->board, scene->cursor)) {
        return g_strdup_printf("%s: blocked", name.text);
    }
    if (!sight.occupied && shows_cross(scene, scene->cursor)) {
        return g_strdup_printf("%s: crossed out", name.text);
    }
    g_autofree char *state = describe_state(scene, &sight);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: %s", name.text, state);
    append_attackers(text, &sight);
    if (scene->heat != NULL && attacks_is_free(status->attacks, scene->cursor)) {
        const uint64_t completions = completion_map_at(scene->heat, scene->cursor);
        g_string_append_printf(text, ", and in %s", count_name(completions, "completion").text);
    }
    return g_string_free(text, FALSE);
}

const SquareSource QUEENS_SQUARES = {prepare, describe_square, add_links, add_landmarks,
                                     describe_cursor};
