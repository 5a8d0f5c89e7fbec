/* Draws the board's squares in cells. */
#pragma once

#include "sprite.h"
#include "ui/viewport.h"

/* The squares at any scale, without their coordinates. */
void squares_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Sprites *sprites);
