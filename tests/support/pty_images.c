/* What libvterm lacks: answers to queries, and images. */
#include "support/decoders.h"
#include "support/pty_state.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xA0, SIXEL_OWNER = 1 };

void pty_set_kind(Pty *pty, PtyKind kind)
{
    pty->kind = kind;
}

void pty_hold_replies(Pty *pty, bool hold)
{
    pty->holding = hold;
    pty_send_replies(pty);
}

void pty_note_query(Pty *pty, const char *at)
{
    const PtyKind kind = pty->kind;
    const bool graphic = kind == PTY_KITTY || kind == PTY_SIXEL;
    const char *const ANSWERS[][2] = {
        {"\033_Gi=31,", kind == PTY_KITTY ? "\033_Gi=31;OK\033\\" : ""},
        {"\033[c", kind == PTY_SIXEL ? "\033[?62;4;22c" : "\033[?4;22;44c"},
        {"\033[5n", "\033[0n"},
        {"\033[16t",
         graphic ? "\033[6;" G_STRINGIFY(PTY_CELL_HEIGHT) ";" G_STRINGIFY(PTY_CELL_WIDTH) "t" : ""},
        {"\033[6n", kind == PTY_WIDE ? "\033[2;3R" : "\033[2;2R"},
        {"\033]11;?", kind == PTY_WHITE ? "\033]11;rgb:ffff/ffff/ffff\033\\"
                                        : "\033]11;rgb:1414/2828/3c3c\033\\"},
        {"\033[?1016$p", pty->pixel_mouse ? "\033[?1016;1$y" : "\033[?1016;2$y"},
    };
    /* Only the kitty terminal knows the last. */
    for (size_t i = 0; kind != PTY_SILENT && i < G_N_ELEMENTS(ANSWERS) - (kind != PTY_KITTY); i++) {
        if (strncmp(at, ANSWERS[i][0], strlen(ANSWERS[i][0])) == 0) {
            g_string_append(pty->replies, ANSWERS[i][1]);
        }
    }
    if (strncmp(at, "\033[?1016", strlen("\033[?1016")) == 0 && at[7] != '$') {
        pty->pixel_mouse = at[7] == 'h';
    }
}

static PtyImageCell *image_cell(const Pty *pty, int x, int y)
{
    return &pty->image_cells[y * pty->size.ws_col + x];
}

/* Text that is written in a cell, or scrolled into it, wipes out a sixel image there. */
static int wipe(VTermRect area, void *data)
{
    const Pty *pty = data;
    for (int y = area.start_row; y < MIN(area.end_row, pty->size.ws_row); y++) {
        for (int x = area.start_col; x < MIN(area.end_col, pty->size.ws_col); x++) {
            PtyImageCell *cell = image_cell(pty, x, y);
            cell->owner = cell->owner == SIXEL_OWNER ? 0 : cell->owner;
        }
    }
    return 1;
}

void pty_images_reset(Pty *pty)
{
    static const VTermScreenCallbacks CALLBACKS = {.damage = wipe};
    g_free(pty->image_cells);
    pty->image_cells = g_new0(PtyImageCell, (size_t)pty->size.ws_col * pty->size.ws_row);
    vterm_screen_set_callbacks(vterm_obtain_screen(pty->vterm), &CALLBACKS, pty);
}

static void place(Pty *pty, Decoded image, unsigned owner)
{
    VTermPos corner;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &corner);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const PtyPlace at = {corner.col + x / PTY_CELL_WIDTH, corner.row + y / PTY_CELL_HEIGHT};
            if (at.x < pty->size.ws_col && at.y < pty->size.ws_row) {
                PtyImageCell *cell = image_cell(pty, at.x, at.y);
                cell->owner = owner;
                cell->pixels[y % PTY_CELL_HEIGHT][x % PTY_CELL_WIDTH] =
                    image.pixels[y * image.width + x];
            }
        }
    }
    g_free(image.pixels);
}

size_t pty_take_string(Pty *pty, const char *at)
{
    const char *end = at;
    for (bool more = true; more;) {
        const char *start = end;
        end = strchr(start + 1, '\033');
        if (end == NULL || end[1] == '\0' ||
            (end[2] == '\0' && at[1] == '_' && kitty_key(start, 'm') == 1)) {
            return 0;
        }
        more = at[1] == '_' && kitty_key(start, 'm') == 1;
        end += 2;
    }
    if (at[1] == 'P') {
        place(pty, decode_sixel(at), SIXEL_OWNER);
    } else if (strncmp(at, "\033_Ga=", strlen("\033_Ga=")) == 0) {
        const unsigned owner = SIXEL_OWNER + kitty_key(at, 'i');
        for (int i = 0; i < pty->size.ws_col * pty->size.ws_row; i++) {
            pty->image_cells[i].owner *= pty->image_cells[i].owner != owner;
        }
        if (at[strlen("\033_Ga=")] == 'T') {
            place(pty, decode_kitty(at), owner);
        }
    }
    return (size_t)(end - at);
}

int32_t pty_pixel(Pty *pty, int x, int y)
{
    pty_text(pty);
    const PtyImageCell *cell = image_cell(pty, x / PTY_CELL_WIDTH, y / PTY_CELL_HEIGHT);
    return cell->owner == 0 ? -1 : cell->pixels[y % PTY_CELL_HEIGHT][x % PTY_CELL_WIDTH];
}

PtyImages pty_images(Pty *pty)
{
    PtyImages images = {0};
    for (int y = 0; y < pty->size.ws_row; y++) {
        for (int x = 0; x < pty->size.ws_col; x++) {
            const bool kept = pty_cell(pty, x, y).glyph == NO_BREAK_SPACE;
            const bool shown = image_cell(pty, x, y)->owner != 0;
            images.cells += shown;
            images.misplaced += shown != kept;
        }
    }
    return images;
}
