/* The parts of the reader. Text flows down this page:
 *
 *   reader     cuts it into lines
 *   sparse     redraws a grid whose empty squares are spaces
 *   tidy       respells a line plainly, characters first and then idioms
 *   brackets   finds the innermost groups, across lines
 *   phrase     recognises a line or a group as data; prose finds data among words
 *   numbers    says what a row of numbers is part of; pat knows the judge's counts, table headings
 *   grid, gathering   collect rows, or pairs and names, until a board ends
 *   settle     gives each board its size and hands it over
 */
#pragma once

#include "formats/reader.h"
#include "patterns.h"

typedef struct {
    const Cell *cells;
    uint32_t width;
    uint32_t line;
    bool upright; /* each cell has a line of its own, from that one on */
    bool packed;
    bool piped;
    bool bracketed;
    bool labelled;
    bool indented;
    bool indexed; /* the first number stands apart from the rest */
} Row;

/* A board as it was written, before its size is settled. */
typedef struct {
    Form form;
    uint32_t line;
    int32_t size;     /* 0 for squares and pairs, which have none of their own */
    Squares *squares; /* pairs are as typed: the first number is `file` */
    GArray *lines;    /* as in FoundBoard */
    bool from_zero;
    bool bare;     /* pairs that could be any table of numbers */
    char *refusal; /* if set, only the line matters */
} Sketch;

/* How firmly the text states a size. */
typedef enum {
    CLAIM_NONE,
    CLAIM_SIZE_OR_COUNT, /* a leading number may instead be the number of boards */
    CLAIM_SIZE,
} Claim;

/* What the last heading says about the rows of numbers below it. */
typedef struct {
    uint32_t entries; /* after any index: 2 for pairs, or 0 if there is no heading */
    uint32_t after;   /* how many other fields follow those */
    uint32_t index;   /* how many come before them, once the first row has begun the table */
    bool begun;
    bool swapped; /* the column comes before the row */
} Table;

/* Lone numbers on successive lines. */
typedef struct {
    GArray *cells;
    uint32_t line; /* of the first */
    bool several;  /* an earlier run could have been a list too */
} Column;

typedef void (*FoundVisitor)(FoundBoard *found, void *context);

typedef struct Brackets Brackets;
typedef struct Pat Pat;
typedef struct Grid Grid;
typedef struct Gathering Gathering;
typedef struct Settler Settler;

struct Reader {
    ReadOptions options;
    ByteSource read;
    void *context;
    Span memory;
    bool ended;
    GQueue ready;
    FoundBoard *current;
    GString *unfinished; /* the start of a line whose end has not come yet */
    bool after_return;
    bool stopped;
    uint32_t line;
    GString *text; /* that line, tidy */
    Scan scan;
    GPtrArray *sparse; /* the lines just before `line`, which are still to be read */
    Table table;
    Column column;
    Sketch sketch;              /* for lists and grids, which are sketched in one go */
    uint32_t last_list;         /* the length of the list just read, or 0 */
    uint32_t side_by_side_line; /* the last with several boards, which are refused only once */
    Brackets *brackets;
    Pat *pat;
    Grid *grid;
    Gathering *gathering;
    Settler *settler;
};

/* Reads the line numbered reader->line, and moves on. */
void reader_read_line(Reader *reader, Span line);

/* Ends whatever board is being gathered. */
void reader_end_board(Reader *reader);

