#include "project/tree.h"

#include <criterion/criterion.h>

char *tree_read(const char *path)
{
    g_autofree char *full = g_build_filename(QUEENSIDE_SOURCE_ROOT, path, NULL);
    char *text = NULL;
    cr_assert(g_file_get_contents(full, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

char **tree_lines(const char *path)
{
    g_autofree char *text = tree_read(path);
    return g_strsplit(text, "\n", -1);
}

static void collect(GStrvBuilder *found, const char *path, const char *pattern)
{
    g_autofree char *full = g_build_filename(QUEENSIDE_SOURCE_ROOT, path, NULL);
    g_autoptr(GDir) folder = g_dir_open(full, 0, NULL);
    if (folder == NULL) {
        if (g_pattern_match_simple(pattern, path)) {
            g_strv_builder_add(found, path);
        }
        return;
    }
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        collect(found, child, pattern);
    }
}

char **tree_find(const char *folder, const char *pattern)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    collect(found, folder, pattern);
    char **paths = g_strv_builder_end(found);
    cr_assert_not_null(paths[0], "%s holds no %s", folder, pattern);
    return paths;
}

char **tree_pages(void)
{
    g_autoptr(GStrvBuilder) pages = g_strv_builder_new();
    g_strv_builder_add(pages, "README.md");
    collect(pages, "docs", "*.md");
    return g_strv_builder_end(pages);
}

char **text_captures(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) captures = g_strv_builder_new();
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *capture = g_match_info_fetch(match, 1);
        g_strv_builder_add(captures, capture);
    }
    return g_strv_builder_end(captures);
}
