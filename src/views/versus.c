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
    const Player *player = &scene->explorer->players[scene->view];
    const Search *longer = player_leader(player);
    const Search *shorter = longer == player->search ? player->rival : player->search;
    if (search_can_step(shorter) && !search_can_step(longer)) {
        const Search *swapped = shorter;
        shorter = longer;
        longer = swapped;
    }
    const char *things = search_kind(longer)->moves_knight ? "move" : "square";
    const uint64_t fewer = search_counters(shorter).steps[GRAIN_MOVE];
    const uint64_t more = search_counters(longer).steps[GRAIN_MOVE];
    if (search_can_step(shorter)) {
        return g_strdup_printf("Each search has tried %s %s%s.", number_name(more).text, things,
                               plural(more));
    }
    const char *first = search_kind(shorter)->title;
    const char *second = search_kind(longer)->title;
    if (search_can_step(longer)) {
        return g_strdup_printf("%s ended after trying %s %s%s. %s goes on.", first,
                               number_name(fewer).text, things, plural(fewer), second);
    }
    return g_strdup_printf("%s tried %s %s%s. %s tried %s.", first, number_name(fewer).text, things,
                           plural(fewer), second, number_name(more).text);
}