/* Refuses something on this line, after whatever came before it. */
void reader_refuse(Reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fills reader->text. */
void tidy_line(Reader *reader, Span line);
void idioms_replace(GString *text);

bool sparse_take(Reader *reader, Span line); /* false if it is to be read now */
void sparse_end(Reader *reader);

Brackets *brackets_create(void);
void brackets_destroy(Brackets *brackets);
bool brackets_are_open(const Brackets *brackets);
void brackets_read(Reader *reader, Span text);
void brackets_end_line(Reader *reader);
void brackets_end_text(Reader *reader);

/* Each of these is false if the text is only chatter, and has then changed no board. */
bool phrase_read_numbers(Reader *reader, Span line); /* which need not be tidy */
bool phrase_read_group(Reader *reader, Span text);
bool phrase_read_data(Reader *reader, Span text, Row manner);
bool prose_read(Reader *reader, Span text, bool bracketed);

void phrase_read_line(Reader *reader, Span line);

/* Notes any "N = 8". */
void prose_read_size(Reader *reader, Span text);

/* Whether three numbers or names stand in a row. */
bool prose_has_data(Span text);

void numbers_take(Reader *reader, const Row *row);
void numbers_take_lone(Reader *reader, int32_t number, uint32_t line);
void numbers_take_plain(Reader *reader, const Row *row); /* as a pair or a list */
void numbers_sketch_list(Reader *reader, const Row *row, Form form);
bool numbers_are_permutation(const Row *row);

void column_add(Reader *reader, int32_t number, uint32_t line);
bool column_read(Reader *reader); /* false if it is no list */

/* Whether the cells count up from 0, 1 or a, as the labels of files do. */
bool row_counts_up(const Row *row);

/* Each is false if the line is no heading, or the row is not one of such a table. */
bool table_read_heading(Reader *reader, Span line);
bool table_read_row(Reader *reader, Span line); /* which has more in it than numbers */
bool table_take_pair(Reader *reader, const Row *row);
bool table_take_list(Reader *reader, const Row *row);

Pat *pat_create(void);
void pat_destroy(Pat *pat);
bool pat_is_under_way(const Pat *pat);
void pat_expect(Reader *reader, int32_t count, uint32_t line);
bool pat_take(Reader *reader, const Row *row); /* false if it is no PAT line */
void pat_interrupt(Reader *reader);            /* something else comes next */
void pat_end(Reader *reader);

Grid *grid_create(void);
void grid_destroy(Grid *grid);
uint32_t grid_open_width(const Grid *grid);       /* 0 if no row is waiting */
const Row *grid_waiting_labels(const Grid *grid); /* or NULL */
void grid_add(Reader *reader, const Row *row);
void grid_add_labels(Reader *reader, const Row *row);
void grid_pause(Reader *reader, bool blank); /* a rule or a blank line, which a grid may span */
void grid_end(Reader *reader, uint32_t next_list);
void grid_discard(Grid *grid);

void fen_read(Reader *reader, Span placement);

Gathering *gathering_create(void);
void gathering_destroy(Gathering *gathering);
void gathering_add_pair(Reader *reader, Cell first, Cell second, bool bare, uint32_t line);
bool gathering_add_names(Reader *reader, Span text);
/* Whether the text is just squares of the stated board, though they may spell q1 q2 q3 or goal1. */
bool gathering_is_plain_names(Reader *reader, Span text);
bool gathering_is_open(const Gathering *gathering);
void gathering_end_group(Reader *reader, bool list);
void gathering_end_hop(Gathering *gathering);
void gathering_end_line(Reader *reader, Span line);
void gathering_end_if_enclosed(Reader *reader);
void gathering_pause(Reader *reader); /* a blank line, which ends all but a double-spaced run */
void gathering_end(Reader *reader);
void gathering_end_above_grid(Reader *reader); /* where 8 8 is only its size */
void gathering_discard(Gathering *gathering);

bool words_are_aside(Span text);    /* "Start", "walls" */
bool words_name_a_piece(Span text); /* "Queen", "move" */

void sketch_init(Sketch *sketch);
void sketch_finish(Sketch *sketch);
Sketch *sketch_restart(Sketch *sketch, Form form, uint32_t line);
void sketch_add(Sketch *sketch, Square square, uint32_t line);
uint32_t sketch_line(const Sketch *sketch, guint index);
void sketch_truncate(Sketch *sketch, guint count);

Settler *settler_create(FoundVisitor visit, void *context);
void settler_destroy(Settler *settler);
bool settler_has_boards(const Settler *settler);
int32_t settle_stated_size(const Reader *reader); /* or 0 */
void settle_claim(Reader *reader, Claim claim, int32_t size, uint32_t line);
void settle_sketch(Reader *reader, Sketch *sketch); /* which it may change */
void settle_refusal(Reader *reader, uint32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Makes a board of the sketch at that size, or 0, whose source is `stated_on`: a line, or 0 for the
 * command line. The result borrows from the sketch and from `board`. */
FoundBoard fit_sketch(Sketch *sketch, ReadOptions options, uint32_t stated_on, Board *board);

/* The size that the sketch would have if none were stated. */
int32_t fit_own_size(const Sketch *sketch, Base base);
