/* Tours: routes of a leaper that visit every square but the walls exactly once. */
#pragma once

#include "engine/outcome.h"
#include "engine/path/leaper.h"
#include "engine/progress.h"

/* The most squares that a board may have for a tour to be sought. */
enum { LIMIT_TOUR_SQUARES = 25000000 };

/* The ends, where given, are on the board and are not walls, and they differ unless the board has
 * one square. A closed tour ends one move from its start, and has no goal. */
typedef struct {
    BoardSize size;
    Leaper leaper;
    const Squares *walls; /* a set, never NULL; borrowed */
    Square start;         /* or SQUARE_NONE for any */
    Square goal;          /* likewise */
    bool closed;
} TourProblem;

typedef enum {
    TOUR_PROOF_TOO_SMALL,   /* there are no squares, or too few for a circuit */
    TOUR_PROOF_APART,       /* no route joins `square` and `other` */
    TOUR_PROOF_COLOURS,     /* moves alternate between `painted` and `unpainted` squares */
    TOUR_PROOF_END_COLOUR,  /* so they do, and a tour cannot have `square` as an end */
    TOUR_PROOF_SAME_COLOUR, /* so they do, and both ends have one colour */
    TOUR_PROOF_DEAD_END,    /* `square` has one move, and cannot be an end */
    TOUR_PROOF_OUTER,       /* no move joins two outer squares, and they are too many */
    TOUR_PROOF_OUTER_HALF,  /* they are half, so a circuit would keep them to one colour */
    TOUR_PROOF_OUTER_END,   /* they are half, so `square`, an inner one, cannot be an end */
    TOUR_PROOF_MATCHING,    /* the squares cannot all be given a move in and a move out */
    TOUR_PROOF_SEARCH,      /* a complete search found none */
} TourProofKind;

/* Why there is no tour. */
typedef struct {
    TourProofKind kind;
    Square square;
    Square other;
    uint32_t painted; /* the squares of the first square's colour, or the outer ones */
    uint32_t unpainted;
    Line outer_line;     /* LINE_RANK or LINE_FILE */
    int32_t outer_depth; /* how many of those lines are outer at each side */
} TourProof;

/* Whether the square is one of the outer ones of a proof that has them. */
bool tour_proof_is_outer(const TourProof *proof, BoardSize size, Square square);

/* Sets `*tour` to a new array if it is found, or `*proof` if it is impossible. The same problem
 * gives the same tour. A closed one does not repeat its start. */
Outcome tour_find(const TourProblem *problem, Progress *progress, Squares **tour, TourProof *proof);

/* The number of tours in decimal, as a new string: open ones in each direction that the ends allow,
 * and closed ones once each. NULL if cancelled, or if the board is too wide to count on. */
char *tour_count(const TourProblem *problem, Progress *progress);

typedef enum {
    TOUR_COMPLETE,
    TOUR_UNFINISHED, /* legal so far, but `missing` and perhaps others are left out */
    TOUR_NOT_CLOSED,
    TOUR_WRONG_START,
    TOUR_WRONG_GOAL,
    TOUR_OFF_BOARD,
    TOUR_ON_WALL,
    TOUR_ILLEGAL_HOP,
    TOUR_REVISIT,
} TourStanding;

typedef struct {
    TourStanding standing;
    uint32_t visited; /* different squares, before any fault */
    uint32_t total;
    uint32_t culprit; /* the index of the first square at fault, or else of the last square */
    Square missing;
    bool closes; /* a complete tour ends one move from its start */
} TourVerdict;

/* The route is not empty, and may leave the board. A complete tour may name its start again. */
TourVerdict tour_judge(const TourProblem *problem, const Squares *route);
