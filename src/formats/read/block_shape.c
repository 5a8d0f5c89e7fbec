/* Finds the square boards in a block, inside any labels and frame. */
#include "block.h"

#include <math.h>

enum {
    WIDEST_MARGIN = 3,
    SMALLEST_SURE_SIDE = 3,
    SMALLEST_STACKED_SIDE = 4,
    SMALLEST_FLAT_BOARD = 16
};

BlockRow block_weigh_row(const Row *row, size_t start)
{
    const uint32_t edge = row->piped && row->width > 2;
    const Cell sample = row->cells[row->width / 2];
    uint32_t like_first = 0;
    uint32_t like_last = 0;
    uint32_t like_sample = 0;
    uint32_t numbers = 0;
    bool queen = false;
    for (uint32_t i = 0; i < row->width; i++) {
        like_first += row->cells[i] == row->cells[0];
        like_last += row->cells[i] == row->cells[row->width - 1];
        like_sample += row->cells[i] == sample && i >= edge && i + edge < row->width;
        numbers += cell_is_number(row->cells[i]);
        queen |= cell_is_queen(row->cells[i]);
    }
    BlockRow weighed = {
        .start = start,
        .width = row->width,
        .line = row->line,
        .weight = WEIGHT_FAINT,
        .uniform = like_sample == row->width - 2 * edge,
        .numbers = numbers == row->width && !row->packed,
        .bits = numbers == row->width && row->packed,
        .statistic = numbers == row->width && row->packed && row->labelled && row->cells[0] == 1,
        .piped = row->piped,
    };
    const bool patterned = row->width >= 4 && !weighed.uniform && numbers < row->width &&
                           2 * MAX(MAX(like_first, like_last), like_sample) > row->width;
    if (weighed.numbers || patterned || (queen && row->width > 2)) {
        weighed.weight = WEIGHT_TELLING;
    } else if (weighed.uniform && cell_in(sample, row->piped ? "-_" : "-_*#~+ ")) {
        weighed.weight = WEIGHT_FILLER;
    }
    return weighed;
}

static Cell cell_at(const Block *block, uint32_t row, uint32_t column)
{
    return block->cells[block->rows[row].start + column];
}

/* Whether the column starts by counting up or down. */
static bool is_label_column(const Block *block, uint32_t column)
{
    Cell labels[SMALLEST_SURE_SIDE];
    uint32_t count = 0;
    for (uint32_t row = 0; row < block->height && count < SMALLEST_SURE_SIDE; row++) {
        if (block->rows[row].weight != WEIGHT_FILLER) {
            labels[count++] = cell_at(block, row, column);
        }
    }
    if (count < 2 || ABS(labels[1] - (int64_t)labels[0]) != 1) {
        return false;
    }
    if (count == 2) {
        return cell_is_number(labels[0]) && MAX(labels[0], labels[1]) >= 2;
    }
    return labels[2] - (int64_t)labels[1] == labels[1] - labels[0];
}

/* Whether the column is one symbol all the way down, and one that could be a border. */
static bool is_border_column(const Block *block, uint32_t column)
{
    const Cell symbol = cell_at(block, block->height / 2, column);
    for (uint32_t row = 0; row < block->height; row++) {
        if (cell_at(block, row, column) != symbol && block->rows[row].weight != WEIGHT_FILLER) {
            return false;
        }
    }
    return !cell_is_number(symbol) && !cell_is_queen(symbol) && !cell_in(symbol, ".");
}

/* How many columns on one side must go, and how many may. */
typedef struct {
    uint32_t least;
    uint32_t most;
} Margin;

static Margin find_margin(const Block *block, bool right)
{
    const uint32_t width = block->rows[0].width;
    Margin margin = {0, 0};
    for (; margin.most < MIN(WIDEST_MARGIN, width - 1); margin.most++) {
        const uint32_t column = right ? width - 1 - margin.most : margin.most;
        if (margin.least == 0 && is_label_column(block, column)) {
            margin.least = margin.most + 1;
        } else if (!is_border_column(block, column)) {
            break;
        }
    }
    return margin;
}

static bool board_uses(const Block *block, Shape shape, Cell symbol)
{
    for (uint32_t row = 0; row < block->height; row++) {
        for (uint32_t i = 0; block->rows[row].weight != WEIGHT_FILLER && i < shape.side; i++) {
            if (cell_at(block, row, shape.left + i) == symbol) {
                return true;
            }
        }
    }
    return false;
}

