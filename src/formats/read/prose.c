/* Walks along the tokens of a statement and finds its runs of data. What is surely data becomes an
 * item, what only looks like data becomes a doubt, and the rest is chatter. */
#include "parse.h"

enum { FEW = 2, SHORTEST_LIST = 4, LONGEST_QUOTE = 24, MOST_THOUSANDS = 6 };

#define SQUARE_KINDS "apkb"

typedef struct {
    Parser *parser;
    const Tokens *tokens;
    Items *out;
    uint32_t line;  /* at `counted` */
    size_t counted; /* an offset in the text */
    bool multiline;
    bool wordy;   /* the statement has words */
    bool stopped; /* by a doubt, which ends the statement */

    uint32_t roles; /* of the words since the last data */
    bool labelled;  /* whether there are any */
    bool after_data;
    char opener;    /* of the innermost group, until it closes */
    guint in_group; /* the squares since then */
    Item *squares;  /* those that have been found and not yet handed on */
    bool sure;      /* they are more than a mention */
} Walk;

static uint32_t line_at(Walk *walk, size_t index)
{
    const size_t offset = token_at(walk->tokens, index)->start;
    if (walk->multiline && offset > walk->counted) {
        const char *text = walk->tokens->text;
        walk->line += (uint32_t)span_count((Span){text + walk->counted, text + offset}, '\n');
        walk->counted = offset;
    }
    return walk->line;
}

static void hand_on_squares(Walk *walk)
{
    if (walk->squares != NULL) {
        walk->squares->faint = !walk->sure && item_count(walk->squares) <= FEW;
        walk->squares->stated = walk->parser->stated;
        g_ptr_array_add(walk->out, g_steal_pointer(&walk->squares));
    }
    walk->sure = false;
}

static void doubt(Walk *walk, const char *cause)
{
    g_clear_pointer(&walk->squares, item_destroy);
    items_add_doubt(walk->out, walk->line, "%s", cause);
    walk->stopped = true;
}

static void doubt_token(Walk *walk, size_t index)
{
    const Span text = token_text(walk->tokens, index);
    g_autofree char *word =
        g_utf8_make_valid(text.at, (gssize)MIN(span_length(text), LONGEST_QUOTE));
    g_autofree char *cause =
        g_strdup_printf("this looks like a board, but '%s' does not belong in it", word);
    doubt(walk, span_has(text, "\uFFFD") ? NOT_UTF8 : cause);
}

static size_t skip_kinds(const Tokens *tokens, size_t at, const char *kinds)
{
    return at + strspn(tokens->shape->str + at, kinds);
}

static size_t skip_kinds_back(const Tokens *tokens, size_t at, const char *kinds)
{
    while (token_in(tokens, at - 1, kinds)) {
        at--;
    }
    return at - 1;
}

static void read_settings(Walk *walk, size_t first)
{
    Parser *parser = walk->parser;
    const guint before = walk->out->len;
    settings_read(walk->tokens, first, walk->line, walk->out);
    for (guint i = before; i < walk->out->len; i++) {
        const Item *item = walk->out->pdata[i];
        walk->sure |= item->kind == ITEM_BASE;
        if (item->kind == ITEM_SIZE && parser->options.size.width == 0) {
            parser->stated = item->faint ? (BoardSize){0} : item->size;
        }
    }
}

/* Squares. */

