/* From arguments to a Request. What a request describes is in request_board.c. */
#include "cli/request.h"

#include "cli/options.h"
#include "engine/error.h"
#include "engine/words.h"
#include "engine/workers.h"

#include <string.h>

/* GLib gives the option as it was typed: -o or --output. */
static gboolean take_option(const char *typed, const char *text, Request *request, GError **error)
{
    for (guint i = 0; i < request->options->len; i++) {
        const Option *option = request->options->pdata[i];
        if (typed[1] == '-' ? g_str_equal(typed + 2, option->name) : typed[1] == option->letter) {
            GivenOption given = {option->name, g_strdup(text != NULL ? text : ""), 0};
            bool taken = true;
            if (option->take != NULL) {
                taken = option->take(request, typed, text, error);
            } else if (option->choices != NULL) {
                taken = choice_parse(text, typed, option->choices, &given.choice, error);
            }
            g_array_append_val(request->given, given);
            return taken;
        }
    }
    g_assert_not_reached();
}

static bool parse_options(char **arguments, Request *request, GError **error)
{
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, request, NULL);
    for (guint i = 0; i < request->options->len; i++) {
        const Option *option = request->options->pdata[i];
        /* A file name's bytes are passed as they are, so that no locale rejects them. */
        const int flags = G_OPTION_FLAG_FILENAME |
                          (option->value == NULL ? G_OPTION_FLAG_NO_ARG : 0) |
                          (option->optional ? G_OPTION_FLAG_OPTIONAL_ARG : 0);
        /* ISO C has no conversion from a function to the pointer that GOptionEntry holds. */
        void *callback = G_GNUC_EXTENSION(void *) take_option;
        const GOptionEntry entry[] = {
            {option->name, option->letter, flags, G_OPTION_ARG_CALLBACK, callback, NULL, NULL},
            {0}};
        g_option_group_add_entries(group, entry);
    }
    g_auto(GStrv) operands = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL}, {0}};
    g_option_group_add_entries(group, rest);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_main_group(context, group);
    g_option_context_set_help_enabled(context, FALSE);
    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &copy, error)) {
        return false;
    }
    for (char **operand = operands; operand != NULL && *operand != NULL; operand++) {
        g_ptr_array_add(request->files, g_strdup(*operand));
    }
    return true;
}

/* Points to --help, unless the unknown option is a negative size. */
static void explain_option_error(const Subcommand *subcommand, GError **error)
{
    if (error == NULL || (*error)->domain != G_OPTION_ERROR) {
        return;
    }
    g_autoptr(GError) cause = g_steal_pointer(error);
    g_autofree char *name = g_strjoin(" ", "queenside", subcommand->name, NULL);
    const char *last_word = strrchr(cause->message, ' ');
    int64_t size = 0;
    if ((subcommand->takes & TAKES_SIZE) && cause->code == G_OPTION_ERROR_UNKNOWN_OPTION &&
        last_word != NULL && last_word[1] == '-' && g_ascii_isdigit(last_word[2])) {
        number_parse(last_word + 1, "N", 1, MAX(subcommand->most_size, 1), &size, error);
    }
    if (*error == NULL) {
        error_set(error, "%s (see %s --help)", cause->message, name);
    }
}

static void given_option_clear(void *given)
{
    g_free(((GivenOption *)given)->text);
}

Request *request_parse(char **arguments, const Subcommand *subcommand, GError **error)
{
    g_autoptr(Request) request = g_new(Request, 1);
    *request = (Request){
        .options = options_accepted_by(subcommand),
        .given = g_array_new(FALSE, FALSE, sizeof(GivenOption)),
        .most_size = subcommand->most_size,
        .files = g_ptr_array_new_with_free_func(g_free),
        .threads = workers_available(),
        .seed = -1,
        .place = squares_new(),
        .rule = &RULE_QUEENS,
        .blocked = squares_new(),
        .exactly = -1,
        .leaper = {1, 2},
        .start = SQUARE_NONE,
        .goal = SQUARE_NONE,
        .walls = squares_new(),
    };
    g_array_set_clear_func(request->given, given_option_clear);
    if (!parse_options(arguments, request, error)) {
        explain_option_error(subcommand, error);
        return NULL;
    }
    return g_steal_pointer(&request);
}

void request_destroy(Request *request)
{
    g_ptr_array_unref(request->options);
    g_array_unref(request->given);
    g_ptr_array_unref(request->files);
    g_array_unref(request->place);
    g_array_unref(request->blocked);
    g_array_unref(request->walls);
    g_free(request);
}

static const GivenOption *find_last(const Request *request, const char *name)
{
    for (guint i = request->given->len; i > 0; i--) {
        const GivenOption *given = &g_array_index(request->given, GivenOption, i - 1);
        if (g_str_equal(given->name, name)) {
            return given;
        }
    }
    return NULL;
}

const char *request_option(const Request *request, const char *name)
{
    const GivenOption *given = find_last(request, name);
    return given != NULL ? given->text : NULL;
}

uint32_t request_choice(const Request *request, const char *name, uint32_t otherwise)
{
    const GivenOption *given = find_last(request, name);
    return given != NULL ? given->choice : otherwise;
}

char *request_option_lines(const Request *request, const char *name)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < request->given->len; i++) {
        const GivenOption *given = &g_array_index(request->given, GivenOption, i);
        if (g_str_equal(given->name, name)) {
            g_ptr_array_add(lines, given->text);
        }
    }
    g_ptr_array_add(lines, NULL);
    return lines->len > 1 ? g_strjoinv("\n", (char **)lines->pdata) : NULL;
}
