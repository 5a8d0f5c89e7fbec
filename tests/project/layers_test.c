/* What each layer may include. The order of the layers comes from src/meson.build. */
#include "project/tree.h"

#include <criterion/criterion.h>
#include <stdbool.h>
#include <string.h>

TestSuite(layers, .timeout = SUITE_TIMEOUT);

enum { NO_LAYER = -1 };

/* The place, from the bottom, of the layer that a path such as "ui/keys.h" starts with. */
static int layer_of(const char *path)
{
    g_auto(GStrv) layers = g_strsplit(QUEENSIDE_LAYERS, " ", -1);
    for (int i = 0; layers[i] != NULL; i++) {
        if (g_str_has_prefix(path, layers[i]) && path[strlen(layers[i])] == '/') {
            return i;
        }
    }
    return NO_LAYER;
}

static const char *without_top(const char *path)
{
    return strchr(path, '/') + 1;
}

/* "../../ui/state.h" names a layer just as "ui/keys.h" does. */
static int layer_reached(const char *file, const char *header)
{
    if (strstr(header, "../") == NULL) {
        return layer_of(header);
    }
    g_autofree char *folder = g_strconcat("/", file, "/..", NULL);
    g_autofree char *target = g_canonicalize_filename(header, folder);
    return strchr(target + 1, '/') == NULL ? NO_LAYER : layer_of(without_top(target + 1));
}

static bool may_include(const char *file, const char *header)
{
    const int layer = layer_of(without_top(file));
    if (g_regex_match_simple("curses|^term(cap)?\\.h$", header, 0, 0)) {
        return layer == layer_of("terminal/");
    }
    return layer_reached(file, header) <= layer;
}

static void check_folder(const char *top)
{
    g_auto(GStrv) files = tree_find(top, "*");
    for (char **file = files; *file != NULL; file++) {
        if (strchr(without_top(*file), '/') == NULL) {
            continue;
        }
        cr_expect_neq(layer_of(without_top(*file)), NO_LAYER, "%s is in no layer", *file);
        g_autofree char *text = tree_read(*file);
        g_auto(GStrv) headers = text_captures(text, "^\\s*#\\s*include\\s*[<\"]([^>\"]+)");
        for (char **header = headers; *header != NULL; header++) {
            cr_expect(may_include(*file, *header), "%s may not include %s", *file, *header);
        }
    }
}

Test(layers, no_include_points_up)
{
    check_folder("src");
    check_folder("include");
}

Test(layers, the_rule_tells_up_from_down)
{
    cr_expect(may_include("src/ui/ui.c", "engine/board.h"));
    cr_expect(may_include("src/ui/ui.c", "state.h"));
    cr_expect(may_include("src/terminal/screen.c", "curses.h"));
    cr_expect_not(may_include("include/engine/board.h", "formats/writer.h"));
    cr_expect_not(may_include("src/engine/count/half.c", "../../ui/state.h"));
    cr_expect_not(may_include("src/ui/ui.c", "ncursesw/curses.h"));
    cr_expect_not(may_include("src/cli/explore.c", "term.h"));
}
