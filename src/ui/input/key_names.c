/* Reads the name of a key as a user writes it, and spells it as the table of keys does. */
#include "ui/keys.h"

#include "engine/error.h"

#include <string.h>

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
