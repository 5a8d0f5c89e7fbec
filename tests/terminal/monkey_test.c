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

static Whole program;
static Monkey monkey;

static void set_up(void)
{
    program = whole_open();
    monkey = monkey_create(setting("MONKEY_SEED", 1), program.explorer->commands);
}

static void tear_down(void)
{
    monkey_finish(&monkey);
    whole_finish(&program);
}

static void press(const char *key)
{
    ui_handle(program.ui, &(Event){.kind = EVENT_KEY, .text = key});
}

static void use_mouse(const Action *action)
{
    Event event = {.kind = EVENT_PRESS,
                   .x = action->x,
                   .y = action->y,
                   .button = action->right ? MOUSE_RIGHT : MOUSE_LEFT};
    ui_handle(program.ui, &event);
    for (int half = 1; action->kind == ACTION_DRAG && half <= 2; half++) {
        event.kind = EVENT_DRAG;
        event.x = action->x + (action->to_x - action->x) * half / 2;
        event.y = action->y + (action->to_y - action->y) * half / 2;
        ui_handle(program.ui, &event);
    }
    event.kind = EVENT_RELEASE;
    ui_handle(program.ui, &event);
}

static void act_in_process(const Action *action)
{
    const Event paste = {
        .kind = EVENT_PASTE, .text = action->text->str, .length = action->text->len};
    if (action->kind == ACTION_KEY) {
        press(action->key);
    } else if (action->kind == ACTION_CLICK || action->kind == ACTION_DRAG) {
        use_mouse(action);
    } else if (action->kind == ACTION_WHEEL) {
        ui_handle(program.ui, &(Event){.kind = EVENT_WHEEL,
                                       .x = action->x,
                                       .y = action->y,
                                       .scroll_y = action->right ? 1 : -1});
    } else if (action->kind == ACTION_PASTE) {
        ui_handle(program.ui, &paste);
    } else if (action->kind == ACTION_COMMAND) {
        press(":");
        ui_handle(program.ui, &paste);
        press("Enter");
    }
}

static bool is_drawable(const Canvas *canvas, int32_t x, int32_t y)
{
    const Cell *cell = &canvas->cells[y * canvas->width + x];
    if (MAX(cell->ink, cell->ground) >= INK_KINDS) {
        return false;
    }
    if (x > 0 && cell[-1].glyph > 127 && g_unichar_iswide(cell[-1].glyph)) {
        return cell->glyph == 0;
    }
    if (cell->glyph == PICTURE_GLYPH) {
        return y < canvas->height - 1;
    }
    if (cell->glyph < 128) {
        return g_ascii_isprint(cell->glyph);
    }
    return !canvas->theme.ascii && g_unichar_isprint(cell->glyph);
}

static void check_canvas(const Canvas *canvas, uint32_t event)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            if (!is_drawable(canvas, x, y)) {
                cr_assert_fail("event %u drew U+%04X at %d,%d in %d×%d", event,
                               canvas->cells[y * canvas->width + x].glyph, x, y, canvas->width,
                               canvas->height);
            }
        }
    }
}

static void check_saving(uint32_t event)
{
    g_autofree char *text = saved_write(program.explorer);
    g_autoptr(GError) error = NULL;
    g_auto(Position) read = {0};
    const SourceText document = {.text = text, .length = strlen(text), .source = "the board"};
    cr_assert(saved_read_position(&document, &read, &error), "event %u: %s\n%.2000s", event,
              error->message, text);
    /* A saved board holds the page that is on show, and not the list. */
    g_auto(Position) position = position_copy(&program.explorer->position);
    position_set_board_list(&position, NULL, 0);
    cr_assert(position_equal(&read, &position), "event %u: this reads back differently:\n%.2000s",
              event, text);
}

/* Goes through the colours and glyphs of different terminals. In every fifth the board is an image,
 * in cells that are small to keep it quick. */
static void imitate_terminal(uint32_t number)
{
    const bool pictured = number % 5 == 0 && raster_is_available();
    const int32_t cell_width = pictured ? 3 + (int32_t)(number % 4) : 0;
    ui_theme(program.ui)->depth = DEPTH_256 - number % 3;
    ui_theme(program.ui)->ascii = number % 4 == 3;
    ui_pictures(program.ui)->cell_width = cell_width;
    ui_pictures(program.ui)->cell_height = 2 * cell_width + 1;
    ui_pictures(program.ui)->reports_pixels = number % 2 == 0;
}

