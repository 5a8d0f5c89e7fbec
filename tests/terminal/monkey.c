#include "monkey.h"

#include "engine/words.h"

#include <string.h>

#define PICK(monkey, array) (array)[roll((monkey), G_N_ELEMENTS(array))]

Monkey monkey_create(uint32_t seed, const CommandTable *commands)
{
    g_random_set_seed(seed); /* for the puzzles that `new` deals */
    return (Monkey){g_rand_new_with_seed(seed), commands, 80, 24, {.text = g_string_new(NULL)}};
}

void monkey_finish(Monkey *monkey)
{
    g_rand_free(monkey->random);
    g_string_free(monkey->action.text, TRUE);
}

static int roll(Monkey *monkey, size_t sides)
{
    return g_rand_int_range(monkey->random, 0, (int32_t)sides);
}

static void choose_key(Monkey *monkey, Action *action)
{
    static const char *const NAMED[][2] = {
        {"Enter", "\r"},
        {"Enter", "\r"},
        {"Space", " "},
        {"Tab", "\t"},
        {"Esc", "\033"},
        {"Backspace", "\177"},
        {"Delete", "\033[3~"},
        {"Home", "\033[H"},
        {"End", "\033[F"},
        {"PageUp", "\033[5~"},
        {"PageDown", "\033[6~"},
        {"Up", "\033[A"},
        {"Down", "\033[B"},
        {"Right", "\033[C"},
        {"Left", "\033[D"},
        {"F1", "\033OP"},
        {"Ctrl-W", "\027"},
        {"Shift-Up", "\033[1;2A"},
        {"é", "é"},
        {"后", "后"},
        {"\u0301", "\u0301"},
    };
    static const char TYPED[] = "....,,,<>[]]+-:?'\";#019abcdefghijklmnopqrstuvwxyzABCDFKLNPQRSUWZ";
    const char typed[] = {TYPED[roll(monkey, strlen(TYPED))], '\0'};
    const char *const *named = roll(monkey, 5) < 2 ? PICK(monkey, NAMED) : NULL;
    g_strlcpy(action->key, named != NULL ? named[0] : typed, sizeof action->key);
    g_string_assign(action->text, named != NULL ? named[1] : typed);
}

/* Mostly small, since that is where the edges are. */
static int choose_number(Monkey *monkey)
{
    static const int LARGE[] = {27, 28, 64, 65, 100, 300, 1000, 1001, 10000};
    const int odds = roll(monkey, 40);
    return odds == 0 ? PICK(monkey, LARGE) : roll(monkey, odds < 8 ? 32 : 9);
}

static void append_square(Monkey *monkey, GString *text)
{
    const int file = choose_number(monkey);
    g_string_append(text, square_name((Square){file, choose_number(monkey)}).text);
}

/* `slot` is a word of a command's usage. */
static void append_argument(Monkey *monkey, GString *text, const char *slot)
{
    static const char *const ODD[] = {"''",
                                      "-1",
                                      "+1",
                                      "a0",
                                      "后",
                                      "0.5",
                                      "nan",
                                      "4294967296",
                                      "18446744073709551615",
                                      "-9223372036854775808"};
    static const char *const FILES[] = {"a.board", "b.board", "a.txt", "a.svg", "a.tex", "."};
    static const char *const TEXTS[] = {"x", "F1", "后\u0301", "undo", "tour", "rotate"};
    g_auto(GStrv) choices = g_strsplit(slot, "|", -1);
    const char *choice =
        g_strstrip(g_strdelimit(choices[roll(monkey, g_strv_length(choices))], "[].", ' '));
    g_string_append_c(text, ' ');
    if (roll(monkey, 20) == 0) {
        g_string_append(text, PICK(monkey, ODD));
    } else if (g_str_equal(choice, "SQ")) {
        append_square(monkey, text);
    } else if (g_str_equal(choice, "FILE")) {
        g_string_append(text, PICK(monkey, FILES));
    } else if (g_ascii_islower(*choice)) {
        g_string_append(text, choice);
    } else if (strlen(choice) <= 2 || g_str_equal(choice, "RATE")) {
        g_string_append_printf(text, "%s%d", *choice == '-' ? "-" : "", choose_number(monkey));
    } else {
        g_string_append(text, PICK(monkey, TEXTS));
    }
}

