#include "cli/cli.h"

#include "cli/request.h"
#include "cli/shell.h"
#include "cli/usage.h"
#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

const Subcommand *const SUBCOMMANDS[] = {
    &EXPLORE_SUBCOMMAND, &CHECK_SUBCOMMAND,     &SOLVE_SUBCOMMAND, &COUNT_SUBCOMMAND,
    &PATH_SUBCOMMAND,    &TOUR_SUBCOMMAND,      &TABLE_SUBCOMMAND, &EXPORT_SUBCOMMAND,
    &LESSON_SUBCOMMAND,  &WORKSHEET_SUBCOMMAND, &GRADE_SUBCOMMAND, NULL,
};

/* Whether the word is no file, and may be the name mistyped. */
static bool is_slip_for(const char *word, const char *name)
{
    return word != NULL && g_ascii_isalpha(*word) && word_is_near(word, name) &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

static Status run_subcommand(const Subcommand *subcommand, char **arguments, GError **error)
{
    g_autoptr(Request) request = request_parse(arguments, subcommand, error);
    if (request == NULL) {
        return STATUS_BAD_INPUT;
    }
    if (request_flag(request, "ascii")) {
        shell_keep_to_ascii();
    }
    if (request_flag(request, "help")) {
        usage_print_help(SUBCOMMANDS, subcommand);
        return STATUS_YES;
    }
    if (request_flag(request, "version")) {
        shell_print("queenside %s\n", QUEENSIDE_VERSION);
        return STATUS_YES;
    }
    if (!request_sort_operands(request, subcommand, error)) {
        return STATUS_BAD_INPUT;
    }
    return subcommand->run(request, error);
}

static Status dispatch(char **arguments, GError **error)
{
    /* These two serve the shells' completion scripts and the build. */
    if (g_strcmp0(arguments[1], "--complete") == 0) {
        return usage_print_completions(SUBCOMMANDS, arguments + 2) ? STATUS_YES : STATUS_NO;
    }
    if (g_strcmp0(arguments[1], "--man-page") == 0 && arguments[2] != NULL) {
        return usage_print_manual(SUBCOMMANDS, arguments[2], error) ? STATUS_YES : STATUS_BAD_INPUT;
    }
    if (g_strcmp0(arguments[1], "help") == 0) {
        char option[] = "--help";
        char *topic = arguments[2] != NULL ? arguments[2] : option;
        return dispatch((char *[]){arguments[0], topic, option, NULL}, error);
    }
    for (size_t i = 1; SUBCOMMANDS[i] != NULL; i++) {
        if (g_strcmp0(arguments[1], SUBCOMMANDS[i]->name) == 0) {
            return run_subcommand(SUBCOMMANDS[i], arguments + 1, error);
        }
    }
    for (size_t i = 1; SUBCOMMANDS[i] != NULL; i++) {
        if (is_slip_for(arguments[1], SUBCOMMANDS[i]->name)) {
            error_set(error, "there is no command or file '%s': did you mean '%s'?", arguments[1],
                      SUBCOMMANDS[i]->name);
            return STATUS_BAD_INPUT;
        }
    }
    return run_subcommand(&EXPLORE_SUBCOMMAND, arguments, error);
}

Status cli_main(char **arguments)
{
    /* With this set, GLib would draw other numbers from a seed. */
    g_unsetenv("G_RANDOM_VERSION");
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
