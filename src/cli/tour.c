/* `queenside tour`: finds a tour, or counts them. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/routes.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "formats/number_grid.h"
#include "formats/tour_text.h"

typedef enum { TOUR_AS_SQUARES, TOUR_AS_GRID } TourForm;

static const char *const TOUR_FORM_NAMES[] = {"squares", "grid", NULL};

static int32_t step_at(const void *grid, Square square)
{
    return number_grid_at(grid, square);
}

static void print_numbered(const TourProblem *problem, const Squares *tour, Format format)
{
    g_autofree int32_t *steps = g_new0(int32_t, size_area(problem->size));
    for (guint i = 0; i < tour->len; i++) {
        const Square square = squares_at(tour, i);
        steps[square_index(square, problem->size)] = (int32_t)i + 1;
    }
    const NumberGrid grid = {problem->size, steps, NULL};
    grid_print(&(Numbering){problem->size, problem->walls, 1, (int32_t)tour->len, step_at, &grid},
               format);
}

/* Prints the problem, and then the keys of `rest`, which it releases. */
static void report(const TourProblem *problem, json_t *rest)
{
    json_t *object = json_pack("{s[ii] sb}", "knight", problem->leaper.a, problem->leaper.b,
                               "closed", problem->closed);
    json_object_update_new(object, rest);
    report_json(report_json_sized(problem->size, object));
}

static Status find(const TourProblem *problem, double timeout, TourForm form, Format format)
{
    g_autoptr(Squares) tour = NULL;
    TourProof proof;
    Progress progress = {0};
    ProgressBar *bar = progress_bar_start(&progress, "Searching", timeout);
    const Outcome outcome = tour_find(problem, &progress, &tour, &proof);
    progress_bar_stop(bar);
    if (outcome == OUTCOME_GAVE_UP) {
        shell_note("gave up: there may still be a tour");
        return STATUS_GAVE_UP;
    }
    if (outcome == OUTCOME_IMPOSSIBLE) {
        g_autofree char *reason = tour_proof_sentence(&proof, problem);
        if (format == FORMAT_JSON) {
            report(problem, json_pack("{sb ss ss}", "possible", false, "proof",
                                      tour_proof_name(&proof), "reason", reason));
        } else {
            shell_note("impossible: %s", reason);
        }
        return STATUS_NO;
    }
    if (form == TOUR_AS_GRID) {
        print_numbered(problem, tour, format);
    } else if (format == FORMAT_JSON) {
        report(problem, json_pack("{sb so}", "possible", true, "tour", report_json_squares(tour)));
    } else {
        route_print(tour);
    }
    return STATUS_YES;
}

static Status count(const TourProblem *problem, double timeout, Format format)
{
    Progress progress = {0};
    ProgressBar *bar = progress_bar_start(&progress, "Counting", timeout);
    g_autofree char *tours = tour_count(problem, &progress);
    progress_bar_stop(bar);
    if (tours == NULL) {
        shell_note("gave up: %s", progress_cancelled(&progress)
                                      ? "the time ran out"
                                      : "the board is too wide to count its tours");
        return STATUS_GAVE_UP;
    }
    if (format == FORMAT_JSON) {
        report(problem, json_pack("{so}", "count", report_json_count(tours)));
    } else {
        shell_print("%s\n", tours);
    }
    return STATUS_YES;
}

static Status tour_main(Request *request, GError **error)
{
    const TourForm form = request_choice(request, "to", TOUR_AS_SQUARES);
    const Format format = request_choice(request, "format", FORMAT_TEXT);
    if (request_flag(request, "to") && request_flag(request, "count")) {
        error_set(error, "--count prints a number, so it cannot go with --to");
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Board) board = request_knight_board(request, error);
    TourProblem problem;
    if (board == NULL || !request_tour_on(request, board->size, &problem, error)) {
        return STATUS_BAD_INPUT;
    }
    return request_flag(request, "count") ? count(&problem, request->timeout, format)
                                          : find(&problem, request->timeout, form, format);
}

static const Option OPTIONS[] = {
    {"closed", .help = "The last square must be one move from the first"},
    {"count",
     .help =
         "Count the tours of a narrow board: open ones in each direction, and closed ones once"},
    {"to", "FORM", .help = "Print the names, or number the board", .choices = TOUR_FORM_NAMES},
    TIMEOUT_OPTION("Give up after this long"),
    FORMAT_OPTION(FORMAT_NAMES_WITHOUT_CSV),
    {0},
};

const Subcommand TOUR_SUBCOMMAND = {
    .name = "tour",
    .purpose = "Find or count a knight's tours of every square",
    .operands = "[N] [FILE]",
    .summary = "Print a route that visits every square once, or the reason why there is none.\n"
               "It may start and end anywhere, unless --start or --goal says where.\n"
               "Exits with 0 if found, 1 if proved impossible, and 3 if it gave up.",
    .examples = "  queenside tour 8 --start d4 --to grid\n"
                "  queenside tour 5x6 --closed\n"
                "  queenside tour 5 --count\n"
                "  queenside tour 10 --knight 2,3 | queenside check 10 --knight 2,3 --tour\n",
    .options = OPTIONS,
    .takes = TAKES_BOARD & ~TAKES_QUEENS,
    .most_size = LIMIT_EXPLORER_SIZE,
    .run = tour_main,
};
