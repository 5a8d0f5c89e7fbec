/* `queenside solve`: finishes a board, or says why it cannot be done. */
#include "engine/solve/solve.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/solve/budget.h"
#include "engine/words.h"
#include "formats/verdict_text.h"
#include "formats/writer.h"

#include <stdlib.h>

/* At two columns a square, in 80 columns. */
enum { WIDEST_DEFAULT_GRID = 40 };

/* A pipe's reader should not wait for a buffer to fill when boards come slowly, or in bursts. So
 * each board is flushed, unless that would come to more than one flush a millisecond overall. */
enum { FLUSHES_AT_FIRST = 100, MICROSECONDS_PER_FLUSH = 1000 };

typedef struct {
    const Board *given;
    SolveOptions options;
    bool all;
    bool unique;
    double timeout;
    Form form;
} Job;

typedef struct {
    Form form;
    GString *text;
    Board *sorted;
    uint64_t boards;
    int64_t next_flush; /* not before this time, in microseconds */
    GError **error;
} Printer;

static bool has_one_piece_a_file(const Board *board, const Rule *rule)
{
    return lines_contain(piece_lines(board_piece(board)), LINE_FILE) &&
           rule->threats_allowed == 0 &&
           rule_known_target(rule, board).pieces == (uint32_t)board->size.width;
}

static bool choose_form(Job *job, const Request *request, GError **error)
{
    const bool small = size_longer_side(job->given->size) <= WIDEST_DEFAULT_GRID;
    job->form = small ? FORM_GRID : FORM_SQUARES;
    if (request_flag(request, "to")) {
        job->form = FORM_GRID + request_choice(request, "to", 0);
    }
    /* Said now, and not after a long search. */
    if ((job->form == FORM_LIST || job->form == FORM_PAT) &&
        !has_one_piece_a_file(job->given, job->options.rule)) {
        return error_set(error,
                         "--to %s holds one %s a file, and these solutions may not: "
                         "write squares or pairs instead",
                         FORM_NAMES[job->form], board_piece(job->given)->noun);
    }
    return true;
}

static bool read_job(Job *job, const Request *request, GError **error)
{
    job->unique = request_flag(request, "unique");
    job->all = request_flag(request, "all") || request_flag(request, "unique");
    job->options.seeded = request->seed >= 0;
    if (job->all && job->options.seeded) {
        return error_set(error,
                         "--seed picks one solution, so it cannot go with --all or --unique");
    }
    job->options.seed = job->options.seeded ? (uint32_t)request->seed : 0;
    job->options.threads = request->threads;
    job->timeout = request->timeout;
    return choose_form(job, request, error);
}

static int compare_ranks(const void *a, const void *b)
{
    return ((const Square *)a)->rank - ((const Square *)b)->rank;
}

/* Orders the pieces by file, in linear time, and then each file's by rank. */
static void sort_by_file(const Board *solution, Squares *sorted)
{
    g_autofree uint32_t *ends = g_new0(uint32_t, (size_t)solution->size.width + 1);
    const Square *pieces = squares_data(solution->pieces);
    const guint count = solution->pieces->len;
    for (guint i = 0; i < count; i++) {
        ends[pieces[i].file + 1]++;
    }
    for (int32_t file = 1; file < solution->size.width; file++) {
        ends[file] += ends[file - 1];
    }
    Square *places = squares_data(g_array_set_size(sorted, count));
    for (guint i = 0; i < count; i++) {
        places[ends[pieces[i].file]++] = pieces[i];
    }
    for (uint32_t file = 0, start = 0; start < count; start = ends[file++]) {
        if (ends[file] - start > 1) {
            qsort(places + start, ends[file] - start, sizeof(Square), compare_ranks);
        }
    }
}

static bool print_solution(const Board *solution, void *context)
{
    Printer *printer = context;
    if (printer->boards++ > 0) {
        g_string_assign(printer->text, writer_separator(printer->form));
    }
    sort_by_file(solution, printer->sorted->pieces);
    if (!writer_append(printer->text, printer->sorted, printer->form, printer->error)) {
        return false;
    }
    shell_write(printer->text->str, printer->text->len);
    if (g_get_monotonic_time() >= printer->next_flush) {
        shell_flush();
        printer->next_flush += MICROSECONDS_PER_FLUSH;
    }
    return true;
}

static Outcome print_every_solution(const Job *job, Printer *printer, Progress *progress)
{
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(progress, NULL, job->timeout);
    return solve_all(job->given, job->options.rule, job->unique, print_solution, printer, progress);
}

static Outcome print_one_solution(const Job *job, Printer *printer, Progress *progress)
{
    g_autoptr(Board) solution = NULL;
    ProgressBar *bar = progress_bar_start(progress, "Solving", job->timeout);
    const Outcome outcome = solve_board(job->given, job->options, progress, &solution);
    progress_bar_stop(bar);
    /* A search that gave up may still have its best placement to show. */
    if (solution != NULL) {
        writer_append_heading(printer->text, job->form, 1);
        print_solution(solution, printer);
    }
    return outcome;
}

