/* Offers a statement to each recognizer in turn, the most certain first. */
#include "parse.h"

#include "engine/words.h"

enum { LONG_LINE = 1 << 17 };
enum { WIDE_GAP = 3, MOST_DIGITS_AS_CELLS = 1 << 16, SURE_ROW = 4, LONGEST_SLIP = 10 };

/* A command after the prompt of a shell, and a call after that of an interpreter. */
#define ECHO "^[^@]+@[A-Za-z].*[$%#]|^(?:[ |]*+[?>$][-?>$ ]*+|In \\[\\d+\\]: *)[A-Za-z][\\w.]*+[[(]"

/* What may be a mistyped name or pair: a letter, or up to four characters with a digit in them. */
#define SLIP "^([a-z]|[][(){} ,]*+(?=.*\\d)[^.%:=#s]{1,4}[][(){} ,]*)$"

/* A fast path for names in small letters and nothing else. It takes one name, or a line so long
 * that it can be neither words nor a heading. */
static bool read_plain_names(Parser *parser, Span text)
{
    if (!g_ascii_islower(*text.at) || (span_length(text) < LONG_LINE && span_has(text, " "))) {
        return false;
    }
    g_autoptr(Item) item = item_create(ITEM_SQUARES, &parser->here);
    item->form = FORM_SQUARES;
    Square square = SQUARE_NONE;
    for (Span rest = text, name; span_next_word(&rest, " ", &name);) {
        if (!g_ascii_islower(*name.at) || !square_parse(name.at, span_length(name), &square)) {
            return false;
        }
        item_add_square(item, square, item->line);
    }
    item->wordlike = item_count(item) == 1 && g_ascii_isalpha(text.at[1]) &&
                     !square_on_board(square, item->stated) &&
                     parser->options->form != FORM_SQUARES;
    items_append(parser->out, item);
    return true;
}

/* A fast path for digits and spaces. It leaves headings and indexed rows to the general one. */
static bool read_plain_numbers(Parser *parser, Span text)
{
    const char *at = text.at + strspn(text.at, " ");
    const size_t digits = strspn(at, DIGITS);
    const bool may_be_packed = digits > 1 && span_has_only((Span){at, at + digits}, "01");
    if (strspn(at + digits, " ") >= WIDE_GAP || (may_be_packed && span_has_only(text, "01 "))) {
        return false;
    }
    const guint most = (guint)(span_length(text) / 2 + 1);
    g_autoptr(GArray) row = g_array_sized_new(FALSE, FALSE, sizeof(Cell), most);
    Cell *cells = (Cell *)(void *)row->data;
    guint count = 0;
    while (*at != '\0') {
        const char *start = at;
        uint32_t number = 0;
        do {
            number = number * 10 + (uint32_t)(*at++ - '0');
        } while (*at >= '0');
        cells[count++] = at - start > 9 ? CELL_LARGEST_NUMBER : (Cell)number;
        while (*at == ' ') {
            at++;
        }
    }
    if (count < 2U + may_be_packed ||
        (cells[0] <= 1 && cells[1] == cells[0] + 1 &&
         (int64_t)cells[count - 1] == (int64_t)cells[0] + count - 1)) {
        return false;
    }
    items_add(parser->out, ITEM_NUMBERS, &parser->here)->cells =
        g_array_set_size(g_steal_pointer(&row), count);
    return true;
}

static bool read_lone_number(Parser *parser, Span text)
{
    /* A spreadsheet pads a short row with separators. */
    const Span digits = span_trim(text, SPACES ",;");
    const bool padded = span_is(digits, " 1 ") && span_has_any(text, ",;\t");
    if (padded || digits.at == digits.end || !span_has_only(digits, DIGITS)) {
        return false;
    }
    Item *item = items_add(parser->out, ITEM_NUMBER, &parser->here);
    text_to_number(digits, &item->value);
    for (size_t i = 0; i < MIN(span_length(digits), MOST_DIGITS_AS_CELLS); i++) {
        item_add_cells(item, &(Cell){digits.at[i] - '0'}, 1);
    }
    return true;
}

