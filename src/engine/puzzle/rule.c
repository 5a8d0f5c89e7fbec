#include "engine/puzzle/rule.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <pthread.h>

extern const Rule RULE_DOMINATE;

const Rule *const RULES[] = {
    &RULE_QUEENS,   &RULE_ONE_THREAT,           &RULE_INDEPENDENT,
    &RULE_DOMINATE, &RULE_INDEPENDENT_DOMINATE, NULL,
};

bool rule_parse(const char *text, const char *what, const Rule **rule, GError **error)
{
    const char *names[G_N_ELEMENTS(RULES)] = {NULL};
    for (uint32_t i = 0; RULES[i] != NULL; i++) {
        names[i] = RULES[i]->name;
    }
    uint32_t index = 0;
    if (!choice_parse(text, what, names, &index, error)) {
        return false;
    }
    *rule = RULES[index];
    return true;
}

const Rule *rule_default(const Piece *piece)
{
    return rule_for_piece(&RULE_QUEENS, piece);
}

const Rule *rule_for_piece(const Rule *rule, const Piece *piece)
{
    if (rule->for_others == NULL || piece == &PIECE_QUEEN) {
        return rule;
    }
    return rule_with_aim_of(rule->for_others, rule);
}

bool rule_check_board(const Rule *rule, const Board *board, GError **error)
{
    if (rule_for_piece(rule, board_piece(board)) != rule) {
        return error_set(error, "the rule '%s' is for queens alone: for %ss, choose '%s'",
                         rule->name, board_piece(board)->noun, rule->for_others->name);
    }
    return !rule->covers || size_longer_side(board->size) <= LIMIT_COVERED_SIZE ||
           error_set(error, "the rule '%s' is limited to N = %s", rule->name,
                     number_name(LIMIT_COVERED_SIZE).text);
}

const Rule *rule_alternative(const Rule *rule, const Piece *piece)
{
    return rule_for_piece(rule->alternative, piece);
}

const Rule *rule_exactly(const Rule *rule, uint32_t pieces)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GData *variants;

    g_autofree char *key = g_strdup_printf("%s %u", rule->name, pieces);
    pthread_mutex_lock(&lock);
    Rule *variant = g_datalist_get_data(&variants, key);
    if (variant == NULL) {
        variant = g_memdup2(rule, sizeof *rule);
        variant->aim = AIM_EXACTLY;
        variant->theorem = NULL;
        variant->exactly = pieces;
        variant->base = rule_base(rule);
        g_datalist_set_data(&variants, key, variant);
    }
    pthread_mutex_unlock(&lock);
    return variant;
}

const Rule *rule_base(const Rule *rule)
{
    return rule->base != NULL ? rule->base : rule;
}

const Rule *rule_with_aim_of(const Rule *rule, const Rule *model)
{
    return model->aim == AIM_EXACTLY ? rule_exactly(rule, model->exactly) : rule_base(rule);
}

/* Joining the edges changes nothing for a piece that rides along ranks and files alone. */
static bool theorems_apply(const Board *board)
{
    const bool straight = piece_lines(board_piece(board)) == (1U << LINE_RANK | 1U << LINE_FILE);
    return board_blocked_count(board) == 0 && (!board->torus || straight);
}

RuleTarget rule_known_target(const Rule *rule, const Board *board)
{
    if (rule->aim == AIM_EXACTLY) {
        return (RuleTarget){CERTAINTY_FULL, rule->exactly};
    }
    if (rule->aim == AIM_SHORTER_SIDE) {
        return (RuleTarget){CERTAINTY_FULL, (uint32_t)size_shorter_side(board->size)};
    }
    const Theorem theorem = rule->theorem(board_piece(board));
    const uint32_t optimum = theorem != NULL && theorems_apply(board) ? theorem(board->size) : 0;
    return (RuleTarget){optimum > 0 ? CERTAINTY_FULL : CERTAINTY_UNKNOWN, optimum};
}

uint32_t rule_target(const Rule *rule, BoardSize size)
{
    return rule_known_target(rule, &(Board){.size = size}).pieces;
}
