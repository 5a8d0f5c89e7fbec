/* `queenside check`: judges boards, routes, tours and searches. check.h names its other parts. */
#include "check.h"

#include "check_summary.h"
#include "cli/cli.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "formats/route_file.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const Request *request;
    bool routes;
    const char *noun;      /* what one answer is called */
    TextCheck *text_check; /* or NULL to judge each board or route */
    Ledger ledger;
    Faults faults;
    Collection *collection; /* for --all */
    bool own_ends;
    Journey searched; /* the last that was searched, which takes `fewest` moves */
    int32_t fewest;
    const char *source; /* the file being read */
} Checker;

static void refuse(Checker *checker, uint32_t line, const GError *error)
{
    const ErrorParts parts = error_parts(error);
    g_auto(Ruling) ruling = {.answer = ANSWER_REFUSED, .reason = g_strdup(parts.cause)};
    const FoundBoard found = {.line = parts.line != 0 ? parts.line : line};
    ledger_enter(&checker->ledger, checker->source, &found, &ruling);
}

static void judge_board(Checker *checker, const FoundBoard *found, const Rule *rule)
{
    const guint pieces_in_text = found->board->pieces->len;
    g_autoptr(GError) error = NULL;
    if (!request_apply_placement(checker->request, found->board, &rule, &error)) {
        refuse(checker, found->line, error);
        return;
    }
    g_auto(Ruling) ruling = ruling_on_board(found, pieces_in_text, rule, !checker->ledger.brief);
    if (ruling.answer == ANSWER_NO) {
        faults_add(&checker->faults, found->board, rule);
    } else if (checker->collection != NULL) {
        collection_add(checker->collection, found->board);
    }
    ledger_enter(&checker->ledger, checker->source, found, &ruling);
}

static bool check_route_size(BoardSize size, GError **error)
{
    return size_longer_side(size) <= LIMIT_EXPLORER_SIZE ||
           error_set(error, "a route is limited to N = %s", number_name(LIMIT_EXPLORER_SIZE).text);
}

static bool find_journey(const Checker *checker, const FoundBoard *found, Journey *journey,
                         GError **error)
{
    if (!check_route_size(found->size, error)) {
        return false;
    }
    Request request = *checker->request;
    if (checker->own_ends) {
        request.start = squares_at(found->route, 0);
        if (!square_on_board(request.start, found->size)) {
            return error_set(error, "the route starts off the %s board",
                             size_name(found->size).text);
        }
        /* A route that ends off the board or on a wall is illegal, whatever its goal. */
        const Square last = squares_at(found->route, found->route->len - 1);
        const bool open =
            square_on_board(last, found->size) && !squares_set_contains(request.walls, last);
        request.goal = open ? last : request.start;
    }
    return request_journey_on(&request, found->size, journey, error);
}

static void judge_route(Checker *checker, const FoundBoard *found)
{
    g_autoptr(GError) error = NULL;
    Journey journey = {0};
    if (!find_journey(checker, found, &journey, &error)) {
        refuse(checker, found->line, error);
        return;
    }
    g_autoptr(Squares) route = route_with_start(&journey, found->route);
    const Journey *searched = &checker->searched;
    const bool known = size_equal(searched->size, journey.size) &&
                       square_equal(searched->start, journey.start) &&
                       square_equal(searched->goal, journey.goal);
    if (!known && route_judge(&journey, route, 0).standing <= ROUTE_UNFINISHED) {
        checker->searched = journey;
        checker->fewest = route_fewest_moves(&journey);
    }
    g_auto(Ruling) ruling = ruling_on_route(found, route, &journey, checker->fewest);
    ledger_enter(&checker->ledger, checker->source, found, &ruling);
}

static void judge(Checker *checker, const FoundBoard *found)
{
    if (found->maze) {
        g_autoptr(GError) error = NULL;
        error_set(&error, MAZE_REFUSAL);
        refuse(checker, found->line, error);
    } else if (found->board != NULL) {
        judge_board(checker, found, checker->request->rule);
    } else if (found->route != NULL) {
        judge_route(checker, found);
    } else {
        g_auto(Ruling) ruling = ruling_on_failure(found);
        if (found->misfit != NULL) {
            faults_add(&checker->faults, NULL, NULL);
        }
        ledger_enter(&checker->ledger, checker->source, found, &ruling);
    }
}

