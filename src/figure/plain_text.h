/* A scene as lines of text. A queens board always reads back as its queens. */
#pragma once

#include "views/scene.h"

GString *plain_text_write(const Scene *scene, bool bare);
