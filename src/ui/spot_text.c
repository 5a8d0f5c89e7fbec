#include "spot_text.h"

#include <string.h>

enum { TOKEN_WIDTH = 3, BOLD_DOT_WIDTH = 7 };

static const gunichar PIECES[ICON_KINDS] = {
    [ICON_QUEEN] = U'♛', [ICON_KNIGHT] = U'♞', [ICON_GOAL] = U'⚑', [ICON_WALL] = '#'};

static const gunichar MARKS[MARK_KINDS] = {
    [MARK_RANK] = U'─',     [MARK_FILE] = U'│',     [MARK_RISING] = U'╱', [MARK_FALLING] = U'╲',
    [MARK_ATTACKED] = U'·', [MARK_OPEN] = U'◦',     [MARK_MOVE] = U'○',   [MARK_REJECTED] = U'×',
    [MARK_HINT] = U'◆',     [MARK_UNREACHED] = '-',
};

static const gunichar BADGES[BADGE_KINDS][2] = {
    [BADGE_CONFLICT] = {0, '!'}, [BADGE_LOCKED] = {0, '*'},    [BADGE_FRONTIER] = {'(', ')'},
    [BADGE_PATH] = {U'•', U'•'}, [BADGE_ROUTE] = {U'·', U'·'}, [BADGE_REJECTED] = {0, U'×'},
};

gunichar badge_before(Badge badge)
{
    return BADGES[badge][0];
}

gunichar badge_after(Badge badge)
{
    return BADGES[badge][1];
}

gunichar piece_glyph(Icon piece)
{
    return PIECES[piece];
}

Word spot_label(const Spot *spot, int32_t width)
{
    static const char UNITS[] = "\0kMGTP";
    uint64_t value = (uint64_t)ABS(spot->label);
    for (size_t unit = 0; unit < sizeof UNITS - 1 && (unit == 0 || value > 0); unit++) {
        Word word = {"-"};
        char *end = number_write(word.text + (spot->label < 0), value);
        *end = UNITS[unit];
        if (end - word.text + (unit > 0) <= width) {
            return word;
        }
        value = (value + 500) / 1000;
    }
    return (Word){.text = "+"};
}

typedef struct {
    gunichar glyphs[sizeof(Word) + 4];
    int32_t count;
} Row;

static void append(Row *row, gunichar glyph, int32_t width)
{
    if (glyph != 0 && row->count < width) {
        row->glyphs[row->count++] = glyph;
    }
}

static void append_label(Row *row, const Spot *spot, int32_t width)
{
    const Word label = spot_label(spot, width - row->count);
    const int32_t spare = width - row->count - (int32_t)strlen(label.text) - spot->primed;
    append(row, spare >= 2 ? badge_before(spot->badge) : 0, width);
    for (const char *digit = label.text; *digit != '\0'; digit++) {
        append(row, (gunichar)*digit, width);
    }
    append(row, spot->primed ? '\'' : 0, width);
    append(row, spot->mark == MARK_MOVE ? MARKS[MARK_MOVE] : badge_after(spot->badge), width);
}

static void append_piece(Row *row, const Spot *spot, int32_t width)
{
    append(row, PIECES[spot->icon], width);
    if (spot->labelled && width >= 5) {
        /* Fonts overdraw the next cell with a piece, so a label keeps its distance. */
        append(row, ' ', width);
        append_label(row, &(Spot){.primed = spot->primed, .label = spot->label}, width);
    } else if (spot->badge <= BADGE_LOCKED) {
        append(row, badge_after(spot->badge), width);
    }
}

static void compose(Row *row, const Spot *spot, int32_t width)
{
    row->count = 0;
    const bool wall = spot->icon == ICON_WALL;
    if (wall || (spot->icon == ICON_NONE && !spot->labelled && spot->mark == MARK_RANK)) {
        const int32_t length =
            MIN(wall && width > 3 ? width - 2 : width, (int32_t)G_N_ELEMENTS(row->glyphs));
        while (row->count < length) {
            append(row, wall ? PIECES[ICON_WALL] : MARKS[MARK_RANK], width);
        }
    } else if (spot->icon != ICON_NONE) {
        append_piece(row, spot, width);
    } else if (spot->labelled) {
        append_label(row, spot, width);
    } else {
        append(row,
               spot->mark == MARK_ATTACKED && width >= BOLD_DOT_WIDTH ? U'∙' : MARKS[spot->mark],
               width);
    }
}

static Ink token_of(const Spot *spot)
{
    if (spot->icon == ICON_GOAL) {
        return INK_CHIP + TONE_PLAIN;
    }
    return spot->badge == BADGE_CONFLICT ? INK_LINK + LINK_CONFLICT : INK_PIECE;
}

void spot_write(Canvas *canvas, int32_t x, int32_t y, int32_t width, const Spot *spot)
{
    Row row;
    compose(&row, spot, width);
    Style style = spot_style(spot);
    if (spot->icon != ICON_NONE && spot->icon != ICON_WALL &&
        theme_depth(&canvas->theme) != DEPTH_NONE) {
        style = (Style){INK_ON_CHIP, token_of(spot), false};
        const int32_t margin = width > TOKEN_WIDTH;
        for (int32_t i = margin; i < width - margin; i++) {
            canvas_put(canvas, x + i, y, ' ', style);
        }
    }
    /* A badge hangs beside its piece, and does not push it off centre. */
    const bool hanging = row.count == 2 && width > 2 && !spot->labelled;
    for (int32_t i = 0; i < row.count; i++) {
        canvas_put(canvas, x + (width - row.count + hanging) / 2 + i, y, row.glyphs[i], style);
    }
}
