#include "support/pty_state.h"

#include <string.h>

/* Libvterm crashes on a wide character in a single column. */
enum { LEAST_COLUMNS = 2 };

void pty_screen_reset(Pty *pty)
{
    pty->fed = 0;
    g_string_truncate(pty->text, 0);
    pty->vterm = vterm_new(pty->size.ws_row, MAX(pty->size.ws_col, LEAST_COLUMNS));
    vterm_set_utf8(pty->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), true);
    pty_images_reset(pty);
}

/* Libvterm spoils a character that comes in two parts, so an unfinished one is held back. It also
 * takes the empty field of a direct colour, 38:2::R:G:B, for the red, so that is left out. */
static void feed(Pty *pty)
{
    const char *output = pty->output->str;
    const char *last = g_utf8_find_prev_char(output + pty->fed, output + pty->output->len);
    const bool split =
        last != NULL && g_utf8_offset_to_pointer(last, 1) > output + pty->output->len;
    size_t end = split ? (size_t)(last - output) : pty->output->len;
    end -= end > pty->fed && output[end - 1] == '\033';
    if (end == pty->fed) {
        return;
    }
    for (size_t i = pty->fed; i < end; i = MAX(i + 1, pty->fed)) {
        if (output[i] == '\033' && strchr("_P]", output[i + 1]) != NULL) {
            vterm_input_write(pty->vterm, output + pty->fed, i - pty->fed);
            pty->fed = i + pty_take_string(pty, output + i);
            end = pty->fed == i ? i : end;
        } else if (output[i] == ':' && i >= 4 && memcmp(output + i - 4, "8:2:", 4) == 0) {
            vterm_input_write(pty->vterm, output + pty->fed, i - pty->fed);
            pty->fed = i + 1;
        }
    }
    vterm_input_write(pty->vterm, output + pty->fed, end - pty->fed);
    pty->fed = end;
    g_string_truncate(pty->text, 0);
}

void pty_screen_resize(Pty *pty)
{
    pty_images_reset(pty);
    vterm_set_size(pty->vterm, pty->size.ws_row, MAX(pty->size.ws_col, LEAST_COLUMNS));
    g_string_truncate(pty->text, 0);
}

static int32_t colour_of(const Pty *pty, VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)) {
        return VTERM_COLOR_IS_DEFAULT_FG(&colour) ? PTY_OWN_COLOUR : PTY_OWN_GROUND;
    }
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->vterm), &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

PtyCell pty_cell(Pty *pty, int x, int y)
{
    feed(pty);
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x}, &cell);
    return (PtyCell){g_unichar_isprint(cell.chars[0]) ? cell.chars[0] : ' ',
                     colour_of(pty, cell.attrs.reverse ? cell.bg : cell.fg),
                     colour_of(pty, cell.attrs.reverse ? cell.fg : cell.bg)};
}

PtyPlace pty_cursor(Pty *pty)
{
    feed(pty);
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &place);
    return (PtyPlace){place.col, place.row};
}

const char *pty_text(Pty *pty)
{
    feed(pty);
    if (pty->text->len > 0) {
        return pty->text->str;
    }
    for (int y = 0; y < pty->size.ws_row; y++) {
        for (int x = 0; x < pty->size.ws_col; x++) {
            g_string_append_unichar(pty->text, pty_cell(pty, x, y).glyph);
        }
        g_string_append_c(pty->text, '\n');
    }
    return pty->text->str;
}

PtyPlace pty_place_of(Pty *pty, const char *at)
{
    const int cell = (int)g_utf8_pointer_to_offset(pty->text->str, at);
    return (PtyPlace){cell % (pty->size.ws_col + 1), cell / (pty->size.ws_col + 1)};
}
