/* Gives text the plain spelling that the later stages know. */
#pragma once

#include "span.h"

/* Appends valid UTF-8 without its colours, control characters and typography. */
void clean_append(GString *clean, Span text);

/* Takes out quotes and comments, in place. */
void clean_code(GString *text);

/* The HTML tag at the start of the text, if there is one: returns its length, or 0. */
size_t html_match_tag(Span text, Span *name, bool *closing);

/* Likewise a character reference such as &nbsp;. */
size_t html_match_reference(Span text, gunichar *character);
