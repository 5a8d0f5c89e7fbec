/* A scene as lines of text. All but the board are comments, so a queens board reads back. */
#pragma once

#include "scene/scene.h"

GString *plain_text_write(const Scene *scene, bool bare);
