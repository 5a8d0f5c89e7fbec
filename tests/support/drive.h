/* Gives an explorer commands, and waits for them. */
#pragma once

#include "explorer/explorer.h"

/* Expects them to succeed. */
void drive(Explorer *explorer, const char *commands);

/* A new explorer that has run them. */
Explorer *drive_new(const char *commands);

/* Expects them to fail with a message that contains `cause`, and to change nothing. */
void drive_expect_refusal(Explorer *explorer, const char *commands, const char *cause);

/* Expects exactly these squares, in this order. */
void expect_squares(const Squares *squares, const char *names);

Square square_named(const char *name);
