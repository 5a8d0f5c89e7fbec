/* Breaks prose into lines for a grid of characters. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The cells that a character or a text takes. A slide's style marks take none. */
uint32_t character_width(gunichar character);
uint32_t text_width(const char *text);

/* A new array of lines, none wider than `width`, which is at least 2. A '\n' ends a paragraph. A
 * paragraph that starts with spaces, "• " or "1. " keeps that indent on its later lines. */
GPtrArray *text_wrap(const char *text, uint32_t width);