/* What is plainly a row, after a label or between words. */
static bool read_marks_in_prose(Parser *parser, Span text)
{
    const Tokens *tokens = &parser->tokens;
    const char pieces[] = {'Q', piece_letter(parser->options), '\0'};
    const size_t end = span_has_any(text, pieces) ? tokens->shape->len + 1 : 0;
    Span data = text;
    for (size_t i = 0; i < end; i++) {
        const Span token = i + 1 == end ? (Span){text.end, text.end} : token_text(tokens, i);
        if (i + 1 == end || token_in(tokens, i, "(<t:=?") ||
            (token_kind(tokens, i) == TOKEN_WORD && span_length(token) > 1)) {
            data.end = token.at;
            if (span_has_any(data, pieces) && marks_read(parser, data)) {
                const Item *row = items_at(parser->out, 0);
                if (item_width(row) >= SURE_ROW && row->weight == WEIGHT_TELLING) {
                    return true;
                }
                items_truncate(parser->out, 0);
            }
            if (token_kind(tokens, i) == '(' && *token.at != '(') {
                break;
            }
            data.at = token.end;
        }
    }
    return false;
}

static void read_data(Parser *parser, Span text)
{
    if (read_lone_number(parser, text) || fen_read(parser, text) || marks_read(parser, text) ||
        (span_has_any(text, "@?>$:") && span_find(text, ECHO, NULL))) {
        return;
    }
    tokens_cut(&parser->tokens, text.at);
    if (g_str_has_prefix(text.at, "(array([0, ")) {
        items_add_doubt(parser->out, parser->here.line,
                        "this lists the rows and then the columns, as np.where does: print pairs, "
                        "as np.argwhere does");
    } else if (!read_marks_in_prose(parser, text)) {
        tokens_reduce(&parser->tokens, parser->options->routes);
        prose_read(parser);
    }
}

void parse_statement(Parser *parser, const TextLine *statement)
{
    Table *table = &parser->table;
    const bool in_table = table->columns->len > 0;
    parser->here.line = statement->number;
    if (!in_table &&
        (statement->plain ? read_plain_numbers : read_plain_names)(parser, statement->text)) {
        return;
    }
    clean_code(parser->text, statement->text.at);
    const Span text = span_of(parser->text);
    /* A spreadsheet writes an empty row as its separators. */
    if (span_has_only(text, in_table ? " \n,;\t" : " \n") && !span_has(statement->text, "`")) {
        if (!(in_table && table->named && !table->begun)) {
            items_add(parser->out, ITEM_BLANK, &parser->here);
        }
        return;
    }
    /* A spreadsheet may have a row of dashes under its heading, in place of units. */
    const bool ruled = span_has_any(text, "|+") || (table->named && !table->begun);
    const bool rule = ruled && span_has(text, "-") && span_has_only(text, "|+-:,; \t");
    if (in_table && (rule || table_read_row(parser, text))) {
        return;
    }
    const bool heading = table_read_heading(table, text, parser->options->routes);
    read_data(parser, text);
    if (parser->out->len == 0) {
        Item *chatter = items_add(parser->out, ITEM_CHATTER, &parser->here);
        const Span words = span_trim(text, SPACES ",");
        if (span_length(words) <= LONGEST_SLIP && span_find(words, SLIP, NULL)) {
            chatter->text = g_strndup(words.at, span_length(words));
        }
    }
    Item *item = items_at(parser->out, 0);
    if (heading && !table->pairs && parser->out->len == 1) {
        item->heading = true;
        /* With or without rows below, q1, q2 and so on name columns and not squares. */
        const Square first = item_count(item) > 0 ? squares_at(item->squares, 0) : SQUARE_NONE;
        if (first.file == 'q' - 'a' && !square_on_board(first, item->stated)) {
            item->kind = ITEM_CHATTER;
        }
        item->value = item->kind == ITEM_NUMBER ? item->value : (int32_t)table->columns->len;
    }
}
