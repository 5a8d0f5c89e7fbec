#include "blocks.h"

/* Only blocks that every monospaced font has. Their inverses give the other shapes. */
static const struct {
    gunichar glyph;
    Coverage coverage;
} BLOCKS[] = {
    {' ', 0},           {U'▄', 0xFFFF0000}, {U'▀', 0x0000FFFF}, {U'▌', 0x33333333},
    {U'▐', 0xCCCCCCCC}, {U'▖', 0x33330000}, {U'▗', 0xCCCC0000}, {U'▘', 0x00003333},
    {U'▝', 0x0000CCCC}, {U'▙', 0xFFFF3333}, {U'▟', 0xFFFFCCCC}, {U'▛', 0x3333FFFF},
    {U'▜', 0xCCCCFFFF}, {U'▚', 0xCCCC3333}, {U'▞', 0x3333CCCC}, {U'▁', 0xF0000000},
    {U'▂', 0xFF000000}, {U'▃', 0xFFF00000}, {U'▅', 0xFFFFF000}, {U'▆', 0xFFFFFF00},
    {U'▇', 0xFFFFFFF0}, {U'▎', 0x11111111}, {U'▊', 0x77777777}, {U'█', 0xFFFFFFFF},
};

Coverage block_coverage(gunichar glyph)
{
    for (size_t i = 0; i < G_N_ELEMENTS(BLOCKS); i++) {
        if (BLOCKS[i].glyph == glyph) {
            return BLOCKS[i].coverage;
        }
    }
    return 0;
}

BlockGlyph block_nearest(Coverage coverage)
{
    enum { SAMPLES = COVERAGE_ACROSS * COVERAGE_DOWN };
    BlockGlyph best = {0};
    int fewest = SAMPLES + 1;
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(BLOCKS) && fewest > 0; i++) {
        const bool inverse = i >= G_N_ELEMENTS(BLOCKS);
        const size_t index = i % G_N_ELEMENTS(BLOCKS);
        const int differing = __builtin_popcount(BLOCKS[index].coverage ^ coverage);
        const int wrong = inverse ? SAMPLES - differing : differing;
        if (wrong < fewest) {
            fewest = wrong;
            best = (BlockGlyph){BLOCKS[index].glyph, inverse};
        }
    }
    return best;
}

void block_put(Canvas *canvas, int32_t x, int32_t y, BlockGlyph block, Style style)
{
    /* Many fonts leave a hairline between full blocks, so the ground is filled too. With no
     * colour, that would reverse the block and leave a hole. */
    if (block.glyph == U'█' && !block.inverse && theme_depth(&canvas->theme) != DEPTH_NONE) {
        style.ground = style.ink;
    }
    canvas_put(canvas, x, y, block.glyph,
               block.inverse ? (Style){style.ground, style.ink, false} : style);
}
