/* Headings such as "row,col", "id,q1,q2,q3,q4" and "a b c d", and the rows below them. */
#include "parse.h"

#include "engine/words.h"

enum { LONGEST_HEADING = 1 << 17, MOST_SPACED_FIELDS = 4, FEWEST_ENTRIES = 3, LONGEST_QUOTE = 24 };
enum { CORNER_ROLES = ROLE_ROW | ROLE_COLUMN | ROLE_INDEX | ROLE_PIECE };

static GArray *split_fields(Span text, const char *separators)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Span));
    /* Labels may be packed, as in abcd. */
    const Span word = span_trim(text, SPACES "|");
    const bool packed = *separators == ' ' && span_length(word) >= FEWEST_ENTRIES &&
                        word.at[1] == *word.at + 1 &&
                        span_find(word, "^[aA01][[:alnum:]]{2,25}$", NULL);
    for (const char *at = word.at; packed && at < word.end; at++) {
        g_array_append_val(fields, ((Span){at, at + 1}));
    }
    for (Span field; !packed && span_next_field(&text, separators, &field);) {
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

/* Entries have one stem and count from 0 or 1. Only those with a stem may be out of order. */
static bool find_list_columns(Table *table, const GArray *fields, bool letters)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    Span common = {"", ""}; /* the first entry sets it */
    bool corners_only = true;
    bool in_order = true;
    Cell least = 1;
    table->named = false;
    for (uint32_t i = 0; i < fields->len; i++) {
        const Span field = g_array_index(fields, Span, i);
        Span stem;
        Cell number = 0;
        if (!read_entry(field, letters, &stem, &number)) {
            /* Only some words may stand in the corner of a heading of bare numbers. */
            const Span word = span_trim(field, " #:()|");
            corners_only &= word.at == word.end || (word_roles(word) & CORNER_ROLES);
            table->named |= field.at < field.end;
            continue;
        }
        common = numbers->len == 0 ? stem : common;
        if (span_length(stem) != span_length(common) ||
            memcmp(stem.at, common.at, span_length(stem)) != 0) {
            return false;
        }
        least = MIN(least, number);
        in_order &= number == least + (Cell)numbers->len;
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

bool table_read_heading(Table *table, Span text, bool routes)
{
    static const char *const SEPARATORS[] = {"|", "\t", ";", ",", SPACES};
    *table = (Table){g_array_set_size(table->columns, 0), .indent = strspn(text.at, " ")};
    /* No heading has a dot for a column, and this keeps the rows of a large grid quick. */
    if (span_length(text) > LONGEST_HEADING || span_count(text, '.') > 1 ||
        (span_has_any(text, "[{") && !span_has(text, "[,"))) {
        return false;
    }
    const bool letters = !span_has_any(text, DIGITS);
    for (size_t i = 0; i < G_N_ELEMENTS(SEPARATORS); i++) {
        if (*SEPARATORS[i] != ' ' && !span_has(text, SEPARATORS[i])) {
            continue;
        }
        g_autoptr(GArray) fields = split_fields(text, SEPARATORS[i]);
        table->separators = SEPARATORS[i];
        table->fields = fields->len;
        if (find_list_columns(table, fields, letters) ||
            (letters && find_pair_columns(table, fields, routes))) {
            return true;
        }
    }
    return false;
}

bool table_read_row(Parser *parser, Span text)
{
    Table *table = &parser->table;
    g_autoptr(GArray) fields = split_fields(text, table->separators);
    g_autoptr(Item) row = item_create(ITEM_NUMBERS, &parser->here);
    Span slip = {NULL, NULL};
    /* pandas puts an index before each row, and nothing above it. */
    const bool indexed = fields->len == table->fields + 1 && *table->separators == ' ' &&
                         (table->begun || strspn(text.at, " ") < table->indent);
    const bool fits = (indexed || (fields->len == table->fields && !table->bare)) &&
                      !(word_roles(span_trim(g_array_index(fields, Span, 0), ":")) & ROLE_TOTAL);
    for (guint i = 0; fits && i < table->columns->len; i++) {
        const uint32_t place = g_array_index(table->columns, uint32_t, i) + indexed;
        Cell number = 0;
        if (text_to_number(g_array_index(fields, Span, place), &number)) {
            item_add_cells(row, &number, 1);
        } else {
            slip = g_array_index(fields, Span, place);
        }
    }
    const bool mostly_numbers = 2 * item_width(row) >= table->columns->len;
    /* A first row with a slip counts only under names and separators, as a spreadsheet has. */
    const bool sure = table->begun || (table->named && *table->separators != ' ' &&
                                       !span_has_any(text, OPENERS ":="));
    if (!mostly_numbers || (slip.at != NULL && !sure)) {
        g_array_set_size(table->columns, 0);
        return false;
    }
    table->begun = true;
    if (slip.at != NULL) {
        items_add_doubt(parser->out, row->line, "'%.*s' in this table is not a whole number",
                        (int)MIN(span_length(slip), LONGEST_QUOTE), slip.at)
            ->tabular = true;
        return true;
    }
    if (table->pairs) {
        item_make_pairs(row, false);
    }
    row->tabular = true;
    row->labelled = !table->pairs;
    items_append(parser->out, row);
    return true;
}
