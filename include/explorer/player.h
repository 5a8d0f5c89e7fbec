/* Plays any search: keeps it in step with the position, and moves it as time passes. */
#pragma once

#include "explorer/position.h"
#include "explorer/settings.h"

/* Times are microseconds on a monotonic clock. */
#define NEVER INT64_MAX

/* Somewhere for a search to go: to a mark, some steps on from where it stands, or to its next end.
 */
typedef struct {
    enum { AIM_MARK, AIM_STEPS, AIM_END } kind;
    SearchMark mark;
    Grain grain;
    int64_t steps;
} SearchAim;

/* A GArray of the SearchAims that take a search from its start to some point. NULL is the start. */
typedef GArray Itinerary;

typedef struct {
    Search *search; /* or NULL */
    Position basis; /* what the search was made for */
    uint32_t seed;

    bool seeking; /* the search has an aim that it has not reached */
    bool playing;

    /* What the search has yet to catch up with, such as the steps of a saved board, or NULL. */
    Itinerary *itinerary;
    guint aims_taken;

    int64_t stepped_at; /* 0 until the clock has been seen */

    /* When playback finds a path, the knight walks it. */
    bool walking;
    uint32_t hops;
    uint32_t hops_walked;
} Player;

SearchProblem player_problem(const Position *position, const SearchKind *kind, uint32_t seed);

/* Whether that search can work on the position. */
bool player_supports(const Position *position, const SearchKind *kind);

/* Whether it belongs in the comparison of knight searches, or else in that of the others. */
bool player_compares(const Position *position, const SearchKind *kind, bool knight);

/* Starts the search afresh, paused. */
void player_open(Player *player, const Position *position, const SearchKind *kind, uint32_t seed);
void player_close(Player *player);

/* Whether the open search is still the one for these. */
bool player_matches(const Player *player, const Position *position, const SearchKind *kind,
                    uint32_t seed);

/* Pauses, and heads for the aim that the search has just been given. */
void player_seek(Player *player);

/* The same for this aim. */
void player_aim(Player *player, SearchAim aim);

/* Only adds the aim to the itinerary, for a search that nobody is looking at. */
void player_plan(Player *player, SearchAim aim);

/* Where the search stands, or will once it has caught up. The caller unrefs it, unless it is NULL.
 */
Itinerary *player_itinerary(const Player *player);

/* Sends the search there. It moves with player_catch_up and player_tick. */
void player_follow(Player *player, Itinerary *itinerary);

/* Follows any itinerary for a few milliseconds at most. */
void player_catch_up(Player *player);

/* Whether it is on its way somewhere, other than by playing. */
bool player_is_busy(const Player *player);

/* At the end, it plays from the start again. */
void player_play(Player *player);

/* Both stop it wherever it stands, but after a pause it still catches up with its itinerary. */
void player_pause(Player *player);
void player_stop(Player *player);

/* The path that a knight search has found. Empty if there is none, or if it is too long to fetch
 * for every frame, which only a depth-first path can be: that is on show anyway, as the stack. */
Squares *player_path(const Player *player);

/* Does a few milliseconds of work at most. Returns when it next has something to do. */
int64_t player_tick(Player *player, const Settings *settings, int64_t now);
