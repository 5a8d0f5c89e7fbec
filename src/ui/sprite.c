#include "sprite.h"

#include "views/outline.h"

#include <string.h>

enum { LEAST_WIDTH = 6, LEAST_HEIGHT = 3, TRACED_HEIGHT = 6 };

/* With too few cells to trace an outline in, a piece is drawn cell by cell. The first of these
 * that fits is used. */
typedef struct {
    bool ascii;
    int32_t width;
    int32_t height;
    const char *rows[ICON_GOAL][TRACED_HEIGHT - 1]; /* a queen, a knight and a goal */
} Drawing;

/* clang-format off */
static const Drawing DRAWINGS[] = {
    {false, 9, 5, {{"  ▗▖▄▗▖  ",
                    "▜▖▐▌█▐▌▗▛",
                    " ▜█████▛ ",
                    "  ▜███▛  ",
                    " ▝▀▀▀▀▀▘ "},
                   {"   ▗▄▄   ",
                    " ▗▟▜███▖ ",
                    "▝█▛▀▟███ ",
                    "  ▗█████ ",
                    " ▝▀▀▀▀▀▀▘"},
                   {"  ▄▄▄▄▄▖ ",
                    "  █████▀ ",
                    "  █▀▀▀▀▘ ",
                    "  █      ",
                    " ▀▀▀     "}}},
    {false, 7, 4, {{" ▗ ▄ ▖ ",
                    "▚▐▌█▐▌▞",
                    " ▜███▛ ",
                    " ▝▀▀▀▘ "},
                   {"   ▄▖  ",
                    "▗▟▜██▙ ",
                    " ▀▗███ ",
                    " ▝▀▀▀▀▘"},
                   {" ▗▄▄▄▖ ",
                    " ▐███▘ ",
                    " ▐▔▔▔  ",
                    " ▀▀    "}}},
    {false, 7, 3, {{"▗▖ ▄ ▗▖",
                    " ▜▟█▙▛ ",
                    " ▗███▖ "},
                   {"  ▄▟▙▖ ",
                    "▐█▀▜██▖",
                    "  ▟███▌"},
                   {"  ▄▄▄▖ ",
                    "  ██▛  ",
                    "  ▌    "}}},
    {false, 6, 3, {{"▗ ▗▖ ▖",
                    "▝▙██▟▘",
                    " ▟██▙ "},
                   {" ▗▄█▄ ",
                    "▐▛▀██▌",
                    " ▗███▌"},
                   {"  ▄▄▄ ",
                    "  ██▛ ",
                    "  ▌   "}}},
    {true, 5, 3,  {{"\\VVV/",
                    " )_( ",
                    "/___\\"},
                   {" _/\\ ",
                    "(_, )",
                    " /__|"},
                   {" |>> ",
                    " |>  ",
                    " |   "}}},
};
/* clang-format on */

/* A cell is sampled 4 across and 8 down. Bit 4y + x stands for the sample at (x, y). */
enum { ACROSS = 4, DOWN = 8 };

static const struct {
    gunichar glyph;
    uint32_t samples;
} BLOCKS[] = {
    {' ', 0},           {U'▄', 0xFFFF0000}, {U'▌', 0x33333333}, {U'▖', 0x33330000},
    {U'▗', 0xCCCC0000}, {U'▘', 0x00003333}, {U'▝', 0x0000CCCC}, {U'▁', 0xF0000000},
    {U'▂', 0xFF000000}, {U'▃', 0xFFF00000}, {U'▅', 0xFFFFF000}, {U'▆', 0xFFFFFF00},
    {U'▇', 0xFFFFFFF0}, {U'▎', 0x11111111}, {U'▊', 0x77777777},
};

