/* Nothing that a user does loses or overwrites their work. */
#include "classroom/lessons/presenter.h"
#include "engine/words.h"
#include "explorer/load.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(document, .init = scratch_enter, .fini = scratch_leave, .timeout = SUITE_TIMEOUT);

#define MINE "queenside 1\ntitle 'Sheet 3'\nlock b4\ntask queens\n"
#define OTHER "queenside 1\nsize 6\nplace a2\nsearch backtrack\nstep 5 move\n"

/* Its search cannot catch up within any test. */
#define ENDLESS                                                                                    \
    "queenside 1\nsize 60\nsearch backtrack\nstep 900000000000 move\nshow proof\ngrain move\n"

static void start(Explorer *explorer, const char *commands)
{
    cr_assert(explorer_run(explorer, &(Script){.text = commands}, NULL), "%s", commands);
}

static void expect_file_has(const char *path, const char *part)
{
    g_autofree char *text = scratch_read(path);
    cr_expect_not_null(strstr(text, part), "%s lacks '%s':\n%s", path, part, text);
}

Test(document, undoing_a_load_brings_back_the_file_as_well_as_the_board)
{
    scratch_write("mine.board", MINE);
    scratch_write("other.board", OTHER);
    g_autoptr(Explorer) explorer = drive_new("load mine.board; place c2");
    drive(explorer, "load other.board");
    drive(explorer, "undo");
    drive(explorer, "save");
    expect_file_has("other.board", OTHER);
    expect_file_has("mine.board", "title 'Sheet 3'\n");
    expect_file_has("mine.board", "place b4 c2\n");
}

Test(document, undo_does_not_take_back_a_new_name)
{
    scratch_write("mine.board", MINE);
    g_autoptr(Explorer) explorer = drive_new("load mine.board");
    drive(explorer, "place c2; save copy.board");
    drive(explorer, "undo; save");
    expect_file_has("mine.board", MINE);
    expect_file_has("copy.board", "place b4\n");
}

Test(document, a_file_that_another_has_changed_is_replaced_only_when_asked)
{
    scratch_write("mine.board", MINE);
    g_autoptr(Explorer) first = drive_new("load mine.board; place c2");
    g_autoptr(Explorer) second = drive_new("load mine.board; place h1");
    drive(first, "save");
    static const char *const SAVES[] = {"save", "save ./mine.board"};
    for (size_t i = 0; i < G_N_ELEMENTS(SAVES); i++) {
        drive(second, SAVES[i]);
        cr_expect_not_null(strstr(second->message, "mine.board has changed"));
        expect_file_has("mine.board", "place b4 c2\n");
    }
    g_autofree char *yes = g_strdup(second->confirmation);
    drive(second, yes);
    drive(second, "place a8; save");
    expect_file_has("mine.board", "place b4 h1 a8\n");
}

Test(document, stopping_a_replay_loses_no_other_line)
{
    scratch_write("long.board", ENDLESS);
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    start(explorer, "load long.board");
    while (explorer->job != NULL) {
        explorer_tick(explorer, 0);
    }
    start(explorer, "quit");
    g_autofree char *at_quit = saved_write(explorer);
    cr_expect_not_null(strstr(at_quit, "step 900000000000 move\nsearch bfs\nshow proof\n"));
    drive(explorer, "cancel");
    drive(explorer, "save");
    expect_file_has("long.board", "search backtrack\nstep ");
    expect_file_has("long.board", "show proof\ngrain move\n");
}

/* Alternates three commands over many squares. */
static char *long_board(int32_t side)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "queenside 1\nsize %d\n", side);
    for (int32_t i = 1; i < side * side - 1; i++) {
        static const char *const COMMANDS[] = {"place", "wall", "lock"};
        g_string_append_printf(text, "%s %s\n", COMMANDS[i % 3],
                               square_name((Square){i / side, i % side}).text);
    }
    return g_string_free(text, FALSE);
}