static void append_command(Monkey *monkey, GString *text)
{
    const CommandTable *table = monkey->commands;
    const Command *command = g_array_index(table, CommandEntry, roll(monkey, table->len)).command;
    g_auto(GStrv) slots = g_strsplit(command->usage, " ", -1);
    g_string_append(text, command->name);
    for (char **slot = slots; *slot != NULL && (**slot != '[' || roll(monkey, 4) > 0); slot++) {
        do {
            append_argument(monkey, text, *slot);
        } while (strstr(*slot, "...") != NULL && roll(monkey, 2) == 0);
    }
}

static void append_script(Monkey *monkey, GString *text)
{
    do {
        append_command(monkey, text);
        g_string_append_c(text, ';');
    } while (roll(monkey, 3) == 0);
}

static void choose_paste(Monkey *monkey, GString *text)
{
    static const char *const SAMPLES[] = {
        ".Q..\n...Q\nQ...\n..Q.\n",
        "a1 c2 e3",
        "",
        "2\n4 2 4 1 3\n5 1 3 5 2 4\n",
        "[(0, 1), (1, 3)]",
        "b1 c3 d5 d6",
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n",
        "#####\n#S..#\n#.#.#\n#..E#\n#####\n",
    };
    if (roll(monkey, 3) == 0) {
        append_script(monkey, g_string_assign(text, "queenside 1\n"));
    } else {
        g_string_assign(text, PICK(monkey, SAMPLES));
    }
    while (roll(monkey, 3) == 0) {
        const uint32_t byte = roll(monkey, 256);
        g_string_insert_c(text, roll(monkey, text->len + 1), (char)(byte == '/' ? 0 : byte));
    }
}

static void choose_size(Monkey *monkey, Action *action)
{
    static const int SIZES[][2] = {{80, 24}, {80, 24}, {40, 12}, {160, 50}, {1, 1}};
    const int odds = roll(monkey, 50);
    const int *size = odds == 0 ? (const int[]){480, 154} : PICK(monkey, SIZES);
    action->x = monkey->width = odds > 25 ? 20 + roll(monkey, 110) : size[0];
    action->y = monkey->height = odds > 25 ? 5 + roll(monkey, 40) : size[1];
}

static void choose_mouse(Monkey *monkey, Action *action)
{
    static const ActionKind KINDS[] = {ACTION_CLICK, ACTION_CLICK, ACTION_CLICK,
                                       ACTION_DRAG,  ACTION_DRAG,  ACTION_WHEEL};
    action->kind = PICK(monkey, KINDS);
    action->x = roll(monkey, monkey->width + 2);
    action->y = roll(monkey, monkey->height + 2);
    action->to_x = roll(monkey, monkey->width + 2);
    action->to_y = roll(monkey, monkey->height + 2);
    action->right = roll(monkey, 4) == 0;
}

const Action *monkey_next(Monkey *monkey)
{
    Action *action = &monkey->action;
    *action = (Action){.text = g_string_truncate(action->text, 0)};
    const int odds = roll(monkey, 100);
    if (odds < 62) {
        choose_key(monkey, action);
    } else if (odds < 77) {
        choose_mouse(monkey, action);
    } else if (odds < 81) {
        action->kind = ACTION_RESIZE;
        choose_size(monkey, action);
    } else if (odds < 83) {
        action->kind = ACTION_PASTE;
        choose_paste(monkey, action->text);
    } else {
        action->kind = ACTION_COMMAND;
        append_script(monkey, action->text);
    }
    return action;
}
