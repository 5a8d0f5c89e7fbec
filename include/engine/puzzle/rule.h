/* The rules that a placement can be judged by. Each is described in one file of puzzle/rules/. */
#pragma once

#include "engine/puzzle/board.h"

/* How many pieces a finished board has. */
typedef enum {
    AIM_SHORTER_SIDE, /* as many as the board's shorter side, which may be impossible */
    AIM_MOST,
    AIM_FEWEST,
    AIM_EXACTLY, /* the rule's `exactly`, which may be impossible */
} RuleAim;

#define THREATS_UNLIMITED UINT32_MAX

/* Descriptors live as long as the program, and there is one for each rule. */
typedef struct Rule Rule;
struct Rule {
    const char *name;     /* as it is typed */
    const char *title;    /* as it heads a verdict */
    const char *about;    /* what it asks for, in a few words */
    const char *exercise; /* the title of a worksheet */

    uint32_t threats_allowed; /* the neighbours that a piece may have: 0, 1 or THREATS_UNLIMITED */
    bool covers; /* every square that is not blocked must hold a piece or be a neighbour of one */
    RuleAim aim;
    /* Picks the piece's theorem for this rule's optimum. NULL if the aim is no optimum. */
    Theorem (*theorem)(const Piece *piece);

    const char *condition;  /* ends "Place 8 queens so that " */
    const char *broken;     /* the verdict when a piece has too many neighbours: "Conflict" */
    const char *unfinished; /* the verdict when none has, but there is more to do: "Safe" */

    const Rule *alternative; /* the rule whose verdict is shown beside this one's */
    const Rule *for_others;  /* if this rule is for queens alone, what other pieces get instead */

    /* Only in the results of rule_exactly. */
    uint32_t exactly;
    const Rule *base;
};

extern const Rule RULE_QUEENS;
extern const Rule RULE_ONE_THREAT;
extern const Rule RULE_INDEPENDENT;
extern const Rule RULE_INDEPENDENT_DOMINATE;

/* Every rule, ending with NULL. */
extern const Rule *const RULES[];

/* Finds a rule by its name. `what` names it in the error: "--rule". */
bool rule_parse(const char *text, const char *what, const Rule **rule, GError **error);

/* The rule that a piece has when none is named: queens for queens, and independent for the rest. */
const Rule *rule_default(const Piece *piece);

/* The rule itself, unless it is for queens alone and the piece is another. */
const Rule *rule_for_piece(const Rule *rule, const Piece *piece);

/* Fails if the rule is not for the board's piece, or the board is too large to judge by it. */
bool rule_check_board(const Rule *rule, const Board *board, GError **error);

/* The rule whose verdict is shown beside this one's. */
const Rule *rule_alternative(const Rule *rule, const Piece *piece);

/* The same rule, but aiming for exactly this many pieces. */
const Rule *rule_exactly(const Rule *rule, uint32_t pieces);

/* The rule with its own aim again: one of RULES. */
const Rule *rule_base(const Rule *rule);

/* The rule, aiming for exactly as many pieces as `model` if that is what `model` does. */
const Rule *rule_with_aim_of(const Rule *rule, const Rule *model);

/* Whether the aim is the most or the fewest, and not a number that is given. */
static inline bool rule_seeks_optimum(const Rule *rule)
{
    return rule->aim == AIM_MOST || rule->aim == AIM_FEWEST;
}

typedef enum {
    CERTAINTY_UNKNOWN,
    CERTAINTY_BEST_FOUND, /* a placement of this many keeps the rule, but a better one may exist */
    CERTAINTY_FULL,       /* the number is given, or it is proved to be the optimum */
} Certainty;

/* The number of pieces on a finished board. */
typedef struct {
    Certainty certainty;
    uint32_t pieces;
} RuleTarget;

/* The target as far as it is known without a search, so it is either certain or unknown. The pieces
 * on the board play no part. */
RuleTarget rule_known_target(const Rule *rule, const Board *board);

/* The same for queens on a plain board of this size, or 0 if it is unknown. */
uint32_t rule_target(const Rule *rule, BoardSize size);
