/* Results for programs to read: --format, CSV and JSON. */
#pragma once

#include "engine/puzzle/rule.h"

#include <jansson.h>
#include <stdbool.h>

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } Format;

/* The choices of --format, by Format. */
extern const char *const FORMAT_NAMES[];
extern const char *const FORMAT_NAMES_WITHOUT_CSV[];

/* Prints a row of cells, which end with NULL. A cell may hold any bytes: it comes out as printable
 * UTF-8 that no spreadsheet takes for a formula. */
void report_csv_row(const char *const *cells);

/* A JSON string from any bytes, such as a file's name. */
json_t *report_json_text(const char *text);

/* An array of the names, which is empty for NULL. */
json_t *report_json_squares(const Squares *squares);

/* A count in decimal digits: a number if JSON readers can be expected to hold it, and otherwise a
 * string. */
json_t *report_json_count(const char *digits);

/* An object that starts with the size, and goes on with the keys of `rest`, which it releases. A
 * square board has "size", and any other "width" and "height". */
json_t *report_json_sized(BoardSize size, json_t *rest);

/* Adds "piece", "torus", "blocked" and "exactly", where they are not the defaults. */
void report_json_placement(json_t *object, const Board *board, const Rule *rule);

/* Prints the value on one line, in ASCII, and releases it. */
void report_json(json_t *value);

/* Prints an array without holding it: each element, which is released, and then the end. `index`
 * and `count` are the number of elements printed so far. */
void report_json_element(json_t *value, size_t index);
void report_json_end(size_t count);
