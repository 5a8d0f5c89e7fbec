#include "engine/count/count.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <inttypes.h>

enum { MOST_SHARDS = 1000000 };

/* The command's own options, as typed. */
typedef struct {
    gboolean unique;
    char *threads;
    char *shard;
    char *vectors;
    char *format;
} Typed;

static void typed_clear(Typed *typed)
{
    g_free(typed->threads);
    g_free(typed->shard);
    g_free(typed->vectors);
    g_free(typed->format);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

static Request *parse_arguments(char **arguments, Typed *typed, GError **error)
{
    const GOptionEntry options[] = {
        {"unique", 0, 0, G_OPTION_ARG_NONE, &typed->unique,
         "Count boards that are turns or mirror images of each other once", NULL},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &typed->threads,
         "Use this many threads (default: one for each core)", "T"},
        {"shard", 0, 0, G_OPTION_ARG_FILENAME, &typed->shard,
         "Count only part I of K; the K parts add up to the whole", "I/K"},
        {"vectors", 0, 0, G_OPTION_ARG_FILENAME, &typed->vectors,
         "Use no wider instructions than avx512 (default), avx2 or none", "KIND"},
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &typed->format, "Print text (default) or json",
         "FORMAT"},
        G_OPTION_ENTRY_NULL,
    };
    const Syntax syntax = {
        .command = "count",
        .operands = "[N] [FILE]",
        .summary = "Count the ways to finish a board: to N queens, or to the one-threat maximum.",
        .examples = "  queenside count 16\n"
                    "  queenside count 12 --unique\n"
                    "  queenside count 8 --place \"b4 d5\"\n"
                    "  queenside count 8 --rule one-threat\n"
                    "  queenside count 20 --shard 3/100\n",
        .options = options,
        .takes = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS,
        .most_size = LIMIT_BOARD_SIZE,
    };
    return request_parse(arguments, &syntax, error);
}

static bool shard_parse(const char *text, CountOptions *options, GError **error)
{
    g_auto(GStrv) numbers = g_strsplit(text != NULL ? text : "1/1", "/", -1);
    if (g_strv_length(numbers) != 2) {
        return error_set(error, "--shard must be I/K, such as 3/100, not '%.40s'", text);
    }
    int64_t shards = 0;
    int64_t shard = 0;
    if (!number_parse(numbers[1], "the K of --shard I/K", 1, MOST_SHARDS, &shards, error) ||
        !number_parse(numbers[0], "the I of --shard I/K", 1, shards, &shard, error)) {
        return false;
    }
    options->shard = (uint32_t)shard - 1;
    options->shards = (uint32_t)shards;
    return true;
}

static bool vectors_parse(const char *text, Vectors *vectors, GError **error)
{
    static const char *const names[VECTORS_KINDS + 1] = {
        [VECTORS_AVX512] = "avx512", [VECTORS_AVX2] = "avx2", [VECTORS_NONE] = "none"};
    uint32_t choice = VECTORS_AVX512;
    const bool read = text == NULL || choice_parse(text, "--vectors", names, &choice, error);
    *vectors = choice;
    return read;
}

static bool read_options(const Typed *typed, CountOptions *options, Format *format, GError **error)
{
    options->unique = typed->unique;
    return threads_parse(typed->threads, &options->threads, error) &&
           shard_parse(typed->shard, options, error) &&
           vectors_parse(typed->vectors, &options->vectors, error) &&
           format_parse(typed->format, FORMAT_JSON, format, error);
}

static uint64_t count_watched(const Board *board, CountOptions options)
{
    Progress progress = {0};
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(&progress, "Counting", 0);
    uint64_t count = 0;
    const bool finished = count_completions(board, options, &progress, &count);
    g_assert(finished);
    return count;
}

static void report_count(const Board *board, CountOptions options, uint64_t count)
{
    report_json(json_pack("{si ss si sb si si sI}", "size", board->size, "rule", options.rule->name,
                          "given", (int)board->pieces->len, "unique", options.unique, "shard",
                          (int)options.shard + 1, "shards", (int)options.shards, "count",
                          (json_int_t)count));
}

Status count_main(char **arguments, GError **error)
{
    g_auto(Typed) typed = {0};
    g_autoptr(Request) request = parse_arguments(arguments, &typed, error);
    CountOptions options = {0};
    Format format = FORMAT_TEXT;
    if (request == NULL || !read_options(&typed, &options, &format, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Board) board = request_board(request, error);
    if (board == NULL || !count_check_limit(board, request->rule, error)) {
        return STATUS_BAD_INPUT;
    }
    options.rule = request->rule;
    const uint64_t count = count_watched(board, options);
    if (format == FORMAT_JSON) {
        report_count(board, options, count);
    } else {
        shell_print("%" PRIu64 "\n", count);
    }
    return STATUS_YES;
}
