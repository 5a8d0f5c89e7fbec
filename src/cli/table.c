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
#include "formats/number_grid.h"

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
    g_autoptr(GString) line = g_string_new(NULL);
    for (int32_t a = 1; a < size; a++) {
        for (int32_t b = 1; b < size; b++) {
            number_append(line, table_at(table, (Leaper){a, b}), 0);
            g_string_append_c(line, b == size - 1 ? '\n' : ' ');
        }
        shell_write(line->str, line->len);
        g_string_truncate(line, 0);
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
    uint32_t threads = 0;
    Format format = FORMAT_TEXT;
    if (!threads_parse(request_option(request, "threads"), &threads, error) ||
        !format_parse(request_option(request, "format"), FORMAT_JSON, &format, error) ||
        (!request_has_size(request) && !read_size(&request->size, error))) {
        return STATUS_BAD_INPUT;
    }
    if (!size_is_square(request->size)) {
        error_set(error, "the table is of square boards, so give N and not %s",
                  size_argument(request->size).text);
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Table) table = compute(request->size.width, threads);
    (format == FORMAT_JSON ? print_json : print_text)(table, request->size.width);
    return STATUS_YES;
}

static const Option OPTIONS[] = {
    {"threads", "T", .help = "Threads to use (all cores)"},
    {"format", "FORMAT", .help = "How to print the result", .choices = FORMAT_NAMES_WITHOUT_CSV},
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