/* Whether a few squares are only mentioned in passing, as in "KnightL(1,2)" or "jump(a1, d4)". */
static bool is_aside(const Walk *walk, const Item *run, size_t first, size_t end)
{
    const Tokens *tokens = walk->tokens;
    const bool routes = walk->parser->options.routes;
    const size_t label = skip_kinds_back(tokens, first, ":=");
    const guint count = item_count(run);
    if (count > FEW || (walk->roles & ROLE_WALLS)) {
        return (walk->roles & ROLE_WALLS) != 0;
    }
    if (count == 2 && token_is(tokens, label, " from ")) {
        return !(walk->roles & ROLE_MOVE) || (walk->roles & ROLE_PATH) ||
               token_kind(tokens, label - 2) == TOKEN_NUMBER;
    }
    if (count == 2) {
        const bool call = tokens_match(tokens, first - 2, "w(") &&
                          token_is_glued(tokens, first - 1) && token_kind(tokens, end) == ')' &&
                          !token_is(tokens, first - 2, " move ");
        return (routes && call) || token_is(tokens, label, " conflict conflicts attack attacks ");
    }
    const bool legs =
        tokens_match(tokens, label - 4, "(w,w)") && token_is(tokens, label - 3, " a ");
    return (walk->roles & ROLE_ASIDE) || legs || (routes && token_is(tokens, label, " knight ")) ||
           (token_is(tokens, label, " board piece ") && *token_text(tokens, first).at == '(' &&
            !token_is_glued(tokens, first) && token_kind(tokens, first) == TOKEN_PAIR);
}

static Part find_part(const Walk *walk, guint count)
{
    const bool routes = walk->parser->options.routes;
    if (!routes && count <= FEW && (walk->roles & ROLE_TRIAL)) {
        return PART_TRIAL;
    }
    if (count == 1 && (walk->roles & (ROLE_START | ROLE_GOAL))) {
        return walk->roles & ROLE_START ? PART_START : PART_GOAL;
    }
    return walk->roles & ROLE_MOVE ? PART_MOVE : PART_ANY;
}

/* Adds a run, which it takes over, to the squares of the statement. */
static void take_squares(Walk *walk, Item *run, size_t first, size_t end, bool sure)
{
    const Tokens *tokens = walk->tokens;
    const guint count = item_count(run);
    const guint small = walk->parser->options.routes ? 2 : 1;
    walk->in_group += count;
    run->part = find_part(walk, count);
    if (run->part != PART_TRIAL && is_aside(walk, run, first, end)) {
        item_destroy(run);
        return;
    }
    run->labelled |= walk->labelled;
    run->bracketed = token_kind(tokens, first - 1) == '(' && (walk->opener == '[' || count > small);
    run->wraps = end + 1 == tokens->shape->len &&
                 token_in(tokens, end, walk->parser->options.routes ? ">" : ",");
    const Item *earlier = walk->squares;
    if (earlier != NULL &&
        (earlier->form != run->form || run->bracketed || run->part > PART_MOVE ||
         earlier->part > PART_MOVE || (run->labelled && MIN(count, item_count(earlier)) > FEW))) {
        hand_on_squares(walk);
    }
    if (walk->roles & ROLE_BLOCKED) {
        hand_on_squares(walk);
        run->kind = ITEM_BLOCKED;
        g_ptr_array_add(walk->out, run);
        return;
    }
    walk->sure |= sure || (walk->roles & (ROLE_PIECE | ROLE_MOVE | ROLE_ROW | ROLE_COLUMN));
    walk->after_data = true;
    if (walk->squares == NULL) {
        walk->squares = run;
        return;
    }
    for (guint i = 0; i < count; i++) {
        item_add_square(walk->squares, squares_at(run->squares, i), item_line_of(run, i));
    }
    walk->squares->wraps = run->wraps;
    item_destroy(run);
}

/* The index of the next square of the same form, if only separators come before it; or else 0. */
static size_t find_next_square(const Tokens *tokens, size_t at, bool routes)
{
    size_t next = skip_kinds(tokens, at + 1, ",;|-<>/.&");
    /* Moves may be numbered, and a hop may have its own parentheses. */
    if (tokens_match(tokens, next, "n.")) {
        next += 2;
    } else if (routes && (tokens_match(tokens, next, "),(") || tokens_match(tokens, next, ")(")) &&
               token_kind(tokens, at - 3) == '(' && *token_text(tokens, next).at == ')') {
        next = skip_kinds(tokens, next, "),") + 1;
    }
    const bool named = token_kind(tokens, at) == TOKEN_NAME;
    return token_in(tokens, next, named ? "a" : "pkb") ? next : 0;
}

