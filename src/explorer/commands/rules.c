/* Commands that choose the rules of a placement: the piece, the rule, the aim and the torus. */
#include "commands.h"

#include "engine/limits.h"

static bool set_piece(const Call *call, GError **error)
{
    const Piece *piece = NULL;
    if (!piece_parse(call->words[0], "the piece", &piece, error)) {
        return false;
    }
    position_leave_solutions(&call->explorer->position);
    position_set_piece(&call->explorer->position, piece);
    return true;
}

static bool set_rule(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    const Rule *rule = rule_alternative(position->rule, board_piece(&position->board));
    if (call->count > 0 && (!rule_parse(call->words[0], "the rule", &rule, error) ||
                            !rule_check_board(rule, &position->board, error))) {
        return false;
    }
    position->rule = rule_with_aim_of(rule, position->rule);
    return true;
}

static bool set_exactly(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    int64_t pieces = 0;
    if (word_is(call->words[0], "off")) {
        position->rule = rule_base(position->rule);
    } else if (number_parse(call->words[0], "the number of pieces", 0, LIMIT_PIECES, &pieces,
                            error)) {
        position->rule = rule_exactly(position->rule, (uint32_t)pieces);
    } else {
        return false;
    }
    return true;
}

static bool set_torus(const Call *call, GError **error)
{
    static const char *const STATES[] = {"off", "on", NULL};
    Position *position = &call->explorer->position;
    uint32_t joined = !position->board.torus;
    if (call->count > 0 && !choice_parse(call->words[0], "the torus", STATES, &joined, error)) {
        return false;
    }
    position_leave_solutions(position);
    position->board.torus = joined;
    return true;
}

const Command RULE_COMMANDS[] = {
    {"piece", "queen|rook|bishop|king|knight|A,B", "Choose what is placed; A,B is any leaper",
     set_piece, ORIGINS_ALL, SCHEDULE_EDITS},
    {"rule", "[queens|one-threat|independent|dominate|independent-dominate]",
     "Choose the rule; alone, switch to its alternative, as from queens to one-threat", set_rule,
     ORIGINS_ALL, SCHEDULE_EDITS},
    {"exactly", "K|off", "Aim for K pieces, and not for the optimum", set_exactly, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"torus", "[on|off]", "Join the board's opposite edges, for placed pieces", set_torus,
     ORIGINS_SETUP, SCHEDULE_EDITS},
    {0},
};
