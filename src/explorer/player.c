/* A search is moved by giving it an aim, and then working towards that in slices of about a
 * millisecond, so that the screen is never held up. A jump sets one aim, and an itinerary is a list
 * of aims to take in turn. */
#include "player_private.h"

#include "engine/search/step.h"

enum { SLICES_PER_TICK = 10 };

/* In moves. A longer path is not drawn, or is not traced back a key at a time. */
enum { LONGEST_DRAWN_PATH = 5000, LONGEST_STEPPED_TRACE = 64 };

SearchProblem player_problem(const Position *position, const SearchKind *kind, uint32_t seed)
{
    return (SearchProblem){.kind = kind,
                           .journey = position_journey(position),
                           .closed = position_tour(position).closed,
                           .trace = position->trace,
                           .given = &position->board,
                           .rule = position->rule,
                           .seed = seed};
}

bool player_supports(const Position *position, const SearchKind *kind)
{
    const SearchProblem problem = player_problem(position, kind, 0);
    return search_supports(&problem);
}

bool player_compares(const Position *position, const SearchKind *kind, bool knight)
{
    return kind->compared && kind->moves_knight == knight && player_supports(position, kind);
}

void player_open(Player *player, const Position *position, const Settings *settings, View view)
{
    player_close(player);
    const SearchKind *rival = settings->rivals[view];
    SearchProblem problem = player_problem(position, settings->searches[view], settings->seed);
    problem.stops_at_first = rival != NULL;
    player->search = search_create(&problem);
    problem.kind = rival;
    player->rival = rival != NULL ? search_create(&problem) : NULL;
    player->basis = position_copy(position);
    player->seed = settings->seed;
}

void player_close(Player *player)
{
    search_destroy(player->search);
    search_destroy(player->rival);
    g_clear_pointer(&player->itinerary, g_array_unref);
    position_finish(&player->basis);
    *player = (Player){0};
}

bool player_matches(const Player *player, const Position *position, const Settings *settings,
                    View view)
{
    const SearchKind *kind = settings->searches[view];
    const SearchKind *rival = player->rival != NULL ? search_kind(player->rival) : NULL;
    if (player->search == NULL || search_kind(player->search) != kind ||
        rival != settings->rivals[view]) {
        return false;
    }
    return kind->moves_knight
               ? position_same_journey(&player->basis, position)
               : position_same_queens(&player->basis, position) && player->seed == settings->seed;
}

static uint64_t moves_of(const Search *search)
{
    return search_counters(search).steps[GRAIN_MOVE];
}

static bool rival_is_ahead(const Player *player)
{
    return player->rival != NULL && moves_of(player->rival) > moves_of(player->search);
}

const Search *player_leader(const Player *player)
{
    return rival_is_ahead(player) ? player->rival : player->search;
}

bool player_can_step(const Player *player)
{
    return search_can_step(player->search) ||
           (player->rival != NULL && search_can_step(player->rival));
}

static void aim_search(Search *search, SearchAim aim)
{
    if (aim.kind == AIM_MARK) {
        search_aim_mark(search, aim.mark);
    } else if (aim.kind == AIM_END) {
        search_aim_end(search);
    } else if (aim.stops_at_solution) {
        search_aim_play(search, aim.grain, (uint64_t)aim.steps);
    } else {
        search_aim_steps(search, aim.grain, aim.steps);
    }
}

/* In a race, steps are taken by the search until it ends and by the rival after that. The other one
 * then follows to the same number of moves tried. */
static void take_steps_in_race(Player *player, SearchAim aim)
{
    const bool forwards = aim.steps > 0;
    const bool by_rival = forwards ? !search_can_step(player->search) : rival_is_ahead(player);
    player->follower = by_rival ? player->search : player->rival;
    /* Aiming for no steps drops any earlier aim that the follower has. */
    search_aim_steps(player->follower, aim.grain, 0);
    aim_search(by_rival ? player->rival : player->search, aim);
    if (forwards && !by_rival) {
        player->grain = aim.grain;
        player->last_step = search_counters(player->search).steps[aim.grain] + (uint64_t)aim.steps;
    }
}

void player_take_aim(Player *player, SearchAim aim)
{
    player->follower = NULL;
    player->last_step = 0;
    if (player->rival != NULL && aim.kind == AIM_STEPS) {
        take_steps_in_race(player, aim);
        return;
    }
    aim_search(player->search, aim);
    if (player->rival != NULL) {
        /* The two keep level only in moves, so the rest of a mark is for the search alone. */
        aim.mark.squares = 0;
        aim_search(player->rival, aim);
    }
}

/* Works towards the aim for about a millisecond. True once every search is there. */
static bool pursue(Player *player)
{
    if (!search_advance(player->search) ||
        (player->rival != NULL && !search_advance(player->rival))) {
        return false;
    }
    Search *follower = g_steal_pointer(&player->follower);
    if (follower != NULL) {
        const uint64_t moves = moves_of(follower == player->rival ? player->search : player->rival);
        if (moves != moves_of(follower)) {
            search_aim_mark(follower, (SearchMark){.moves = moves});
        }
        return false;
    }
    /* The rival takes any steps that the search ended too soon to take. */
    const uint64_t taken = search_counters(player->search).steps[player->grain];
    if (player->last_step > taken) {
        player_take_aim(player, (SearchAim){.kind = AIM_STEPS,
                                            .grain = player->grain,
                                            .steps = (int64_t)(player->last_step - taken)});
        return false;
    }
    return true;
}

