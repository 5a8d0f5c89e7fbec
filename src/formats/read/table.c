/* Headings such as "row,col", "id,q1,q2,q3,q4" and "a b c d", and the rows below them. */
#include "parse.h"

#include "engine/words.h"

enum { LONGEST_HEADING = 1 << 17, MOST_SPACED_FIELDS = 4, FEWEST_ENTRIES = 3, LONGEST_QUOTE = 24 };

static GArray *split_fields(Span text, const char *separators)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Span));
    for (Span field; span_next_field(&text, separators, &field);) {
        field = span_trim(field, " *");
        if (*separators != ' ' || field.at < field.end) {
            g_array_append_val(fields, field);
        }
    }
    return fields;
}

static bool find_pair_columns(Table *table, const GArray *fields, bool routes)
{
    uint32_t found[2] = {0};
    uint32_t counts[2] = {0};
    for (uint32_t i = 0; i < fields->len; i++) {
        const Span field = g_array_index(fields, Span, i);
        const uint32_t roles = word_roles(field);
        if (span_has_any(field, DIGITS)) {
            return false;
        }
        const bool column = (roles & ROLE_COLUMN) || span_is(field, " x c ");
        if (column || (roles & ROLE_ROW) || span_is(field, " y r ")) {
            found[column] = i;
            counts[column]++;
        }
    }
    if (counts[0] != 1 || counts[1] != 1 ||
        (*table->separators == ' ' && fields->len > MOST_SPACED_FIELDS)) {
        return false;
    }
    const bool swap = routes && found[1] < found[0];
    g_array_append_val(table->columns, found[swap]);
    g_array_append_val(table->columns, found[!swap]);
    table->pairs = table->named = true;
    return true;
}

/* The number of a column, as in q3, "Col 3", [,3] or c, and the text before it. */
static bool read_entry(Span field, bool letters, Span *stem, int32_t *number)
{
    if (letters) {
        g_autofree char *name = g_strdup_printf("%.*s1", (int)MIN(span_length(field), 8), field.at);
        Square square;
        *stem = (Span){field.at, field.at};
        const bool file = !span_has_any(field, DIGITS) && square_parse(name, strlen(name), &square);
        *number = file ? square.file : 0;
        return file && word_roles(field) == 0;
    }
    field.end -= span_has(field, "[,") && field.end[-1] == ']';
    *stem = field;
    while (stem->end > stem->at && g_ascii_isdigit(stem->end[-1])) {
        stem->end--;
    }
    return text_to_number((Span){stem->end, field.end}, number);
}

/* Whether the field may stand in the corner of a heading of bare numbers. */
static bool is_corner(Span field)
{
    const Span word = span_trim(field, " #:()|");
    return word.at == word.end ||
           (word_roles(word) & (ROLE_ROW | ROLE_COLUMN | ROLE_INDEX | ROLE_PIECE));
}

/* Entries have one stem, and are numbered from 0 or 1. Only those with a stem may be out of order.
 */
static bool find_list_columns(Table *table, const GArray *fields, bool letters)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const char *const nothing = "";
    Span common = {nothing, nothing};
    bool corners_only = true;
    bool in_order = true;
    Cell least = 1;
    table->named = false;
    for (uint32_t i = 0; i < fields->len; i++) {
        const Span field = g_array_index(fields, Span, i);
        Span stem;
        Cell number = 0;
        if (!read_entry(field, letters, &stem, &number)) {
            corners_only &= is_corner(field);
            table->named |= field.at < field.end;
            continue;
        }
        common = numbers->len == 0 ? stem : common;
        if (span_length(stem) != span_length(common) ||
            memcmp(stem.at, common.at, span_length(stem)) != 0) {
            return false;
        }
        in_order &=
            numbers->len == 0 || number == g_array_index(numbers, Cell, numbers->len - 1) + 1;
        least = MIN(least, number);
        g_array_append_val(numbers, number);
        g_array_append_val(places, i);
    }
    const Cell *cells = (const Cell *)(void *)numbers->data;
    const bool stemless = common.at == common.end;
    const guint fewest = letters || table->indent > 1 ? 2 : FEWEST_ENTRIES;
    if (numbers->len < fewest || (stemless && !(in_order && corners_only)) ||
        !cells_are_permutation(cells, numbers->len)) {
        return false;
    }
    table->bare = stemless && !letters && fields->len == numbers->len;
    g_array_set_size(table->columns, numbers->len);
    for (guint i = 0; i < numbers->len; i++) {
        g_array_index(table->columns, uint32_t, cells[i] - least) =
            g_array_index(places, uint32_t, i);
    }
    return true;
}

