/* Keys, pastes and pipes. */
#include "user.h"

#include "explorer/saved.h"
#include "terminal/input.h"
#include "terminal/token.h"

#include <string.h>
#include <unistd.h>

TestSuite(input, .timeout = SUITE_TIMEOUT);

Test(input, each_terminals_spelling_of_a_key)
{
    static const char *const KEYS[][2] = {
        {"Home", "\033[H"},
        {"Home", "\033OH"},
        {"Home", "\033[1~"},
        {"End", "\033[8~"},
        {"PageDown", "\033[6~"},
        {"Enter", "\n"},
        {"Backspace", "\b"},
        {"Backspace", "\177"},
        {"Shift-Tab", "\033[Z"},
        {"Shift-Left", "\033[1;2D"},
        {"F2", "\033OQ"},
        {"F5", "\033[[E"},
        {"F12", "\033[24~"},
        {"Ctrl-S", "\023"},
        {"é", "é"},
        {"Up", "\033[<64;9;9M"},
        {"Down", "\033[Ma!!"},
        {"Esc", "\033"},
        {"Alt-B", "\033b"},
        {"Alt-Backspace", "\033\177"},
        {"Alt-Left", "\033[1;3D"},
        {"Alt-Up", "\033\033[A"},
        {"Alt-]", "\033]"},
        {"Alt-Shift-P", "\033P"},
        {"Alt-é", "\033é"},
    };
    g_autoptr(Pty) pty = user_open(80, 24, "");
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_autofree char *command = g_strdup_printf("bind %s size %zu", KEYS[i][0], 10 + i);
        g_autofree char *result = g_strdup_printf("%zu×%zu", 10 + i, 10 + i);
        user_command(pty, command);
        pty_type(pty, KEYS[i][1]);
        user_see(pty, result);
    }
}

Test(input, what_is_not_understood_is_not_typed)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    pty_type(pty, ":<\033[1;5q\033Oq\033[?1;2c\033[<35;4;4M\033[<0;4M\033[201~\377\303\302\233>");
    user_see(pty, ":<>");
}

Test(input, replies_and_unbound_alt_keys_do_nothing)
{
    g_autofree char *filler = g_strnfill(20000, 'x');
    g_autofree char *long_reply = g_strconcat("\033]52;c;", filler, "\033\\", NULL);
    const char *const NOISE[] = {
        "\033_Gi=1;ENOENT:x\033\\",
        "\033P>|XTerm(379)\033\\",
        "\033]11;rgb:0/0/0\a",
        "\033[3$",
        "\033[?2026;2$y",
        "\033x",
        "\033q",
        long_reply,
    };
    g_autoptr(Pty) pty = user_open(80, 24, "");
    g_autoptr(GString) typed = g_string_new(":");
    pty_type(pty, ":");
    for (size_t i = 0; i < G_N_ELEMENTS(NOISE); i++) {
        g_string_append_c(typed, (char)('1' + i));
        pty_type(pty, NOISE[i]);
        pty_type(pty, typed->str + typed->len - 1);
        user_see(pty, typed->str);
    }
}

Test(input, the_mouse_is_pressed_dragged_released_and_wheeled)
{
    static const struct {
        const char *report;
        Event event;
    } REPORTS[] = {
        {"\033[<0;5;7M", {.kind = EVENT_PRESS}},
        {"\033[<34;5;7M", {.kind = EVENT_DRAG, .button = MOUSE_RIGHT}},
        {"\033[<2;5;7m", {.kind = EVENT_RELEASE, .button = MOUSE_RIGHT}},
        {"\033[M#%'", {.kind = EVENT_RELEASE}},
        {"\033[<80;5;7M", {.kind = EVENT_WHEEL, .scroll_y = -1, .control = true}},
        {"\033[<67;5;7M", {.kind = EVENT_WHEEL, .scroll_x = 1}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(REPORTS); i++) {
        const Token token = token_read(REPORTS[i].report, strlen(REPORTS[i].report), false);
        const Event *got = &token.mouse;
        const Event *wanted = &REPORTS[i].event;
        cr_expect(token.kind == TOKEN_MOUSE && got->x == 4 && got->y == 6 &&
                      got->kind == wanted->kind && got->button == wanted->button &&
                      got->scroll_x == wanted->scroll_x && got->scroll_y == wanted->scroll_y &&
                      got->control == wanted->control,
                  "%s", REPORTS[i].report + 1);
    }
}

Test(input, the_prompt_takes_wide_characters)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    pty_type(pty, ":八皇后x");
    user_see(pty, ":八 皇 后 x");
    pty_type(pty, "\001a\033[3~");
    user_see(pty, ":a皇 后 x ");
}

