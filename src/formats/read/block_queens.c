/* Finds the queens in the boards of a block. */
#include "block.h"

/* One board: its rows from the top. */
typedef struct {
    const Block *block;
    const BlockRow **rows;
    uint32_t left;
    uint32_t side;
} Panel;

enum { SYMBOLS_TOLD_APART = 3 };

typedef struct {
    Cell symbols[SYMBOLS_TOLD_APART];
    uint64_t counts[SYMBOLS_TOLD_APART];
    uint32_t kinds;
    uint64_t queens;
    uint64_t ones;
    uint64_t positives;
    int64_t sum;        /* of the positive numbers */
    bool other_numbers; /* than 0 and 1 */
} LineCounts;

/* Which cells are queens. */
typedef struct {
    enum { MARK_LETTER, MARK_POSITIVE, MARK_SYMBOL } kind;
    Cell symbol;
} Mark;

static const Cell *panel_row(const Panel *panel, uint32_t row)
{
    return panel->block->cells + panel->rows[row]->start + panel->left;
}

static void count_cell(LineCounts *census, Cell cell)
{
    uint32_t kind = 0;
    while (kind < census->kinds && census->symbols[kind] != cell) {
        kind++;
    }
    if (kind < SYMBOLS_TOLD_APART) {
        census->symbols[kind] = cell;
        census->counts[kind]++;
        census->kinds = MAX(census->kinds, kind + 1);
    }
    census->queens += cell_is_queen(cell);
    if (cell != 0 && cell_is_number(cell)) {
        census->ones += cell == 1;
        census->other_numbers |= cell != 1;
        census->positives += cell > 0;
        census->sum += MAX(cell, 0);
    }
}

/* False if the symbols do not say. */
static bool choose_mark(const Panel *panel, Mark *mark)
{
    LineCounts census = {0};
    for (uint32_t row = 0; row < panel->side; row++) {
        for (uint32_t i = 0; i < panel->side && census.queens == 0; i++) {
            count_cell(&census, panel_row(panel, row)[i]);
        }
    }
    const uint64_t count = census.positives;
    const bool numbered = census.ones == 1 && (uint64_t)census.sum == count * (count + 1) / 2;
    if (census.queens > 0 || (census.kinds == 1 && census.ones == 0)) {
        *mark = (Mark){MARK_LETTER, 0};
    } else if (census.ones > 0 && (!census.other_numbers || numbered)) {
        *mark = (Mark){MARK_POSITIVE, 0};
    } else if (census.kinds == 2 && census.counts[0] != census.counts[1]) {
        *mark = (Mark){MARK_SYMBOL, census.symbols[census.counts[1] < census.counts[0]]};
    } else {
        return false;
    }
    return true;
}

static bool is_marked(Mark mark, Cell cell)
{
    if (mark.kind == MARK_LETTER) {
        return cell_is_queen(cell);
    }
    return mark.kind == MARK_SYMBOL ? cell == mark.symbol : cell > 0 && cell_is_number(cell);
}

bool block_has_queen(const Block *block)
{
    for (uint32_t i = 0; i < block->height; i++) {
        for (uint32_t column = 0; column < block->rows[i].width; column++) {
            if (block->cells[block->rows[i].start + column] == CELL_QUEEN) {
                return true;
            }
        }
    }
    return false;
}

static void read_panel(Reader *reader, const Panel *panel)
{
    const uint32_t line = panel->rows[0]->line;
    Mark mark;
    if (!choose_mark(panel, &mark)) {
        settle_refusal(reader, line,
                       "it is unclear which symbol is the queen: mark queens with Q%s",
                       panel->rows[0]->numbers ? ", or say --from list" : "");
        return;
    }
    Sketch *sketch = sketch_restart(&reader->sketch, FORM_GRID, line);
    sketch->size = (int32_t)panel->side;
    for (uint32_t row = 0; row < panel->side; row++) {
        const Cell *cells = panel_row(panel, row);
        for (uint32_t i = 0; i < panel->side; i++) {
            if (is_marked(mark, cells[i])) {
                sketch_add(sketch, (Square){(int32_t)i, (int32_t)(panel->side - 1 - row)},
                           panel->rows[row]->line);
            }
        }
    }
    settle_sketch(reader, sketch);
}

void block_read(Reader *reader, const Block *block, Shape shape)
{
    g_autofree const BlockRow **rows = g_new0(const BlockRow *, shape.side);
    const Panel panel = {block, rows, shape.left, shape.side};
    uint32_t count = 0;
    for (uint32_t row = shape.top; row < block->height; row++) {
        if (shape.skip_fillers && block->rows[row].weight == WEIGHT_FILLER) {
            continue;
        }
        rows[count++] = &block->rows[row];
        if (count == shape.side) {
            read_panel(reader, &panel);
            count = 0;
        }
    }
}