static bool read_fields(Table *table, Span text, const char *separators, bool routes)
{
    g_autoptr(GArray) fields = split_fields(text, separators);
    /* Packed labels, as in abcd. */
    const Span word = span_trim(text, SPACES "|");
    if (fields->len == 1 && span_length(word) >= FEWEST_ENTRIES && span_length(word) <= 26 &&
        char_in(*word.at, "aA01") && word.at[1] == word.at[0] + 1) {
        g_array_set_size(fields, 0);
        for (const char *at = word.at; at < word.end; at++) {
            g_array_append_val(fields, ((Span){at, at + 1}));
        }
    }
    table->separators = separators;
    table->fields = fields->len;
    if (span_has_any(text, DIGITS)) {
        return find_list_columns(table, fields, false);
    }
    return find_list_columns(table, fields, true) || find_pair_columns(table, fields, routes);
}

bool table_read_heading(Table *table, Span text, bool routes)
{
    static const char *const SEPARATORS[] = {"|", "\t", ";", ",", SPACES};
    *table =
        (Table){.columns = g_array_set_size(table->columns, 0), .indent = strspn(text.at, " ")};
    /* No heading has a dot for a column, and this keeps the rows of a large grid quick. */
    if (span_length(text) > LONGEST_HEADING || span_count(text, '.') > 1 ||
        (span_has_any(text, "[{") && !span_has(text, "[,"))) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SEPARATORS); i++) {
        const bool last = i + 1 == G_N_ELEMENTS(SEPARATORS);
        if ((last || span_has(text, SEPARATORS[i])) &&
            read_fields(table, text, SEPARATORS[i], routes)) {
            return true;
        }
    }
    return false;
}

/* pandas puts an index before each row, and nothing above it. */
static bool fits_heading(const Table *table, Span text, const GArray *fields)
{
    const bool indexed = fields->len == table->fields + 1 && *table->separators == ' ' &&
                         (table->begun || strspn(text.at, " ") < table->indent);
    return indexed || (fields->len == table->fields && !table->bare);
}

bool table_read_row(Table *table, Span text, uint32_t line, Items *out)
{
    g_autoptr(GArray) fields = split_fields(text, table->separators);
    g_autoptr(Item) row = item_create(ITEM_NUMBERS, line);
    Span slip = {NULL, NULL};
    const bool fits = fits_heading(table, text, fields) &&
                      !(word_roles(span_trim(g_array_index(fields, Span, 0), ":")) & ROLE_TOTAL);
    for (guint i = 0; fits && i < table->columns->len; i++) {
        const uint32_t place =
            g_array_index(table->columns, uint32_t, i) + fields->len - table->fields;
        Cell number = 0;
        if (text_to_number(g_array_index(fields, Span, place), &number)) {
            item_add_cell(row, number);
        } else {
            slip = g_array_index(fields, Span, place);
        }
    }
    const bool mostly_numbers = 2 * item_width(row) >= table->columns->len;
    if (!mostly_numbers || (slip.at != NULL && !table->begun)) {
        g_array_set_size(table->columns, 0);
        return false;
    }
    table->begun = true;
    if (slip.at != NULL) {
        g_autofree char *quote =
            g_utf8_make_valid(slip.at, (gssize)MIN(span_length(slip), LONGEST_QUOTE));
        items_add_doubt(out, line, "'%s' in this table is not a whole number", quote);
        return true;
    }
    if (table->pairs) {
        row->kind = ITEM_SQUARES;
        row->form = FORM_PAIRS;
        item_add_square(row, (Square){item_cells(row)[0], item_cells(row)[1]}, line);
    }
    row->tabular = true;
    row->labelled = !table->pairs;
    g_ptr_array_add(out, g_steal_pointer(&row));
    return true;
}