Test(document, a_pasted_answer_stays_on_its_sheet)
{
    static const char *const PASTES[] = {"a2 b4 c6 d1 e3 f5", "2 4 6 1 3 5", "a2 c6 d1 e3 f5"};
    for (size_t i = 0; i < G_N_ELEMENTS(PASTES); i++) {
        scratch_write("03.board", "queenside 1\ntitle 'Sheet 3'\nsize 6\nlock b4\ntask queens\n");
        g_autoptr(Explorer) explorer = drive_new("load 03.board");
        cr_assert(load_paste(explorer, PASTES[i], strlen(PASTES[i]), NULL) &&
                  explorer_settle(explorer, NULL));
        drive(explorer, "save");
        expect_file_has("03.board", "title 'Sheet 3'\nsize 6\n");
        expect_file_has("03.board", "lock b4\n");
        expect_file_has("03.board", "task queens\n");
        cr_expect_eq(explorer->position.board.pieces->len, 6);

        cr_assert(load_paste(explorer, "2 4 1 3", strlen("2 4 1 3"), NULL) &&
                  explorer_settle(explorer, NULL));
        cr_expect_str_empty(explorer->position.title);
    }
}

Test(document, a_long_paste_is_read_in_the_background_and_can_be_cancelled)
{
    g_autofree char *text = long_board(300);
    g_autoptr(Explorer) explorer = drive_new("size 50; place c3");
    cr_assert(load_paste(explorer, text, strlen(text), NULL));
    cr_assert_str_eq(explorer_activity(explorer).title, "Loading");
    drive(explorer, "cancel");
    expect_squares(explorer->position.board.pieces, "c3");

    cr_assert(load_paste(explorer, text, strlen(text), NULL) && explorer_settle(explorer, NULL));
    cr_expect_eq(explorer->position.board.pieces->len, 59998);
    cr_expect_eq(explorer->position.locks->len, 29999);
    cr_expect_eq(explorer->position.walls->len, 30000);
}

Test(document, edits_in_one_script_do_what_they_do_one_at_a_time)
{
    static const char *const EDITS[] = {"place",  "remove", "lock", "unlock", "wall",
                                        "unwall", "goal",   "hop",  "hop",    "hop"};
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(Explorer) singly = explorer_create(TARGET_NONE);
    g_autoptr(Explorer) together = explorer_create(TARGET_NONE);
    for (int round = 0; round < 6; round++) {
        g_autoptr(GString) script = g_string_new(NULL);
        for (int i = 0; i < 400; i++) {
            const Square square = {g_rand_int_range(random, 0, 8), g_rand_int_range(random, 0, 8)};
            g_autofree char *edit =
                g_strdup_printf("%s %s\n", EDITS[g_rand_int_range(random, 0, G_N_ELEMENTS(EDITS))],
                                square_name(square).text);
            if (explorer_run(singly, &(Script){.text = edit}, NULL)) {
                g_string_append(script, edit);
            }
        }
        drive(together, script->str);
        cr_assert(position_equal(&together->position, &singly->position), "%s", script->str);
    }
}

Test(document, undo_forgets_the_oldest_changes_beyond_its_limit)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    g_autoptr(GString) script = g_string_new("size 10000; place");
    for (int32_t i = 0; i < 10000; i++) {
        g_string_append_printf(script, " %s", square_name((Square){i, i * 7 % 10000}).text);
    }
    drive(explorer, script->str);
    for (int i = 0; i < 600; i++) {
        drive(explorer, "flip");
    }
    cr_expect_leq(explorer->undo.bytes, UNDO_MOST_BYTES);
    cr_expect(explorer->undo.past.length > 400 && explorer->undo.past.length < 600);
    while (explorer->undo.past.length > 0) {
        drive(explorer, "undo");
    }
    drive(explorer, "undo");
    cr_expect_str_eq(explorer->message, "Earlier changes were too large to keep.");
    cr_expect_eq(explorer->position.board.pieces->len, 10000);
}