/* Collects the squares from token `first` on, and returns the index of the last. In a route of hops
 * such as "a1-b3, b3-d4", the square that two hops share is taken once. */
static size_t collect_squares(Walk *walk, size_t first, Item *run, guint *wordlike)
{
    const Tokens *tokens = walk->tokens;
    const bool routes = walk->parser->options.routes;
    size_t previous = first;
    size_t written = 0;
    for (size_t at = first, next = 0;; previous = at, at = next) {
        const Square square = {token_at(tokens, at)->first, token_at(tokens, at)->second};
        const bool shared = routes && written > 0 && written % 2 == 0 &&
                            square_equal(square, squares_at(run->squares, item_count(run) - 1)) &&
                            token_kind(tokens, previous + 1) != token_kind(tokens, first + 1);
        if (!shared) {
            item_add_square(run, square, line_at(walk, at));
        }
        written++;
        run->bare &= token_kind(tokens, at) == TOKEN_BARE_PAIR;
        *wordlike += run->form == FORM_SQUARES && !square_on_board(square, walk->parser->stated) &&
                     token_is_wordlike(tokens, at);
        if ((next = find_next_square(tokens, at, routes)) == 0) {
            return at;
        }
    }
}

/* Whether the token next to some names may be a mistyped one. */
static bool is_name_slip(const Tokens *tokens, size_t at)
{
    if (!token_in(tokens, at, "nwj")) {
        return false;
    }
    const bool between_names =
        token_kind(tokens, skip_kinds_back(tokens, at, ",;")) == TOKEN_NAME &&
        token_kind(tokens, skip_kinds(tokens, at + 1, ",;")) == TOKEN_NAME;
    if (between_names && token_in(tokens, at, "nw")) {
        return span_length(token_text(tokens, at)) <= FEW;
    }
    if (token_kind(tokens, at) == TOKEN_JUNK) {
        return token_text(tokens, at).end[-1] != 's';
    }
    return token_kind(tokens, at) == TOKEN_WORD && span_length(token_text(tokens, at)) == 1 &&
           !token_in(tokens, at + 1, ":=)w");
}

/* Reports what is wrong at either end of a run of squares. */
static bool check_ends(Walk *walk, const Item *run, size_t first, size_t last, guint wordlike)
{
    const Tokens *tokens = walk->tokens;
    const size_t before = skip_kinds_back(tokens, first, ",;");
    const size_t after = skip_kinds(tokens, last + 1, ",;>-");
    const guint count = item_count(run);
    if (count < 2 || wordlike == count) {
        return true;
    }
    if (token_kind(tokens, after) == TOKEN_ELLIPSIS ||
        token_kind(tokens, before) == TOKEN_ELLIPSIS) {
        doubt(walk, CUT_SHORT);
    } else if (run->form == FORM_PAIRS) {
        if (token_kind(tokens, after) == '(' && token_kind(tokens, after + 2) == ',' &&
            token_in(tokens, after + 1, "nwj")) {
            doubt(walk, "this looks like pairs, but one is not a pair of whole numbers");
        }
    } else if (is_name_slip(tokens, before) || is_name_slip(tokens, after)) {
        doubt_token(walk, is_name_slip(tokens, before) ? before : after);
    } else if (wordlike == 1 && count > SHORTEST_LIST && token_is_wordlike(tokens, first) &&
               squares_at(run->squares, 0).file > 2 * (int32_t)count) {
        doubt_token(walk, first);
    }
    return !walk->stopped;
}

static void reverse_squares(Item *run)
{
    Square *squares = squares_data(run->squares);
    for (guint i = 0, j = item_count(run) - 1; i < j; i++, j--) {
        const Square square = squares[i];
        squares[i] = squares[j];
        squares[j] = square;
    }
}