static bool judge_saved_route(Checker *checker, const Position *position, FoundBoard *found,
                              GError **error)
{
    const Journey journey = position_journey(position);
    if (!journey_check(&journey, error)) {
        return false;
    }
    g_autoptr(Squares) route = g_array_prepend_val(squares_copy(position->route), journey.start);
    found->route = route;
    g_auto(Ruling) ruling = ruling_on_route(found, route, &journey, route_fewest_moves(&journey));
    ledger_enter(&checker->ledger, checker->source, found, &ruling);
    return true;
}

static void judge_text(Checker *checker, TextCheck *text_check, const GString *text)
{
    g_autoptr(GError) error = NULL;
    FoundBoard found = {0};
    g_auto(Ruling) ruling = {0};
    if (text_check(checker->request, text, &found, &ruling, &error)) {
        ledger_enter(&checker->ledger, checker->source, &found, &ruling);
    } else {
        refuse(checker, found.line, error);
    }
    route_file_finish(&found);
}

static bool judge_saved(Checker *checker, const GString *text, GError **error)
{
    const BoardSize stated = checker->request->size;
    g_auto(Position) position = {0};
    if (!request_read_saved(checker->request, text, checker->source, &position, error)) {
        return false;
    }
    const BoardSize size = position.board.size;
    FoundBoard found = {.size = stated.width != 0 ? stated : size, .description = "a saved board"};
    if (!size_equal(found.size, size)) {
        g_autofree char *misfit = found_size_misfit(size, stated, 0);
        found.misfit = misfit;
        judge(checker, &found);
    } else if (position.task == TASK_TOUR) {
        judge_text(checker, check_tour, text);
    } else if (checker->routes || position.task == TASK_PATH) {
        return judge_saved_route(checker, &position, &found, error);
    } else {
        g_autoptr(Board) board = board_copy(&position.board);
        found.board = board;
        judge_board(checker, &found, position.rule);
    }
    return true;
}

static void check_file(Checker *checker, const char *path)
{
    if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO)) {
        shell_note("Type or paste %ss, then Ctrl-D.", checker->noun);
    }
    g_autoptr(GError) error = NULL;
    checker->source = input_name(path);
    if (checker->text_check != NULL) {
        g_autoptr(GString) text = input_read(path, &error);
        if (text != NULL) {
            judge_text(checker, checker->text_check, text);
        } else {
            refuse(checker, 0, error);
        }
        return;
    }
    ReadOptions options = request_read_options(checker->request);
    options.least_size = request_extent(checker->request);
    options.routes = checker->routes;
    options.exact = checker->request->rule->covers || checker->request->blocked->len > 0 ||
                    checker->request->place->len > 0;
    g_autoptr(BoardFile) file = board_file_open(path, options, &error);
    if (file == NULL || (file->saved != NULL && !judge_saved(checker, file->saved, &error))) {
        refuse(checker, 0, error);
    } else if (file->reader != NULL) {
        for (const FoundBoard *found; (found = reader_next(file->reader)) != NULL;) {
            judge(checker, found);
        }
    }
}

static void check_placed(Checker *checker)
{
    const Request *request = checker->request;
    const int32_t extent = request->place->len > 0 ? request_extent(request) : DEFAULT_BOARD_SIZE;
    g_autoptr(Board) board =
        board_create(request->size.width != 0 ? request->size : square_size(extent));
    checker->source = "command line";
    const FoundBoard found = {.board = board, .size = board->size, .description = "--place"};
    judge_board(checker, &found, request->rule);
}

static bool check_usage(const Checker *checker, GError **error)
{
    const Request *request = checker->request;
    if (checker->ledger.brief && checker->ledger.format != FORMAT_TEXT) {
        return error_set(error, "--brief prints the word alone, so it cannot go with --format");
    }
    if (checker->own_ends && (square_exists(request->start) || square_exists(request->goal) ||
                              checker->text_check != NULL)) {
        return error_set(error, "--own-ends takes the start and the goal from each route, so no "
                                "other option can set them");
    }
    if (request_flag(request, "all") && (checker->routes || !request_has_size(request))) {
        return error_set(
            error, "--all compares boards with every solution for a size, as in: check 8 --all");
    }
    if (checker->routes && request->place_given) {
        return error_set(error, "--place adds queens: give a route in a file or on standard input");
    }
    return !checker->routes || check_route_size(request->size, error);
}

