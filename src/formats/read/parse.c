/* Offers a statement to each recognizer in turn, the most certain first. */
#include "parse.h"

#include "clean.h"

enum { WIDE_GAP = 3, MOST_DIGITS_AS_CELLS = 1 << 16, SHORTEST_ROW = 3, LONGEST_SLIP = 4 };

void parser_init(Parser *parser, ReadOptions options)
{
    *parser = (Parser){
        .options = options,
        .letter = (options.piece != NULL ? options.piece : &PIECE_QUEEN)->letter,
        .stated = options.size,
        .text = g_string_new(NULL),
        .tokens = {.array = g_array_new(FALSE, FALSE, sizeof(Token)), .shape = g_string_new(NULL)},
        .table.columns = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
    };
}

void parser_finish(Parser *parser)
{
    g_string_free(parser->text, TRUE);
    g_array_unref(parser->tokens.array);
    g_string_free(parser->tokens.shape, TRUE);
    g_array_unref(parser->table.columns);
}

/* The fast path, for digits and spaces. It leaves headings and indexed rows to the general one. */
static bool read_plain_numbers(const TextLine *statement, Items *out)
{
    const char *at = statement->text.at + strspn(statement->text.at, " ");
    const size_t digits = strspn(at, DIGITS);
    if (strspn(at + digits, " ") >= WIDE_GAP ||
        (digits > 1 && span_has_only((Span){at, at + digits}, "01"))) {
        return false;
    }
    const guint most = (guint)(span_length(statement->text) / 2 + 1);
    g_autoptr(GArray) row =
        g_array_set_size(g_array_sized_new(FALSE, FALSE, sizeof(Cell), most), most);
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
    if (count < 2 || (cells[0] <= 1 && cells[1] == cells[0] + 1 &&
                      (int64_t)cells[count - 1] == (int64_t)cells[0] + count - 1)) {
        return false;
    }
    items_add(out, ITEM_NUMBERS, statement->number)->cells =
        g_array_set_size(g_steal_pointer(&row), count);
    return true;
}

static bool read_lone_number(Span text, uint32_t line, Items *out)
{
    /* A spreadsheet pads a short row with separators. */
    const Span digits = span_trim(text, SPACES ",;");
    const bool padded = span_has_any(text, ",;\t") && span_is(digits, " 1 ");
    int32_t value = 0;
    if (padded || !span_has_only(digits, DIGITS) || !text_to_number(digits, &value)) {
        return false;
    }
    Item *item = items_add(out, ITEM_NUMBER, line);
    item->value = value;
    for (size_t i = 0; i < MIN(span_length(digits), MOST_DIGITS_AS_CELLS); i++) {
        item_add_cell(item, digits.at[i] - '0');
    }
    return true;
}

/* Whether it is a command that a shell or an interpreter has echoed. */
static bool is_echo(const Tokens *tokens)
{
    const char *shape = tokens->shape->str;
    const char *at_sign = strchr(shape, '@');
    if (at_sign != NULL && at_sign > shape && char_in(at_sign[1], "wa") &&
        strpbrk(at_sign, "$%#") != NULL) {
        return true;
    }
    size_t call = strspn(shape, "|?->$");
    if (token_is(tokens, 0, " in ") && tokens_match(tokens, 1, "(n):")) {
        call = 5;
    } else if (call == 0 || !char_in(*tokens->text, " |?>$") || strspn(shape, "|-") == call) {
        return false;
    }
    const size_t name = strspn(shape + call, "wa_.");
    return name > 0 && token_in(tokens, call + name, "(p") && token_is_glued(tokens, call + name);
}

/* Keeps the rows that were just read only if they are long and plainly rows. */
static bool keep_plain_rows(Items *out, guint before, bool need_weight)
{
    const Item *row = out->pdata[before];
    if (item_width(row) < SHORTEST_ROW + (uint32_t)need_weight || row->weight == WEIGHT_FILLER ||
        (need_weight && row->weight != WEIGHT_TELLING)) {
        items_truncate(out, before);
    }
    return out->len > before;
}

