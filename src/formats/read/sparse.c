/* Grids whose empty squares are spaces, or every other one is. Only the columns that the queens
 * stand in can say where the cells are, so such lines wait here until the last has come. */
#include "reading.h"

enum { SMALLEST_SIDE = 4, LONGEST_LINE = 1000 };

static Span inside_frame(Span line)
{
    const Span core = span_trim(line, " ");
    const bool framed = span_length(core) > 2 && *core.at == '|' && core.end[-1] == '|';
    return framed ? (Span){core.at + 1, core.end - 1} : line;
}

static Span held_line(const Reader *reader, guint index)
{
    const char *text = reader->sparse->pdata[index];
    return (Span){text, text + strlen(text)};
}

typedef enum { DOTS_EVEN, DOTS_ODD, DOTS_NONE, DOTS_MIXED } Dots;

/* Which colour of square has the dots, if that row of a chequered board is this one. */
static Dots find_dots(Span row, guint index)
{
    Dots dots = DOTS_NONE;
    for (const char *at = row.at; at < row.end; at++) {
        const Dots colour = (Dots)((index + (size_t)(at - row.at)) % 2);
        if (*at == '.') {
            dots = dots == DOTS_NONE || dots == colour ? colour : DOTS_MIXED;
        }
    }
    return dots;
}

/* The column of the first cell, and how far it is to the next: 0 if the rows make no board. */
typedef struct {
    int32_t left;
    int32_t pitch;
} Spacing;

static bool keeps_to(Span row, Spacing spacing)
{
    for (const char *at = row.at; at < row.end; at++) {
        if (*at != ' ' && (at - row.at - spacing.left) % spacing.pitch != 0) {
            return false;
        }
    }
    return true;
}

static Spacing find_spacing(const Reader *reader)
{
    const int32_t side = (int32_t)reader->sparse->len;
    int32_t left = LONGEST_LINE;
    int32_t right = 0;
    int32_t width = 0;
    for (guint i = 0; i < reader->sparse->len; i++) {
        const Span row = inside_frame(held_line(reader, i));
        const Span marks = span_trim(row, " ");
        left = marks.at < marks.end ? MIN(left, (int32_t)(marks.at - row.at)) : left;
        right = marks.at < marks.end ? MAX(right, (int32_t)(marks.end - row.at) - 1) : right;
        width = MAX(width, (int32_t)span_length(row));
    }
    if (width == side) {
        return (Spacing){0, 1};
    }
    const Spacing spacing = {left, (right - left) / (side - 1)};
    /* Room for more cells may be a larger board with a row missing. */
    const bool snug = span_has(held_line(reader, 0), ".")
                          ? spacing.pitch == 1
                          : spacing.pitch > 1 && width < (side + 1) * spacing.pitch;
    bool sound = snug && (right - left) % (side - 1) == 0;
    for (guint i = 0; sound && i < reader->sparse->len; i++) {
        sound = keeps_to(inside_frame(held_line(reader, i)), spacing);
    }
    return sound ? spacing : (Spacing){0};
}

static void read_redrawn(Reader *reader, Span row, Spacing spacing)
{
    const size_t side = reader->sparse->len;
    g_autofree char *cells = g_strnfill(side, '.');
    for (const char *at = row.at; at < row.end; at++) {
        if (*at == 'Q') {
            cells[(at - row.at - spacing.left) / spacing.pitch] = 'Q';
        }
    }
    reader_read_line(reader, (Span){cells, cells + side});
}

void sparse_end(Reader *reader)
{
    const guint side = reader->sparse->len;
    const Spacing spacing = side >= SMALLEST_SIDE ? find_spacing(reader) : (Spacing){0};
    reader->line -= side;
    for (guint i = 0; i < side; i++) {
        if (spacing.pitch == 0) {
            reader_read_line(reader, held_line(reader, i));
        } else {
            read_redrawn(reader, inside_frame(held_line(reader, i)), spacing);
        }
    }
    g_ptr_array_set_size(reader->sparse, 0);
}

static bool is_sparse(Span line)
{
    const Span row = inside_frame(line);
    return span_length(line) < LONGEST_LINE && span_has_only(row, " .Q") &&
           (row.at > line.at || span_has(row, "Q")) && find_dots(row, 0) != DOTS_MIXED;
}

bool sparse_take(Reader *reader, Span line)
{
    const bool sparse = is_sparse(line) && !brackets_are_open(reader->brackets);
    const guint held = reader->sparse->len;
    if (held > 0 &&
        (!sparse || held == LONGEST_LINE ||
         find_dots(inside_frame(line), held) != find_dots(inside_frame(held_line(reader, 0)), 0))) {
        sparse_end(reader);
    }
    if (sparse) {
        g_ptr_array_add(reader->sparse, g_strndup(line.at, span_length(line)));
        reader->line++;
    }
    return sparse;
}