static size_t read_squares(Walk *walk, size_t first)
{
    const Tokens *tokens = walk->tokens;
    const bool routes = walk->parser->options.routes;
    g_autoptr(Item) run = item_create(ITEM_SQUARES, line_at(walk, first));
    run->form = token_kind(tokens, first) == TOKEN_NAME ? FORM_SQUARES : FORM_PAIRS;
    run->bare = true;
    guint wordlike = 0;
    const size_t last = collect_squares(walk, first, run, &wordlike);
    const guint count = item_count(run);
    if (!check_ends(walk, run, first, last, wordlike)) {
        return last + 1;
    }
    /* A solver's variable for a square has a value, and 0 means that the square is empty. */
    if (!routes && run->form == FORM_PAIRS && count == 1 && tokens_match(tokens, last + 1, "=n")) {
        if (token_at(tokens, last + 2)->first == 0) {
            items_add(walk->out, ITEM_SQUARES, run->line);
            return last + 3;
        }
        walk->roles |= ROLE_PIECE;
    }
    run->wordlike = wordlike == count && count <= FEW && walk->parser->options.form != FORM_SQUARES;
    if (run->wordlike && !(walk->roles & ROLE_PIECE) &&
        (walk->wordy || token_in(tokens, last + 1, "nj"))) {
        return last + 1;
    }
    if (routes && token_kind(tokens, first + 1) == TOKEN_BACK_ARROW) {
        reverse_squares(run);
    }
    const bool sure =
        !walk->wordy || count > 1 || token_in(tokens, first, "kb") ||
        (run->form == FORM_SQUARES &&
         (g_ascii_islower(*token_text(tokens, first).at) || token_in(tokens, first - 1, ":=")) &&
         square_on_board(squares_at(run->squares, 0), walk->parser->stated));
    take_squares(walk, g_steal_pointer(&run), first, last + 1, sure);
    return last + 1;
}

/* Numbers. */

/* Whether it is one number with commas between its thousands. */
static bool is_thousands(const Walk *walk, const NumberRun *run)
{
    for (size_t at = run->first + 1; at < run->end; at += 2) {
        if (!tokens_match(walk->tokens, at, ",n") || !token_is_glued(walk->tokens, at + 1) ||
            span_length(token_text(walk->tokens, at + 1)) != 3) {
            return false;
        }
    }
    return walk->wordy && run->cells->len <= MOST_THOUSANDS;
}

static void take_pairs(Walk *walk, const NumberRun *run)
{
    const bool lone = run->cells->len == 2;
    const uint32_t wanted = walk->parser->options.routes && !run->assigned
                                ? ROLE_MOVE | ROLE_START | ROLE_GOAL | ROLE_PIECE
                                : ROLE_PIECE | ROLE_ROW | ROLE_COLUMN;
    if (lone && walk->wordy && !(walk->roles & wanted)) {
        return;
    }
    Item *pairs = item_create(ITEM_SQUARES, walk->line);
    pairs->form = FORM_PAIRS;
    pairs->bare = true;
    const Cell *cells = (const Cell *)(void *)run->cells->data;
    for (guint i = 0; i < run->cells->len; i += 2) {
        item_add_square(pairs, (Square){cells[i], cells[i + 1]}, walk->line);
    }
    take_squares(walk, pairs, run->first, run->end, !(lone && run->assigned));
}

/* Whether a run among words is a list. Fails with a doubt if it may or may not be. */
static bool is_list(Walk *walk, const NumberRun *run)
{
    const Cell *cells = (const Cell *)(void *)run->cells->data;
    const uint32_t count = run->cells->len;
    const bool stated = (int32_t)count == walk->parser->stated.width;
    const bool permutation = cells_are_permutation(cells, count);
    uint32_t zeros = 0;
    Cell most = 0;
    for (uint32_t i = 0; i < count; i++) {
        zeros += cells[i] == 0;
        most = MAX(most, cells[i]);
    }
    if ((count < SHORTEST_LIST && most > (Cell)count && !stated) ||
        ((walk->roles & ROLE_TOTAL) && !permutation)) {
        return false;
    }
    /* In "Solution 5 2 4 1 3" the first number may belong to the word. */
    const size_t word = run->first - 1;
    if (token_kind(walk->tokens, word) != TOKEN_WORD || run->indexed || 2 * zeros >= count ||
        *token_text(walk->tokens, word).at == '#' ||
        (permutation && (stated || !cells_are_permutation(cells + 1, count - 1)))) {
        return true;
    }
    if (count >= SHORTEST_LIST) {
        doubt(walk,
              "this looks like a list, but where it starts is unclear: end any label with a colon");
    }
    return false;
}

