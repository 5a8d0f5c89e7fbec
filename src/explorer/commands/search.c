/* Commands that choose a search, move through it, and ask about its next step. */
#include "commands.h"

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "explorer/view.h"

static const double SPEEDS[] = {0.5, 1,   2,    4,   8,    16,  60,  250,
                                1e3, 4e3, 16e3, 6e4, 25e4, 1e6, 5e6, 25e6};

/* The search after the present one, among those of this view that can work on the position. After
 * the last comes none, except that the knight always has one. */
static const SearchKind *next_kind(const Explorer *explorer)
{
    const bool knight = !explorer_view(explorer)->places_pieces;
    const SearchKind *present = explorer->settings.searches[knight ? VIEW_KNIGHT : VIEW_QUEENS];
    for (uint32_t i = present == NULL ? 0 : search_kind_index(present) + 1; SEARCHES[i] != NULL;
         i++) {
        if (player_compares(&explorer->position, SEARCHES[i], knight)) {
            return SEARCHES[i];
        }
    }
    return knight ? search_kind_default(true) : NULL;
}

static bool parse_kind(const Explorer *explorer, const char *word, const SearchKind **kind,
                       GError **error)
{
    if (!search_kind_parse(word, kind, error)) {
        return false;
    }
    return player_supports(&explorer->position, *kind) ||
           error_set(error, "%s needs %s", (*kind)->name, (*kind)->needs);
}

static bool choose_search(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    const char *word = call->words[0];
    const SearchKind *kind = word == NULL ? next_kind(explorer) : NULL;
    if (word != NULL && !word_is(word, "off") && !parse_kind(explorer, word, &kind, error)) {
        return false;
    }
    settings->view = kind != NULL && kind->moves_knight ? VIEW_KNIGHT : VIEW_QUEENS;
    settings->searches[settings->view] = kind;
    settings->rivals[settings->view] = NULL;
    settings->mode = settings->mode == MODE_QUIZ && kind != SEARCH_NONE ? MODE_QUIZ : MODE_NORMAL;
    player_close(&explorer->players[settings->view]);
    return true;
}

static bool versus(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    if (call->count == 1) {
        settings->rivals[settings->view] = NULL;
        return word_is(call->words[0], "off") ||
               error_set(error, "versus takes two searches, as in 'versus bfs astar', or off");
    }
    const SearchKind *kind = NULL;
    const SearchKind *rival = NULL;
    if (!parse_kind(explorer, call->words[0], &kind, error) ||
        !parse_kind(explorer, call->words[1], &rival, error)) {
        return false;
    }
    if (!kind->compared || !rival->compared || kind->moves_knight != rival->moves_knight) {
        return error_set(error, "%s and %s do not solve the same puzzle", kind->name, rival->name);
    }
    settings->view = kind->moves_knight ? VIEW_KNIGHT : VIEW_QUEENS;
    settings->searches[settings->view] = kind;
    settings->rivals[settings->view] = rival;
    settings->mode = MODE_NORMAL;
    player_close(&explorer->players[settings->view]);
    return true;
}

/* The player of the search that is about to be moved. */
static Player *take_player(const Call *call, GError **error)
{
    Settings *settings = &call->explorer->settings;
    Player *player = &call->explorer->players[settings->view];
    if (player->search == NULL) {
        error_set(error, "no search is open: choose one, as in 'search backtrack'");
        return NULL;
    }
    settings->follows_search = true;
    settings->mode = settings->mode == MODE_HAND ? MODE_NORMAL : settings->mode;
    return player;
}

/* With nobody to watch, as when a board file is read, the aim is only noted for later. */
static void go(const Call *call, Player *player, SearchAim aim)
{
    if (call->explorer->output_target == TARGET_NONE) {
        player_plan(player, aim);
    } else {
        player_aim(player, aim);
    }
}

/* Whether a single step may show a line of pseudocode or trace a path, and not move the search. */
static bool steps_as_keys_do(const Call *call)
{
    const Explorer *explorer = call->explorer;
    if (call->origin == ORIGIN_LESSON) {
        return explorer->settings.by_lines && explorer->output_target != TARGET_NONE;
    }
    return call->origin == ORIGIN_USER && explorer->output_target == TARGET_SCREEN;
}

static bool step(const Call *call, GError **error)
{
    Player *player = take_player(call, error);
    const char *word = call->count > 0 ? call->words[0] : "1";
    const bool single = call->count == 0 || word_is(word, "back");
    uint32_t grain = single ? call->explorer->settings.grain : GRAIN_SQUARE;
    int64_t count = 0;
    if (player == NULL ||
        (call->count > 1 && !choice_parse(call->words[1], "a step", GRAIN_NAMES, &grain, error))) {
        return false;
    }
    if (single && steps_as_keys_do(call)) {
        player_step(player, &call->explorer->settings, call->count == 0);
    } else if (word_is(word, "start")) {
        go(call, player, (SearchAim){.kind = AIM_MARK});
    } else if (word_is(word, "end")) {
        go(call, player, (SearchAim){.kind = AIM_END});
    } else if (word_is(word, "back")) {
        go(call, player, (SearchAim){.kind = AIM_STEPS, .grain = grain, .steps = -1});
    } else if (number_parse(word, "", -INT64_MAX, INT64_MAX, &count, NULL)) {
        go(call, player, (SearchAim){.kind = AIM_STEPS, .grain = grain, .steps = count});
    } else {
        return error_set(error, "step takes a number, start or end, not '%.40s'", word);
    }
    return true;
}

