/* What `versus` shows: a second scene, and how the two searches stand. */
#pragma once

#include "views/scene.h"

bool scene_has_rival(const Scene *scene);

typedef struct {
    Scene *scene;
    Explorer explorer; /* borrows all but its board status from the real one */
} RivalScene;

/* Valid as long as the scene is. */
RivalScene *rival_scene_create(const Scene *scene);
void rival_scene_destroy(RivalScene *rival);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RivalScene, rival_scene_destroy)

/* How the scene's search ended, as "6 moves" or "Gave up". Empty while it runs. */
Word versus_result(const Scene *scene);

char *versus_sentence(const Scene *scene);
