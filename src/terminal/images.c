#include "images.h"

#include "encoders.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    int32_t width;
    int32_t height;
} CellSize;

static const CellSize USUAL_CELL = {10, 20};

/* A window of more pixels than this is drawn in cells. */
static const int64_t MOST_PIXELS = 1 << 26;

void images_init(Images *images, Ui *ui)
{
    *images = (Images){.ui = ui,
                       .queries.background = COLOUR_NONE,
                       .layer.protocol = GRAPHICS_OFF,
                       .bytes = g_string_new(NULL)};
}

void images_finish(Images *images)
{
    image_layer_finish(&images->layer);
    g_string_free(images->bytes, TRUE);
}

static bool suits_images(const Theme *theme)
{
    return raster_is_available() && queries_reach_terminal() &&
           (!theme->ascii || theme->unicode_text) && theme_depth(theme) != DEPTH_NONE;
}

static Graphics choose_protocol(const Images *images)
{
    const Graphics wanted = ui_pictures(images->ui)->wanted;
    if (wanted != GRAPHICS_AUTO) {
        return wanted;
    }
    if (!suits_images(ui_theme(images->ui))) {
        return GRAPHICS_OFF;
    }
    if (images->queries.has_kitty) {
        return GRAPHICS_KITTY;
    }
    return images->queries.has_sixel ? GRAPHICS_SIXEL : GRAPHICS_OFF;
}

/* The window's size may include a border, so this rounds down. It is 0×0 if unknown. */
static CellSize cell_of_window(const struct winsize *window)
{
    if (window->ws_col == 0 || window->ws_row == 0 || window->ws_xpixel < 2 * window->ws_col ||
        window->ws_ypixel < 2 * window->ws_row) {
        return (CellSize){0, 0};
    }
    return (CellSize){window->ws_xpixel / window->ws_col, window->ws_ypixel / window->ws_row};
}

/* The size of cell to draw for, or 0×0 for no images. `certain` says whether nothing disagrees, as
 * something does where the window's size is stale or is counted in larger pixels. */
static CellSize choose_cell(const Images *images, Graphics protocol, bool *certain)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    const CellSize measured = cell_of_window(&window);
    const CellSize told = {images->queries.cell_width, images->queries.cell_height};
    CellSize cell = told.width > 0 ? told : measured;
    *certain = cell.width > 0 && (measured.width == 0 || ABS(measured.height - cell.height) <= 1);
    /* A kitty image is stretched over its cells, but a sixel image needs their true size. */
    const bool forced = ui_pictures(images->ui)->wanted != GRAPHICS_AUTO;
    if (cell.width == 0 && (protocol == GRAPHICS_KITTY || forced)) {
        cell = USUAL_CELL;
    }
    const int64_t pixels = (int64_t)window.ws_col * cell.width * window.ws_row * cell.height;
    const bool ready = forced || images->has_details;
    return protocol != GRAPHICS_OFF && ready && pixels <= MOST_PIXELS ? cell : (CellSize){0, 0};
}

bool images_prepare(Images *images)
{
    Pictures *pictures = ui_pictures(images->ui);
    Queries *queries = &images->queries;
    bool afresh = false;
    queries_expire(queries);
    images->has_details |= images->asked_details && !queries->owes_details;
    if (!images->asked_protocols && pictures->wanted == GRAPHICS_AUTO &&
        suits_images(ui_theme(images->ui))) {
        queries_ask_protocols(queries);
        images->asked_protocols = true;
        afresh = true;
    }

    const Graphics protocol = choose_protocol(images);
    bool certain = false;
    const CellSize cell = choose_cell(images, protocol, &certain);
    if (protocol != images->layer.protocol || cell.width != pictures->cell_width ||
        cell.height != pictures->cell_height) {
        image_layer_clear(&images->layer, images->bytes);
        afresh |= images_in_use(images);
    }
    /* Xterm keeps only its last few images, and loses the rest while its window is hidden. */
    if (queries->regained_focus && protocol == GRAPHICS_SIXEL) {
        image_layer_clear(&images->layer, images->bytes);
    }
    queries->regained_focus = false;
    images->layer.protocol = protocol;
    images->layer.most_colours =
        queries->sixel_colours >= 2 ? queries->sixel_colours : SIXEL_MOST_COLOURS;
    pictures->cell_width = cell.width;
    pictures->cell_height = cell.height;
    pictures->background = queries->background;
    pictures->reports_pixels = queries->has_pixel_mouse && certain && cell.width > 0;
    return afresh;
}

bool images_in_use(const Images *images)
{
    return ui_pictures(images->ui)->cell_width > 0;
}

const GString *images_encode(Images *images, const Canvas *canvas, bool cleared)
{
    if (cleared) {
        image_layer_clear(&images->layer, images->bytes);
    }
    if (images_in_use(images)) {
        image_layer_update(&images->layer, canvas, ui_pictures(images->ui), images->bytes);
    }
    return images->bytes;
}

void images_follow_frame(Images *images)
{
    const bool pixels = ui_pictures(images->ui)->reports_pixels;
    if (!images->asked_details && images->layer.protocol != GRAPHICS_OFF) {
        queries_ask_details(&images->queries);
        images->asked_details = true;
    } else if (pixels != images->asked_for_pixels) {
        queries_set_pixel_mouse(&images->queries, pixels);
        images->asked_for_pixels = pixels;
    } else if (images->bytes->len > 0 && images->queries.confirms_frames) {
        queries_ask_status(&images->queries);
    }
    g_string_truncate(images->bytes, 0);
}

bool images_ready(const Images *images, bool answers_user)
{
    const Queries *queries = &images->queries;
    return !queries->confirms_frames || queries->batches_owed < (answers_user ? 2U : 1U) ||
           g_get_monotonic_time() >= queries_deadline(queries);
}

void images_resize(Images *images)
{
    images->asked_details = false;
}

void images_release(Images *images)
{
    image_layer_clear(&images->layer, images->bytes);
    fputs(images->bytes->str, stdout);
    fflush(stdout);
    g_string_truncate(images->bytes, 0);
    images->asked_details = false;
    images->asked_for_pixels = false;
    images->queries.reports_pixels = false;
}
