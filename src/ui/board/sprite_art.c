#include "sprite_art.h"

static const gunichar GLYPHS[] = {U'♛', U'♜', U'♝', U'♚', U'♞', U'⚑'};

/* From the tallest down. Each row holds the pieces in the order of GLYPHS, and a set may leave
 * some out. */
/* clang-format off */
static const struct {
    bool ascii;
    int32_t width;
    int32_t height;
    const char *rows[ART_MOST_ROWS][G_N_ELEMENTS(GLYPHS)];
} SETS[] = {
    {false, 11, 5, {
        {"   ▗ ▄ ▖   ", "  ▗▄ ▄ ▄▖  ", "     ▅     ", "    ▗▆▖    ", "    ▄▆▃    ", "   ▄▄▄▃▂▃▖ "},
        {" ▚ ▐▖█▗▌ ▞ ", "  ▐█████▌  ", "   ▗██▘▖   ", "  ▄▄▝█▘▄▄  ", "  ▗█▛███▙  ", "   █████▛  "},
        {"  ▜▟███▙▛  ", "   ▐███▌   ", "   ██▙██   ", " ▐█ ▜█▛ █▌ ", " ▐██▀████▌ ", "   █▀▀▀██▙ "},
        {"   ▜███▛   ", "   ▟███▙   ", "   ▝███▘   ", "  ▝█████▘  ", "   ▗▟████▌ ", "   █       "},
        {"  ▆▆▆▆▆▆▆  ", "  ▆▆▆▆▆▆▆  ", "  ▆▆▆▆▆▆▆  ", "  ▆▆▆▆▆▆▆  ", "  ▆▆▆▆▆▆▆▆ ", "  ▆▆▆      "},
    }},
    {false, 9, 4, {
        {"  ▗ ▄ ▖  ", "  ▄ ▄ ▄  ", "    ▅    ", "   ▗▆▖   ", "   ▃▆▄▖  ", "  ▗▄▄▃▃▖ "},
        {" ▚▐▌█▐▌▞ ", "  ▜███▛  ", "  ▗█▛▟▖  ", " ▗▆▄█▄▆▖ ", " ▗▟▙███▌ ", "  ▐███▛  "},
        {"  ▜███▛  ", "  ▐███▌  ", "  ▝███▘  ", "  ▜███▛  ", " ▝▀▗███▌ ", "  ▐ ▀▀▀▘ "},
        {"  ▆▆▆▆▆  ", "  ▆▆▆▆▆  ", "  ▆▆▆▆▆  ", "  ▆▆▆▆▆  ", "  ▆▆▆▆▆▆ ", "  ▆▆     "},
    }},
    {false, 7, 3, {
        {" ▃ ▅ ▃ ", " ▗▖▄▗▖ ", "  ▗▆   ", "  ▂▆▂  ", "  ▂▅▄  ", "  ▅▅▅▃ "},
        {" ▜▄█▄▛ ", " ▝███▘ ", " ▐█▙█▌ ", " ▐▆█▆▌ ", " ▟▛▜█▌ ", "  ▛▀▀▀ "},
        {"  ▆▆▆  ", " ▗███▖ ", " ▗▟█▙▖ ", "  ▟█▙  ", "  ▗██▙ ", " ▗▙    "},
    }},
    {false, 5, 2, {
        {"▗▖▆▗▖", " ▆▄▆ ", " ▗▛▖ ", " ▄█▄ ", " ▄▆▙ ", " ▐▆▆ "},
        {" ▆▆▆ ", " ▟█▙ ", " ▟█▙ ", " ▟█▙ ", "▝▘▟█▌", " ▐   "},
    }},
    {false, 4, 2, {
        {"▗▗▖▖", NULL,   NULL,   NULL,   NULL,   "▗▆▆▖"},
        {"▝▆▆▘", NULL,   NULL,   NULL,   NULL,   "▐   "},
    }},
    {false, 4, 1, {
        {"▐▟▙▌", " ▙▟ "},
    }},
    {true, 5, 3, {
        {"\\VVV/", "[_-_]", " (/) ", " _+_ ", " _/\\ ", " |>> "},
        {" )_( ", " | | ", " )_( ", " )_( ", "(_, )", " |>  "},
        {"/___\\", "/___\\", "/___\\", "/___\\", " /__|", " |   "},
    }},
};
/* clang-format on */

bool art_find(gunichar glyph, int32_t columns, int32_t rows, bool ascii, Art *art)
{
    size_t piece = 0;
    while (piece < G_N_ELEMENTS(GLYPHS) && GLYPHS[piece] != glyph) {
        piece++;
    }
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(SETS) && piece < G_N_ELEMENTS(GLYPHS); i++) {
        const bool fits =
            SETS[i].ascii == ascii && SETS[i].height <= rows && SETS[i].rows[0][piece] != NULL;
        const bool exact = SETS[i].width == columns && SETS[i].height == rows;
        if (fits && (!found || exact)) {
            *art = (Art){.width = SETS[i].width, .height = SETS[i].height};
            for (int32_t y = 0; y < art->height; y++) {
                art->rows[y] = SETS[i].rows[y][piece];
            }
            found = true;
        }
    }
    return found;
}

gunichar art_at(const Art *art, int32_t x, int32_t y)
{
    const bool inside = x >= 0 && x < art->width && y >= 0 && y < art->height;
    return inside ? g_utf8_get_char(g_utf8_offset_to_pointer(art->rows[y], x)) : ' ';
}
