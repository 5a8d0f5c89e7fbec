/* What the tests of figures share. */
#pragma once

#include "figure/figure.h"

/* An explorer that knows `export`, settled after the commands. */
Explorer *fixture_explorer(OutputTarget output_target, const char *commands);

/* Runs the commands to their end, and returns the error's message or NULL. */
char *fixture_run(Explorer *explorer, const char *commands);

/* The figure after the commands, in a format that is text. */
char *fixture_figure(const char *commands, FigureFormat format);

uint32_t fixture_count(const void *bytes, size_t length, const char *wanted);
