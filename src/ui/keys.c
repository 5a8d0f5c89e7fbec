#include "ui/keys.h"

#include "engine/error.h"

#include <string.h>

enum { ANY = 0, KNIGHT_FOUND = WHEN_KNIGHT | WHEN_FOUND };

/* clang-format off */
const Binding BINDINGS[] = {
    {"Anywhere", ANY, NULL, NULL, NULL, 0},
    {"Left h",   ANY, "cursor left",  "Move the cursor", NULL, 0},
    {"Down j",   ANY, "cursor down",  NULL, NULL, 0},
    {"Up k",     ANY, "cursor up",    NULL, NULL, 0},
    {"Right l",  ANY, "cursor right", NULL, NULL, 0},
    {"Shift-Left",  ANY, "cursor left 10",  "", NULL, 0},
    {"Shift-Down",  ANY, "cursor down 10",  "", NULL, 0},
    {"Shift-Up",    ANY, "cursor up 10",    "", NULL, 0},
    {"Shift-Right", ANY, "cursor right 10", "", NULL, 0},
    {"Enter", WHEN_QUIZ | WHEN_SEARCH,      "pick", "", "Enter answer", 8},
    {"Enter", WHEN_KNIGHT | WHEN_HAND,      "pick", "", "Enter move", 8},
    {"Enter", WHEN_KNIGHT | WHEN_WALLS,     "pick", "", "Enter wall", 8},
    {"Enter", WHEN_KNIGHT,                  "pick", "", "Enter goal", 5},
    {"Enter", WHEN_TABLE,                   "pick", "", "Enter watch this knight", 8},
    {"Enter", WHEN_QUEENS | WHEN_NO_SEARCH, "pick", "", "Enter place", 8},
    {"Enter",     ANY, "pick",          "Place or lift; set the goal; open a cell", NULL, 0},
    {"Tab",       ANY, "view next",     "Queens, Knight, Table", "Tab view", 2},
    {"Shift-Tab", ANY, "view previous", "", NULL, 0},
    {"[",   WHEN_NO_TASK, "size -1", "", "[ ] size", 3},
    {"[",   ANY, "size -1",  "Smaller or larger board", NULL, 0},
    {"]",   ANY, "size +1",  NULL, NULL, 0},
    {"u",   WHEN_QUEENS | WHEN_NO_SEARCH, "undo", "", "u undo", 6},
    {"u",   WHEN_KNIGHT | WHEN_HAND,      "undo", "", "u undo", 6},
    {"u",   ANY, "undo",     "Undo, redo", NULL, 0},
    {"U",   ANY, "redo",     NULL, NULL, 0},
    {"x",   ANY, "clear",    "Clear the queens, or the walls", NULL, 0},
    {"i",   WHEN_QUEENS | WHEN_NO_SEARCH, "hint", "", "i hint", 5},
    {"i",   ANY, "hint",     "Hint", NULL, 0},
    {"S",   WHEN_QUEENS | WHEN_NO_SEARCH, "solve", "", "S solve", 4},
    {"S",   ANY, "solve",    "Solve", NULL, 0},
    {"z",   ANY, "zoom in",  "Zoom in, out", NULL, 0},
    {"Z",   ANY, "zoom out", NULL, NULL, 0},
    {"f",   ANY, "alone",    "The board alone, as large as it goes", NULL, 0},
    {"Esc", ANY, "cancel",   "Cancel, or back out", NULL, 0},
    {":",   ANY, "prompt",   "Type a command", ": command", 7},
    {"? F1", ANY, "help",    "This help", "? help", 10},
    {"q",   ANY, "quit",     "Quit", "q quit", 10},

    {"Lessons and pages", ANY, NULL, NULL, NULL, 0},
    {"PageDown", WHEN_LESSON, "slide next",     "", "PageDown next", 9},
    {"PageUp",   WHEN_LESSON, "slide previous", "", "PageUp back", 6},
    {"PageDown", WHEN_SEARCH, "step",           "", NULL, 0},
    {"PageUp",   WHEN_SEARCH, "step back",      "", NULL, 0},
    {"PageDown", WHEN_BOARD_LIST,  "page +1",        "Next or previous slide, step or board", "PageDown next", 9},
    {"PageUp",   WHEN_BOARD_LIST,  "page -1",        NULL, NULL, 0},
    {"t",        ANY,         "lesson tour",    "Take the tour", NULL, 0},
    {"L",        WHEN_LESSON, "lesson off",     "Leave the lesson", "L leave", 6},

    {"Searches", ANY, NULL, NULL, NULL, 0},
    {"s",     WHEN_QUEENS,  "search",        "", "s search", 5},
    {"s",     ANY,          "search",        "Choose the next search", "s search", 3},
    {"Space", WHEN_PLAYING, "pause",         "", "Space pause", 8},
    {"Space", WHEN_SEARCH,  "play",          "Play or pause; with no search, as Enter", "Space play", 8},
    {"Space", ANY,          "pick",          "", NULL, 0},
    {".",     WHEN_SEARCH,  "step",          "A step forward, back", ". , step", 8},
    {",",     WHEN_SEARCH,  "step back",     NULL, NULL, 0},
    {">",     WHEN_SEARCH,  "step 1 layer",  "A layer, or a backtrack", "> < layer", 4},
    {"<",     WHEN_SEARCH,  "step -1 layer", NULL, NULL, 0},
    {"Home",  WHEN_SEARCH,  "seek 0",        "The start; the end or next solution", NULL, 0},
    {"End",   WHEN_SEARCH,  "step end",      NULL, "End finish", 4},
    {"g",     ANY,          "grain",         "Step by square or by move", NULL, 0},
    {"+ =",   ANY,          "speed faster",  "Faster, slower", NULL, 0},
    {"-",     ANY,          "speed slower",  NULL, NULL, 0},
    {"C",     ANY,          "toggle comparison", "Compare the searches", NULL, 0},
    {"Q",     WHEN_QUIZ,    "mode normal",   "", "Q end quiz", 6},
    {"Q",     ANY,          "mode quiz",     "Quiz: predict the next square", NULL, 0},

    {"Queens", ANY, NULL, NULL, NULL, 0},
    {"r", WHEN_QUEENS | WHEN_NO_SEARCH | WHEN_NO_TASK, "rule", "", "r rule", 5},
    {"r", WHEN_QUEENS, "rule",               "Switch the rule", NULL, 0},
    {"c", WHEN_QUEENS, "toggle completions", "Count and map the completions", NULL, 0},
    {"n", WHEN_QUEENS, "toggle attackers",   "Number each square's attackers", NULL, 0},
    {"p", WHEN_QUEENS, "toggle proof",       "The 4N/3 proof, live", NULL, 0},
    {"e", WHEN_QUEENS, "browse",             "Browse every solution, by class", NULL, 0},
    {"R", WHEN_QUEENS | WHEN_BOARD_LIST, "rotate", "", "R F turn, flip", 6},
    {"R", WHEN_QUEENS, "rotate",             "Rotate, flip", NULL, 0},
    {"F", WHEN_QUEENS, "flip",               NULL, NULL, 0},
    {"P", WHEN_QUEENS, "product",            "The product construction", NULL, 0},
    {"K", WHEN_QUEENS | WHEN_SEARCH, "keep", "Keep the search's board", "K keep", 5},

    {"Knight", ANY, NULL, NULL, NULL, 0},
    {"a", WHEN_KNIGHT | WHEN_NO_TASK, "knight +1 +0", "", "a b knight", 6},
    {"a", WHEN_KNIGHT, "knight +1 +0",       "Raise, lower a", NULL, 0},
    {"A", WHEN_KNIGHT, "knight -1 +0",       NULL, NULL, 0},
    {"b", WHEN_KNIGHT, "knight +0 +1",       "Raise, lower b", NULL, 0},
    {"B", WHEN_KNIGHT, "knight +0 -1",       NULL, NULL, 0},
    {"o", WHEN_KNIGHT, "start",              "Start here", NULL, 0},
    {"w", WHEN_KNIGHT | WHEN_NO_TASK, "wall", "", "w wall", 3},
    {"w", WHEN_KNIGHT, "wall",               "Wall here; so does a right click", NULL, 0},
    {"W", WHEN_KNIGHT | WHEN_WALLS, "mode normal", "", "W done", 8},
    {"W", WHEN_KNIGHT, "mode walls",         "Build walls with Enter and clicks", NULL, 0},
    {"m", WHEN_KNIGHT | WHEN_HAND, "mode normal", "", "m search", 5},
    {"m", WHEN_KNIGHT, "mode hand",          "Move the knight by hand", NULL, 0},
    {"d", WHEN_KNIGHT, "toggle distances",   "Map every distance", NULL, 0},
    {"n", KNIGHT_FOUND, "path +1",           "Next, previous shortest path", "n next path", 7},
    {"N", KNIGHT_FOUND, "path -1",           NULL, NULL, 0},
    {0},
};
/* clang-format on */

