/* The names that users type and read: squares, numbers, rules, and words from a fixed list. */
#pragma once

#include "engine/puzzle/verdict.h"

/* Short text by value, so that `square_name(square).text` can be a printf argument. */
typedef struct {
    char text[40];
} Word;

/* a to z, then aa, ab, as in a spreadsheet. */
Word file_name(int32_t file);
Word square_name(Square square);

/* The same, written at `out` with no terminator. Returns the end. */
char *square_write(char *out, Square square);

/* Reads the whole of text[0..length) as a square's name, in either case. */
bool square_parse(const char *text, size_t length, Square *square);

/* Reads a name that must be on the board, or says what is wrong with it. */
bool square_parse_on_board(const char *text, BoardSize size, Square *square, GError **error);

/* Appends the names, separated by spaces. */
void squares_append_names(GString *text, const Squares *squares);

/* The same as a new string. */
char *squares_names(const Squares *squares);

/* "8×8" or "5×6", files first. */
Word size_name(BoardSize size);
/* As it is typed: "8" or "5x6". */
Word size_argument(BoardSize size);
/* Reads N, or files by ranks as 5x6 or 5×6. Each side is from 1 to `most`. */
bool size_parse(const char *text, int32_t most, BoardSize *size, GError **error);

/* With commas between the thousands. */
Word number_name(uint64_t number);

/* The same for a number of any length, as a new string. */
char *digits_grouped(const char *digits);

/* Plain digits, written at `out` with no terminator. Returns the end. */
char *number_write(char *out, uint64_t number);

/* Reads a whole number in a range. `what` names it in the error: "the size". */
bool number_parse(const char *text, const char *what, int64_t least, int64_t most, int64_t *number,
                  GError **error);

/* "s" unless the count is 1. */
const char *plural(uint64_t count);

/* "1 move", "1,200 moves". The noun is short, and an s makes it plural. */
Word count_name(uint64_t count, const char *noun);

/* "1 rook", "1,000 queens". */
Word pieces_name(uint64_t count, const Piece *piece);

/* "rank", "file" or "diagonal". */
const char *line_name(Line line);

/* Finds the text, in either case, in a list that ends with NULL, or says what the choices are. */
bool choice_parse(const char *text, const char *what, const char *const *choices, uint32_t *index,
                  GError **error);

/* True of combining marks and joiners, and false of control characters and direction overrides. */
bool character_is_printable(gunichar character);

/* A copy that is valid UTF-8 with only such characters, so that it is safe on a terminal. */
char *text_printable(const char *text);

/* A new array of the lines of the text, whether they end in LF, CR LF or CR. */
char **text_lines(const char *text);

/* Whether what was typed is the start of the name, or differs from it by one letter that is added,
 * left out, changed, or swapped with the next. */
bool word_is_near(const char *typed, const char *name);
