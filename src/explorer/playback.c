/* Moves a player by the clock. Playback sets a small aim whenever steps are due, and a path that
 * has been found is then traced back and walked. */
#include "player_private.h"

/* Playback that is faster than this many steps a second goes by moves, and not by lines. */
enum { FASTEST_LINES = 60 };

/* In microseconds. */
enum {
    FRAME = G_USEC_PER_SEC / 60,
    LONGEST_BACKLOG = 4 * FRAME, /* playback makes up for no more lost time than this */
    SLOWEST_HOP = 350000,
    LONGEST_WALK = 4 * G_USEC_PER_SEC,
};

void player_play(Player *player)
{
    player->stepped_at = 0;
    if (player->hops_untraced > 0 && player->lines_left == 0) {
        player->walking = true;
        return;
    }
    player_pause(player);
    g_clear_pointer(&player->itinerary, g_array_unref);
    if (!player_can_step(player) && player->lines_left == 0) {
        player_aim(player, (SearchAim){.kind = AIM_MARK});
    }
    player->playing = true;
}

/* How many whole periods have passed since the last step. The very first is due at once. */
static uint64_t take_due(Player *player, double period, int64_t now)
{
    if (player->stepped_at == 0) {
        player->stepped_at = now;
        return 1;
    }
    const int64_t elapsed = MIN(now - player->stepped_at, (int64_t)period + LONGEST_BACKLOG);
    const uint64_t due = (uint64_t)((double)elapsed / period);
    if (due > 0) {
        const int64_t unspent = elapsed - (int64_t)((double)due * period);
        player->stepped_at = now - unspent;
    }
    return due;
}

static int64_t next_due(const Player *player, double period)
{
    return player->stepped_at + MAX((int64_t)period + 1, FRAME);
}

/* Traces the path back from the goal, and then walks the knight along it at half that pace. */
static int64_t walk(Player *player, int64_t now)
{
    const double hop = MIN(SLOWEST_HOP, (double)LONGEST_WALK / (player->hops + 1));
    const double period = player->hops_untraced > 0 ? hop / 2 : hop;
    if (player->stepped_at == 0) {
        player->stepped_at = now;
    }
    const uint32_t due = (uint32_t)take_due(player, period, now);
    const uint32_t traced = MIN(due, player->hops_untraced);
    player->hops_untraced -= traced;
    player->hops_walked += due - traced;
    player->walking = player->hops_walked < player->hops;
    return player->walking ? next_due(player, period) : NEVER;
}

/* Lines are for reading, so at most one is played in a frame. */
static int64_t play_lines(Player *player, const Settings *settings, int64_t now)
{
    const double period = G_USEC_PER_SEC / settings->speed;
    if (take_due(player, period, now) > 0) {
        player_step(player, settings, true);
        player->playing = player->lines_left > 0 || player_can_step(player);
        player->walking = !player->playing && player->hops_untraced > 0;
    }
    return player->playing ? next_due(player, period) : now;
}

static int64_t play(Player *player, const Settings *settings, int64_t now)
{
    const double period = G_USEC_PER_SEC / settings->speed;
    const uint64_t due = player->seeking ? 0 : take_due(player, period, now);
    if (due > 0) {
        player->lines_left = player->hops_untraced = 0;
        player_take_aim(player, (SearchAim){.kind = AIM_STEPS,
                                            .grain = settings->grain,
                                            .steps = (int64_t)due,
                                            .stops_at_solution = true});
        player->seeking = true;
    }
    if (player->seeking) {
        player_advance(player);
        const bool over = player->rival != NULL ? !player_can_step(player)
                                                : search_status(player->search) != SEARCH_RUNNING;
        if (!player->seeking && over) {
            player_begin_trace(player);
            player->playing = false;
            player->walking = player->hops > 0;
            player->stepped_at = now;
            return now;
        }
    }
    return player->seeking ? now : next_due(player, period);
}

int64_t player_tick(Player *player, const Settings *settings, int64_t now)
{
    if (player->playing && settings->by_lines && !player->seeking &&
        settings->speed <= FASTEST_LINES && search_kind(player->search)->moves_knight) {
        return play_lines(player, settings, now);
    }
    if (player->playing) {
        return play(player, settings, now);
    }
    if (player->walking) {
        return walk(player, now);
    }
    player_catch_up(player);
    player_advance(player);
    return player_is_busy(player) ? now : NEVER;
}
