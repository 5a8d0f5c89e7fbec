#include "engine/puzzle/verdict.h"

#include "clash.h"
#include "engine/limits.h"
#include "engine/puzzle/attacks.h"
#include "engine/puzzle/graph.h"

#include <stdlib.h>

/* What clash_find does, for any piece on any board. */
static uint32_t find_conflict(const Board *board, const Rule *rule, uint32_t *pairs)
{
    g_autoptr(Attacks) attacks = attacks_create(board, rule);
    uint32_t paired = 0;
    for (uint32_t i = 0; i < board->pieces->len; i++) {
        const uint32_t threats = attacks_sight(attacks, squares_at(board->pieces, i)).attackers;
        if (threats > rule->threats_allowed) {
            return i;
        }
        paired += threats;
    }
    *pairs = paired / 2;
    return NOBODY;
}

static int32_t distance_along_line(Square a, Square b)
{
    return MAX(abs(a.file - b.file), abs(a.rank - b.rank));
}

/* Keeps the two lowest indices. */
static void add_victim(uint32_t victims[2], uint32_t victim)
{
    victims[1] = MIN(victims[1], MAX(victims[0], victim));
    victims[0] = MIN(victims[0], victim);
}

/* Fills in the first two pieces, in the board's order, that the attacker attacks. Along a line of a
 * flat board, only the nearest each way counts. */
static void find_victims(const Board *board, uint32_t attacker, uint32_t victims[2])
{
    const Square *pieces = squares_data(board->pieces);
    const Square from = pieces[attacker];
    const uint32_t ridden = board->torus ? 0 : piece_lines(board_piece(board));
    uint32_t nearest[2 * LINE_KINDS];
    for (size_t ray = 0; ray < G_N_ELEMENTS(nearest); ray++) {
        nearest[ray] = NOBODY;
    }
    victims[0] = victims[1] = NOBODY;
    for (uint32_t i = 0; i < board->pieces->len; i++) {
        const Line line = line_between(from, pieces[i]);
        if (i != attacker && lines_contain(ridden, line)) {
            uint32_t *best = &nearest[2 * line + (square_compare(&from, &pieces[i]) < 0)];
            if (*best == NOBODY ||
                distance_along_line(from, pieces[i]) < distance_along_line(from, pieces[*best])) {
                *best = i;
            }
        } else if (ridden == 0 && graph_adjacent(board, from, pieces[i])) {
            add_victim(victims, i);
        }
    }
    for (size_t ray = 0; ray < G_N_ELEMENTS(nearest); ray++) {
        add_victim(victims, nearest[ray]);
    }
}

/* Names the culprit and its victims, given a piece that takes part in a conflict. */
static void blame(const Board *board, uint32_t suspect, Verdict *verdict)
{
    verdict->standing = STANDING_BROKEN;
    verdict->culprit = suspect;
    verdict->victim_count = verdict->rule->threats_allowed + 1;
    find_victims(board, suspect, verdict->victims);
    if (verdict->victim_count == 1) {
        /* "a1 attacks c3" reads best in the order that they were given. */
        verdict->culprit = MIN(suspect, verdict->victims[0]);
        verdict->victims[0] = MAX(suspect, verdict->victims[0]);
    } else if (verdict->victims[1] == NOBODY) {
        /* The suspect is the end of three in a line, so its neighbour is the middle. */
        verdict->culprit = verdict->victims[0];
        find_victims(board, verdict->culprit, verdict->victims);
    }
}

/* Marks the verdict as broken if a piece is on a blocked square or has too many neighbours. */
static void find_fault(const Board *board, Verdict *verdict)
{
    for (uint32_t i = 0; board->blocked != NULL && i < board->pieces->len; i++) {
        if (board_is_blocked(board, squares_at(board->pieces, i))) {
            verdict->standing = STANDING_BROKEN;
            verdict->culprit = i;
            return;
        }
    }
    const Rule *rule = verdict->rule;
    if (rule->threats_allowed == THREATS_UNLIMITED) {
        return;
    }
    const uint32_t suspect = board_piece(board)->rides && !board->torus
                                 ? clash_find(board, rule->threats_allowed, &verdict->pairs)
                                 : find_conflict(board, rule, &verdict->pairs);
    if (suspect != NOBODY) {
        blame(board, suspect, verdict);
    }
}

Verdict verdict_judge(const Board *board, const Rule *rule)
{
    Verdict verdict = {
        .rule = rule,
        .standing = STANDING_VALID,
        .pieces = board->pieces->len,
        .first_uncovered = SQUARE_NONE,
    };
    find_fault(board, &verdict);
    if (rule->covers && verdict.standing != STANDING_BROKEN) {
        g_autoptr(Attacks) attacks = attacks_create(board, rule);
        verdict.uncovered = attacks_count_uncovered(attacks, &verdict.first_uncovered);
    }
    verdict_set_target(&verdict, rule_known_target(rule, board));
    return verdict;
}

void verdict_set_target(Verdict *verdict, RuleTarget target)
{
    if (verdict->certainty == CERTAINTY_FULL) {
        return;
    }
    verdict->certainty = target.certainty;
    verdict->target = target.pieces;
    if (!verdict_keeps_rule(verdict)) {
        return;
    }
    if (target.certainty == CERTAINTY_FULL && verdict->pieces == target.pieces) {
        verdict->standing = STANDING_FINISHED;
    } else if (target.certainty == CERTAINTY_BEST_FOUND) {
        /* The board itself may be better than any that the search has found. */
        verdict->target = verdict->rule->aim == AIM_MOST ? MAX(target.pieces, verdict->pieces)
                                                         : MIN(target.pieces, verdict->pieces);
    }
}

void verdict_find_dead_end(Verdict *verdict, const Board *board)
{
    if (verdict->standing == STANDING_VALID && verdict->pieces < verdict->target &&
        size_longer_side(board->size) <= LIMIT_EXPLORER_SIZE) {
        g_autoptr(Attacks) attacks = attacks_create(board, verdict->rule);
        verdict->dead_end = attacks_count_free(attacks) == 0;
    }
}
