#include "engine/count/count.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <inttypes.h>

enum { MOST_SHARDS = 1000000 };

static const char *const VECTORS_NAMES[VECTORS_KINDS + 1] = {
    [VECTORS_AVX512] = "avx512", [VECTORS_AVX2] = "avx2", [VECTORS_NONE] = "none"};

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
    uint32_t choice = VECTORS_AVX512;
    const bool read =
        text == NULL || choice_parse(text, "--vectors", VECTORS_NAMES, &choice, error);
    *vectors = choice;
    return read;
}

static bool read_options(const Request *request, CountOptions *options, Format *format,
                         GError **error)
{
    options->unique = request_flag(request, "unique");
    return threads_parse(request_option(request, "threads"), &options->threads, error) &&
           shard_parse(request_option(request, "shard"), options, error) &&
           vectors_parse(request_option(request, "vectors"), &options->vectors, error) &&
           format_parse(request_option(request, "format"), FORMAT_JSON, format, error);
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
    report_json(report_json_sized(
        board->size, json_pack("{ss si sb si si sI}", "rule", options.rule->name, "given",
                               (int)board->pieces->len, "unique", options.unique, "shard",
                               (int)options.shard + 1, "shards", (int)options.shards, "count",
                               (json_int_t)count)));
}

static Status count_main(Request *request, GError **error)
{
    CountOptions options = {0};
    Format format = FORMAT_TEXT;
    if (!read_options(request, &options, &format, error)) {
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

static const Option OPTIONS[] = {
    {"unique", .help = "Count boards that are turns or mirror images of each other once"},
    {"threads", "T", .help = "Use this many threads (default: one for each core)"},
    {"shard", "I/K", .help = "Count only part I of K; the K parts add up to the whole"},
    {"vectors", "KIND", .help = "The widest instructions to use", .choices = VECTORS_NAMES},
    {"format", "FORMAT", .help = "How to print the result", .choices = FORMAT_NAMES_WITHOUT_CSV},
    {0},
};

const Subcommand COUNT_SUBCOMMAND = {
    .name = "count",
    .purpose = "Count the ways to finish a board",
    .operands = "[N] [FILE]",
    .summary = "Count the ways to finish a board: to N queens, or to the one-threat maximum.",
    .examples = "  queenside count 16\n"
                "  queenside count 12 --unique\n"
                "  queenside count 8 --place \"b4 d5\"\n"
                "  queenside count 8 --rule one-threat\n"
                "  queenside count 20 --shard 3/100\n",
    .options = OPTIONS,
    .takes = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS,
    .most_size = LIMIT_BOARD_SIZE,
    .run = count_main,
};