static bool choose_text_check(Checker *checker, GError **error)
{
    static const struct {
        const char *option;
        const char *noun;
        TextCheck *check;
    } CHECKS[] = {
        {"trace", "trace", check_trace},
        {"distances", "grid", check_distances},
        {"tour", "tour", check_tour},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHECKS); i++) {
        if (!request_flag(checker->request, CHECKS[i].option)) {
            continue;
        }
        if (checker->text_check != NULL) {
            return error_set(error, "give only one of --trace, --distances and --tour");
        }
        checker->text_check = CHECKS[i].check;
        checker->noun = CHECKS[i].noun;
        checker->routes = true;
    }
    return checker->text_check == check_tour || !request_flag(checker->request, "closed") ||
           error_set(error, "--closed goes with --tour");
}

static Collection *start_collection(const Request *request, GError **error)
{
    g_autoptr(Board) given = board_create(request->size);
    const Rule *rule = request->rule;
    return request_apply_placement(request, given, &rule, error)
               ? collection_create(given, rule, error)
               : NULL;
}

static Status check_main(Request *request, GError **error)
{
    Checker checker = {
        .request = request,
        .ledger = {.format = request_choice(request, "format", FORMAT_TEXT),
                   .brief = request_flag(request, "brief"),
                   .name_files = request->files->len > 1},
        .own_ends = request_flag(request, "own-ends"),
    };
    checker.routes = checker.own_ends || request_names_journey(request);
    checker.noun = checker.routes ? "route" : "board";
    if (!choose_text_check(&checker, error) || !check_usage(&checker, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Collection) collection = NULL;
    if (request_flag(request, "all") && (collection = start_collection(request, error)) == NULL) {
        return STATUS_BAD_INPUT;
    }
    checker.collection = collection;
    ledger_open(&checker.ledger);
    if (request->files->len == 0 && request->place_given && collection == NULL) {
        check_placed(&checker);
    } else if (request->files->len == 0) {
        check_file(&checker, "-");
    }
    for (guint i = 0; i < request->files->len; i++) {
        check_file(&checker, request->files->pdata[i]);
    }
    ledger_close(&checker.ledger, checker.noun);
    faults_report(&checker.faults);
    /* A board that was refused may be any of the solutions, so none can be called missing. */
    bool complete = true;
    if (checker.ledger.answers[ANSWER_REFUSED] > 0 ||
        (collection != NULL && !collection_report(collection, &complete, error))) {
        return STATUS_BAD_INPUT;
    }
    return checker.ledger.answers[ANSWER_NO] > 0 || !complete ? STATUS_NO : STATUS_YES;
}

static const Option OPTIONS[] = {
    {"brief", .help = "Only YES or NO, as PAT 1128 expects"},
    {"all", .help = "The boards should be every solution, each once"},
    {"own-ends", .help = "Judge each route between its own first and last squares"},
    {"trace", .help = "The input is the order in which your search took squares from its queue"},
    {"distances", .help = "The input is a grid of distances from the start"},
    {"tour", .help = "The input is a tour, as squares or as a numbered grid"},
    {"closed", .help = "The tour must end one move from its start"},
    FORMAT_OPTION(FORMAT_NAMES),
    {0},
};

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .purpose = "Judge boards, or a knight's routes",
    .operands = "[N] [FILE...]",
    .summary = "Judge every board in the files, or on standard input: grids, lists or squares,\n"
               "just as a program prints them. With --knight, judge routes.\n"
               "Exits with 0 if all pass, 1 if any fails, and 2 if any cannot be read.",
    .examples = "  ./my-solver | queenside check\n"
                "  ./my-solver 8 | queenside check 8 --all\n"
                "  queenside check 8 --place \"a4 b6 c8 d2 e7 f1 g3 h5\"\n"
                "  queenside check --brief assets/boards/pat-1128.txt\n"
                "  queenside check --rule one-threat assets/boards/ibm-30x30.txt\n"
                "  echo a1 b3 d4 | queenside check 4 --knight 1,2\n"
                "  ./my-bfs | queenside check 8 --knight 1,2 --trace\n"
                "  queenside check 8 answers/*.txt --format csv\n",
    .options = OPTIONS,
    .takes = TAKES_BOARD | TAKES_FILES,
    .most_size = LIMIT_BOARD_SIZE,
    .run = check_main,
};
