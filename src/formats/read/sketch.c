/* A board as it was written, with the line of each square. */
#include "reading.h"

void sketch_init(Sketch *sketch)
{
    *sketch =
        (Sketch){.squares = squares_new(), .lines = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

void sketch_finish(Sketch *sketch)
{
    g_array_unref(sketch->squares);
    g_array_unref(sketch->lines);
    g_free(sketch->refusal);
}

Sketch *sketch_restart(Sketch *sketch, Form form, uint32_t line)
{
    *sketch = (Sketch){
        .form = form,
        .line = line,
        .squares = g_array_set_size(sketch->squares, 0),
        .lines = sketch->lines->len > 0 ? g_array_set_size(sketch->lines, 0) : sketch->lines,
    };
    return sketch;
}

void sketch_add(Sketch *sketch, Square square, uint32_t line)
{
    if (line != sketch->line || sketch->lines->len > 0) {
        while (sketch->lines->len < sketch->squares->len) {
            g_array_append_val(sketch->lines, sketch->line);
        }
        g_array_append_val(sketch->lines, line);
    }
    squares_append(sketch->squares, square);
}

uint32_t sketch_line(const Sketch *sketch, guint index)
{
    return sketch->lines->len > 0 ? g_array_index(sketch->lines, uint32_t, index) : sketch->line;
}

void sketch_truncate(Sketch *sketch, guint count)
{
    g_array_set_size(sketch->squares, count);
    g_array_set_size(sketch->lines, MIN(sketch->lines->len, count));
}