unsigned keys_situation(const Explorer *explorer)
{
    const Settings *settings = &explorer->settings;
    const bool by_hand = settings->mode == MODE_HAND && settings->view == VIEW_KNIGHT;
    const Search *search = by_hand ? NULL : explorer_search(explorer);
    return 1U << settings->view | (search != NULL ? WHEN_SEARCH : WHEN_NO_SEARCH) |
           (explorer->players[settings->view].playing ? WHEN_PLAYING : 0U) |
           (search != NULL && search_status(search) == SEARCH_FOUND ? WHEN_FOUND : 0U) |
           (explorer->slide.lesson != NULL ? WHEN_LESSON : 0U) |
           (explorer->position.board_list != NULL && settings->view == VIEW_QUEENS ? WHEN_BOARD_LIST
                                                                                   : 0U) |
           (by_hand ? WHEN_HAND : 0U) | (settings->mode == MODE_WALLS ? WHEN_WALLS : 0U) |
           (settings->mode == MODE_QUIZ ? WHEN_QUIZ : 0U) |
           (explorer->position.task == TASK_NONE ? WHEN_NO_TASK : 0U);
}

static bool lists_key(const char *keys, const char *key)
{
    while (*keys != '\0') {
        const size_t length = strcspn(keys, " ");
        if (strncmp(keys, key, length) == 0 && key[length] == '\0') {
            return true;
        }
        keys += length + (keys[length] == ' ');
    }
    return false;
}