static uint32_t sample_cell(Icon piece, int32_t x, int32_t y, int32_t width, int32_t height)
{
    uint32_t samples = 0;
    for (int32_t down = 0; down < DOWN; down++) {
        for (int32_t across = 0; across < ACROSS; across++) {
            const bool inside = outline_contains(piece, (x + (across + 0.5) / ACROSS) / width,
                                                 (y + (down + 0.5) / DOWN) / height);
            samples |= (uint32_t)inside << (down * ACROSS + across);
        }
    }
    return samples;
}

/* The block, or the inverse of one, that differs from the samples least. */
static SpriteCell nearest_block(uint32_t samples, bool ascii)
{
    SpriteCell best = {0};
    int fewest = ACROSS * DOWN + 1;
    for (size_t i = 0; i < 2 * (ascii ? 1 : G_N_ELEMENTS(BLOCKS)); i++) {
        const bool inverse = i % 2 == 1;
        const uint32_t shape = inverse ? ~BLOCKS[i / 2].samples : BLOCKS[i / 2].samples;
        const int wrong = __builtin_popcount(shape ^ samples);
        if (wrong < fewest) {
            fewest = wrong;
            best = (SpriteCell){i == 0 ? 0 : BLOCKS[i / 2].glyph, inverse};
        }
    }
    return ascii && best.inverse ? (SpriteCell){'#', false} : best;
}

static void trace(const Sprites *sprites, Icon piece, SpriteCell *cells)
{
    for (int32_t y = 0; y < sprites->height; y++) {
        for (int32_t x = 0; x < sprites->width; x++) {
            *cells++ = nearest_block(sample_cell(piece, x, y, sprites->width, sprites->height),
                                     sprites->ascii);
        }
    }
}

static void copy_drawing(const Sprites *sprites, Icon piece, SpriteCell *cells)
{
    const Drawing *drawing = DRAWINGS;
    while (drawing->ascii != sprites->ascii || drawing->height > sprites->height ||
           drawing->width > sprites->width) {
        drawing++;
    }
    const int32_t top = (sprites->height - drawing->height) / 2;
    const int32_t left = (sprites->width - drawing->width) / 2;
    for (int32_t y = 0; y < drawing->height; y++) {
        SpriteCell *cell = &cells[(top + y) * sprites->width + left];
        for (const char *at = drawing->rows[piece - ICON_QUEEN][y]; *at != '\0';
             at = g_utf8_offset_to_pointer(at, 1)) {
            cell++->glyph = *at == ' ' ? 0 : g_utf8_get_char(at);
        }
    }
}

void sprites_finish(Sprites *sprites)
{
    for (Icon piece = 0; piece < ICON_KINDS; piece++) {
        g_clear_pointer(&sprites->cells[piece], g_free);
    }
}

bool sprite_fits(Rect square)
{
    return square.width >= LEAST_WIDTH && square.height >= LEAST_HEIGHT;
}

static const SpriteCell *fetch(Sprites *sprites, Icon piece, Rect square, bool ascii)
{
    if (sprites->width != square.width || sprites->height != square.height ||
        sprites->ascii != ascii) {
        sprites_finish(sprites);
        *sprites = (Sprites){.width = square.width, .height = square.height, .ascii = ascii};
    }
    if (sprites->cells[piece] == NULL) {
        sprites->cells[piece] = g_new0(SpriteCell, (size_t)square.width * (size_t)square.height);
        (square.height < TRACED_HEIGHT ? copy_drawing : trace)(sprites, piece,
                                                               sprites->cells[piece]);
    }
    return sprites->cells[piece];
}

void sprite_draw(Sprites *sprites, Canvas *canvas, Rect square, Icon piece, Style style)
{
    const SpriteCell *cell = fetch(sprites, piece, square, canvas->theme.ascii);
    const Style inverse = {style.ground, style.ink, false};
    for (int32_t y = 0; y < square.height; y++) {
        for (int32_t x = 0; x < square.width; x++, cell++) {
            if (cell->glyph != 0) {
                canvas_put(canvas, square.x + x, square.y + y, cell->glyph,
                           cell->inverse ? inverse : style);
            }
        }
    }
}
