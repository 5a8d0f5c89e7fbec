/* Plays any search: keeps it in step with the position, and moves it as time passes. */
#pragma once

#include "engine/search/narration.h"
#include "explorer/position.h"
#include "explorer/settings.h"

/* Times are microseconds on a monotonic clock. */
#define NEVER INT64_MAX

/* Where a search is to go: to a mark, some steps on from where it stands, or to its next end. */
typedef struct {
    enum { AIM_MARK, AIM_STEPS, AIM_END } kind;
    SearchMark mark;
    Grain grain;
    int64_t steps;
    bool stops_at_solution; /* on the way through those steps */
} SearchAim;

/* A GArray of the SearchAims that take a search from its start to some point. NULL is the start. */
typedef GArray Itinerary;

typedef struct {
    Search *search; /* or NULL */
    Position basis; /* what the search was made for */
    uint32_t seed;

    /* In `versus`, a second search that is kept at the same number of moves tried; or NULL. */
    Search *rival;
    Search *follower; /* the one of the two that has yet to be sent after the other, or NULL */
    /* The step that the search is aiming for. If it ends sooner, the rival takes the rest. */
    uint64_t last_step;
    Grain grain;

    bool seeking; /* the search has an aim that it has not reached */
    bool playing;

    /* What the search has yet to catch up with, such as the steps of a saved board, or NULL. */
    Itinerary *itinerary;
    guint aims_taken;

    int64_t stepped_at; /* 0 until the clock has been seen */

    /* In `grain line`, the lines of the last move step that are still to be shown. */
    uint32_t lines_left;

    /* Once a path is found, it is traced back from the goal, and then the knight walks it. */
    bool traces;  /* a key took the step, so keys will trace any path that it finds */
    bool walking; /* the clock moves the trace and the knight */
    uint32_t hops;
    uint32_t hops_untraced;
    uint32_t hops_walked;
} Player;

SearchProblem player_problem(const Position *position, const SearchKind *kind, uint32_t seed);

/* Whether that search can work on the position. */
bool player_supports(const Position *position, const SearchKind *kind);

/* Whether it belongs in the comparison of knight searches, or else in that of the others. */
bool player_compares(const Position *position, const SearchKind *kind, bool knight);

/* Starts that view's search afresh, paused, along with any rival. */
void player_open(Player *player, const Position *position, const Settings *settings, View view);
void player_close(Player *player);

/* Drops the rival. The other search goes on alone from where it stands, once it has caught up. */
void player_end_race(Player *player);

/* Whether what is open is still right for these. */
bool player_matches(const Player *player, const Position *position, const Settings *settings,
                    View view);

/* The search or its rival, whichever has tried more moves. The timeline shows where it stands. */
const Search *player_leader(const Player *player);

/* Whether the search or its rival has a step left. */
bool player_can_step(const Player *player);

/* Pauses, and heads for the aim that the search has just been given. */
void player_seek(Player *player);

/* The same for this aim. */
void player_aim(Player *player, SearchAim aim);

/* One step forwards or back, as a key takes it. That may be a line of the pseudocode, or one move
 * in the tracing of a short path. */
void player_step(Player *player, const Settings *settings, bool forwards);

/* The line of the last move step that is on show. False if the step is shown as a whole. */
bool player_line(const Player *player, const Settings *settings, LineRun *run);

/* Only adds the aim to the itinerary, for a search that nobody is looking at. */
void player_plan(Player *player, SearchAim aim);

/* Where the search stands, or will once it has caught up. The caller unrefs any but NULL. */
Itinerary *player_itinerary(const Player *player);

/* Sends the search there. It moves with player_catch_up and player_tick. */
void player_follow(Player *player, Itinerary *itinerary);

/* Follows any itinerary for a few milliseconds at most. */
void player_catch_up(Player *player);

/* Whether it is on its way somewhere, other than by playing. */
bool player_is_busy(const Player *player);

/* Starts playback. A search that is at its end plays from the start again. */
void player_play(Player *player);

/* Both stop it wherever it stands, but after a pause it still catches up with its itinerary. */
void player_pause(Player *player);
void player_stop(Player *player);

/* The path that a knight search has found. Empty if there is none, or if it is too long to fetch
 * for every frame, which only a depth-first path can be: that is on show anyway, as the stack. */
Squares *player_path(const Player *player);

/* Does a few milliseconds of work at most. Returns when it next has something to do. */
int64_t player_tick(Player *player, const Settings *settings, int64_t now);
