/* The largest request that each job accepts. Past one, the answer is an immediate refusal. */
#pragma once

enum {
    LIMIT_BOARD_SIZE = 10000000,
    LIMIT_COVERED_SIZE = 100000,
    LIMIT_PIECES = 100000000,
    LIMIT_EXPLORER_SIZE = 10000,
    LIMIT_TABLE_SIZE = 1000,
    LIMIT_FIGURE_SIZE = 1000,
    LIMIT_QUEENS_TO_COUNT = 27,
    LIMIT_SQUARES_TO_SEARCH = 128 * 128, /* except for queens on a plain N×N board */
    LIMIT_PIECES_TO_CONSTRUCT = 1 << 24,
    /* The squares of an exercise whose optimum no theorem gives, so that it must be sought. */
    LIMIT_EXERCISE_AREA = 100,
    LIMIT_INPUT_BYTES = 1 << 30,
};
