#include "ui/keys.h"

#include <criterion/criterion.h>

TestSuite(keys, .timeout = SUITE_TIMEOUT);

Test(keys, every_binding_names_real_keys_and_wins_somewhere)
{
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        g_auto(GStrv) keys = g_strsplit(binding->command == NULL ? "" : binding->keys, " ", -1);
        for (char **key = keys; *key != NULL; key++) {
            g_autofree char *name = keys_parse_name(*key, NULL);
            cr_expect_str_eq(name, *key);
            cr_expect_eq(keys_find(*key, binding->when), binding, "%s is hidden by another", *key);
        }
    }
}

Test(keys, a_name_may_be_typed_in_any_case)
{
    static const char *const NAMES[][2] = {{"pagedown", "PageDown"},
                                           {"f5", "F5"},
                                           {"ctrl-x", "Ctrl-X"},
                                           {"é", "é"},
                                           {"F13", NULL},
                                           {"Ctrl-", NULL},
                                           {"alt-b", "Alt-B"},
                                           {"ALT-SHIFT-b", "Alt-Shift-B"},
                                           {"alt-shift-up", "Alt-Shift-Up"},
                                           {"Alt-", NULL},
                                           {"Ctrl-H", NULL},
                                           {"ctrl-m", NULL},
                                           {"Alt-Ctrl-C", NULL},
                                           {"\t", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *name = keys_parse_name(NAMES[i][0], NULL);
        cr_expect_eq(g_strcmp0(name, NAMES[i][1]), 0, "%s", NAMES[i][0]);
    }
}