/* In this process, since on a pty a stall between two parts would rightly end the sequence. */
Test(input, a_sequence_may_come_a_byte_at_a_time)
{
    static const char BYTES[] = "\033[1;2C\033OA:title 后\033[200~é\033[201~\r";
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    g_autoptr(Ui) ui = ui_create(explorer);
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    Input input;
    Queries queries = {0};
    input_init(&input, ends[0], ui, &queries);
    for (const char *byte = BYTES; *byte != '\0'; byte++) {
        cr_assert_eq(write(ends[1], byte, 1), 1);
        input_deliver(&input);
    }
    input_finish(&input);
    g_autofree char *position = saved_write(explorer);
    cr_expect(square_equal(explorer->settings.cursors[VIEW_QUEENS], (Square){7, 1}));
    cr_expect_not_null(strstr(position, "后é"), "%s", position);
}

Test(input, a_paste_is_a_board_in_any_locale)
{
    static const char *const LOCALES[] = {"C.UTF-8", "C"};
    static const char GRID[] = "· ♛ · ·\r· · · ♛\r\n♛ · · ·\n· · ♛ ·\r";
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(LOCALES); i++) {
        pty_run(pty, "exec env LC_ALL=%s queenside", LOCALES[i]);
        user_see(pty, "q quit");
        pty_paste(pty, GRID, strlen(GRID));
        user_see(pty, "Solved");
    }
}

Test(input, a_large_paste_arrives_whole)
{
    enum { SIZE = 1001 };
    g_autoptr(GString) grid = g_string_new(NULL);
    for (int i = 0; i < SIZE * SIZE; i++) {
        g_string_append_c(grid, i % SIZE == 2 * (i / SIZE) % SIZE ? 'Q' : '.');
        g_string_append(grid, i % SIZE == SIZE - 1 ? "\r" : "");
    }
    g_autoptr(Pty) pty = user_open(80, 24, "");
    pty_paste(pty, grid->str, grid->len);
    user_see(pty, "Solved");
}

Test(input, a_paste_is_never_key_presses)
{
    g_autoptr(GString) text = g_string_new("x]q\r:quit\r\033[C\033[<0;9;9M\033[200~\033[201");
    for (int byte = 0; byte < 256; byte++) {
        g_string_append_c(text, (char)byte);
    }
    g_autoptr(Pty) pty = user_open(80, 24, "--place d4");
    pty_paste(pty, text->str, text->len);
    user_see(pty, "paste");
    user_see(pty, "Safe, 1 of 8");

    pty_type(pty, ":");
    pty_paste(pty, "place f5\r", strlen("place f5\r"));
    user_see(pty, ":place f5");
    user_see(pty, "Safe, 1 of 8");
    pty_type(pty, "\r");
    user_see(pty, "Safe, 2 of 8");
}

static bool is_cut_off_despite_typing(Pty *pty, G_GNUC_UNUSED const void *data)
{
    pty_type(pty, "k");
    return strstr(pty_output(pty)->str, "cut") != NULL;
}

Test(input, an_unfinished_paste_gives_the_keyboard_back)
{
    g_autoptr(Pty) pty = user_open(80, 24, "--place d4");
    pty_type(pty, "\033[200~a1 b3");
    user_see(pty, "cut off");
    user_command(pty, "place f5");
    user_see(pty, "Safe, 2 of 8");

    pty_run(pty, "exec queenside");
    user_see(pty, "q quit");
    pty_type(pty, "\033[200~");
    cr_assert(pty_wait(pty, is_cut_off_despite_typing, NULL));
}

Test(input, boards_come_down_a_pipe_and_keys_from_the_terminal)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "queenside solve 6 --all | queenside -");
    user_see(pty, "Solved");
    user_see(pty, "1 of 4");
    pty_type(pty, "\033[6~");
    user_see(pty, "2 of 4");
    g_free(user_quit(pty));
}

Test(input, control_bytes_in_names_and_files_never_reach_the_terminal)
{
    static const char *const SCRIPTS[] = {
        "queenside \"$bad\"",
        "echo nonsense >\"$bad\"; queenside \"$bad\"",
        "echo \"$bad\" >file; queenside file",
        "TERM=$bad queenside",
        "queenside --theme \"$bad\"",
        "echo a1 >\"$bad\"; queenside \"$bad\"",
        "printf 'queenside 1\\ntitle \"a\\033]0;X\\a\\302\\233b\"' >file; queenside file",
        "mkdir -p config/queenside; echo \"$bad\" >config/queenside/config; queenside",
        "touch \"$bad.1\" \"$bad.2\"; XDG_STATE_HOME=$PWD/$bad.1 queenside 9",
    };
    g_autoptr(Pty) pty = pty_create(160, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        pty_run(pty, "bad=$(printf 'a\\033]0;X\\a\\302\\233\\377b'); %s", SCRIPTS[i]);
        if (pty_wait_for_frames(pty, 1)) {
            pty_type(pty, ":load a\t\t");
            user_see(pty, ":load a");
            pty_type(pty, "\r");
            user_catch_up(pty);
            pty_type(pty, "q");
        }
        cr_assert_leq(pty_wait_for_exit(pty), 2);
        const char *output = pty_output(pty)->str;
        cr_expect(*output != '\0' && g_utf8_validate(output, -1, NULL) &&
                      !strstr(output, "\033]0") && !strchr(output, '\a') &&
                      !strstr(output, "\302\233"),
                  "%s", SCRIPTS[i]);
    }
}
