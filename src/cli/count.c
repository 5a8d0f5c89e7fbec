/* `queenside count`: counts the ways to finish a board. */
#include "engine/count/count.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/big_number.h"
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

typedef struct {
    const Board *board;
    CountOptions options;
    bool by_number;
    double timeout;
    Format format;
} Job;

static bool read_job(const Request *request, Job *job, GError **error)
{
    CountOptions *options = &job->options;
    options->unique = request_flag(request, "unique");
    job->by_number = request_flag(request, "by-number");
    options->threads = request->threads;
    options->vectors = request_choice(request, "vectors", VECTORS_AVX512);
    job->timeout = request->timeout;
    job->format = request_choice(request, "format", FORMAT_TEXT);
    return shard_parse(request_option(request, "shard"), options, error);
}

/* With --exactly there is one number of pieces to count, even by number. */
static bool counts_every_number(const Job *job)
{
    return job->by_number && job->options.rule->aim != AIM_EXACTLY;
}

/* NULL if it gave up. */
static Histogram *count_watched(const Job *job, Progress *progress)
{
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar =
        progress_bar_start(progress, "Counting", job->timeout);
    if (counts_every_number(job)) {
        return count_by_number(job->board, job->options, progress);
    }
    const uint32_t pieces = job->options.rule->exactly;
    g_autoptr(Histogram) counts = histogram_create(pieces, pieces);
    const bool ended = count_exact(job->board, job->options, progress, counts->values[0]);
    return ended ? g_steal_pointer(&counts) : NULL;
}

static json_t *count_json(const mpz_t count)
{
    g_autofree char *digits = big_number_digits(count);
    return report_json_count(digits);
}

static void print_json(const Job *job, const Histogram *counts)
{
    const CountOptions *options = &job->options;
    json_t *rest = json_pack("{ss si sb si si}", "rule", options->rule->name, "given",
                             (int)job->board->pieces->len, "unique", options->unique, "shard",
                             (int)options->shard + 1, "shards", (int)options->shards);
    report_json_placement(rest, job->board, options->rule);
    json_t *by_number = json_array();
    mpz_t total;
    mpz_init(total);
    for (uint64_t pieces = counts->least; pieces <= counts->most; pieces++) {
        mpz_srcptr count = histogram_at(counts, (uint32_t)pieces);
        mpz_add(total, total, count);
        if (job->by_number && mpz_sgn(count) > 0) {
            json_array_append_new(by_number, json_pack("{sI so}", "pieces", (json_int_t)pieces,
                                                       "count", count_json(count)));
        }
    }
    json_object_set_new(rest, "count", count_json(total));
    if (job->by_number) {
        json_object_set(rest, "by_number", by_number);
    }
    json_decref(by_number);
    mpz_clear(total);
    report_json(report_json_sized(job->board->size, rest));
}

static void print_text(const Job *job, const Histogram *counts)
{
    for (uint64_t pieces = counts->least; pieces <= counts->most; pieces++) {
        mpz_srcptr count = histogram_at(counts, (uint32_t)pieces);
        g_autofree char *digits = big_number_digits(count);
        if (!job->by_number) {
            shell_print("%s\n", digits);
        } else if (mpz_sgn(count) > 0) {
            shell_print("%" PRIu64 " %s\n", pieces, digits);
        }
    }
}

static Status give_up(const Job *job, const Progress *progress)
{
    if (!progress_cancelled(progress)) {
        shell_note("gave up: the count is too large to finish");
    } else if (progress->best == 0) {
        shell_note("gave up after %g s: the count is not finished", job->timeout);
    } else {
        shell_note("gave up after %g s: the best placement found has %s %s%s, and there may be a "
                   "better one",
                   job->timeout, number_name(progress->best).text, board_piece(job->board)->noun,
                   plural(progress->best));
    }
    return STATUS_GAVE_UP;
}

static Status count_main(Request *request, GError **error)
{
    Job job = {0};
    g_autoptr(Board) board = read_job(request, &job, error) ? request_board(request, error) : NULL;
    if (board == NULL) {
        return STATUS_BAD_INPUT;
    }
    job.board = board;
    job.options.rule = request->rule;
    if (counts_every_number(&job) ? !count_by_number_check_limit(board, job.options, error)
                                  : !count_check_limit(board, job.options, error)) {
        return STATUS_BAD_INPUT;
    }
    Progress progress = {0};
    g_autoptr(Histogram) counts = count_watched(&job, &progress);
    if (counts == NULL) {
        return give_up(&job, &progress);
    }
    if (job.format == FORMAT_JSON) {
        print_json(&job, counts);
    } else {
        print_text(&job, counts);
    }
    return STATUS_YES;
}

static const Option OPTIONS[] = {
    {"unique", .help = "Count boards that are turns or mirror images of each other once"},
    {"by-number", .help = "Print a count for each number of pieces, on lines of the form K COUNT"},
    TIMEOUT_OPTION("Give up after this long"),
    THREADS_OPTION("Use this many threads (default: one for each core)"),
    {"shard", "I/K", .help = "Count only part I of K; the K parts add up to the whole"},
    {"vectors", "KIND", .help = "The widest instructions to use", .choices = VECTORS_NAMES},
    FORMAT_OPTION(FORMAT_NAMES_WITHOUT_CSV),
    {0},
};

const Subcommand COUNT_SUBCOMMAND = {
    .name = "count",
    .purpose = "Count the ways to finish a board",
    .operands = "[N] [FILE]",
    .summary = "Count the ways to finish a board, exactly.\n"
               "Exits with 3 if it gave up.",
    .examples = "  queenside count 16\n"
                "  queenside count 12 --unique\n"
                "  queenside count 8 --place \"b4 d5\"\n"
                "  queenside count 8 --rule one-threat\n"
                "  queenside count 8 --by-number\n"
                "  queenside count 20 --shard 3/100\n",
    .options = OPTIONS,
    .takes = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS,
    .most_size = LIMIT_BOARD_SIZE,
    .run = count_main,
};
