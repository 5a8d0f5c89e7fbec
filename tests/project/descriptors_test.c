/* Code asks a descriptor for what it needs, and does not compare its identity. */
#include "project/tree.h"

#include <criterion/criterion.h>

TestSuite(descriptors, .timeout = SUITE_TIMEOUT);

typedef struct {
    const char *names; /* a pattern for the descriptors of one kind */
    const char *home;  /* the start of the paths that may compare them */
} Kind;

static const Kind KINDS[] = {
    {"&PIECE_[A-Z_]+", "src/engine/puzzle/"},
    {"&RULE_[A-Z_]+", "src/engine/puzzle/"},
    {"&SEARCH_[A-Z_]+", "src/engine/search/kinds.c"},
    {"&?VIEW_(?!KINDS)[A-Z_]+\\b(?!\\[)", "nowhere"},
};

static char **find_comparisons(const char *text, const Kind *kind)
{
    g_autofree char *pattern =
        g_strdup_printf("((?:[=!]=|\\bcase)\\s*%s|%s\\s*[=!]=)", kind->names, kind->names);
    return text_captures(text, pattern);
}

static void check_folder(const char *top)
{
    g_auto(GStrv) files = tree_find(top, "*");
    for (char **file = files; *file != NULL; file++) {
        g_autofree char *text = tree_read(*file);
        for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
            g_auto(GStrv) found = find_comparisons(text, &KINDS[i]);
            cr_expect(found[0] == NULL || g_str_has_prefix(*file, KINDS[i].home), "%s has %s",
                      *file, found[0]);
        }
    }
}

Test(descriptors, no_code_compares_their_identity)
{
    check_folder("src");
    check_folder("include");
}

Test(descriptors, a_comparison_is_told_from_a_use)
{
    static const char TEXT[] = "a == &PIECE_ROOK; &RULE_QUEENS != b; c ==\n &SEARCH_BFS; "
                               "case VIEW_TABLE: d = &RULE_QUEENS; e == VIEW_TYPES[0]";
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_auto(GStrv) found = find_comparisons(TEXT, &KINDS[i]);
        cr_expect_eq(g_strv_length(found), 1, "%s", KINDS[i].names);
    }
}
