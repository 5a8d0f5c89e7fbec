/* The largest request that each job accepts. Past one, the answer is an immediate refusal. */
#pragma once

enum {
    LIMIT_BOARD_SIZE = 10000000,
    LIMIT_EXPLORER_SIZE = 10000,
    LIMIT_TABLE_SIZE = 1000,
    LIMIT_PICTURE_SIZE = 1000,
    LIMIT_QUEENS_TO_COUNT = 27,
    LIMIT_INPUT_BYTES = 1 << 30,
};
