/* Runs the fuzz targets on their corpus, and on every prefix of each file in it. */
#include <criterion/criterion.h>
#include <glib.h>
#include <stdint.h>

TestSuite(replay, .timeout = SUITE_TIMEOUT);

typedef int Target(const uint8_t *data, size_t size);
Target fuzz_commands;
Target fuzz_reader;

static void replay(Target *target, const char *name)
{
    g_autofree char *folder =
        g_build_filename(QUEENSIDE_SOURCE_ROOT, "tests", "fuzz", "corpus", name, NULL);
    g_autoptr(GDir) corpus = g_dir_open(folder, 0, NULL);
    cr_assert_not_null(corpus);
    size_t files = 0;
    for (const char *file; (file = g_dir_read_name(corpus)) != NULL; files++) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autofree char *bytes = NULL;
        size_t size = 0;
        cr_assert(g_file_get_contents(path, &bytes, &size, NULL));
        for (size_t length = 0; length <= size; length++) {
            target((const uint8_t *)bytes, length);
        }
    }
    cr_expect_gt(files, 0);
}

Test(replay, the_reader_keeps_its_promises)
{
    replay(fuzz_reader, "reader");
}

Test(replay, saved_boards_keep_theirs)
{
    replay(fuzz_commands, "commands");
}
