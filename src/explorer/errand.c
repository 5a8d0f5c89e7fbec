#include "errand.h"

#include "notation/words.h"

/* Browsing starts from the first class each time. So once it has the page that was asked for, it
 * reads ahead for as long again, and for at least this many microseconds. */
enum { READ_AHEAD = 80000 };

/* It holds no more classes than have this many queens between them. */
enum { MOST_QUEENS_BROWSED = 1 << 23 };

#define FINISHED_ALREADY "The board is finished already."
#define GAVE_UP "The solver gave up."

struct Errand {
    ErrandKind kind;
    Position position;
    uint32_t seed;
    uint32_t page;
    int64_t started;
    int64_t deadline; /* for reading ahead */
    Job *job;

    Outcome outcome;
    Board *solution;
    Hint hint;
    Album *album;
};

static void solve(void *data, Progress *progress)
{
    Errand *errand = data;
    const SolveOptions options = {errand->position.rule, errand->seed != 0, errand->seed};
    errand->outcome = solve_board(&errand->position.board, options, progress, &errand->solution);
}

static void say_none_found(const Errand *errand, Explorer *explorer)
{
    const Board *board = &errand->position.board;
    const Word target = number_name(rule_target(errand->position.rule, board->size));
    if (errand->outcome == OUTCOME_GAVE_UP) {
        explorer_say(explorer, TONE_BAD, GAVE_UP);
    } else if (board->queens->len == 0) {
        explorer_say(explorer, TONE_BAD, "Impossible: %s queens do not fit on %d×%d.", target.text,
                     board->size, board->size);
    } else {
        const bool liftable = board->queens->len > errand->position.locks->len;
        explorer_say(explorer, TONE_BAD, "Impossible: these queens cannot be extended to %s.%s",
                     target.text, liftable ? " A hint says which to lift." : "");
    }
}

static void deliver_solution(const Errand *errand, Explorer *explorer)
{
    if (errand->outcome != OUTCOME_FOUND) {
        say_none_found(errand, explorer);
        return;
    }
    const uint32_t added = errand->solution->queens->len - errand->position.board.queens->len;
    if (added == 0) {
        explorer_say(explorer, TONE_GOOD, FINISHED_ALREADY);
        return;
    }
    position_leave_solutions(&explorer->position);
    position_set_board(&explorer->position, errand->solution);
    explorer_say(explorer, TONE_GOOD, "The solver added %s queen%s.", number_name(added).text,
                 plural(added));
}

static void find_hint(void *data, Progress *progress)
{
    Errand *errand = data;
    const Position *position = &errand->position;
    errand->hint = hint_find(&position->board, position->locks, position->rule, progress);
}

static void point_at(Explorer *explorer, Square square)
{
    explorer->hint = explorer->settings.cursors[explorer->settings.view] = square;
    explorer->settings.follows_search = false;
}

static void deliver_hint(const Errand *errand, Explorer *explorer)
{
    const Hint *hint = &errand->hint;
    switch (hint->kind) {
    case HINT_PLACE:
        point_at(explorer, hint->square);
        explorer_say(explorer, TONE_GOOD, "Hint: a queen on %s leads to a finished board.",
                     square_name(hint->square).text);
        break;
    case HINT_LIFT:
        point_at(explorer, hint->square);
        explorer_say(explorer, TONE_PLAIN, "Hint: this cannot be finished. Lift %s%s.",
                     square_name(hint->square).text, hint->enough ? "" : ", to begin with");
        break;
    case HINT_FINISHED:
        explorer_say(explorer, TONE_GOOD, FINISHED_ALREADY);
        break;
    case HINT_HOPELESS:
        explorer_say(explorer, TONE_BAD, "No hint can help: %s.",
                     errand->position.locks->len == 0 ? "this board has no solution"
                                                      : "the locked queens cannot be finished");
        break;
    case HINT_GAVE_UP:
        explorer_say(explorer, TONE_BAD, GAVE_UP);
        break;
    }
}