static bool seek(const Call *call, GError **error)
{
    Player *player = take_player(call, error);
    int64_t moves = 0;
    if (player == NULL || !number_parse(call->words[0], "the step", 0, INT64_MAX, &moves, error)) {
        return false;
    }
    go(call, player, (SearchAim){.kind = AIM_MARK, .mark.moves = (uint64_t)moves});
    return true;
}

static bool play(const Call *call, GError **error)
{
    Player *player = take_player(call, error);
    if (player != NULL) {
        player_play(player);
    }
    return player != NULL;
}

static bool pause_playback(const Call *call, G_GNUC_UNUSED GError **error)
{
    player_pause(&call->explorer->players[call->explorer->settings.view]);
    return true;
}

static double neighbouring_speed(double speed, bool faster)
{
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(SPEEDS) && (faster ? SPEEDS[i] <= speed : SPEEDS[i + 1] < speed)) {
        i++;
    }
    return SPEEDS[i];
}

static bool set_speed(const Call *call, GError **error)
{
    Settings *settings = &call->explorer->settings;
    const char *word = call->words[0];
    const double fastest = SPEEDS[G_N_ELEMENTS(SPEEDS) - 1];
    if (word_is(word, "faster") || word_is(word, "slower")) {
        settings->speed = neighbouring_speed(settings->speed, word_is(word, "faster"));
        return true;
    }
    char *end = NULL;
    const double speed = g_ascii_strtod(word, &end);
    if (*end != '\0' || !(speed >= SPEEDS[0] && speed <= fastest)) {
        return error_set(error, "the speed must be from %g to %s steps a second, not '%.40s'",
                         SPEEDS[0], number_name((uint64_t)fastest).text, word);
    }
    settings->speed = speed;
    return true;
}

static bool set_grain(const Call *call, GError **error)
{
    Settings *settings = &call->explorer->settings;
    if (call->count > 0) {
        return step_size_parse(call->words[0], &settings->grain, &settings->by_lines, error);
    }
    settings->grain = settings->grain == GRAIN_SQUARE ? GRAIN_MOVE : GRAIN_SQUARE;
    settings->by_lines = false;
    return true;
}

static bool set_seed(const Call *call, GError **error)
{
    int64_t seed = 0;
    if (!number_parse(call->words[0], "the seed", 0, UINT32_MAX, &seed, error)) {
        return false;
    }
    call->explorer->settings.seed = (uint32_t)seed;
    return true;
}

static bool keep(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    const Search *search = explorer_search(explorer);
    if (search == NULL || !explorer_view(explorer)->places_pieces) {
        return error_set(error, "only the board of a queens search can be kept");
    }
    position_set_board(&explorer->position, search_board(search));
    explorer->settings.searches[VIEW_QUEENS] = SEARCH_NONE;
    return true;
}

static bool answer(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    Player *player = take_player(call, error);
    Square square;
    if (player == NULL || !call_square(call, &square, error)) {
        return false;
    }
    if (player->rival != NULL) {
        return error_set(error, "the quiz asks about one search: use 'versus off' first");
    }
    player_pause(player);
    if (!quiz_has_question(player->search)) {
        search_aim_end(player->search);
        explorer_say(explorer, TONE_PLAIN, "No square comes next: the search ends here.");
        player_seek(player);
        return true;
    }
    static const Tone TONES[] = {
        [ANSWER_RIGHT] = TONE_GOOD, [ANSWER_ALLOWED] = TONE_PLAIN, [ANSWER_WRONG] = TONE_BAD};
    const QuizMarking marking = quiz_mark(player->search, square);
    explorer->score.asked++;
    explorer->score.right += marking.grade == ANSWER_RIGHT;
    explorer_say(explorer, TONES[marking.grade], "%s", marking.sentence);
    quiz_aim_next(player->search);
    player_seek(player);
    return true;
}

const Command SEARCH_COMMANDS[] = {
    {"search", "[bfs|dfs|astar|bidirectional|backtrack|forward|min-conflicts|warnsdorff|trace|off]",
     "Open a search, paused at its start; alone, the next one", choose_search, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"versus", "bfs|dfs|astar|bidirectional|backtrack|forward|min-conflicts|off [SEARCH]",
     "Play two searches side by side, at the same number of moves tried", versus, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"step", "[K|-K|back|start|end] [move|square|layer]",
     "Take K steps, by default a square each; alone or with back, one step as the keys do", step,
     ORIGINS_SETUP, SCHEDULE_QUEUES},
    {"seek", "K", "Jump to where K moves have been tried", seek, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"play", "", "Play the search", play, ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"pause", "", "Pause the search", pause_playback, ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"speed", "RATE|faster|slower", "Set the steps played in a second", set_speed,
     ORIGIN_CONFIG | ORIGIN_LESSON, SCHEDULE_ASIDE},
    {"grain", "[move|square|layer|line]", "Set the size of a step; alone, switch square and move",
     set_grain, ORIGINS_ALL, SCHEDULE_ASIDE},
    {"seed", "S", "Seed min-conflicts and solve; 0 is the default", set_seed, ORIGINS_ALL,
     SCHEDULE_EDITS},
    {"keep", "", "Keep a search's queens as the board", keep, ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"answer", "[SQ]", "Predict the search's next square", answer, 0, SCHEDULE_QUEUES},
    {0},
};