/* A row after a label, or between words. */
static bool read_marks_in_prose(const Parser *parser, uint32_t line, Items *out)
{
    const Tokens *tokens = &parser->tokens;
    const Span text = span_of(parser->text);
    const guint before = out->len;
    Span data = {text.end, text.end};
    while (data.at > text.at && !char_in(data.at[-1], ":=?")) {
        data.at--;
    }
    if (data.at > text.at && marks_read(data, line, parser->letter, out) &&
        keep_plain_rows(out, before, false)) {
        return true;
    }
    const char pieces[] = {'Q', parser->letter, '\0'};
    data.at = text.at;
    for (size_t i = 0; i <= tokens->shape->len; i++) {
        const bool last = i == tokens->shape->len;
        const Span token = last ? (Span){text.end, text.end} : token_text(tokens, i);
        if (last || token_in(tokens, i, "(<t") ||
            (token_kind(tokens, i) == TOKEN_WORD && span_length(token) > 1)) {
            data.end = token.at;
            if (span_has_any(data, pieces) && marks_read(data, line, parser->letter, out) &&
                keep_plain_rows(out, before, true)) {
                return true;
            }
            if (token_kind(tokens, i) == '(' && *token.at != '(') {
                break;
            }
            data.at = token.end;
        }
    }
    return false;
}

static void read_data(Parser *parser, uint32_t line, Items *out)
{
    const Span text = span_of(parser->text);
    if (read_lone_number(text, line, out) || fen_read(text, line, parser, out) ||
        marks_read(text, line, parser->letter, out)) {
        return;
    }
    Tokens *tokens = &parser->tokens;
    tokens_cut(tokens, text.at);
    if (is_echo(tokens)) {
        return;
    }
    if (tokens_match(tokens, 0, "(w((n,n,") && span_has(text, "(array([0, ")) {
        items_add_doubt(out, line,
                        "this lists the rows and then the columns, as np.where does: "
                        "print pairs, as np.argwhere does");
        return;
    }
    if (read_marks_in_prose(parser, line, out)) {
        return;
    }
    tokens_reduce(tokens, parser->options.routes);
    prose_read(parser, line, out);
}

/* Whether chatter is as short as a name or a pair, and has a digit: 1c, "3 x" or (3,x). */
static bool may_be_mistyped_square(Span text)
{
    const Span core = span_trim(text, SPACES OPENERS CLOSERS ",");
    return span_length(core) <= LONGEST_SLIP && span_has_any(core, DIGITS) &&
           !span_has_any(core, ".%:=#s");
}

static void read_statement(Parser *parser, const TextLine *statement, Items *out)
{
    Table *table = &parser->table;
    const bool in_table = table->columns->len > 0;
    if (statement->plain && !in_table && read_plain_numbers(statement, out)) {
        return;
    }
    clean_code(g_string_assign(parser->text, statement->text.at));
    const Span text = span_of(parser->text);
    const uint32_t line = statement->number;
    if (span_has_only(text, " \n") && !span_has_any(statement->text, "`")) {
        if (!(in_table && table->named && !table->begun)) {
            items_add(out, ITEM_BLANK, line);
        }
        return;
    }
    const bool rule =
        span_has_any(text, "|+") && span_has(text, "-") && span_has_only(text, "|+-: ");
    if (in_table && (rule || table_read_row(table, text, line, out))) {
        return;
    }
    const bool heading = table_read_heading(table, text, parser->options.routes);
    read_data(parser, line, out);
    if (out->len == 0) {
        items_add(out, ITEM_CHATTER, line)->faint = may_be_mistyped_square(text);
    }
    if (heading && !table->pairs && out->len == 1) {
        Item *item = out->pdata[0];
        item->heading = true;
        item->value = item->kind == ITEM_NUMBER ? item->value : (int32_t)table->columns->len;
    }
}

void parse_statement(Parser *parser, const TextLine *statement, Items *out)
{
    read_statement(parser, statement, out);
    for (guint i = 0; i < out->len; i++) {
        Item *item = out->pdata[i];
        if (item->stated.width == 0) {
            item->stated = parser->stated;
        }
    }
}