/* A border is the space outside a frame of bars, or a symbol that the board does not use. */
static bool is_true_border(const Block *block, Shape shape, uint32_t column)
{
    const BlockRow *middle = &block->rows[block->height / 2];
    const Cell symbol = cell_at(block, block->height / 2, column);
    if (middle->piped && symbol == CELL_BLANK && (column == 0 || column + 1 == middle->width)) {
        return true;
    }
    return shape.side >= SMALLEST_SURE_SIDE && !board_uses(block, shape, symbol);
}

static bool are_true_borders(const Block *block, Shape shape, Margin left, Margin right)
{
    for (uint32_t column = left.least; column < block->rows[0].width - right.least; column++) {
        const bool outside = column < shape.left || column >= shape.left + shape.side;
        if (outside && !is_true_border(block, shape, column)) {
            return false;
        }
    }
    return true;
}

static bool makes_boards(uint32_t rows, uint32_t side)
{
    return rows == side || (side >= SMALLEST_STACKED_SIDE && rows > 0 && rows % side == 0);
}

static bool fit_rows(const Block *block, Shape *shape)
{
    uint32_t solid = 0;
    uint32_t leading_fillers = 0;
    for (uint32_t row = 0; row < block->height; row++) {
        solid += block->rows[row].weight != WEIGHT_FILLER;
        leading_fillers += solid == 0;
    }
    shape->skip_fillers = makes_boards(solid, shape->side);
    if (shape->skip_fillers || makes_boards(block->height, shape->side)) {
        return solid > 0 || block->height == shape->side;
    }
    shape->top = block->height - shape->side;
    return solid > 0 && block->height > shape->side && shape->top <= leading_fillers;
}

static const BlockRow *find_other_width(const Block *block, uint32_t width)
{
    for (uint32_t row = 0; row < block->height; row++) {
        if (block->rows[row].width != width) {
            return &block->rows[row];
        }
    }
    return NULL;
}

bool block_find_shape(const Block *block, Shape *shape)
{
    const uint32_t width = block->height > 0 ? block->rows[0].width : 0;
    if (width == 0 || block->height + 2 * WIDEST_MARGIN < width ||
        find_other_width(block, width) != NULL) {
        return false;
    }
    const Margin left = find_margin(block, false);
    const Margin right = find_margin(block, true);
    for (uint32_t l = left.most + 1; l-- > left.least;) {
        for (uint32_t r = right.most + 1; r-- > right.least;) {
            *shape = (Shape){.left = l, .side = width - l - r};
            if (l + r < width && fit_rows(block, shape) &&
                are_true_borders(block, *shape, left, right)) {
                return true;
            }
        }
    }
    return false;
}

uint32_t block_flattened_side(const Block *block, const BlockRow *flat)
{
    const uint32_t side = (uint32_t)sqrt(flat->width);
    uint32_t marks = 0;
    for (uint32_t i = 0; i < flat->width; i++) {
        marks += block->cells[flat->start + i] == 1 || cell_is_queen(block->cells[flat->start + i]);
    }
    const bool square = flat->width >= SMALLEST_FLAT_BOARD && side * side == flat->width;
    return square && marks >= side ? side : 0;
}

/* Without its labels and frame, as far as they can be told. */
static uint32_t inner_width(const Block *block)
{
    const BlockRow *first = &block->rows[0];
    const Margin left = find_margin(block, false);
    const Margin right = find_margin(block, true);
    const uint32_t margins = MAX(left.least, first->piped && left.most > 0) +
                             MAX(right.least, first->piped && right.most > 0);
    return first->width > margins ? first->width - margins : first->width;
}

void block_refuse(Reader *reader, const Block *block)
{
    const BlockRow *first = &block->rows[0];
    /* The odd one out is the first row if the next two agree. */
    const bool odd_first = block->height > 2 && block->rows[1].width == block->rows[2].width;
    const uint32_t usual = block->rows[odd_first].width;
    const BlockRow *odd = find_other_width(block, usual);
    if (odd != NULL) {
        const uint32_t difference = MAX(odd->width, usual) - MIN(odd->width, usual);
        settle_refusal(reader, odd->line,
                       "the grid is ragged: this row has %u cell%s %s than others", difference,
                       difference == 1 ? "" : "s", odd->width < usual ? "fewer" : "more");
        return;
    }
    const uint32_t width = inner_width(block);
    const char *advice = "";
    if (block->height >= SMALLEST_SURE_SIDE && width >= 2 * block->height) {
        advice = "; if these are boards side by side, put one below the other";
    } else if (first->numbers) {
        advice = "; if these are lists, say --from list";
    }
    settle_refusal(reader, first->line, "the grid is not square: it has %u row%s of %u cell%s%s",
                   block->height, block->height == 1 ? "" : "s", width, width == 1 ? "" : "s",
                   advice);
}
