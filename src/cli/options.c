#include "cli/options.h"

#include "cli/request.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "ui/pictures.h"

#include <string.h>

enum { MOST_THREADS = 1024, LONGEST_TIMEOUT = 1000000000 };

static const char *const BASES[] = {"0", "1", NULL};

static bool parse_square(const char *option, const char *text, Square *square, GError **error)
{
    const bool read = square_parse_on_board(text, square_size(LIMIT_BOARD_SIZE), square, error);
    g_prefix_error(error, "%s: ", option);
    return read;
}

static bool append_squares(Squares *squares, const char *option, const char *text, GError **error)
{
    g_auto(GStrv) names = g_strsplit_set(text, " ,;\t\r\n", -1);
    for (char **name = names; *name != NULL; name++) {
        Square square;
        if (**name == '\0') {
            continue;
        }
        if (!parse_square(option, *name, &square, error)) {
            return false;
        }
        squares_append(squares, square);
    }
    return true;
}

static bool take_place(Request *request, const char *option, const char *text, GError **error)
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

static bool add_to_set(Squares *set, const char *option, const char *text, GError **error)
{
    const bool read = append_squares(set, option, text, error);
    squares_make_set(set);
    return read;
}

static bool take_walls(Request *request, const char *option, const char *text, GError **error)
{
    return add_to_set(request->walls, option, text, error);
}

static bool take_blocked(Request *request, const char *option, const char *text, GError **error)
{
    return add_to_set(request->blocked, option, text, error);
}

static bool take_piece(Request *request, const char *option, const char *text, GError **error)
{
    return piece_parse(text, option, &request->piece, error);
}

static bool take_exactly(Request *request, const char *option, const char *text, GError **error)
{
    return number_parse(text, option, 0, LIMIT_PIECES, &request->exactly, error);
}

static bool take_start(Request *request, const char *option, const char *text, GError **error)
{
    return parse_square(option, text, &request->start, error);
}

static bool take_goal(Request *request, const char *option, const char *text, GError **error)
{
    return parse_square(option, text, &request->goal, error);
}

static bool take_rule(Request *request, const char *option, const char *text, GError **error)
{
    request->rule_given = rule_parse(text, option, &request->rule, error);
    return request->rule_given;
}

static bool take_knight(Request *request, const char *option, const char *text, GError **error)
{
    request->knight = true;
    if (text == NULL) {
        return true;
    }
    if (strchr(text, ',') == NULL) {
        /* A,B is optional, so this is the next argument: `--knight route.txt`. */
        g_ptr_array_add(request->files, g_strdup(text));
        return true;
    }
    request->leaper_given = leaper_parse(text, &request->leaper, error);
    g_prefix_error(error, "%s A,B: ", option);
    return request->leaper_given;
}

static bool take_form(Request *request, const char *option, const char *text, GError **error)
{
    uint32_t index = 0;
    if (!choice_parse(text, option, READING_NAMES, &index, error)) {
        return false;
    }
    request->from_blocked = index + FORM_GRID == FORM_KINDS;
    request->form = request->from_blocked ? FORM_ANY : (Form)(FORM_GRID + index);
    return true;
}

static bool take_base(Request *request, const char *option, const char *text, GError **error)
{
    uint32_t index = 0;
    const bool known = choice_parse(text, option, BASES, &index, error);
    request->base = index == 0 ? BASE_ZERO : BASE_ONE;
    return known;
}

/* The screen reads these two values again when it opens. */
static bool take_theme(G_GNUC_UNUSED Request *request, G_GNUC_UNUSED const char *option,
                       const char *text, GError **error)
{
    ThemeKind theme;
    return theme_parse(text, &theme, error);
}

static bool take_graphics(G_GNUC_UNUSED Request *request, G_GNUC_UNUSED const char *option,
                          const char *text, GError **error)
{
    Graphics graphics;
    return graphics_parse(text, &graphics, error);
}

bool option_take_seed(Request *request, const char *option, const char *text, GError **error)
{
    return number_parse(text, option, 0, UINT32_MAX, &request->seed, error);
}

