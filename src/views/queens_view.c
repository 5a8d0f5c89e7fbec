/* The Queens view, where pieces are placed. Its squares are in queens_squares.c, and its notes in
 * queens_notes.c. */
#include "views.h"

#include "engine/count/count.h"

static char *describe_subject(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    const Board *board = &position->board;
    GString *text = g_string_new(position->rule->title);
    if (!piece_is_default(board->piece)) {
        g_string_append_printf(text, ", %ss", board->piece->noun);
    }
    g_string_append_printf(text, ", %s%s", size_name(board->size).text,
                           board->torus ? " torus" : "");
    return g_string_free(text, FALSE);
}

static const char *meaning(const Scene *scene, const Spot *spot)
{
    static const char *const TINTS[TINT_KINDS] = {
        [TINT_SIGHT] = "attacked from the cursor",
        [TINT_CONFLICT] = "a conflict",
        [TINT_PAIR] = "a pair",
        [TINT_SOLVED] = "solved",
        [TINT_BLOCK] = "a block",
        [TINT_HINT] = "a hint",
        [TINT_FRONTIER] = "to try",
        [TINT_CURRENT] = "the latest",
        [TINT_WALL] = "blocked",
        [TINT_UNREACHED] = "in no completion",
    };
    const BoardStatus *status = &scene->explorer->board_status;
    if (spot->badge == BADGE_LOCKED && spot->tint == TINT_PLAIN) {
        return "given";
    }
    if (spot->mark == MARK_CROSS && spot->tint != TINT_HINT) {
        return "crossed out";
    }
    if (spot->mark == MARK_REJECTED && spot->tint != TINT_CURRENT && !spot->labelled) {
        return spot->tint == TINT_CONFLICT ? "rejected" : "given up";
    }
    if (spot->tint != TINT_PLAIN && spot->tint != TINT_ATTACKED) {
        return TINTS[spot->tint];
    }
    if (spot->labelled) {
        return "attackers";
    }
    if (spot->tint == TINT_ATTACKED && spot->mark == MARK_OPEN) {
        return "to try, but attacked";
    }
    if (spot->tint == TINT_ATTACKED) {
        return status->rule->covers ? "covered" : "attacked";
    }
    if (spot->mark == MARK_OPEN) {
        return "attacked, yet free";
    }
    if (spot->icon != ICON_NONE || spot->mark != MARK_NONE || status->board->pieces->len == 0 ||
        status->verdict.standing == STANDING_FINISHED || !scene_is_shaded(scene)) {
        return NULL;
    }
    return status->rule->covers ? "not covered" : "free";
}

static bool wants(const Explorer *explorer, AnalysisKind kind)
{
    const Position *position = &explorer->position;
    if (kind == ANALYSIS_TARGET) {
        return rule_known_target(position->rule, &position->board).certainty != CERTAINTY_FULL;
    }
    const bool counted = explorer->analyses[ANALYSIS_COUNT].state == ANALYSIS_DONE;
    return (kind == ANALYSIS_COUNT || (kind == ANALYSIS_HEAT && counted)) &&
           explorer->settings.overlays[OVERLAY_COMPLETIONS] && explorer_search(explorer) == NULL &&
           count_check_limit(&position->board, (CountOptions){.rule = position->rule}, NULL);
}

static bool has_piece(const Explorer *explorer, Square square)
{
    return squares_contain(explorer->position.board.pieces, square);
}

static char *pick(const Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    return g_strconcat(has_piece(explorer, square) ? "remove " : "place ", square_name(square).text,
                       NULL);
}

static char *drag(const Explorer *explorer, Square from, Square to)
{
    if (!has_piece(explorer, from) || has_piece(explorer, to)) {
        return NULL;
    }
    return g_strconcat("remove ", square_name(from).text, "; place ", square_name(to).text, NULL);
}

const ViewType VIEW_TYPE_QUEENS = {
    .name = "queens",
    .title = "Queens",
    .places_pieces = true,
    .wants = wants,
    .pick = pick,
    .right_click = "cross",
    .holds = has_piece,
    .drag = drag,
    .squares = &QUEENS_SQUARES,
    .subject = describe_subject,
    .outcome_title = "Verdict",
    .notes = notes_queens,
    .meaning = meaning,
};