Test(monkey, in_process, .init = set_up, .fini = tear_down)
{
    enum { TICK = 40000, EVENTS_PER_TERMINAL = 97, EVENTS_PER_SAVE = 20 };
    g_autoptr(Pty) home = pty_create(1, 1);
    cr_assert_eq(chdir(pty_folder(home)), 0);
    for (uint32_t event = 0; event < event_count(); event++) {
        imitate_terminal(event / EVENTS_PER_TERMINAL);
        ui_set_time(program.ui, (int64_t)(event + 1) * TICK);
        act_in_process(monkey_next(&monkey));
        program.explorer->quitting = false;
        /* On a terminal too, several events may come between two frames. */
        if (g_rand_int_range(monkey.random, 0, 5) > 0) {
            explorer_tick(program.explorer, (int64_t)(event + 1) * TICK);
            check_canvas(ui_draw(program.ui, monkey.width, monkey.height), event);
        }
        if (event % EVENTS_PER_SAVE == 0) {
            check_saving(event);
        }
    }
}

static void act_on_pty(Pty *pty, const Action *action)
{
    if (action->kind == ACTION_KEY) {
        pty_type(pty, action->text->str);
    } else if (action->kind == ACTION_CLICK) {
        (action->right ? pty_right_click : pty_click)(pty, (PtyPlace){action->x, action->y});
    } else if (action->kind == ACTION_DRAG) {
        pty_drag(pty, (PtyPlace){action->x, action->y}, (PtyPlace){action->to_x, action->to_y});
    } else if (action->kind == ACTION_WHEEL) {
        pty_wheel(pty, (PtyPlace){action->x, action->y}, action->right);
    } else if (action->kind == ACTION_RESIZE) {
        pty_resize(pty, action->x, action->y);
    } else {
        pty_type(pty, action->kind == ACTION_COMMAND ? ":" : "");
        pty_paste(pty, action->text->str, action->text->len);
        pty_type(pty, action->kind == ACTION_COMMAND ? "\r" : "");
    }
}

static bool shows_an_image(Pty *pty, G_GNUC_UNUSED const void *data)
{
    return pty_images(pty).cells > 0;
}

/* The resumed position may have no image, so this looks at an empty board and then goes back. */
static void expect_images_in_use(Pty *pty)
{
    user_command(pty, "reset");
    cr_assert(pty_wait(pty, shows_an_image, NULL), "%s", pty_text(pty));
    user_command(pty, "undo");
}

/* Each run resumes the one before, and ends with Ctrl-C unless the monkey quits first. */
Test(monkey, on_a_pty, .init = set_up, .fini = tear_down)
{
    enum { EVENTS_PER_RUN = 100 };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (uint32_t run = 0; run < event_count() / 10 / EVENTS_PER_RUN; run++) {
        static const PtyKind KINDS[] = {PTY_TEXT, PTY_KITTY, PTY_SIXEL, PTY_TEXT};
        const PtyKind kind = KINDS[run % G_N_ELEMENTS(KINDS)];
        const bool pictured = kind != PTY_TEXT && raster_is_available();
        pty_set_kind(pty, kind);
        if (pictured) {
            monkey.width = 80;
            monkey.height = 24;
            pty_resize(pty, monkey.width, monkey.height);
        }
        pty_run(pty, "exec queenside --resume");
        cr_assert(pty_wait_for_frames(pty, 1), "run %u:\n%s", run, pty_text(pty));
        if (pictured) {
            expect_images_in_use(pty);
        }
        for (int i = 0; i < EVENTS_PER_RUN; i++) {
            act_on_pty(pty, monkey_next(&monkey));
            pty_wait_for_quiet(pty, 1);
        }
        /* The bells end any sequence that an Esc has begun by chance. */
        pty_type(pty, "\a\a\a\a\003");
        user_expect_exit(pty, pty_wait_for_exit(pty) == 0 ? 0 : PTY_SIGNALLED + SIGINT);
    }
}
