/* The first stage: bytes become clean lines, and lines become statements. */
#pragma once

#include "formats/reader.h"
#include "span.h"

/* Its text ends in a NUL, and lasts until the next is asked for. */
typedef struct {
    Span text;
    uint32_t number; /* of the line on which it starts */
    bool plain;      /* it has only digits and spaces */
} TextLine;

/* Lines with any ends, as valid UTF-8 with no colours, markup or typography. */
typedef struct {
    ByteSource read;
    void *context;
    GString *buffer;
    size_t start; /* of the bytes that are not yet part of a line */
    char covered; /* the byte there, if a NUL has been put in its place */
    bool after_return;
    bool ended;
    uint32_t number;

    GString *clean;     /* what the last line came to, which markup may have broken in several */
    size_t clean_start; /* of the part that is still to be handed on */
    uint32_t clean_number;
    bool in_hidden_element;
    bool in_table_row;
    bool stray_bytes; /* some were not UTF-8 */

    GError *error; /* why the lines have ended early */
    uint32_t error_line;
} Lines;

void lines_init(Lines *lines, ByteSource read, void *context);
void lines_finish(Lines *lines);
bool lines_next(Lines *lines, TextLine *line);

/* A statement is a line, or the lines that a bracket spans. */
typedef struct {
    Lines lines;
    GString *joined;
    uint32_t number;
    Span unjoined; /* lines whose bracket never closed, which are handed on one by one */
} Statements;

void statements_init(Statements *statements, ByteSource read, void *context);
void statements_finish(Statements *statements);
bool statements_next(Statements *statements, TextLine *statement);

/* A ByteSource whose context is a Span, which it uses up. */
gssize span_read(void *span, char *buffer, size_t size, GError **error);
