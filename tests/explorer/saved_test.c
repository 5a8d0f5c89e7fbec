#include "explorer/load.h"
#include "support/drive.h"

#include <criterion/criterion.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static char *folder;

static void enter_new_folder(void)
{
    folder = g_dir_make_tmp("queenside-XXXXXX", NULL);
    cr_assert_eq(g_chdir(folder), 0);
}

static void remove_folder(void)
{
    g_autoptr(GDir) entries = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(entries)) != NULL;) {
        g_remove(name);
    }
    g_rmdir(folder);
    g_free(folder);
}

TestSuite(saved, .init = enter_new_folder, .fini = remove_folder, .timeout = SUITE_TIMEOUT);

static void write_file(const char *path, const char *text)
{
    cr_assert(g_file_set_contents(path, text, -1, NULL));
}

static char *read_file(const char *path)
{
    char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

Test(saved, a_version_1_file_opens_whole)
{
    const char *path = QUEENSIDE_SOURCE_ROOT "/tests/explorer/version-1.board";
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *command = g_strconcat("load ", quoted, NULL);
    g_autoptr(Explorer) explorer = drive_new(command);
    cr_expect_str_eq(explorer->position.title, "Nauck's puzzle; 1850");
    expect_squares(explorer->position.board.pieces, "b4 d5 a6");
    expect_squares(explorer->position.locks, "b4 d5");
    expect_squares(explorer->position.walls, "c3 e4");
    expect_squares(explorer->position.route, "d2 f3");
    cr_expect_eq(search_counters(explorer_search(explorer)).steps[GRAIN_MOVE], 11);
    cr_expect_eq(search_counters(explorer->players[VIEW_KNIGHT].search).steps[GRAIN_MOVE], 9);
    g_autofree char *original = read_file(path);
    g_autofree char *again = saved_write(explorer);
    cr_expect_str_eq(again, original);
}

static void expect_round_trip(const Explorer *explorer)
{
    g_autofree char *text = saved_write(explorer);
    g_autoptr(Explorer) other = drive_new("size 11; place c3; wall b2; show proof");
    cr_assert(
        load_now(other, &(SourceText){.text = text, .length = strlen(text), .source = "t"}, NULL),
        "%s", text);
    cr_assert(explorer_settle(other, NULL));
    g_autofree char *again = saved_write(other);
    cr_assert_str_eq(again, text);
    const Search *search = explorer_search(explorer);
    if (search != NULL) {
        const SearchCounters before = search_counters(search);
        const SearchCounters after = search_counters(explorer_search(other));
        cr_assert_arr_eq(&after, &before, sizeof before, "%s", text);
    }
}

Test(saved, any_state_reads_back_as_itself)
{
    static const char *const COMMANDS[] = {
        "view next",    "search",       "step 7",      "step -2", "step 5 move",
        "step 1 layer", "step end",     "size +1",     "size -1", "rule",
        "place b3",     "lock d2",      "wall c3 b4",  "hop b3",  "seed 9",
        "mode quiz",    "knight +1 +0", "knight 1 2",  "grain",   "toggle proof",
        "task path",    "path +1",      "task queens", "clear",   "mode normal"};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int32_t round = 0; round < 30; round++) {
        g_autoptr(Explorer) explorer = drive_new("size 6");
        for (int32_t i = 0; i < 14; i++) {
            const char *command = COMMANDS[g_rand_int_range(random, 0, G_N_ELEMENTS(COMMANDS))];
            explorer_run(explorer, &(Script){.text = command}, NULL);
            cr_assert(explorer_settle(explorer, NULL));
            expect_round_trip(explorer);
        }
    }
}

Test(saved, an_editor_may_add_a_byte_order_mark_and_carriage_returns)
{
    write_file("a.board", "\xEF\xBB\xBF\r\nQueenside  1\r\n# mine\r\nsize 5\r\nplace A1  c2\r\n");
    g_autoptr(Explorer) explorer = drive_new("load a.board");
    expect_squares(explorer->position.board.pieces, "a1 c2");
    write_file("a.board", "queenside 1\rtitle mine # old\rplace b4\r");
    drive(explorer, "load a.board");
    expect_squares(explorer->position.board.pieces, "b4");
}

