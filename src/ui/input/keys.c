/* Works out what the explorer is doing, and so which binding of a key is in force. */
#include "ui/keys.h"

#include "explorer/game.h"
#include "explorer/view.h"

#include <string.h>

Situation keys_situation(const Explorer *explorer)
{
    const Settings *settings = &explorer->settings;
    const ViewType *view = explorer_view(explorer);
    const bool by_hand = settings->mode == MODE_HAND && view->moves_knight;
    const Search *search = by_hand ? NULL : explorer_search(explorer);
    const Task task = explorer->position.task;
    const GameState game = game_state(explorer);
    const bool clicker = explorer->slide.lesson != NULL && !explorer->slide.options.no_clicker &&
                         task == TASK_NONE && settings->mode == MODE_NORMAL;
    const struct {
        When bit;
        bool holds;
    } facts[] = {
        {WHEN_SEARCH, search != NULL},
        {WHEN_NO_SEARCH, search == NULL},
        {WHEN_SEARCHABLE, view_has_searches(view)},
        {WHEN_PLAYING, explorer->players[settings->view].playing},
        {WHEN_FOUND, search != NULL && search_status(search) == SEARCH_FOUND},
        {WHEN_RACE, search != NULL && explorer->players[settings->view].rival != NULL},
        {WHEN_TREE, search != NULL && settings->overlays[OVERLAY_TREE]},
        {WHEN_LESSON, explorer->slide.lesson != NULL},
        {WHEN_NO_LESSON, explorer->slide.lesson == NULL},
        {WHEN_CLICKER, clicker},
        {WHEN_NO_CLICKER, !clicker},
        {WHEN_BOARD_LIST, explorer->position.board_list != NULL && view->places_pieces},
        {WHEN_HAND, by_hand},
        {WHEN_TOUR, explorer_shows_tour(explorer)},
        {WHEN_PATH, view->moves_knight && !explorer_shows_tour(explorer)},
        {WHEN_WALLS, settings->mode == MODE_WALLS},
        {WHEN_QUIZ, settings->mode == MODE_QUIZ},
        {WHEN_IN_PLAY, game == GAME_IN_PLAY},
        {WHEN_WON, game == GAME_WON},
        {WHEN_NO_TASK, task == TASK_NONE},
        {WHEN_NO_KNIGHT_TASK, task == TASK_NONE || task == TASK_PLACE},
    };
    Situation situation =
        explorer->slide.options.hides_board ? 0 : (Situation)WHEN_FIRST_VIEW << settings->view;
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        situation |= facts[i].holds ? (Situation)facts[i].bit : 0;
    }
    return situation;
}

static bool lists_key(const char *keys, const char *key)
{
    while (*keys != '\0') {
        const size_t length = strcspn(keys, " ");
        if (strncmp(keys, key, length) == 0 && key[length] == '\0') {
            return true;
        }
        keys += length + (keys[length] == ' ');
    }
    return false;
}

const Binding *keys_find(const char *key, Situation situation)
{
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        if (binding->command != NULL && situation_meets(situation, binding->when) &&
            lists_key(binding->keys, key)) {
            return binding;
        }
    }
    return NULL;
}

Word keys_first(const char *keys)
{
    Word key;
    g_strlcpy(key.text, keys, MIN(strcspn(keys, " ") + 1, sizeof key.text));
    return key;
}

bool binding_in_force(const Binding *binding, Situation situation)
{
    if (*binding->keys == '\0') {
        return situation_meets(situation, binding->when);
    }
    return keys_find(keys_first(binding->keys).text, situation) == binding;
}
