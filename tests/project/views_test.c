/* Code asks a view's descriptor for what it needs, and never which view it is. */
#include "project/tree.h"

#include <criterion/criterion.h>

TestSuite(view_identity, .timeout = SUITE_TIMEOUT);

static const char COMPARISON[] =
    "((?:[!=]= *&?|case )VIEW_(?!KINDS|TYPES)\\w+|\\bVIEW_\\w+ *[!=]=)";

static guint count_comparisons(const char *text)
{
    g_auto(GStrv) found = text_captures(text, COMPARISON);
    return g_strv_length(found);
}

Test(view_identity, is_never_compared)
{
    static const char *const FOLDERS[] = {"src", "include"};
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_auto(GStrv) files = tree_find(FOLDERS[i], "*");
        for (char **file = files; *file != NULL; file++) {
            g_autofree char *text = tree_read(*file);
            cr_expect_eq(count_comparisons(text), 0, "%s compares a view", *file);
        }
    }
}

Test(view_identity, the_pattern_tells_a_comparison_from_a_use)
{
    cr_expect_eq(count_comparisons("view != VIEW_TABLE; case VIEW_KNIGHT: a == &VIEW_TYPE_QUEENS"),
                 3);
    cr_expect_eq(count_comparisons("view = VIEW_TABLE; players[VIEW_KNIGHT]; a == VIEW_KINDS"), 0);
}