static void find_hop(void *data, Progress *progress)
{
    Errand *errand = data;
    Journey journey = position_journey(&errand->position);
    journey.start = position_knight(&errand->position);
    g_autoptr(Distances) distances = distances_create(&journey, progress);
    if (distances != NULL) {
        g_autoptr(Squares) route = distances_route(distances, journey.goal);
        errand->hint.kind = route->len == 0 ? HINT_HOPELESS : HINT_FINISHED;
        if (route->len > 1) {
            errand->hint = (Hint){.kind = HINT_PLACE, .square = squares_at(route, 1)};
        }
    }
}

static void deliver_hop(const Errand *errand, Explorer *explorer)
{
    if (errand->hint.kind == HINT_PLACE) {
        point_at(explorer, errand->hint.square);
        explorer_say(explorer, TONE_GOOD, "Hint: from here, a shortest way goes by %s.",
                     square_name(errand->hint.square).text);
    } else if (errand->hint.kind == HINT_FINISHED) {
        explorer_say(explorer, TONE_GOOD, "The knight is on the goal already.");
    } else {
        explorer_say(explorer, TONE_BAD, "No hint can help: the goal is out of reach.");
    }
}

static bool is_full(const Album *album)
{
    const uint64_t each = rule_target(album->rule, album->given->size);
    return album->boards->len * each >= MOST_QUEENS_BROWSED;
}

static bool collect_class(const Board *solution, void *data)
{
    Errand *errand = data;
    Album *album = errand->album;
    const int64_t now = g_get_monotonic_time();
    if (album->boards->len <= errand->page) {
        errand->deadline = now + MAX(now - errand->started, READ_AHEAD);
    }
    album->partial = now > errand->deadline || is_full(album);
    g_ptr_array_add(album->boards, board_copy(solution));
    return !album->partial;
}

static void browse(void *data, Progress *progress)
{
    Errand *errand = data;
    Album *album = errand->album = album_create(ALBUM_CLASSES);
    album->given = board_copy(&errand->position.board);
    album->rule = errand->position.rule;
    errand->outcome = solve_each(album->given, album->rule, true, collect_class, errand, progress);
}

static void deliver_classes(const Errand *errand, Explorer *explorer)
{
    const guint found = errand->album->boards->len;
    if (found == 0) {
        say_none_found(errand, explorer);
        return;
    }
    position_set_album(&explorer->position, errand->album, MIN(errand->page, found - 1));
    if (errand->page >= found && errand->album->partial) {
        explorer_say(explorer, TONE_PLAIN,
                     "No more classes fit in memory. queenside solve --unique lists them all.");
    }
}

static const struct {
    const char *title;
    JobWork *work;
    void (*deliver)(const Errand *errand, Explorer *explorer);
} ERRANDS[ERRAND_KINDS] = {
    [ERRAND_SOLVE] = {"Solving", solve, deliver_solution},
    [ERRAND_HINT] = {"Looking for a hint", find_hint, deliver_hint},
    [ERRAND_HOP] = {"Looking for a hint", find_hop, deliver_hop},
    [ERRAND_BROWSE] = {"Finding solutions", browse, deliver_classes},
};

Errand *errand_start(ErrandKind kind, const Position *position, uint32_t seed, uint32_t page)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){
        .kind = kind,
        .position = position_copy(position),
        .seed = seed,
        .page = page,
        .started = g_get_monotonic_time(),
    };
    errand->job = job_start(ERRANDS[kind].work, errand);
    return errand;
}

void errand_destroy(Errand *errand)
{
    job_destroy(errand->job);
    position_finish(&errand->position);
    board_destroy(errand->solution);
    album_unref(errand->album);
    g_free(errand);
}

bool errand_wait(Errand *errand, int64_t patience)
{
    return job_wait(errand->job, patience);
}

Activity errand_activity(const Errand *errand)
{
    /* Browsing stops long before the enumeration whose progress the job reports. */
    const double fraction = errand->kind == ERRAND_BROWSE ? -1.0 : job_fraction(errand->job);
    return (Activity){ERRANDS[errand->kind].title, fraction};
}

void errand_deliver(const Errand *errand, Explorer *explorer)
{
    ERRANDS[errand->kind].deliver(errand, explorer);
}
