/* The one sentence below the board. */
#include "views/scene.h"

#include "engine/search/narration.h"
#include "views.h"
#include "views/annotations.h"
#include "views/versus.h"

/* A label is repeated here, since a small square may have had to cut it short. */
static char *describe_cursor(const Scene *scene)
{
    g_autofree char *text = VIEW_TYPES[scene->view]->squares->describe_cursor(scene);
    const Annotation *label = scene_annotation_on(scene, ANNOTATION_LABEL, scene->cursor);
    return label == NULL ? g_steal_pointer(&text) : g_strdup_printf("%s (%s)", text, label->text);
}

char *scene_sentence(const Scene *scene)
{
    const Settings *settings = &scene->explorer->settings;
    if (scene_has_rival(scene)) {
        return versus_sentence(scene);
    }
    if (scene->game == GAME_WON && scene->cursor_shown && scene->search == NULL) {
        return game_sentence(scene);
    }
    if (scene->sentence != NULL) {
        return g_strdup(scene->sentence);
    }
    if (scene->search != NULL && (settings->follows_search || !scene->cursor_shown ||
                                  search_status(scene->search) == SEARCH_RUNNING)) {
        return narration_sentence(scene->search, settings->grain);
    }
    return scene->cursor_shown && scene->size.width > 0 ? describe_cursor(scene) : g_strdup("");
}
