/* Decides which size the text states for each board, and hands the boards over in order. */
#include "reading.h"

/* Boards that wait for more room than this are many, so the number before them was their count. */
enum { MOST_HELD_SQUARES = 1 << 20, SKETCH_OVERHEAD = 32 };

struct Settler {
    FoundVisitor visit;
    void *context;
    bool has_boards;
    Claim claim;
    int32_t size;
    uint32_t line;
    GArray *held; /* of Sketch: until it is known whether the claim is a size or their count */
    size_t held_squares;
};

static void finish_held(void *sketch)
{
    sketch_finish(sketch);
}

Settler *settler_create(FoundVisitor visit, void *context)
{
    Settler *settler = g_new(Settler, 1);
    *settler = (Settler){visit, context, .held = g_array_new(FALSE, FALSE, sizeof(Sketch))};
    g_array_set_clear_func(settler->held, finish_held);
    return settler;
}

void settler_destroy(Settler *settler)
{
    g_array_unref(settler->held);
    g_free(settler);
}

bool settler_has_boards(const Settler *settler)
{
    return settler->has_boards;
}

int32_t settle_stated_size(const Reader *reader)
{
    return reader->settler->claim != CLAIM_NONE ? reader->settler->size
                                                : reader->options.size.width;
}

static void hand_over(Reader *reader, Sketch *sketch)
{
    const Settler *settler = reader->settler;
    ReadOptions options = reader->options;
    options.size = settler->claim != CLAIM_NONE ? square_size(settler->size) : options.size;
    Board board;
    FoundBoard found =
        fit_sketch(sketch, options, settler->claim != CLAIM_NONE ? settler->line : 0, &board);
    settler->visit(&found, settler->context);
    g_free(found.misfit);
    g_free(found.refusal);
}

static void release(Reader *reader, Claim claim)
{
    Settler *settler = reader->settler;
    settler->claim = claim;
    for (guint i = 0; i < settler->held->len; i++) {
        hand_over(reader, &g_array_index(settler->held, Sketch, i));
    }
    g_array_set_size(settler->held, 0);
    settler->held_squares = 0;
}

void settle_claim(Reader *reader, Claim claim, int32_t size, uint32_t line)
{
    Settler *settler = reader->settler;
    if (settler->claim == CLAIM_SIZE && size == settler->size) {
        return;
    }
    if (settler->held->len > 0) {
        release(reader, settler->held->len == (guint)settler->size ? CLAIM_NONE : CLAIM_SIZE);
    }
    settler->claim = reader->options.size.width == 0 && size > 0 ? claim : CLAIM_NONE;
    settler->size = size;
    settler->line = line;
}

static void hold(Reader *reader, const Sketch *sketch)
{
    Settler *settler = reader->settler;
    Sketch copy = *sketch;
    copy.squares = squares_copy(sketch->squares);
    copy.lines = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                                     sketch->lines->data, sketch->lines->len);
    copy.refusal = g_strdup(sketch->refusal);
    g_array_append_val(settler->held, copy);
    settler->held_squares += sketch->squares->len + SKETCH_OVERHEAD;
    if (settler->held->len > (guint)settler->size) {
        release(reader, CLAIM_SIZE);
    } else if (settler->held_squares > MOST_HELD_SQUARES && settler->held->len > 2) {
        release(reader, CLAIM_NONE);
    }
}

void settle_sketch(Reader *reader, Sketch *sketch)
{
    Settler *settler = reader->settler;
    settler->has_boards = true;
    if (settler->claim == CLAIM_SIZE_OR_COUNT) {
        if (sketch->refusal != NULL ||
            fit_own_size(sketch, reader->options.base) != settler->size) {
            hold(reader, sketch);
            return;
        }
        release(reader, CLAIM_SIZE);
    }
    hand_over(reader, sketch);
}

void settle_refusal(Reader *reader, uint32_t line, const char *format, ...)
{
    Sketch sketch;
    sketch_init(&sketch);
    sketch.line = line;
    va_list arguments;
    va_start(arguments, format);
    sketch.refusal = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    settle_sketch(reader, &sketch);
    sketch_finish(&sketch);
}
