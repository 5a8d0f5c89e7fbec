/* The second stage: each statement becomes items. The recognizers here look at one statement only,
 * and append nothing unless they return true. */
#pragma once

#include "lines.h"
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
    ReadOptions options;
    char letter;      /* of the piece that is placed */
    BoardSize stated; /* by the user or by the text so far */
    GString *text;
    Tokens tokens;
    Table table;
} Parser;

void parser_init(Parser *parser, ReadOptions options);
void parser_finish(Parser *parser);
void parse_statement(Parser *parser, const TextLine *statement, Items *out);

/* One row of a grid, or several with a separator between them. */
bool marks_read(Span text, uint32_t line, char letter, Items *out);

bool fen_read(Span text, uint32_t line, const Parser *parser, Items *out);

/* Returns whether the text may be a heading, and if so starts a table. */
bool table_read_heading(Table *table, Span text, bool routes);
/* Ends the table unless the text is one of its rows. */
bool table_read_row(Table *table, Span text, uint32_t line, Items *out);

/* Sizes, bases and the like, in the tokens from `first` up to the next brace. */
void settings_read(const Tokens *tokens, size_t first, uint32_t line, Items *out);

/* Numbers from token `first` up to `end`, which may have an index and may be in groups. */
typedef struct {
    size_t first;
    size_t end;
    size_t slip;    /* the index of a token among them that is no number, or SIZE_MAX */
    GArray *cells;  /* without the index */
    uint32_t group; /* how many are in each group; 0 if the separators make no sense */
    bool indexed;
    bool assigned; /* a colon or an equals sign comes between the first two */
    bool gapped;   /* two commas have nothing between them */
} NumberRun;

/* The run that starts with this token. The caller frees its cells. */
NumberRun number_run_find(const Tokens *tokens, size_t first);

/* Finds all the data among the words of the parser's tokens. */
void prose_read(Parser *parser, uint32_t line, Items *out);