Squares *player_path(const Player *player)
{
    const SearchKind *kind = search_kind(player->search);
    if (!kind->moves_knight || kind->tours || search_status(player->search) != SEARCH_FOUND ||
        (kind->depth_first && search_path_length(player->search) > LONGEST_DRAWN_PATH)) {
        return squares_new();
    }
    return search_route(player->search, player->basis.goal);
}

void player_begin_trace(Player *player)
{
    g_autoptr(Squares) path = player_path(player);
    player->hops = player->rival == NULL ? MAX(path->len, 1) - 1 : 0;
    player->hops_untraced = player->hops;
    player->hops_walked = 0;
}

void player_advance(Player *player)
{
    for (uint32_t i = 0; i < SLICES_PER_TICK && player->seeking; i++) {
        player->seeking = !pursue(player);
    }
    if (player->traces && !player->seeking) {
        player->traces = false;
        if (search_path_length(player->search) <= LONGEST_STEPPED_TRACE) {
            player_begin_trace(player);
        }
    }
}

void player_pause(Player *player)
{
    player->seeking = player->playing = player->walking = player->traces = false;
}

void player_stop(Player *player)
{
    player_pause(player);
    player->hops_untraced = player->lines_left = 0;
    g_clear_pointer(&player->itinerary, g_array_unref);
}

void player_seek(Player *player)
{
    player_stop(player);
    player->seeking = true;
    player_advance(player);
}

void player_aim(Player *player, SearchAim aim)
{
    player_take_aim(player, aim);
    player_seek(player);
}

/* The lines of the last move step, if they are shown one by one. */
static LineRuns lines_of(const Player *player, const Settings *settings)
{
    const bool by_lines = settings->by_lines && player->rival == NULL;
    return by_lines ? narration_lines(player->search) : (LineRuns){0};
}

bool player_line(const Player *player, const Settings *settings, LineRun *run)
{
    const LineRuns runs = lines_of(player, settings);
    if (player->lines_left >= runs.count) {
        return false;
    }
    *run = runs.runs[runs.count - 1 - player->lines_left];
    return true;
}

/* A step forwards shows the next line of this move step if there is one, or else traces the path
 * back by one more move, or else moves the search. A step back undoes those in the other order. */
void player_step(Player *player, const Settings *settings, bool forwards)
{
    const uint32_t lines = lines_of(player, settings).count;
    const uint32_t untraced = player->hops_untraced;
    player_pause(player);
    if (forwards && player->lines_left > 0 && lines > 0) {
        player->lines_left--;
    } else if (untraced > 0 && (forwards || untraced < player->hops)) {
        player->hops_untraced = forwards ? untraced - 1 : untraced + 1;
        player->walking = player->hops_untraced == 0;
        player->stepped_at = 0;
    } else if (!forwards && player->lines_left + 1 < lines) {
        player->lines_left++;
        player_begin_trace(player);
    } else if (!forwards || player_can_step(player)) {
        player_stop(player);
        player_take_aim(
            player,
            (SearchAim){.kind = AIM_STEPS, .grain = settings->grain, .steps = forwards ? 1 : -1});
        player->seeking = true;
        player->traces = forwards;
        player_advance(player);
        player->lines_left = forwards ? MAX(lines_of(player, settings).count, 1) - 1 : 0;
    }
}

/* It starts with a mark, so that it leads to the same point from anywhere. */
static Itinerary *itinerary_create(SearchMark mark)
{
    const SearchAim aim = {.kind = AIM_MARK, .mark = mark};
    Itinerary *itinerary = g_array_new(FALSE, FALSE, sizeof aim);
    return g_array_append_val(itinerary, aim);
}

void player_plan(Player *player, SearchAim aim)
{
    if (player->itinerary == NULL) {
        player->itinerary = itinerary_create(search_mark(player_leader(player)));
        player->aims_taken = 0;
    }
    g_array_append_val(player->itinerary, aim);
}

Itinerary *player_itinerary(const Player *player)
{
    if (player->itinerary != NULL) {
        return g_array_ref(player->itinerary);
    }
    const SearchMark mark =
        player->search != NULL ? search_mark(player_leader(player)) : (SearchMark){0};
    return mark.moves > 0 || mark.squares > 0 ? itinerary_create(mark) : NULL;
}

void player_follow(Player *player, Itinerary *itinerary)
{
    player_stop(player);
    player->itinerary =
        itinerary != NULL ? g_array_ref(itinerary) : itinerary_create((SearchMark){0});
    player->aims_taken = 0;
}

void player_end_race(Player *player)
{
    g_autoptr(GArray) itinerary = player->itinerary != NULL
                                      ? g_array_ref(player->itinerary)
                                      : itinerary_create(search_mark(player->search));
    /* In a race a search ends at its first solution, so it has to be made again. */
    const SearchProblem problem =
        player_problem(&player->basis, search_kind(player->search), player->seed);
    search_destroy(player->search);
    g_clear_pointer(&player->rival, search_destroy);
    player->search = search_create(&problem);
    player->follower = NULL;
    player_follow(player, itinerary);
}

void player_catch_up(Player *player)
{
    for (uint32_t i = 0; i < SLICES_PER_TICK && player->itinerary != NULL; i++) {
        if (player->aims_taken > 0 && !pursue(player)) {
            continue;
        }
        if (player->aims_taken == player->itinerary->len) {
            player_stop(player);
        } else {
            player_take_aim(player,
                            g_array_index(player->itinerary, SearchAim, player->aims_taken++));
        }
    }
}

bool player_is_busy(const Player *player)
{
    return player->itinerary != NULL || (player->seeking && !player->playing);
}
