/* The first stage of every reader: bytes become clean lines, and lines become statements. A
 * statement is a line, or the lines that a bracket spans. */
#pragma once

#include "formats/reader.h"
#include "span.h"

#define NOT_UTF8 "this is not UTF-8 text: save it as UTF-8"

/* Text as valid UTF-8 with no colours, markup or typography. */
typedef struct {
    GString *text;
    bool in_hidden_element;
    bool in_table_row;
    bool stray_bytes; /* some were not UTF-8 */
} Cleaner;

/* Appends a line. Returns whether it had markup, which may have broken it in several. */
bool clean_line(Cleaner *cleaner, const GString *line);

/* Copies a statement without its quotes and comments. */
void clean_code(GString *clean, const char *statement);

/* Its text ends in a NUL, and lasts until the next is asked for. */
typedef struct {
    Span text;
    uint32_t number; /* of the line on which it starts */
    bool plain;      /* it has only digits and spaces */
} TextLine;

typedef struct {
    ByteSource read; /* NULL if there is nothing more than `bytes` */
    void *context;
    GString *bytes; /* the last that were read */
    size_t used;    /* how many of them are part of a line */
    GError *error;  /* why they have ended early */
    uint32_t error_line;

    GString *raw;
    uint32_t number; /* of the next line */
    Cleaner cleaner;
    TextLine marked; /* what markup has made of a line, and is still to be handed on */
    GString *joined;
    bool open; /* its last bracket is an opening one */
    uint32_t braces;
    TextLine unjoined; /* lines whose bracket never closed, which are handed on one by one */
} Lines;

void lines_init(Lines *lines, ByteSource read, void *context);
void lines_init_for_text(Lines *lines, const char *text, size_t length);
void lines_finish(Lines *lines);

/* A caller takes either lines or statements. At the end these return false, and `error` is set if
 * the end came early. */
bool lines_next(Lines *lines, TextLine *line);
bool lines_next_statement(Lines *lines, TextLine *statement);
