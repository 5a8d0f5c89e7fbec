#include "proof.h"

enum { SMALLEST_CIRCUIT = 3 };

static bool conclude(TourProof *proof, TourProofKind kind, Square square)
{
    proof->kind = kind;
    proof->square = square;
    return true;
}

/* Every move changes colour, so a tour takes the two colours by turns. */
static bool disprove_by_colour(const TourProblem *problem, const MoveGraph *graph,
                               const Regions *regions, TourProof *proof)
{
    uint32_t odd = 0;
    for (Square square = {0, 0}; square.rank < graph->size.height; square.rank++) {
        for (square.file = 0; square.file < graph->size.width; square.file++) {
            odd += regions_is_odd(regions, square);
        }
    }
    const uint32_t even = graph->open - odd;
    *proof = (TourProof){.painted = even, .unpainted = odd};
    if (MAX(even, odd) - MIN(even, odd) > (problem->closed ? 0 : 1)) {
        return conclude(proof, TOUR_PROOF_COLOURS, SQUARE_NONE);
    }
    const Square ends[] = {problem->start, problem->goal};
    for (size_t i = 0; i < G_N_ELEMENTS(ends) && even != odd; i++) {
        if (square_exists(ends[i]) && regions_is_odd(regions, ends[i]) != (odd > even)) {
            return conclude(proof, TOUR_PROOF_END_COLOUR, ends[i]);
        }
    }
    return even == odd && square_exists(ends[0]) && square_exists(ends[1]) &&
           regions_is_odd(regions, ends[0]) == regions_is_odd(regions, ends[1]) &&
           conclude(proof, TOUR_PROOF_SAME_COLOUR, SQUARE_NONE);
}

/* A square with a single move can only be an end of the tour. */
static bool disprove_by_dead_ends(const TourProblem *problem, const MoveGraph *graph,
                                  TourProof *proof)
{
    uint32_t free_ends = 0;
    if (!problem->closed) {
        free_ends = !square_exists(problem->start) + !square_exists(problem->goal);
    }
    for (uint32_t index = 0; index < graph->area; index++) {
        if (move_set_size(graph->legal[index]) != 1) {
            continue;
        }
        const Square square = move_graph_square(graph, index);
        const bool is_end = !problem->closed && (square_equal(square, problem->start) ||
                                                 square_equal(square, problem->goal));
        if (!is_end && free_ends-- == 0) {
            return conclude(proof, TOUR_PROOF_DEAD_END, square);
        }
    }
    return false;
}

bool tour_proof_is_outer(const TourProof *proof, BoardSize size, Square square)
{
    const int32_t place = proof->outer_line == LINE_RANK ? square.rank : square.file;
    const int32_t side = proof->outer_line == LINE_RANK ? size.height : size.width;
    return place < proof->outer_depth || place >= side - proof->outer_depth;
}

/* Pósa's second colouring, which settles four ranks for the chess knight. If no move joins two
 * outer squares, a tour has at least one inner square between any two of them. */
static bool disprove_by_outer_lines(const TourProblem *problem, const MoveGraph *graph,
                                    const Regions *regions, Line line, TourProof *proof)
{
    *proof =
        (TourProof){.outer_line = line, .outer_depth = MIN(problem->leaper.a, problem->leaper.b)};
    bool has_colour[2] = {false, false};
    for (uint32_t index = 0; index < graph->area; index++) {
        const Square square = move_graph_square(graph, index);
        if (graph->walls[index] || !tour_proof_is_outer(proof, graph->size, square)) {
            continue;
        }
        for (MoveSet moves = graph->legal[index]; moves != 0;) {
            const uint32_t to = move_graph_land(graph, index, move_set_pop(&moves));
            if (tour_proof_is_outer(proof, graph->size, move_graph_square(graph, to))) {
                return false;
            }
        }
        proof->painted++;
        has_colour[regions_is_odd(regions, square)] = true;
    }
    proof->unpainted = graph->open - proof->painted;
    if (proof->painted < proof->unpainted || !has_colour[0] || !has_colour[1]) {
        return false;
    }
    /* To take outer and inner squares by turns would keep the outer ones to one colour. So two
     * inner ones must follow each other, which only a path between two outer ones can afford. */
    if (proof->painted > proof->unpainted) {
        return conclude(proof, TOUR_PROOF_OUTER, SQUARE_NONE);
    }
    if (problem->closed) {
        return conclude(proof, TOUR_PROOF_OUTER_HALF, SQUARE_NONE);
    }
    const Square ends[] = {problem->start, problem->goal};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (square_exists(ends[i]) && !tour_proof_is_outer(proof, graph->size, ends[i])) {
            return conclude(proof, TOUR_PROOF_OUTER_END, ends[i]);
        }
    }
    return false;
}

bool tour_disprove(const TourProblem *problem, const MoveGraph *graph, const Regions *regions,
                   TourProof *proof)
{
    *proof = (TourProof){0};
    if (graph->open < (problem->closed ? SMALLEST_CIRCUIT : 1)) {
        return conclude(proof, TOUR_PROOF_TOO_SMALL, SQUARE_NONE);
    }
    if (regions_count(regions) > 1) {
        proof->other = regions_get(regions, 2).first;
        return conclude(proof, TOUR_PROOF_APART, regions_get(regions, 1).first);
    }
    return disprove_by_colour(problem, graph, regions, proof) ||
           disprove_by_outer_lines(problem, graph, regions, LINE_RANK, proof) ||
           disprove_by_outer_lines(problem, graph, regions, LINE_FILE, proof) ||
           disprove_by_dead_ends(problem, graph, proof);
}
