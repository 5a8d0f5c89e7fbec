/* MONKEY_EVENTS and MONKEY_SEED change the run. The pty gets a tenth as many events. */
#include "monkey.h"
#include "user.h"

#include "explorer/saved.h"
#include "project/whole.h"
#include "ui/pictures.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

TestSuite(monkey, .timeout = SUITE_TIMEOUT);

static uint32_t setting(const char *name, uint32_t usual)
{
    const char *text = g_getenv(name);
    return text == NULL ? usual : (uint32_t)g_ascii_strtoull(text, NULL, 10);
}

static uint32_t event_count(void)
{
    return setting("MONKEY_EVENTS", 4000);
}

static Whole cage;
static Monkey monkey;

static void open_cage(void)
{
    cage = whole_open();
    monkey = monkey_create(setting("MONKEY_SEED", 1), cage.explorer->commands);
}

static void close_cage(void)
{
    monkey_finish(&monkey);
    whole_finish(&cage);
}

static void press(const char *key)
{
    ui_handle(cage.ui, &(Event){.kind = EVENT_KEY, .text = key});
}

static void act_in_process(const Whim *whim)
{
    const Event paste = {.kind = EVENT_PASTE, .text = whim->text->str, .length = whim->text->len};
    if (whim->kind == WHIM_KEY) {
        press(whim->key);
    } else if (whim->kind == WHIM_CLICK) {
        Event click = {.kind = EVENT_PRESS, .x = whim->x, .y = whim->y};
        click.button = whim->right ? MOUSE_RIGHT : MOUSE_LEFT;
        ui_handle(cage.ui, &click);
        click.kind = EVENT_RELEASE;
        ui_handle(cage.ui, &click);
    } else if (whim->kind == WHIM_PASTE) {
        ui_handle(cage.ui, &paste);
    } else if (whim->kind == WHIM_COMMAND) {
        press(":");
        ui_handle(cage.ui, &paste);
        press("Enter");
    }
}

static void check_canvas(const Canvas *canvas, uint32_t event)
{
    const Cell *cells = canvas->cells;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const gunichar glyph = cells[i].glyph;
        const bool after_wide = i % canvas->width > 0 && cells[i - 1].glyph > 127 &&
                                g_unichar_iswide(cells[i - 1].glyph);
        const bool fit = after_wide               ? glyph == 0
                         : glyph == PICTURE_GLYPH ? i / canvas->width < canvas->height - 1
                         : glyph < 128            ? g_ascii_isprint(glyph)
                                       : !canvas->theme.ascii && g_unichar_isprint(glyph);
        if (!fit || MAX(cells[i].ink, cells[i].ground) >= INK_KINDS) {
            cr_assert_fail("event %u drew U+%04X at %d,%d in %d×%d", event, glyph,
                           i % canvas->width, i / canvas->width, canvas->width, canvas->height);
        }
    }
}

static void check_saving(uint32_t event)
{
    g_autofree char *text = saved_write(cage.explorer);
    g_autoptr(GError) error = NULL;
    g_auto(Position) read = {0};
    const SourceText document = {.text = text, .length = strlen(text), .source = "the board"};
    cr_assert(saved_read_position(&document, &read, &error), "event %u: %s\n%.2000s", event,
              error->message, text);
    cr_assert(position_same_queens(&read, &cage.explorer->position) &&
                  position_same_journey(&read, &cage.explorer->position),
              "event %u: this reads back differently:\n%.2000s", event, text);
}

Test(monkey, in_process, .init = open_cage, .fini = close_cage)
{
    enum { TICK = 40000, EVENTS_PER_LOOK = 97, EVENTS_PER_SAVE = 20 };
    g_autoptr(Pty) home = pty_create(1, 1);
    cr_assert_eq(chdir(pty_folder(home)), 0);
    for (uint32_t event = 0; event < event_count(); event++) {
        ui_theme(cage.ui)->depth = DEPTH_256 - event / EVENTS_PER_LOOK % 3;
        ui_theme(cage.ui)->ascii = event / EVENTS_PER_LOOK % 4 == 3;
        /* In every fifth look the board is a picture, in cells that are small to keep it quick. */
        const bool pictured = event / EVENTS_PER_LOOK % 5 == 0 && raster_is_available();
        ui_pictures(cage.ui)->cell_width =
            pictured ? 3 + (int32_t)(event / EVENTS_PER_LOOK % 4) : 0;
        ui_pictures(cage.ui)->cell_height = 2 * ui_pictures(cage.ui)->cell_width + 1;
        ui_pictures(cage.ui)->reports_pixels = event / EVENTS_PER_LOOK % 2 == 0;
        ui_set_time(cage.ui, (int64_t)(event + 1) * TICK);
        act_in_process(monkey_next(&monkey));
        cage.explorer->quitting = false;
        /* On a terminal too, several events may come between two frames. */
        if (g_rand_int_range(monkey.random, 0, 5) > 0) {
            explorer_tick(cage.explorer, (int64_t)(event + 1) * TICK);
            check_canvas(ui_draw(cage.ui, monkey.width, monkey.height), event);
        }
        if (event % EVENTS_PER_SAVE == 0) {
            check_saving(event);
        }
    }
}

static void act_on_pty(Pty *pty, const Whim *whim)
{
    if (whim->kind == WHIM_KEY) {
        pty_type(pty, whim->text->str);
    } else if (whim->kind == WHIM_CLICK) {
        (whim->right ? pty_right_click : pty_click)(pty, (PtyPlace){whim->x, whim->y});
    } else if (whim->kind == WHIM_RESIZE) {
        pty_resize(pty, whim->x, whim->y);
    } else {
        pty_type(pty, whim->kind == WHIM_COMMAND ? ":" : "");
        pty_paste(pty, whim->text->str, whim->text->len);
        pty_type(pty, whim->kind == WHIM_COMMAND ? "\r" : "");
    }
}

/* Each run resumes the one before, and ends with Ctrl-C unless the monkey quits first. */
Test(monkey, on_a_pty, .init = open_cage, .fini = close_cage)
{
    enum { EVENTS_PER_RUN = 100 };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (uint32_t run = 0; run < event_count() / 10 / EVENTS_PER_RUN; run++) {
        static const PtyKind KINDS[] = {PTY_TEXT, PTY_KITTY, PTY_SIXEL, PTY_TEXT};
        pty_set_kind(pty, KINDS[run % G_N_ELEMENTS(KINDS)]);
        pty_run(pty, "exec queenside --resume");
        cr_assert(pty_wait_for_frames(pty, 1), "run %u:\n%s", run, pty_text(pty));
        for (int i = 0; i < EVENTS_PER_RUN; i++) {
            act_on_pty(pty, monkey_next(&monkey));
            pty_wait_for_quiet(pty, 1);
        }
        /* The bells end any sequence that an Esc has begun by chance. */
        pty_type(pty, "\a\a\a\a\003");
        user_expect_exit(pty, pty_wait_for_exit(pty) == 0 ? 0 : PTY_SIGNALLED + SIGINT);
    }
}