static char *explain_impossible(const Board *given, const Rule *rule)
{
    const Verdict verdict = verdict_judge(given, rule);
    if (verdict.standing == STANDING_BROKEN) {
        return verdict_reason(&verdict, given);
    }
    const char *noun = board_piece(given)->noun;
    const Word target = verdict.certainty == CERTAINTY_FULL
                            ? pieces_name(verdict.target, board_piece(given))
                            : (Word){"the optimum"};
    if (verdict.certainty == CERTAINTY_FULL && verdict.pieces > verdict.target) {
        return g_strdup_printf("the aim is %s, and more than that are given", target.text);
    }
    if (!budget_allows(given, rule)) {
        return g_strdup_printf("the given %ss use up too many ranks and files to reach %s", noun,
                               target.text);
    }
    if (verdict.pieces > 0) {
        return g_strdup_printf("the given %ss %s, but a complete search found no way to %s %s",
                               noun, rule->covers ? "may stand there" : "keep the rule",
                               rule->covers ? "cover the board with" : "reach", target.text);
    }
    if (rule->threats_allowed == 0 && !rule->covers && board_is_plain(given)) {
        return g_strdup_printf("every way to place %s has two that attack", target.text);
    }
    return g_strdup_printf("there is no way to place %s so that %s", target.text, rule->condition);
}

static Status conclude(const Job *job, Outcome outcome, const Printer *printer,
                       const Progress *progress)
{
    if (outcome == OUTCOME_FOUND) {
        return STATUS_YES;
    }
    if (outcome == OUTCOME_IMPOSSIBLE) {
        g_autofree char *reason = explain_impossible(job->given, job->options.rule);
        shell_note("impossible: %s", reason);
        return STATUS_NO;
    }
    if (!job->all && printer->boards > 0) {
        shell_note("gave up on the optimum: this is the best found, with %s, and there may be a "
                   "better one",
                   pieces_name(printer->sorted->pieces->len, board_piece(job->given)).text);
    } else if (!progress_cancelled(progress)) {
        shell_note("gave up: the search is too large to finish, and there may still be a solution "
                   "(the general search takes up to %s squares)",
                   number_name(LIMIT_SQUARES_TO_SEARCH).text);
    } else if (printer->boards == 0) {
        shell_note("gave up after %g s: there may still be a solution", job->timeout);
    } else {
        shell_note("gave up after %g s and %s solution%s: there may be more", job->timeout,
                   number_name(printer->boards).text, plural(printer->boards));
    }
    return STATUS_GAVE_UP;
}

static Status solve_main(Request *request, GError **error)
{
    g_autoptr(Board) given = request_board(request, error);
    if (given == NULL) {
        return STATUS_BAD_INPUT;
    }
    Job job = {.given = given, .options.rule = request->rule};
    if (!read_job(&job, request, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(Board) sorted = board_create_like(given);
    Printer printer = {
        .form = job.form,
        .text = text,
        .sorted = sorted,
        .next_flush = g_get_monotonic_time() - (int64_t)FLUSHES_AT_FIRST * MICROSECONDS_PER_FLUSH,
        .error = error,
    };
    Progress progress = {0};
    const Outcome outcome = job.all ? print_every_solution(&job, &printer, &progress)
                                    : print_one_solution(&job, &printer, &progress);
    return *error != NULL ? STATUS_BAD_INPUT : conclude(&job, outcome, &printer, &progress);
}

static const Option OPTIONS[] = {
    SEED_OPTION("A random solution, the same for S on every machine"),
    {"all", .help = "Every solution, as it is found"},
    {"unique", .help = "One solution of each symmetry class"},
    TIMEOUT_OPTION("Give up after this long"),
    THREADS_OPTION("How many threads a long search may use (every core by default)"),
    {"to", "FORM",
     .help = "How to write boards (by default a grid up to 40×40, and squares above that)",
     .choices = FORM_NAMES + FORM_GRID},
    {0},
};

const Subcommand SOLVE_SUBCOMMAND = {
    .name = "solve",
    .purpose = "Finish a board, or prove that it cannot be done",
    .operands = "[N] [FILE]",
    .summary = "Finish a board: N queens, or the most or fewest pieces that keep another rule.\n"
               "Exits with 0 if found, 1 if proved impossible, and 3 if it gave up.",
    .examples = "  queenside solve 8 --place \"b4 d5\" --all\n"
                "  queenside solve 8 --unique --to list\n"
                "  queenside solve 30 --rule one-threat --to pairs\n"
                "  queenside solve 5x6 --piece knight --blocked \"c3 d4\"\n"
                "  queenside solve 1000000 --seed 7 | queenside check\n"
                "  queenside solve 200 started.txt --timeout 10\n",
    .options = OPTIONS,
    .takes = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS,
    .most_size = LIMIT_BOARD_SIZE,
    .run = solve_main,
};
