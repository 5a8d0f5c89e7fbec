/* The second stage: each statement becomes items. The recognizers here look at one statement only,
 * and append nothing unless they return true. */
#pragma once

#include "../text/lines.h"
#include "tokens.h"

/* A heading, and what it says about the rows below it. */
typedef struct {
    GArray *columns; /* the uint32_t field of each entry of a pair or a list; empty if no heading */
    uint32_t fields;
    const char *separators;
    size_t indent;
    bool pairs;
    bool bare;  /* it is only numbers, and could be a list */
    bool named; /* it has words, so it is surely a heading */
    bool begun; /* a row has come */
} Table;

typedef struct {
    const ReadOptions *options;
    Items *out;
    Item here; /* the line, and what has been stated so far, for each new item */
    GString *text;
    Tokens tokens;
    Table table;
    uint32_t counts_line; /* the one below the last row of sizes */
} Parser;

void parse_statement(Parser *parser, const TextLine *statement);

/* One row of a grid, or several with a separator between them. */
bool marks_read(Parser *parser, Span text);

bool fen_read(Parser *parser, Span text);

/* Returns whether the text may be a heading, and if so starts a table. */
bool table_read_heading(Table *table, Span text, bool routes);
/* Ends the table unless the text is one of its rows. */
bool table_read_row(Parser *parser, Span text);

/* Sizes and the like, from token `first` up to the next brace. Returns whether it has a base. */
bool settings_read(Parser *parser, size_t first);

/* Numbers from token `first` up to `end`, which may have an index and may be in groups. */
typedef struct {
    size_t first;
    size_t end;
    size_t slip;    /* the index of a token among them that is no number, or SIZE_MAX */
    uint32_t group; /* how many are in each group; 0 if the separators make no sense */
    bool indexed;
    bool assigned; /* a colon or an equals sign comes between the first two */
    bool gapped;   /* two commas have nothing between them */
} NumberRun;

/* The run that starts with this token. Its numbers, without the index, are added to `row`. */
NumberRun number_run_find(const Tokens *tokens, size_t first, Item *row);

/* Finds all the data among the words of the parser's tokens. */
void prose_read(Parser *parser);