const Binding *keys_find(const char *key, unsigned situation)
{
    for (const Binding *binding = BINDINGS; binding->keys != NULL; binding++) {
        if (binding->command != NULL && (binding->when & ~situation) == 0 &&
            lists_key(binding->keys, key)) {
            return binding;
        }
    }
    return NULL;
}

/* A name without Alt, or NULL. */
static char *parse_plain_name(const char *text)
{
    static const char *const NAMED[] = {
        "Enter", "Space",      "Tab",         "Shift-Tab", "Esc",       "Backspace", "Delete",
        "Home",  "End",        "PageUp",      "PageDown",  "Left",      "Right",     "Up",
        "Down",  "Shift-Left", "Shift-Right", "Shift-Up",  "Shift-Down"};
    if (g_utf8_strlen(text, -1) == 1 && *text != ' ' && g_unichar_isprint(g_utf8_get_char(text))) {
        return g_strdup(text);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        if (g_ascii_strcasecmp(text, NAMED[i]) == 0) {
            return g_strdup(NAMED[i]);
        }
    }
    guint64 number = 0;
    if (g_ascii_toupper(*text) == 'F' &&
        g_ascii_string_to_unsigned(text + 1, 10, 1, 12, &number, NULL)) {
        return g_strdup_printf("F%u", (unsigned)number);
    }
    const size_t prefix = strlen("Ctrl-");
    const bool control = g_ascii_strncasecmp(text, "Ctrl-", prefix) == 0 &&
                         g_ascii_isalpha(text[prefix]) && text[prefix + 1] == '\0';
    return control ? g_strdup_printf("Ctrl-%c", g_ascii_toupper(text[prefix])) : NULL;
}