bool option_take_threads(Request *request, const char *option, const char *text, GError **error)
{
    int64_t threads = 0;
    const bool read = number_parse(text, option, 1, MOST_THREADS, &threads, error);
    request->threads = (uint32_t)threads;
    return read;
}

bool option_take_timeout(Request *request, const char *option, const char *text, GError **error)
{
    char *end = NULL;
    request->timeout = g_ascii_strtod(text, &end);
    return (*end == '\0' && request->timeout > 0 && request->timeout <= LONGEST_TIMEOUT) ||
           error_set(error, "%s must be a number of seconds above 0, not '%.40s'", option, text);
}

static const char *rule_name_at(uint32_t index)
{
    return RULES[index] != NULL ? RULES[index]->name : NULL;
}

static const char *piece_name_at(uint32_t index)
{
    return NAMED_PIECES[index] != NULL ? NAMED_PIECES[index]->name : NULL;
}

static const Option PLACEMENT_OPTIONS[] = {
    {"place", "SQUARES", .help = "Add pieces, as in \"b4 d5\"", .take = take_place},
    {"piece", "PIECE", .help = "What is placed (A,B is any leaper)", .choice_at = piece_name_at,
     .take = take_piece},
    {"rule", "RULE", .help = "What a placement must satisfy", .choice_at = rule_name_at,
     .take = take_rule},
    {"exactly", "K", .help = "Aim for K pieces, and not for the optimum", .take = take_exactly},
    {"blocked", "SQUARES", .help = "Squares that can hold no piece", .take = take_blocked},
    {"torus", .help = "Join the board's opposite edges"},
    {0},
};

static const Option KNIGHT_OPTIONS[] = {
    {"knight", "A,B",
     .help = "Work with the knight's routes, and set its move (1,2 by default; 0,1 walks a maze)",
     .optional = true, .take = take_knight},
    {"start", "SQUARE", .help = "Where the knight starts (a1 by default)", .take = take_start},
    {"goal", "SQUARE", .help = "Where it must get to (the far corner by default)",
     .take = take_goal},
    {"walls", "SQUARES", .help = "Squares that it may not land on", .take = take_walls},
    {0},
};

static const Option READING_OPTIONS[] = {
    {"from", "FORM", .help = "How to read a file whose form is in doubt", .choices = READING_NAMES,
     .take = take_form},
    {"base", "B", .help = "What lists and pairs count from", .choices = BASES, .take = take_base},
    {0},
};

static const Option SCREEN_OPTIONS[] = {
    {"theme", "NAME", .help = "The colours to draw in", .choices = THEME_NAMES, .take = take_theme},
    {"graphics", "KIND", .help = "Whether the board is an image, and how it is sent",
     .choices = GRAPHICS_NAMES, .take = take_graphics},
    {0},
};

static const Option COMMON_OPTIONS[] = {
    {"ascii", .help = "Print nothing but ASCII"},
    {"help", .help = "Show the options, with examples", .letter = 'h'},
    {"version", .help = "Show the version"},
    {0},
};

const OptionGroup OPTION_GROUPS[] = {
    {"Placements", TAKES_QUEENS, PLACEMENT_OPTIONS},
    {"Routes", TAKES_KNIGHT, KNIGHT_OPTIONS},
    {"Reading files", TAKES_READING, READING_OPTIONS},
    {"The screen", TAKES_SCREEN, SCREEN_OPTIONS},
    {"Everywhere", 0, COMMON_OPTIONS},
    {0},
};

static void add_options(GPtrArray *all, const Option *options)
{
    for (const Option *option = options; option->name != NULL; option++) {
        g_ptr_array_add(all, g_memdup2(option, sizeof *option));
    }
}

GPtrArray *options_of(const Subcommand *subcommand)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(g_free);
    add_options(all, subcommand->options);
    for (const OptionGroup *group = OPTION_GROUPS; group->title != NULL; group++) {
        if ((subcommand->takes & group->takes) == group->takes) {
            add_options(all, group->options);
        }
    }
    return all;
}

GPtrArray *options_accepted_by(const Subcommand *subcommand)
{
    Subcommand with_screen = *subcommand;
    with_screen.takes |= TAKES_SCREEN;
    return options_of(&with_screen);
}