Test(document, a_smaller_board_says_what_it_dropped)
{
    g_autoptr(Explorer) explorer = drive_new("place a1 h2 c8; wall h3; size -1");
    cr_expect_str_eq(explorer->message,
                     "The new size dropped 2 queens and 1 wall. u restores them.");
}

Test(document, a_rewritten_file_keeps_its_mode_and_a_dangling_link_stays_a_link)
{
    struct stat status;
    umask(022);
    scratch_write("shared.board", MINE);
    scratch_write("folder/note", "");
    cr_assert(chmod("shared.board", 0664) == 0 && symlink("new.board", "folder/link") == 0);
    G_GNUC_UNUSED g_autoptr(Explorer) explorer =
        drive_new("load shared.board; save; save folder/link");
    cr_expect(stat("shared.board", &status) == 0 && (status.st_mode & 0777) == 0664);
    cr_expect(g_file_test("folder/link", G_FILE_TEST_IS_SYMLINK));
    expect_file_has("folder/new.board", "lock b4\n");
}

Test(document, export_refuses_its_input_and_leaves_nothing_when_it_fails)
{
    scratch_write("two.board", "2 4 1 3\n3 1 4 2\n");
    scratch_write("in.txt", "a1 c2\n");
    scratch_write("mine.board", MINE);
    scratch_expect("queenside export two.board -o two.board", 2,
                   "queenside: two.board is the input: choose another name\n");
    scratch_expect("queenside export -c 'load in.txt' -o ./in.txt", 2,
                   "queenside: ./in.txt is the input: choose another name\n");
    scratch_expect("queenside export 4 --knight 1,2 --trace in.txt -o in.txt", 2,
                   "queenside: in.txt is the input: choose another name\n");
    scratch_expect("queenside export mine.board -c 'place c2' -o mine.board", 0, "");
    scratch_expect("(ulimit -f 0; queenside export 8 -o out.txt 2>&1) | cat; ls -A", 0,
                   "queenside: cannot write out.txt: File too large\n"
                   "in.txt\nmine.board\ntwo.board\n");
    expect_file_has("two.board", "2 4 1 3\n3 1 4 2\n");
    expect_file_has("in.txt", "a1 c2\n");
    expect_file_has("mine.board", "place b4 c2\n");
}

/* The property test. It keeps its own record of which file each undo step belongs to. */

static const char *const FILES[] = {"mine.board", "other.board", "plain.txt", "new.board"};

static const char *const COMMANDS[] = {
    "place c2",
    "place a1; place z99",
    "remove c2",
    "lock d1",
    "wall c3",
    "hop b3",
    "goal d4",
    "size -1",
    "size 7x6",
    "highlight b2 c1 red",
    "arrow a1 b2; label a2 x",
    "erase b2",
    "rotate",
    "clear",
    "solve",
    "cross b2",
    "seed 4; new",
    "hint next",
    "rule",
    "task path",
    "task tour",
    "search warnsdorff",
    "unhop a1",
    "trace a1 c2 -1,3",
    "trace off",
    "show regions colours",
    "rule dominate",
    "title Mine",
    "reset",
    "view next",
    "search",
    "step 3",
    "toggle proof",
    "page +1",
    "cancel",
    "undo",
    "undo",
    "redo",
    "lesson a.md",
    "slide next",
    "lesson off",
    "lesson a.md; place z99",
    "PASTE",
    "save",
    "save",
    "load mine.board",
    "load other.board",
    "load plain.txt",
    "load other.board; place z99",
    "save new.board",
    "save other.board",
    "save plain.txt",
};

static char *contents(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? scratch_read(path) : g_strdup("");
}

static void give(Explorer *explorer, const char *command)
{
    if (g_str_equal(command, "PASTE")) {
        load_paste(explorer, "b1 d2", strlen("b1 d2"), NULL);
    } else {
        explorer_run(explorer, &(Script){.text = command}, NULL);
    }
    explorer_settle(explorer, NULL);
}

