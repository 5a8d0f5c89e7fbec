#include "cli/cli.h"

#include "cli/shell.h"
#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

static const struct {
    const char *name;
    Subcommand *run;
    const char *summary;
} SUBCOMMANDS[] = {
    {"check", check_main, "Judge boards, or a knight's routes"},
    {"solve", solve_main, "Finish a board, or prove that it cannot be done"},
    {"count", count_main, "Count the ways to finish a board"},
    {"path", path_main, "Find a knight's shortest path"},
    {"table", table_main, "Print HackerRank's KnightL table"},
    {"export", export_main, "Draw a figure, or slides of a search"},
    {"lesson", lesson_main, "Present or check a lesson, or list those built in"},
    {"worksheet", worksheet_main, "Make exercises to print, with their key"},
    {"grade", grade_main, "Mark answers to an exercise or a worksheet"},
};

char *cli_overview(void)
{
    GString *text = g_string_new("Explore N queens, queens with at most one threat, and KnightL.\n"
                                 "With no command, opens the board in the terminal.\n\n"
                                 "Commands, each with its own --help:");
    for (size_t i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        g_string_append_printf(text, "\n  %-11s%s", SUBCOMMANDS[i].name, SUBCOMMANDS[i].summary);
    }
    return g_string_free(text, FALSE);
}

static bool is_slip_for(const char *word, const char *name)
{
    return word != NULL && g_ascii_isalpha(*word) && word_is_near(word, name) &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

static Status dispatch(char **arguments, GError **error)
{
    if (g_strcmp0(arguments[1], "help") == 0) {
        char option[] = "--help";
        char *topic = arguments[2] != NULL ? arguments[2] : option;
        return dispatch((char *[]){arguments[0], topic, option, NULL}, error);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        if (g_strcmp0(arguments[1], SUBCOMMANDS[i].name) == 0) {
            return SUBCOMMANDS[i].run(arguments + 1, error);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        if (is_slip_for(arguments[1], SUBCOMMANDS[i].name)) {
            error_set(error, "there is no command or file '%s': did you mean '%s'?", arguments[1],
                      SUBCOMMANDS[i].name);
            return STATUS_BAD_INPUT;
        }
    }
    return explore_main(arguments, error);
}

Status cli_main(char **arguments)
{
    shell_open();
    g_autoptr(GError) error = NULL;
    Status status = dispatch(arguments, &error);
    if (error != NULL) {
        shell_complain(error->message);
        status = STATUS_BAD_INPUT;
    }
    shell_flush();
    return status;
}