char *keys_name_with_alt(const char *key)
{
    if (g_ascii_isalpha(key[0]) && key[1] == '\0') {
        return g_strdup_printf("Alt-%s%c", g_ascii_isupper(*key) ? "Shift-" : "",
                               g_ascii_toupper(*key));
    }
    return g_strconcat("Alt-", key, NULL);
}

/* Moves past the prefix, in either case, if the text has it. */
static bool skip_prefix(const char **text, const char *prefix)
{
    const bool found = g_ascii_strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

char *keys_parse_name(const char *text, GError **error)
{
    static const char *const TAKEN[][2] = {
        {"Ctrl-H", "a terminal sends it as Backspace"},
        {"Ctrl-I", "a terminal sends it as Tab"},
        {"Ctrl-J", "a terminal sends it as Enter"},
        {"Ctrl-M", "a terminal sends it as Enter"},
        {"Ctrl-C", "it interrupts the program"},
        {"Ctrl-Z", "it suspends the program"},
        {"Ctrl-L", "it redraws the screen"},
        {"Alt-Esc", "a terminal sends it as Esc twice"},
    };
    const char *rest = text;
    const bool alt = skip_prefix(&rest, "Alt-");
    const char *letter = rest;
    const bool shift = skip_prefix(&letter, "Shift-");
    if (alt && g_ascii_isalpha(letter[0]) && letter[1] == '\0') {
        const char key[] = {(char)(shift ? g_ascii_toupper(*letter) : g_ascii_tolower(*letter)),
                            '\0'};
        return keys_name_with_alt(key);
    }
    g_autofree char *plain = parse_plain_name(rest);
    if (plain == NULL) {
        error_set(
            error,
            "'%.40s' is not a key: write a character, or a name like Enter, F5, Ctrl-X or Alt-B",
            text);
        return NULL;
    }
    g_autofree char *name = alt ? keys_name_with_alt(plain) : g_strdup(plain);
    for (size_t i = 0; i < G_N_ELEMENTS(TAKEN); i++) {
        if (g_str_has_suffix(name, TAKEN[i][0])) {
            error_set(error, "%s cannot be bound: %s", TAKEN[i][0], TAKEN[i][1]);
            return NULL;
        }
    }
    return g_steal_pointer(&name);
}

static void finish_line(void *line)
{
    g_free(((KeyLine *)line)->keys);
}

static void append_keys(GString *text, const char *keys)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", keys);
    g_string_replace(text, "Left h", "← h", 0);
    g_string_replace(text, "Down j", "↓ j", 0);
    g_string_replace(text, "Up k", "↑ k", 0);
    g_string_replace(text, "Right l", "→ l", 0);
}

GArray *keys_reference(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(KeyLine));
    g_array_set_clear_func(lines, finish_line);
    for (const Binding *binding = BINDINGS; binding->keys != NULL; binding++) {
        KeyLine line = {NULL, binding->keys};
        if (binding->command != NULL) {
            if (binding->help == NULL || *binding->help == '\0') {
                continue;
            }
            GString *keys = g_string_new(NULL);
            append_keys(keys, binding->keys);
            for (const Binding *next = binding + 1; next->command != NULL && next->help == NULL;
                 next++) {
                append_keys(keys, next->keys);
            }
            line = (KeyLine){g_string_free(keys, FALSE), binding->help};
        }
        g_array_append_val(lines, line);
    }
    return lines;
}