static void take_rows(Walk *walk, NumberRun *run, bool bracketed)
{
    hand_on_squares(walk);
    for (guint first = 0; first < run->cells->len; first += run->group) {
        Item *row = items_add(walk->out, ITEM_NUMBERS, walk->line);
        row->cells = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Cell)),
                                         &g_array_index(run->cells, Cell, first), run->group);
        row->bracketed = bracketed;
        row->labelled = walk->labelled || run->indexed;
        row->stated = walk->parser->stated;
    }
    walk->after_data = true;
}

/* Reports what is wrong with a run of three or more numbers. */
static bool check_numbers(Walk *walk, const NumberRun *run, bool opened, size_t after)
{
    const Tokens *tokens = walk->tokens;
    const bool closed = token_kind(tokens, after) == ')';
    if (token_kind(tokens, after) == TOKEN_ELLIPSIS ||
        token_kind(tokens, skip_kinds_back(tokens, run->first, ",;")) == TOKEN_ELLIPSIS ||
        (opened && after == tokens->shape->len) ||
        (closed && walk->opener == '\0' && *token_text(tokens, after).at == ']')) {
        doubt(walk, CUT_SHORT);
    } else if (run->slip != SIZE_MAX) {
        doubt_token(walk, run->slip);
    } else if (run->gapped) {
        doubt(walk, "this looks like a list, but an entry is empty");
    } else if (run->group == 0) {
        doubt(walk, "this looks like a list, but it has several separators: keep to one");
    }
    return !walk->stopped;
}

static size_t read_numbers(Walk *walk, size_t first)
{
    const Tokens *tokens = walk->tokens;
    line_at(walk, first);
    NumberRun run = number_run_find(tokens, first);
    g_autoptr(GArray) cells = run.cells;
    const bool opened = token_kind(tokens, skip_kinds_back(tokens, first, "|")) == '(';
    const size_t after = skip_kinds(tokens, run.end, ",;|.");
    const bool bracketed = opened && token_kind(tokens, after) == ')';
    const bool sound = run.slip == SIZE_MAX && run.group > 0;
    if (cells->len == 1 && bracketed && walk->parser->stated.width == 1) {
        take_rows(walk, &run, true);
    } else if (cells->len == 1 ||
               (cells->len < SHORTEST_LIST && !sound && walk->wordy &&
                strspn(tokens->shape->str + run.end, ",;") + run.end < tokens->shape->len)) {
        walk->labelled = true;
        return run.end;
    } else if (is_thousands(walk, &run) || (cells->len == 2 && !sound) ||
               (cells->len > 2 && !check_numbers(walk, &run, opened, after))) {
        return run.end;
    } else if (run.group == 2 && (cells->len > 2 || walk->wordy || run.indexed || run.assigned)) {
        take_pairs(walk, &run);
        walk->roles = 0;
        walk->labelled = false;
        return run.end;
    } else if (!walk->wordy || bracketed || run.group < cells->len || is_list(walk, &run)) {
        take_rows(walk, &run, bracketed);
    }
    walk->roles = 0;
    walk->opener = (char)(bracketed ? '\0' : walk->opener);
    return bracketed ? after + 1 : run.end;
}

/* Brackets. */

/* Reads the rows of marks, or the nothing, that a bracket holds. Returns the index after them, or
 * 0. */
