/* A scene as lines of text. A figure of placed pieces can always be read back as the same board. */
#pragma once

#include "views/scene.h"

GString *plain_text_write(const Scene *scene, bool bare);
