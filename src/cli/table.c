/* `queenside table`: prints HackerRank's KnightL table. */
#include "engine/path/table.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <stdio.h>
#include <unistd.h>

/* Takes one line, so that someone who types N need not end the input. */
static bool read_size(BoardSize *size, GError **error)
{
    if (isatty(STDIN_FILENO)) {
        shell_note("Type N, the size of the board:");
    }
    char line[41];
    if (scanf(" %40[^\n]", line) != 1) {
        return error_set(error, "give N as an argument or on standard input: queenside table 5");
    }
    int64_t number = 0;
    const bool read = number_parse(g_strchomp(line), "N", 1, LIMIT_TABLE_SIZE, &number, error);
    g_prefix_error(error, "standard input: ");
    *size = square_size((int32_t)number);
    return read;
}

static Table *compute(int32_t size, uint32_t threads)
{
    Table *table = table_create(size);
    Progress progress = {0};
    ProgressBar *bar = progress_bar_start(&progress, "Searching", 0);
    table_fill(table, threads, &progress);
    progress_bar_stop(bar);
    return table;
}

static void print_text(const Table *table, int32_t size)
{
    g_autofree char *line = g_malloc((size_t)size * sizeof "-2147483648");
    for (int32_t a = 1; a < size; a++) {
        char *end = line;
        for (int32_t b = 1; b < size; b++) {
            const int32_t moves = table_at(table, (Leaper){a, b});
            end = moves < 0 ? g_stpcpy(end, "-1") : number_write(end, (uint32_t)moves);
            *end++ = b == size - 1 ? '\n' : ' ';
        }
        shell_write(line, (size_t)(end - line));
    }
}

static void print_json(const Table *table, int32_t size)
{
    json_t *rows = json_array();
    for (int32_t a = 1; a < size; a++) {
        json_t *row = json_array();
        for (int32_t b = 1; b < size; b++) {
            json_array_append_new(row, json_integer(table_at(table, (Leaper){a, b})));
        }
        json_array_append_new(rows, row);
    }
    report_json(json_pack("{si so}", "size", size, "moves", rows));
}

static Status table_main(Request *request, GError **error)
{
    const Format format = request_choice(request, "format", FORMAT_TEXT);
    if (!request_has_size(request) && !read_size(&request->size, error)) {
        return STATUS_BAD_INPUT;
    }
    if (!size_is_square(request->size)) {
        error_set(error, "the table is of square boards, so give N and not %s",
                  size_argument(request->size).text);
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Table) table = compute(request->size.width, request->threads);
    (format == FORMAT_JSON ? print_json : print_text)(table, request->size.width);
    return STATUS_YES;
}

static const Option OPTIONS[] = {
    THREADS_OPTION("Threads to use (all cores)"),
    FORMAT_OPTION(FORMAT_NAMES_WITHOUT_CSV),
    {0},
};

const Subcommand TABLE_SUBCOMMAND = {
    .name = "table",
    .purpose = "Print HackerRank's KnightL table",
    .operands = "[N]",
    .summary = "Print HackerRank's KnightL table. Line a, place b holds the fewest moves that\n"
               "KnightL(a,b) needs from corner to corner, or -1 if it cannot get there.\n"
               "Without N, reads it from standard input.",
    .examples = "  queenside table 5\n"
                "  echo 25 | queenside table\n"
                "  queenside table 200 --format json\n",
    .options = OPTIONS,
    .takes = TAKES_SIZE,
    .most_size = LIMIT_TABLE_SIZE,
    .run = table_main,
};