static size_t read_group(Walk *walk, size_t at)
{
    const Tokens *tokens = walk->tokens;
    const Parser *parser = walk->parser;
    const size_t end = at + 1 + strcspn(tokens->shape->str + at + 1, "()");
    if (end == at + 1 && token_kind(tokens, end) == ')' && parser->stated.width > 0 &&
        (tokens->shape->len == 2 || token_is(tokens, at - 2, " queens pieces "))) {
        Item *empty = items_add(walk->out, ITEM_BOARD, line_at(walk, at));
        empty->squares = squares_new();
        return end + 1;
    }
    const bool closed = token_kind(tokens, end) == ')';
    const char *text_end = end < tokens->shape->len ? token_text(tokens, end).at
                                                    : parser->text->str + parser->text->len;
    const guint before = walk->out->len;
    if (walk->squares != NULL || token_kind(tokens, end) == '(' ||
        !marks_read((Span){token_text(tokens, at).end, text_end}, line_at(walk, at), parser->letter,
                    walk->out)) {
        return 0;
    }
    const Item *first = walk->out->pdata[before];
    const bool remark =
        item_width(first) == 1 && (walk->opener != '[' || token_in(tokens, end + 1, "w=:-"));
    if (remark || !closed) {
        const bool cut_short = !closed && first->weight == WEIGHT_TELLING;
        items_truncate(walk->out, before);
        if (cut_short) {
            doubt(walk, CUT_SHORT);
        }
        return 0;
    }
    for (guint i = before; i < walk->out->len; i++) {
        ((Item *)walk->out->pdata[i])->bracketed = true;
    }
    if (walk->out->len > before + 1) {
        items_add(walk->out, ITEM_CLOSE, walk->line);
    }
    walk->after_data = true;
    return end + 1;
}

static size_t read_opener(Walk *walk, size_t at)
{
    /* Java prints Point[x=0,y=1], in which the brackets are no list. */
    walk->opener =
        (char)(tokens_match(walk->tokens, at, "(k)") ? '(' : *token_text(walk->tokens, at).at);
    walk->in_group = 0;
    walk->after_data = false;
    if (walk->opener == '{' && token_kind(walk->tokens, at + 1) == TOKEN_WORD) {
        read_settings(walk, at + 1);
    }
    const size_t after = read_group(walk, at);
    walk->opener = (char)(after != 0 ? '\0' : walk->opener);
    return after != 0 ? after : at + 1;
}

static void read_closer(Walk *walk, size_t at)
{
    /* Parentheses and braces may hold just one pair or one hop of many. */
    const bool small =
        char_in(walk->opener, "({") && walk->in_group <= 1U + walk->parser->options.routes;
    if (walk->after_data && !small) {
        hand_on_squares(walk);
        items_add(walk->out, ITEM_CLOSE, line_at(walk, at));
    }
    walk->opener = '\0';
}

void prose_read(Parser *parser, uint32_t line, Items *out)
{
    const Tokens *tokens = &parser->tokens;
    Walk walk = {.parser = parser, .tokens = tokens, .out = out, .line = line, .after_data = true};
    walk.multiline = strchr(tokens->text, '\n') != NULL;
    walk.wordy = strchr(tokens->shape->str, TOKEN_WORD) != NULL;
    if (walk.wordy) {
        read_settings(&walk, 0);
    }
    for (size_t at = 0; at < tokens->shape->len && !walk.stopped;) {
        const char kind = token_kind(tokens, at);
        if (char_in(kind, SQUARE_KINDS)) {
            at = read_squares(&walk, at);
            walk.roles = 0;
            walk.labelled = false;
        } else if (kind == TOKEN_NUMBER) {
            at = read_numbers(&walk, at);
        } else if (kind == '(') {
            at = read_opener(&walk, at);
        } else if (kind == ')') {
            read_closer(&walk, at++);
        } else {
            /* A key of JSON starts a label of its own. */
            walk.roles = tokens_match(tokens, at, ",w:") ? 0 : walk.roles | token_roles(tokens, at);
            walk.labelled |= kind == TOKEN_WORD;
            walk.after_data &= kind != TOKEN_WORD;
            at++;
        }
    }
    hand_on_squares(&walk);
}
