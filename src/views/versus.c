/* Two searches side by side. The rival's scene is of a copy of the explorer in which the two have
 * changed places, so everything that draws one search draws either. */
#include "views/versus.h"

#include "views.h"

bool scene_has_rival(const Scene *scene)
{
    return scene->search != NULL && scene->explorer->players[scene->view].rival != NULL;
}

RivalScene *rival_scene_create(const Scene *scene)
{
    RivalScene *rival = g_new(RivalScene, 1);
    rival->explorer = *scene->explorer;
    Player *player = &rival->explorer.players[scene->view];
    player->search = player->rival;
    player->rival = scene->explorer->players[scene->view].search;
    rival->explorer.board_status = (BoardStatus){0};
    explorer_update_board_status(&rival->explorer);
    rival->scene = scene_create(&rival->explorer, scene->cursor_shown);
    return rival;
}

void rival_scene_destroy(RivalScene *rival)
{
    scene_destroy(rival->scene);
    board_status_finish(&rival->explorer.board_status);
    g_free(rival);
}

Word versus_result(const Scene *scene)
{
    static const char *const RESULTS[] = {[SEARCH_RUNNING] = "",
                                          [SEARCH_FOUND] = "Solved",
                                          [SEARCH_EXHAUSTED] = "Impossible",
                                          [SEARCH_GAVE_UP] = "Gave up"};
    const SearchStatus status = search_status(scene->search);
    const uint32_t moves = search_path_length(scene->search);
    Word word;
    g_strlcpy(word.text, RESULTS[status], sizeof word.text);
    if (status == SEARCH_FOUND && search_kind(scene->search)->moves_knight) {
        g_snprintf(word.text, sizeof word.text, "%u move%s", moves, plural(moves));
    }
    return word;
}

char *versus_sentence(const Scene *scene)
{
    /* A search that has ended is named first, and of two that have, the one that tried less. */
    const Player *player = &scene->explorer->players[scene->view];
    const Search *second = player_leader(player);
    const Search *first = second == player->search ? player->rival : player->search;
    if (search_can_step(first) && !search_can_step(second)) {
        const Search *ended = second;
        second = first;
        first = ended;
    }
    const char *noun = search_kind(first)->moves_knight ? "move" : "square";
    const Word first_tried = count_name(search_counters(first).steps[GRAIN_MOVE], noun);
    const uint64_t second_tried = search_counters(second).steps[GRAIN_MOVE];
    if (search_can_step(first)) {
        return g_strdup_printf("Each search has tried %s.", count_name(second_tried, noun).text);
    }
    if (search_can_step(second)) {
        return g_strdup_printf("%s ended after trying %s. %s goes on.", search_kind(first)->title,
                               first_tried.text, search_kind(second)->title);
    }
    return g_strdup_printf("%s tried %s. %s tried %s.", search_kind(first)->title, first_tried.text,
                           search_kind(second)->title, number_name(second_tried).text);
}