Test(saved, a_failed_load_names_the_line_and_changes_nothing)
{
    static const char *const FILES[][2] = {
        {"queenside 2\nsize 5\n", "format version 2"},
        {"queenside 10\n", "format version 10"},
        {"\nqueenside 1\nsize 5\nplace f6\n", "bad.board:4: f6 is off"},
        {"queenside 1\nsave stolen\n", "bad.board:2: a board file cannot use 'save'"},
        {"queenside 1\nsolve\n", "cannot use 'solve'"},
        {"queenside 1\ntitle \xFF\n", "not UTF-8"},
        {"no board here\n", "bad.board"},
    };
    g_autoptr(Explorer) explorer =
        drive_new("place b4; view knight; step 4; search backtrack; step 9");
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        write_file("bad.board", FILES[i][0]);
        drive_expect_refusal(explorer, "load bad.board", FILES[i][1]);
    }
    drive_expect_refusal(explorer, "load missing.board", "No such file");
    drive_expect_refusal(explorer, "load .", "not an ordinary file");
    cr_expect_not(g_file_test("stolen", G_FILE_TEST_EXISTS));
}

Test(saved, only_a_file_that_was_not_opened_asks_before_it_is_replaced)
{
    write_file("theirs", "b4 d5\n");
    g_autoptr(Explorer) explorer =
        drive_new("load theirs; save mine; place a1; save mine; place c2; save");
    cr_expect_null(explorer->confirmation);
    g_autofree char *mine = read_file("mine");
    cr_expect_not_null(strstr(mine, "place b4 d5 a1 c2\n"));

    drive(explorer, "save theirs; quit");
    g_autofree char *theirs = read_file("theirs");
    cr_expect_str_eq(theirs, "b4 d5\n");
    cr_expect_not(explorer->quitting);
    g_autofree char *yes = g_strdup(explorer->confirmation);
    drive(explorer, yes);
    g_autofree char *replaced = read_file("theirs");
    cr_expect_str_eq(replaced, mine);
}

Test(saved, a_write_that_fails_says_why)
{
    g_autoptr(Explorer) explorer = drive_new("place a1");
    drive_expect_refusal(explorer, "save nowhere/a.board",
                         "cannot write nowhere/a.board: No such file");
    drive_expect_refusal(explorer, "save .", "not an ordinary file");
    drive_expect_refusal(explorer, "save a.PNG", "use export");
}

Test(saved, saving_through_a_link_keeps_the_link)
{
    write_file("real", "old");
    cr_assert_eq(symlink("real", "link"), 0);
    G_GNUC_UNUSED g_autoptr(Explorer) explorer = drive_new("save! link");
    g_autofree char *text = read_file("real");
    cr_expect(g_str_has_prefix(text, "queenside 1\n") &&
              g_file_test("link", G_FILE_TEST_IS_SYMLINK));
}

Test(saved, a_file_of_several_boards_is_paged_through)
{
    write_file("two", "2 4 1 3\n1 3 5 2 4\n");
    g_autoptr(Explorer) explorer = drive_new("load two; page +1; page +1");
    expect_squares(explorer->position.board.pieces, "a1 b3 c5 d2 e4");
    drive(explorer, "page 1");
    cr_expect_eq(explorer->position.board.size.width, 4);
}

Test(saved, a_board_that_cannot_be_read_does_not_keep_the_others_off_the_screen)
{
    static const char TEXT[] = "2 9 1 3\n2 4 1 3\n";
    const SourceText document = {.text = TEXT, .length = strlen(TEXT), .source = "two"};
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    cr_assert(load_now(explorer, &document, NULL));
    expect_squares(explorer->position.board.pieces, "a2 b4 c1 d3");
    cr_expect(g_str_has_prefix(explorer->message, "Refused 1 of 2. two:1: 9 "));
    g_autoptr(Explorer) unattended = explorer_create(TARGET_NONE);
    cr_expect_not(load_now(unattended, &document, NULL));
}

Test(saved, a_load_that_is_rolled_back_leaves_its_file_unopened)
{
    write_file("theirs.board", "queenside 1\nplace d4\n");
    g_autoptr(Explorer) explorer = drive_new("place a1");
    drive_expect_refusal(explorer, "load theirs.board; place z9", "z9");
    drive_expect_refusal(explorer, "save", "name the file");
}

Test(saved, what_a_task_sets_may_be_changed_and_saved)
{
    g_autoptr(Explorer) explorer = drive_new("task path; mode normal");
    expect_round_trip(explorer);
    write_file("a.board", "queenside 1\ntask one-threat\nrule queens\n");
    drive(explorer, "load a.board");
    expect_round_trip(explorer);
}
