#include "explorer/player.h"

#include "engine/search/step.h"

enum {
    SLICES_PER_TICK = 10,
    LONGEST_DRAWN_PATH = 5000,
    FRAME = G_USEC_PER_SEC / 60,
    SLOWEST_HOP = 350000,
    LONGEST_WALK = 4 * G_USEC_PER_SEC,
};

SearchProblem player_problem(const Position *position, const SearchKind *kind, uint32_t seed)
{
    return (SearchProblem){.kind = kind,
                           .journey = position_journey(position),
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

void player_open(Player *player, const Position *position, const SearchKind *kind, uint32_t seed)
{
    player_close(player);
    const SearchProblem problem = player_problem(position, kind, seed);
    player->search = search_create(&problem);
    player->basis = position_copy(position);
    player->seed = seed;
}

void player_close(Player *player)
{
    g_clear_pointer(&player->search, search_destroy);
    g_clear_pointer(&player->itinerary, g_array_unref);
    position_finish(&player->basis);
    *player = (Player){0};
}

bool player_matches(const Player *player, const Position *position, const SearchKind *kind,
                    uint32_t seed)
{
    if (player->search == NULL || search_kind(player->search) != kind) {
        return false;
    }
    return kind->moves_knight
               ? position_same_journey(&player->basis, position)
               : position_same_queens(&player->basis, position) && player->seed == seed;
}

static void advance(Player *player, uint32_t slices)
{
    for (uint32_t i = 0; i < slices && player->seeking; i++) {
        player->seeking = !search_advance(player->search);
    }
}

void player_pause(Player *player)
{
    player->seeking = player->playing = player->walking = false;
}

void player_stop(Player *player)
{
    player_pause(player);
    g_clear_pointer(&player->itinerary, g_array_unref);
}

void player_seek(Player *player)
{
    player_stop(player);
    player->seeking = true;
    advance(player, SLICES_PER_TICK);
}

static void take_aim(Search *search, SearchAim aim)
{
    if (aim.kind == AIM_MARK) {
        search_aim_mark(search, aim.mark);
    } else if (aim.kind == AIM_STEPS) {
        search_aim_steps(search, aim.grain, aim.steps);
    } else {
        search_aim_end(search);
    }
}

void player_aim(Player *player, SearchAim aim)
{
    take_aim(player->search, aim);
    player_seek(player);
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
        player->itinerary = itinerary_create(search_mark(player->search));
        player->aims_taken = 0;
    }
    g_array_append_val(player->itinerary, aim);
}

Itinerary *player_itinerary(const Player *player)
{
    if (player->itinerary != NULL) {
        return g_array_ref(player->itinerary);
    }
    const SearchMark mark = player->search != NULL ? search_mark(player->search) : (SearchMark){0};
    return mark.moves > 0 || mark.squares > 0 ? itinerary_create(mark) : NULL;
}

void player_follow(Player *player, Itinerary *itinerary)
{
    player_stop(player);
    player->itinerary =
        itinerary != NULL ? g_array_ref(itinerary) : itinerary_create((SearchMark){0});
    player->aims_taken = 0;
}

void player_catch_up(Player *player)
{
    for (uint32_t i = 0; i < SLICES_PER_TICK && player->itinerary != NULL; i++) {
        if (player->aims_taken > 0 && !search_advance(player->search)) {
            continue;
        }
        if (player->aims_taken == player->itinerary->len) {
            player_stop(player);
        } else {
            take_aim(player->search,
                     g_array_index(player->itinerary, SearchAim, player->aims_taken++));
        }
    }
}

bool player_is_busy(const Player *player)
{
    return player->itinerary != NULL || (player->seeking && !player->playing);
}

void player_play(Player *player)
{
    player_stop(player);
    if (!search_can_step(player->search)) {
        search_aim_mark(player->search, (SearchMark){0});
        player_seek(player);
    }
    player->playing = true;
    player->stepped_at = 0;
}

/* How many periods have passed. The first is due at once, and a backlog is forgiven. */
static uint64_t take_due(Player *player, double period, int64_t now)
{
    const int64_t elapsed = MIN(now - player->stepped_at, (int64_t)period + (int64_t)4 * FRAME);
    const uint64_t due = player->stepped_at == 0 ? 1 : (uint64_t)((double)elapsed / period);
    if (due > 0) {
        const int64_t unspent = elapsed - (int64_t)((double)due * period);
        player->stepped_at = player->stepped_at == 0 ? now : now - unspent;
    }
    return due;
}

static int64_t next_due(const Player *player, double period)
{
    return player->stepped_at + MAX((int64_t)period + 1, FRAME);
}

static int64_t walk(Player *player, int64_t now)
{
    const double period = MIN(SLOWEST_HOP, (double)LONGEST_WALK / (player->hops + 1));
    player->hops_walked += (uint32_t)take_due(player, period, now);
    player->walking = player->hops_walked < player->hops;
    return player->walking ? next_due(player, period) : NEVER;
}

Squares *player_path(const Player *player)
{
    const SearchKind *kind = search_kind(player->search);
    if (!kind->moves_knight || search_status(player->search) != SEARCH_FOUND ||
        (kind->depth_first && search_path_length(player->search) > LONGEST_DRAWN_PATH)) {
        return squares_new();
    }
    return search_route(player->search, player->basis.goal);
}

static void end_playback(Player *player, int64_t now)
{
    g_autoptr(Squares) path = player_path(player);
    player->playing = false;
    player->walking = path->len > 1;
    player->hops = MAX(path->len, 1) - 1;
    player->hops_walked = 0;
    player->stepped_at = now;
}

static int64_t play(Player *player, const Settings *settings, int64_t now)
{
    const double period = G_USEC_PER_SEC / settings->speed;
    const uint64_t due = player->seeking ? 0 : take_due(player, period, now);
    if (due > 0) {
        search_aim_play(player->search, settings->grain, due);
        player->seeking = true;
    }
    if (player->seeking) {
        advance(player, SLICES_PER_TICK);
        if (!player->seeking && search_status(player->search) != SEARCH_RUNNING) {
            end_playback(player, now);
            return now;
        }
    }
    return player->seeking ? now : next_due(player, period);
}

int64_t player_tick(Player *player, const Settings *settings, int64_t now)
{
    if (player->playing) {
        return play(player, settings, now);
    }
    if (player->walking) {
        return walk(player, now);
    }
    player_catch_up(player);
    advance(player, SLICES_PER_TICK);
    return player_is_busy(player) ? now : NEVER;
}