static void expect_reads_back(const Explorer *explorer, const char *path, const char *log)
{
    g_autofree char *command = g_strconcat("load ", path, NULL);
    g_autoptr(Explorer) other = drive_new(command);
    g_autofree char *saved = saved_write(explorer);
    g_autofree char *again = saved_write(other);
    cr_assert_str_eq(again, saved, "%s", log);
    /* A saved board holds the page that is on show, and not the list. */
    g_auto(Position) position = position_copy(&explorer->position);
    position_set_board_list(&position, NULL, 0);
    cr_assert(position_equal(&other->position, &position), "%s", log);
}

/* Only a save changes a file: a new one that it names, or the one that its board came from. */
static void give_and_check_files(Explorer *explorer, const char *command, GHashTable *homes,
                                 const char *log)
{
    char *before[G_N_ELEMENTS(FILES)];
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        before[i] = contents(FILES[i]);
    }
    const char *home = g_hash_table_lookup(homes, explorer->provenance);
    const char *argument = strchr(command, ' ') != NULL ? strchr(command, ' ') + 1 : home;
    give(explorer, command);
    const bool saved = g_str_has_prefix(command, "save") && explorer->message != NULL &&
                       g_str_has_prefix(explorer->message, "Saved");
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *after = contents(FILES[i]);
        const bool allowed = saved && g_strcmp0(argument, FILES[i]) == 0 &&
                             (*before[i] == '\0' || g_strcmp0(home, FILES[i]) == 0);
        cr_assert(allowed || g_str_equal(after, before[i]), "%s changed:\n%s", FILES[i], log);
        g_free(before[i]);
    }
    if (saved) {
        expect_reads_back(explorer, argument, log);
    }
    const char *new_home = g_str_equal(command, "reset") ? home : NULL;
    if (saved || (g_str_has_prefix(command, "load") && g_str_has_suffix(command, ".board"))) {
        new_home = argument;
    }
    if (new_home != NULL) {
        g_hash_table_insert(homes, g_rc_box_acquire(explorer->provenance), (char *)new_home);
    }
}

static void release(void *provenance)
{
    provenance_unref(provenance);
}

Test(document, any_commands_can_be_undone_and_saved_and_touch_no_other_file)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    scratch_write("a.md", "# A\n```queenside\nsize 4\n```\n. . .\nWords.\n# B\n");
    scratch_write("plain.txt", "2 4 1 3\n3 1 4 2\n");
    for (int round = 0; round < 25; round++) {
        scratch_write("mine.board", MINE);
        scratch_write("other.board", OTHER);
        unlink("new.board");
        g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
        G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(explorer);
        g_autoptr(GHashTable) homes = g_hash_table_new_full(NULL, NULL, release, NULL);
        g_autoptr(GString) log = g_string_new(NULL);
        give_and_check_files(explorer, "load mine.board", homes, "");
        explorer_forget_history(explorer);
        g_auto(Document) first = explorer_document(explorer);
        for (int i = 0; i < 30; i++) {
            const char *command = COMMANDS[g_rand_int_range(random, 0, G_N_ELEMENTS(COMMANDS))];
            g_string_append_printf(log, "%s\n", command);
            give_and_check_files(explorer, command, homes, log->str);
        }
        g_auto(Document) last = explorer_document(explorer);
        const guint changes = explorer->undo.past.length;
        for (guint i = 0; i < changes; i++) {
            drive(explorer, "undo");
        }
        g_auto(Document) undone = explorer_document(explorer);
        cr_assert(document_same_content(&undone, &first), "%s", log->str);
        for (guint i = 0; i < changes; i++) {
            drive(explorer, "redo");
        }
        g_auto(Document) redone = explorer_document(explorer);
        cr_assert(document_same_content(&redone, &last), "%s", log->str);
    }
}
