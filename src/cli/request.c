/* From arguments to a Request. What a request describes is in request_board.c. */
#include "cli/request.h"

#include "cli/cli.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 1024, LONGEST_TIMEOUT = 1000000000 };

/* ISO C has no conversion from a function to the pointer that GOptionEntry holds. */
#define OPTION(name, flags, take, help, value)                                                     \
    {                                                                                              \
        name, 0, G_OPTION_FLAG_FILENAME | (flags), G_OPTION_ARG_CALLBACK,                          \
            G_GNUC_EXTENSION(gpointer)(take), help, value                                          \
    }

static bool append_squares(Squares *squares, const char *option, const char *text, GError **error)
{
    g_auto(GStrv) names = g_strsplit_set(text, " ,;\t\r\n", -1);
    for (char **name = names; *name != NULL; name++) {
        Square square;
        if (**name == '\0') {
            continue;
        }
        if (!square_parse_on_board(*name, square_size(LIMIT_BOARD_SIZE), &square, error)) {
            g_prefix_error(error, "%s: ", option);
            return false;
        }
        squares_append(squares, square);
    }
    return true;
}

static gboolean take_place(const char *option, const char *text, Request *request, GError **error)
{
    request->place_given = true;
    if (!append_squares(request->place, option, text, error)) {
        return false;
    }
    const guint repeat = squares_find_repeat(request->place);
    return repeat == request->place->len ||
           error_set(error, "%s: %s is given twice", option,
                     square_name(squares_at(request->place, repeat)).text);
}

static gboolean take_walls(const char *option, const char *text, Request *request, GError **error)
{
    const bool read = append_squares(request->walls, option, text, error);
    squares_make_set(request->walls);
    return read;
}

static gboolean take_start(const char *option, const char *text, Request *request, GError **error)
{
    const bool read =
        square_parse_on_board(text, square_size(LIMIT_BOARD_SIZE), &request->start, error);
    g_prefix_error(error, "%s: ", option);
    return read;
}

static gboolean take_goal(const char *option, const char *text, Request *request, GError **error)
{
    const bool read =
        square_parse_on_board(text, square_size(LIMIT_BOARD_SIZE), &request->goal, error);
    g_prefix_error(error, "%s: ", option);
    return read;
}

static gboolean take_rule(const char *option, const char *text, Request *request, GError **error)
{
    request->rule_given = rule_parse(text, option, &request->rule, error);
    return request->rule_given;
}

static gboolean take_knight(const char *option, const char *text, Request *request, GError **error)
{
    request->knight = true;
    if (text == NULL) {
        return true;
    }
    g_auto(GStrv) parts = g_strsplit(text, ",", 2);
    if (g_strv_length(parts) < 2) {
        /* A,B is optional, so this is the next argument: `--knight route.txt`. */
        g_ptr_array_add(request->files, g_strdup(text));
        return true;
    }
    int64_t a = 0;
    int64_t b = 0;
    request->leaper_given =
        number_parse(g_strstrip(parts[0]), "A", 1, LIMIT_EXPLORER_SIZE, &a, error) &&
        number_parse(g_strstrip(parts[1]), "B", 1, LIMIT_EXPLORER_SIZE, &b, error);
    request->leaper = (Leaper){(int32_t)a, (int32_t)b};
    g_prefix_error(error, "%s A,B: ", option);
    return request->leaper_given;
}

static gboolean take_form(const char *option, const char *text, Request *request, GError **error)
{
    return form_parse(text, option, &request->form, error);
}

static gboolean take_base(const char *option, const char *text, Request *request, GError **error)
{
    static const char *const BASES[] = {"0", "1", NULL};
    uint32_t index = 0;
    const bool known = choice_parse(text, option, BASES, &index, error);
    request->base = index == 0 ? BASE_ZERO : BASE_ONE;
    return known;
}

static const GOptionEntry QUEENS_OPTIONS[] = {
    OPTION("place", 0, take_place, "Add queens, as in \"b4 d5\"", "SQUARES"),
    OPTION("rule", 0, take_rule, "queens (the default) or one-threat", "RULE"),
    {0},
};

static const GOptionEntry KNIGHT_OPTIONS[] = {
    OPTION("knight", G_OPTION_FLAG_OPTIONAL_ARG, take_knight, "The knight's move (1,2)", "A,B"),
    OPTION("start", 0, take_start, "Where the knight starts (a1)", "SQUARE"),
    OPTION("goal", 0, take_goal, "Where it must get to (the far corner)", "SQUARE"),
    OPTION("walls", 0, take_walls, "Squares that it may not land on", "SQUARES"),
    {0},
};

static const GOptionEntry READING_OPTIONS[] = {
    OPTION("from", 0, take_form, "Read grid, list, pat, pairs, squares, fen or json", "FORM"),
    OPTION("base", 0, take_base, "Whether lists and pairs count from 0 or 1", "0|1"),
    {0},
};

