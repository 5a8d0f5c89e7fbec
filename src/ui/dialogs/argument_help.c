#include "argument_help.h"

#include "ui/keys.h"

/* Words that no chooser or key describes well. One with no command means the same after any. */
static const struct {
    const char *command;
    const char *word;
    const char *line;
} WORDS[] = {
    {"view", "queens", "Place pieces"},
    {"view", "knight", "Search for a knight's route"},
    {"view", "table", "Every knight's moves from corner to corner"},
    {"flip", "files", "Left for right"},
    {"flip", "ranks", "Top for bottom"},
    {"flip", "rising", "In the diagonal from a1"},
    {"flip", "falling", "In the other diagonal"},
    {"mode", "normal", "Place pieces, or set the goal"},
    {"mode", "hand", "Move the knight yourself"},
    {"mode", "walls", "Build and remove walls"},
    {"mode", "quiz", "Predict the search's next square"},
    {"task", "path", "Move the knight to the goal in the fewest moves"},
    {"task", "none", "End the task"},
    {"step", "start", "Go to the start"},
    {NULL, "move", "Each move or square that is tried"},
    {NULL, "square", "Each square expanded, or piece placed or lifted"},
    {NULL, "layer", "Each layer, or each backtrack"},
    {NULL, "line", "Each line of the pseudocode"},
    {NULL, "bare", "The board alone"},
    {"zoom", "fit", "As the board opens"},
    {"zoom", "whole", "The whole board"},
    {"graphics", "auto", "An image, if the terminal says that it can show one"},
    {"graphics", "kitty", "An image, by the kitty protocol"},
    {"graphics", "sixel", "An image, in sixel"},
    {"graphics", "off", "Characters"},
    {"lesson", "resume", "At the slide where it was left"},
    {NULL, "on", "Turn it on"},
    {NULL, "off", "Turn it off"},
};

/* Commands that take the same words as another, which has the chooser or the keys. */
static const char *const SHARED_ARGUMENTS[][2] = {
    {"show", "toggle"}, {"hide", "toggle"}, {"versus", "search"}, {"task", "rule"}};

const char *argument_topic(const Command *command)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHARED_ARGUMENTS); i++) {
        if (g_str_equal(command->name, SHARED_ARGUMENTS[i][0])) {
            return SHARED_ARGUMENTS[i][1];
        }
    }
    return command->name;
}

static const char *own_line(const char *command, const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        if (g_strcmp0(WORDS[i].command, command) == 0 && g_str_equal(WORDS[i].word, word)) {
            return WORDS[i].line;
        }
    }
    return NULL;
}

char *argument_describe(const Command *command, const char *word, const Entries *choices)
{
    if (own_line(command->name, word) != NULL) {
        return g_strdup(own_line(command->name, word));
    }
    g_autofree char *script = g_strconcat(argument_topic(command), " ", word, NULL);
    for (guint i = 0; i < choices->len; i++) {
        const Entry *choice = entries_at(choices, i);
        if (g_strcmp0(choice->command, script) != 0) {
            continue;
        }
        if (g_ascii_strcasecmp(choice->label, word) == 0) {
            return g_strdup(choice->detail);
        }
        return g_strconcat(choice->label, *choice->detail == '\0' ? "" : ". ", choice->detail,
                           NULL);
    }
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        if (g_strcmp0(binding->command, script) == 0) {
            return g_strdup(binding->label);
        }
    }
    return g_strdup(own_line(NULL, word) != NULL ? own_line(NULL, word) : "");
}
