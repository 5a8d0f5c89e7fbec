/* Completes a command line for bash, zsh and fish, whose scripts only pass the words on. */
#include "cli/usage.h"

#include "cli/options.h"
#include "cli/shell.h"

#include <string.h>

static void offer(const char *typed, const char *before, const char *word, const char *meaning)
{
    g_autofree char *whole = g_strconcat(before, word, NULL);
    if (g_str_has_prefix(whole, typed)) {
        shell_print("%s\t%s\n", whole, meaning);
    }
}

/* The option that a word such as -o, --rule or --rule=q names, if that option takes a value. */
static const Option *find_option(const GPtrArray *options, const char *word)
{
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    for (guint i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        const bool is_long = g_str_has_prefix(name, "--") && g_str_equal(name + 2, option->name);
        const bool is_short = strlen(name) == 2 && name[0] == '-' && name[1] == option->letter;
        if ((is_long || is_short) && option->value != NULL) {
            return option;
        }
    }
    return NULL;
}

static bool offer_values(const Option *option, const char *typed, const char *before)
{
    for (uint32_t i = 0; option_choice(option, i) != NULL; i++) {
        offer(typed, before, option_choice(option, i), "");
    }
    return option->is_path || option->optional;
}

bool usage_print_completions(const Subcommand *const *all, char *const *words)
{
    size_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    const char *typed = count > 0 ? words[count - 1] : "";
    const char *previous = count > 1 ? words[count - 2] : "";
    const Subcommand *subcommand = all[0];
    for (size_t i = 1; all[i] != NULL && count > 1; i++) {
        subcommand = g_str_equal(words[0], all[i]->name) ? all[i] : subcommand;
    }
    g_autoptr(GPtrArray) options = options_of(subcommand);

    const Option *open = strchr(previous, '=') == NULL ? find_option(options, previous) : NULL;
    if (open != NULL && !(open->optional && typed[0] == '-')) {
        return offer_values(open, typed, "");
    }
    const char *equals = strchr(typed, '=');
    if (equals != NULL && find_option(options, typed) != NULL) {
        g_autofree char *before = g_strndup(typed, (size_t)(equals + 1 - typed));
        return offer_values(find_option(options, typed), typed, before);
    }
    if (typed[0] == '-') {
        for (guint i = 0; i < options->len; i++) {
            const Option *option = options->pdata[i];
            offer(typed, "--", option->name, option->help);
        }
        return false;
    }
    for (size_t i = 1; all[i] != NULL && count <= 1; i++) {
        offer(typed, "", all[i]->name, all[i]->purpose);
    }
    for (uint32_t i = 0; subcommand->operand_at != NULL && subcommand->operand_at(i) != NULL; i++) {
        offer(typed, "", subcommand->operand_at(i), "");
    }
    return (subcommand->takes & (TAKES_FILE | TAKES_FILES)) != 0;
}