static GOptionContext *create_context(const Syntax *syntax, Request *request)
{
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, request, NULL);
    const GOptionEntry *const tables[] = {
        syntax->options,
        syntax->takes & TAKES_QUEENS ? QUEENS_OPTIONS : NULL,
        syntax->takes & TAKES_KNIGHT ? KNIGHT_OPTIONS : NULL,
        syntax->takes & TAKES_READING ? READING_OPTIONS : NULL,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        if (tables[i] != NULL) {
            g_option_group_add_entries(group, tables[i]);
        }
    }
    GOptionContext *context = g_option_context_new(NULL);
    g_option_context_set_main_group(context, group);
    g_option_context_set_help_enabled(context, FALSE);
    return context;
}

static char *command_name(const Syntax *syntax)
{
    return g_strjoin(" ", "queenside", syntax->command, NULL);
}

static void print_help(GOptionContext *context, const Syntax *syntax)
{
    /* GLib's own usage line cannot name a subcommand, so only its table of options is used. */
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    g_autofree char *name = command_name(syntax);
    shell_print("Usage: %s %s [OPTION...]\n\n%s\n\n%sExamples:\n%s", name, syntax->operands,
                syntax->summary, strstr(help, "Options:"), syntax->examples);
}

static bool parse_options(char **arguments, const Syntax *syntax, Request *request, GError **error)
{
    gboolean ascii = FALSE;
    gboolean help = FALSE;
    gboolean version = FALSE;
    g_auto(GStrv) operands = NULL;
    const GOptionEntry common[] = {
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &request->theme, "The colours to draw in", "NAME"},
        {"ascii", 0, 0, G_OPTION_ARG_NONE, &ascii, "Print nothing but ASCII", NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, "Show this help", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = create_context(syntax, request);
    g_option_context_add_main_entries(context, common, NULL);
    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &copy, error)) {
        return false;
    }
    request->ascii = ascii;
    if (ascii) {
        shell_keep_to_ascii();
    }
    if (help || version) {
        help ? print_help(context, syntax) : shell_print("queenside %s\n", QUEENSIDE_VERSION);
        shell_flush();
        _Exit(STATUS_YES);
    }
    for (char **operand = operands; operand != NULL && *operand != NULL; operand++) {
        g_ptr_array_add(request->files, g_strdup(*operand));
    }
    return true;
}

static void explain_option_error(const Syntax *syntax, GError **error)
{
    if (error == NULL || (*error)->domain != G_OPTION_ERROR) {
        return;
    }
    g_autoptr(GError) cause = g_steal_pointer(error);
    g_autofree char *name = command_name(syntax);
    const char *last_word = strrchr(cause->message, ' ');
    int64_t size = 0;
    if ((syntax->takes & TAKES_SIZE) && cause->code == G_OPTION_ERROR_UNKNOWN_OPTION &&
        last_word != NULL && last_word[1] == '-' && g_ascii_isdigit(last_word[2])) {
        number_parse(last_word + 1, "N", 1, MAX(syntax->most_size, 1), &size, error);
    }
    if (*error == NULL) {
        error_set(error, "%s (see %s --help)", cause->message, name);
    }
}

Request *request_parse(char **arguments, const Syntax *syntax, GError **error)
{
    g_autoptr(Request) request = g_new(Request, 1);
    *request = (Request){
        .most_size = syntax->most_size,
        .files = g_ptr_array_new_with_free_func(g_free),
        .place = squares_new(),
        .rule = &RULE_QUEENS,
        .leaper = {1, 2},
        .start = SQUARE_NONE,
        .goal = SQUARE_NONE,
        .walls = squares_new(),
    };
    if (!parse_options(arguments, syntax, request, error)) {
        explain_option_error(syntax, error);
        return NULL;
    }
    return request_sort_operands(request, syntax, error) ? g_steal_pointer(&request) : NULL;
}

void request_destroy(Request *request)
{
    g_ptr_array_unref(request->files);
    g_array_unref(request->place);
    g_array_unref(request->walls);
    g_free(request->theme);
    g_free(request);
}

bool threads_parse(const char *text, uint32_t *threads, GError **error)
{
    int64_t number = g_get_num_processors();
    const bool read =
        text == NULL || number_parse(text, "--threads", 1, MOST_THREADS, &number, error);
    *threads = (uint32_t)number;
    return read;
}

bool timeout_parse(const char *text, double *seconds, GError **error)
{
    char *end = NULL;
    *seconds = text == NULL ? 0 : g_ascii_strtod(text, &end);
    return text == NULL || (*end == '\0' && *seconds > 0 && *seconds <= LONGEST_TIMEOUT) ||
           error_set(error, "--timeout must be a number of seconds above 0, not '%.40s'", text);
}
