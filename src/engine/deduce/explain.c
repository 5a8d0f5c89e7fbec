/* Puts an inference about a placement into words. */
#include "reasoner.h"

#include "engine/words.h"

enum { MOST_SQUARES_NAMED = 4 };

/* "c3", "c3 or d4", "c3, d4 or e5", or "any of these 7 squares". */
static char *name_choices(const Squares *squares)
{
    if (squares->len > MOST_SQUARES_NAMED) {
        return g_strdup_printf("any of these %u squares", squares->len);
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < squares->len; i++) {
        const char *separator = i + 1 < squares->len ? ", " : " or ";
        g_string_append_printf(text, "%s%s", i == 0 ? "" : separator,
                               square_name(squares_at(squares, i)).text);
    }
    return g_string_free(text, FALSE);
}

/* "rank 3", "file c", or a square. */
static Word name_subject(const Reasoner *reasoner, const Demand *demand)
{
    const int32_t line = (int32_t)demand->index;
    Word word = square_name(reasoner_square(reasoner, demand->index));
    if (demand->kind == DEMAND_LINE && line < reasoner->size.height) {
        g_snprintf(word.text, sizeof word.text, "rank %d", line + 1);
    } else if (demand->kind == DEMAND_LINE) {
        g_snprintf(word.text, sizeof word.text, "file %s",
                   file_name(line - reasoner->size.height).text);
    }
    return word;
}

static char *explain_move(const Reasoner *reasoner, const Demand *demand, const char *piece)
{
    const Word subject = name_subject(reasoner, demand);
    switch (demand->kind) {
    case DEMAND_LINE:
        return g_strdup_printf("A %s must go on %s, which has only one square left.", piece,
                               subject.text);
    case DEMAND_PARTNER:
        return g_strdup_printf(
            "No line is spare, so %s needs a partner in its rank or file: one square is left.",
            subject.text);
    case DEMAND_COVER:
        return g_strdup_printf(
            "A %s must stand on %s or attack it, and only one square can do that.", piece,
            subject.text);
    default:
        return g_strdup_printf(
            "There are only as many squares left as %ss to place, so each gets one.", piece);
    }
}

static char *explain_failure(const Reasoner *reasoner, const Demand *demand)
{
    const Word subject = name_subject(reasoner, demand);
    switch (demand->kind) {
    case DEMAND_LINE:
        return g_strdup_printf("leave %s with no square", subject.text);
    case DEMAND_PARTNER:
        return g_strdup_printf("leave %s with no partner", subject.text);
    case DEMAND_COVER:
        return g_strdup_printf("leave no way to cover %s", subject.text);
    default:
        return g_strdup(reasoner->rule->covers ? "leave more squares than the rest can cover"
                                               : "leave too little room for the rest");
    }
}

static char *explain_crosses(const Reasoner *reasoner, const Inference *inference,
                             const Squares *crosses, const char *piece)
{
    g_autofree char *choices = name_choices(crosses);
    g_autofree char *failure = explain_failure(reasoner, &inference->demand);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "A %s on %s would ", piece, choices);
    for (uint32_t i = 0; i < inference->chain_length; i++) {
        g_string_append_printf(text, "%s %s, ", i == 0 ? "force" : "then",
                               square_name(reasoner_square(reasoner, inference->chain[i])).text);
    }
    g_string_append_printf(text, "%s%s.", inference->chain_length > 0 ? "and " : "", failure);
    return g_string_free(text, FALSE);
}

/* The squares that a demand is about. */
static SquareSet region_of(const Reasoner *reasoner, const Knowledge *known, const Demand *demand)
{
    if (demand->kind == DEMAND_LINE) {
        return reasoner->lines[demand->index];
    }
    if (demand->kind == DEMAND_ROOM) {
        return known->open;
    }
    SquareSet region = {0};
    bits_add(region.words, demand->index);
    return region;
}

static Deduction *explain(const Reasoner *reasoner, const Knowledge *known,
                          const Inference *inference, const char *piece)
{
    const Demand *demand = &inference->demand;
    const SquareSet region = region_of(reasoner, known, demand);
    Deduction *deduction = g_new(Deduction, 1);
    *deduction = (Deduction){
        .level = inference->level,
        .region = reasoner_list(reasoner, &region),
        .marked = squares_new(),
        .places = inference->level == LEVEL_EASY,
        .squares = reasoner_list(reasoner, &inference->squares),
    };
    for (uint32_t i = 0; i < inference->chain_length; i++) {
        squares_append(deduction->marked, reasoner_square(reasoner, inference->chain[i]));
    }
    if (inference->level == LEVEL_HARD) {
        deduction->where =
            g_strdup_printf("Imagine a %s on %s, and follow the moves that it forces.", piece,
                            square_name(squares_at(deduction->squares, 0)).text);
        squares_append(deduction->region, squares_at(deduction->squares, 0));
    } else if (demand->kind == DEMAND_ROOM) {
        deduction->where =
            g_strdup_printf("Compare what is left of the board with the %u still to place.",
                            reasoner->target - known->count);
    } else {
        deduction->where =
            g_strdup_printf("Look at %s%s", name_subject(reasoner, demand).text,
                            deduction->places ? "." : ": which squares would spoil it?");
    }
    deduction->why = deduction->places
                         ? explain_move(reasoner, demand, piece)
                         : explain_crosses(reasoner, inference, deduction->squares, piece);
    return deduction;
}

Deduction *deduce_placement(const Board *board, const Squares *crosses, const Rule *rule,
                            uint32_t target)
{
    if (size_area(board->size) > DEDUCTION_MOST_SQUARES) {
        return NULL;
    }
    g_autoptr(Reasoner) reasoner = reasoner_create(board, rule, target);
    Knowledge known = reasoner_start(reasoner, board->pieces, board->blocked);
    reasoner_cross_out(reasoner, &known, crosses);
    Inference inference;
    return reasoner_infer(reasoner, &known, LEVEL_HARD, &inference)
               ? explain(reasoner, &known, &inference, board_piece(board)->noun)
               : NULL;
}
