/* Walks along the tokens of a statement, and finds its runs of squares and of numbers. The words
 * before a run are its label, and their Roles say what the run is. What is surely data becomes an
 * item, what only looks like data becomes a doubt, and the rest is passed over. Strings such as
 * "w(" and ",;" are kinds of token, as in tokens.h, and not characters of the text. */
#include "name_slip.h"
#include "parse.h"

enum { FEW = 2, SHORTEST_LIST = 4, LONGEST_QUOTE = 24 };

#define PAIR_KINDS "pkb"

/* One number with commas between its thousands. */
#define THOUSANDS "^\\d+(,\\d{3}){1,5}$"

typedef struct {
    Parser *parser;
    const Tokens *tokens;
    Items *out;
    bool routes;
    const char *line_end; /* of the parser's line in the text, or NULL for the last */
    bool wordy;           /* the statement has words */
    bool stopped;         /* by a doubt, which ends the statement */

    uint32_t roles; /* of the words since the last data */
    bool labelled;  /* whether there are any */
    bool after_data;
    char opener;    /* of the innermost group, until it closes */
    guint in_group; /* the squares since then */
    Item *squares;  /* those that have been found and not yet handed on */
    bool sure;      /* they are more than a mention */
} Walk;

/* Moves the parser on to the line of this token, and returns what a new item there is like. */
static const Item *advance(Walk *walk, size_t index)
{
    while (walk->line_end != NULL && walk->line_end < token_text(walk->tokens, index).at) {
        walk->parser->here.line++;
        walk->line_end = strchr(walk->line_end + 1, '\n');
    }
    return &walk->parser->here;
}

static void hand_on_squares(Walk *walk)
{
    if (walk->squares != NULL) {
        walk->squares->faint = !walk->sure && item_count(walk->squares) <= FEW;
        g_ptr_array_add(walk->out, g_steal_pointer(&walk->squares));
    }
    walk->sure = false;
}

static void doubt(Walk *walk, const char *cause)
{
    item_set(&walk->squares, NULL);
    items_add_doubt(walk->out, walk->parser->here.line, "%s", cause);
    walk->stopped = true;
}

static void doubt_token(Walk *walk, size_t index)
{
    const Span text = token_text(walk->tokens, index);
    g_autofree char *cause =
        g_strdup_printf("this looks like a board, but '%.*s' does not belong in it",
                        (int)MIN(span_length(text), LONGEST_QUOTE), text.at);
    doubt(walk, span_has(text, "\uFFFD") ? NOT_UTF8 : cause);
}

/* Whether a few squares are only mentioned in passing, as in "KnightL(1,2)" or "jump(a1, d4)". */
static bool is_aside(const Walk *walk, guint count, size_t first, size_t end)
{
    const Tokens *tokens = walk->tokens;
    const size_t label = tokens_skip_back(tokens, first, ":=");
    if (count == 2 && token_is(tokens, label, " from ")) {
        return !(walk->roles & ROLE_MOVE) || (walk->roles & ROLE_PATH) ||
               token_kind(tokens, label - 2) == TOKEN_NUMBER;
    }
    if (count == 2) {
        const bool call = tokens_match(tokens, first - 2, "w(") &&
                          token_is_glued(tokens, first - 1) && token_kind(tokens, end) == ')' &&
                          !token_is(tokens, first - 2, " move ");
        return (walk->routes && call) ||
               token_is(tokens, label, " conflict conflicts attack attacks ");
    }
    /* One pair may be a knight's legs, as in "(a, b) = (1, 2)", or a size, as in "board (8, 8)". */
    const bool legs = tokens_match(tokens, label - 4, "(w,") && token_is(tokens, label - 3, " a ");
    const bool size = token_is(tokens, label, " board piece ") &&
                      *token_text(tokens, first).at == '(' && !token_is_glued(tokens, first);
    return count == 1 && ((walk->roles & ROLE_ASIDE) || legs || size ||
                          (walk->routes && token_is(tokens, label, " knight ")));
}

/* Adds a run to the squares of the statement. */
static void take_squares(Walk *walk, Item *run, size_t first, size_t end, bool sure)
{
    const Tokens *tokens = walk->tokens;
    const guint count = item_count(run);
    walk->in_group += count;
    if (!walk->routes && count <= FEW && (walk->roles & ROLE_TRIAL)) {
        run->part = PART_TRIAL;
    } else if ((walk->roles & ROLE_WALLS) || is_aside(walk, count, first, end)) {
        return;
    } else if (count == 1 && (walk->roles & (ROLE_START | ROLE_GOAL))) {
        run->part = walk->roles & ROLE_START ? PART_START : PART_GOAL;
    }
    run->labelled = walk->labelled;
    run->moves = (walk->roles & ROLE_MOVE) != 0;
    run->bracketed =
        token_kind(tokens, first - 1) == '(' && (walk->opener == '[' || count > 1U + walk->routes);
    const Item *earlier = walk->squares;
    if (earlier != NULL &&
        (earlier->form != run->form || run->bracketed ||
         MAX(run->part, earlier->part) != PART_ANY || (walk->roles & ROLE_BLOCKED) ||
         (run->labelled && MIN(count, item_count(earlier)) > FEW))) {
        hand_on_squares(walk);
    }
    if (walk->roles & ROLE_BLOCKED) {
        run->kind = ITEM_BLOCKED;
        items_append(walk->out, run);
        return;
    }
    if (walk->squares == NULL) {
        item_set(&walk->squares, run);
    } else {
        item_add_squares(walk->squares, run, 0, count);
    }
    walk->squares->wraps =
        end + 1 == tokens->shape->len && token_in(tokens, end, walk->routes ? ">" : ",");
    walk->sure |= sure || (walk->roles & (ROLE_PIECE | ROLE_MOVE | ROLE_ROW | ROLE_COLUMN));
    walk->after_data = true;
}

/* The index of the next square of the same form, if only separators come before it; or else 0. */
static size_t find_next_square(const Tokens *tokens, size_t at, bool routes)
{
    size_t next = tokens_skip(tokens, at + 1, ",;|-<>/.&");
    /* Moves may be numbered, and a hop may have its own parentheses. */
    if (tokens_match(tokens, next, "n.")) {
        next += 2;
    } else if (routes && (tokens_match(tokens, next, "),(") || tokens_match(tokens, next, ")(")) &&
               token_kind(tokens, at - 3) == '(' && *token_text(tokens, next).at == ')') {
        next = tokens_skip(tokens, next, "),") + 1;
    }
    const bool named = token_kind(tokens, at) == TOKEN_NAME;
    return token_in(tokens, next, named ? "a" : PAIR_KINDS) ? next : 0;
}

/* Collects the squares from token `first` on, and returns the index of the last. In a route of hops
 * such as "a1-b3, b3-d4", the square that two hops share is taken once. */
static size_t collect_squares(Walk *walk, size_t first, Item *run, guint *wordlike)
{
    const Tokens *tokens = walk->tokens;
    size_t last = first;
    for (size_t at = first, written = 0; written == 0 || at != 0; written++) {
        const Square square = {token_at(tokens, at)->first, token_at(tokens, at)->second};
        const bool shared = walk->routes && written > 0 && written % 2 == 0 &&
                            square_equal(square, squares_at(run->squares, item_count(run) - 1)) &&
                            token_kind(tokens, last + 1) != token_kind(tokens, first + 1);
        if (!shared) {
            item_add_square(run, square, advance(walk, at)->line);
        }
        run->bare &= token_kind(tokens, at) == TOKEN_BARE_PAIR;
        *wordlike += run->form == FORM_SQUARES && !square_on_board(square, run->stated) &&
                     token_is_wordlike(tokens, at);
        last = at;
        at = find_next_square(tokens, at, walk->routes);
    }
    return last;
}

/* Reports what is wrong at either end of a run of squares. */
static void check_ends(Walk *walk, const Item *run, size_t first, size_t last, guint wordlike)
{
    const Tokens *tokens = walk->tokens;
    const size_t before = tokens_skip_back(tokens, first, ",;");
    const size_t after = tokens_skip(tokens, last + 1, ",;>-");
    const guint count = item_count(run);
    const bool named = run->form == FORM_SQUARES;
    if (token_in(tokens, after, "e") || token_in(tokens, before, "e")) {
        doubt(walk, CUT_SHORT);
    } else if (!named && tokens_match(tokens, after, "(") && token_in(tokens, after + 1, "nwj") &&
               token_kind(tokens, after + 2) == ',') {
        doubt(walk, "this looks like pairs, but one is not a pair of whole numbers");
    } else if (named &&
               (name_slip_beside_run(tokens, before) || name_slip_beside_run(tokens, after))) {
        doubt_token(walk, name_slip_beside_run(tokens, before) ? before : after);
    } else if (wordlike == 1 && count > SHORTEST_LIST && token_is_wordlike(tokens, first) &&
               squares_at(run->squares, 0).file > 2 * (int32_t)count) {
        doubt_token(walk, first);
    }
}

/* This and the other read functions return the index of the token after those that they took. */
static size_t read_squares(Walk *walk, size_t first)
{
    const Tokens *tokens = walk->tokens;
    g_autoptr(Item) run = item_create(ITEM_SQUARES, advance(walk, first));
    const bool named = token_kind(tokens, first) == TOKEN_NAME;
    run->form = named ? FORM_SQUARES : FORM_PAIRS;
    run->bare = !named;
    guint wordlike = 0;
    const size_t end = collect_squares(walk, first, run, &wordlike) + 1;
    const guint count = item_count(run);
    if (count > 1 && wordlike < count) {
        check_ends(walk, run, first, end - 1, wordlike);
    }
    /* A solver's variable for a square has a value, and 0 means that the square is empty. */
    const bool valued = !walk->routes && !named && count == 1 && tokens_match(tokens, end, "=n");
    if (valued && token_at(tokens, end + 1)->first == 0) {
        items_add(walk->out, ITEM_SQUARES, run);
        return end + 2;
    }
    run->wordlike =
        wordlike == count && count <= FEW && walk->parser->options->form != FORM_SQUARES;
    if (walk->stopped || (run->wordlike && !(walk->roles & ROLE_PIECE) &&
                          (walk->wordy || token_in(tokens, end, "nj")))) {
        return end;
    }
    if (walk->routes && token_kind(tokens, first + 1) == TOKEN_BACK_ARROW) {
        Square *squares = squares_data(run->squares);
        for (guint i = 0; i < count / 2; i++) {
            const Square square = squares[i];
            squares[i] = squares[count - 1 - i];
            squares[count - 1 - i] = square;
        }
    }
    const bool plain_name =
        named && square_on_board(squares_at(run->squares, 0), run->stated) &&
        (g_ascii_islower(*token_text(tokens, first).at) || token_in(tokens, first - 1, ":="));
    const bool keyed = valued || token_in(tokens, first, "kb");
    take_squares(walk, run, first, end, !walk->wordy || count > 1 || keyed || plain_name);
    return end;
}

/* Whether a run among words is a list. If that is unclear it adds a doubt, and returns false. */
static bool is_list(Walk *walk, const NumberRun *run, const Item *row)
{
    const Cell *cells = item_cells(row);
    const uint32_t count = item_width(row);
    const bool stated = (int32_t)count == row->stated.width;
    const bool permutation = cells_are_permutation(cells, count);
    const Cell most = item_greatest(row);
    if ((count < SHORTEST_LIST && most > (Cell)count && !stated) ||
        ((walk->roles & ROLE_TOTAL) && !permutation)) {
        return false;
    }
    /* In "Solution 5 2 4 1 3" the first number may belong to the word. */
    const size_t word = run->first - 1;
    if (token_kind(walk->tokens, word) != TOKEN_WORD || run->indexed ||
        2 * item_tally(row, 0) >= count ||
        (row->line == walk->parser->counts_line && most > (Cell)count) ||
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

/* Reports what is wrong with a run of three or more numbers, and returns whether nothing is. */
static bool check_numbers(Walk *walk, const NumberRun *run, bool opened, size_t after)
{
    const Tokens *tokens = walk->tokens;
    const bool closed = token_kind(tokens, after) == ')';
    if (token_kind(tokens, after) == TOKEN_ELLIPSIS ||
        token_kind(tokens, tokens_skip_back(tokens, run->first, ",;")) == TOKEN_ELLIPSIS ||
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
    g_autoptr(Item) row = item_create(ITEM_NUMBERS, advance(walk, first));
    const NumberRun run = number_run_find(tokens, first, row);
    const uint32_t count = item_width(row);
    const bool opened = token_kind(tokens, tokens_skip_back(tokens, first, "|")) == '(';
    const size_t after = tokens_skip(tokens, run.end, ",;|.");
    const bool bracketed = opened && token_kind(tokens, after) == ')';
    const bool sound = run.slip == SIZE_MAX && run.group > 0;
    const bool last = tokens_skip(tokens, run.end, ",;") == tokens->shape->len;
    const Span text = {token_text(tokens, first).at, token_text(tokens, run.end - 1).end};
    if (item_counts_up(row) &&
        token_is(tokens, tokens_skip_back(tokens, first, ":=|,;"), " n size sizes ")) {
        row->sizes = true;
        walk->parser->counts_line = row->line + 1;
        items_append(walk->out, row);
        return run.end;
    }
    /* A lone number is a label unless it is a whole board. So are a few odd ones among words. */
    const bool board_of_one = sound && bracketed && row->stated.width == 1;
    const bool odd = count < SHORTEST_LIST && !sound && walk->wordy && !last;
    if ((count == 1 && !board_of_one) || odd) {
        walk->labelled = true;
        return run.end;
    }
    if ((count == 2 && !sound) || (walk->wordy && span_find(text, THOUSANDS, NULL)) ||
        (count > 2 && !check_numbers(walk, &run, opened, after))) {
        return run.end;
    }
    if (run.group == 2 && (count > 2 || walk->wordy || run.indexed || run.assigned)) {
        /* Two numbers among words are a pair only if the words say so. */
        const uint32_t wanted = walk->routes && !run.assigned ? ROLE_MOVE | ROLE_START | ROLE_GOAL
                                                              : ROLE_ROW | ROLE_COLUMN;
        if (count > 2 || !walk->wordy || (walk->roles & (wanted | ROLE_PIECE))) {
            item_make_pairs(row, true);
            take_squares(walk, row, first, run.end, count > 2 || !run.assigned);
        }
        walk->roles = 0;
        walk->labelled = false;
        return run.end;
    }
    if (!walk->wordy || bracketed || run.group < count || is_list(walk, &run, row)) {
        hand_on_squares(walk);
        for (guint i = 0; i < count; i += run.group) {
            Item *group = items_add(walk->out, ITEM_NUMBERS, row);
            item_add_cells(group, item_cells(row) + i, run.group);
            group->bracketed = bracketed;
            group->labelled = walk->labelled || run.indexed;
        }
        walk->after_data = true;
    }
    walk->roles = 0;
    walk->opener = (char)(bracketed ? '\0' : walk->opener);
    return bracketed ? after + 1 : run.end;
}

/* Reads the rows of marks, or the nothing, between two tokens. Returns whether it did. */
static bool read_group(Walk *walk, size_t at, size_t end)
{
    const Tokens *tokens = walk->tokens;
    Parser *parser = walk->parser;
    const bool closed = token_kind(tokens, end) == ')';
    if (end == at + 1 && closed && parser->here.stated.width > 0 &&
        (tokens->shape->len == 2 || token_is(tokens, at - 2, " queens pieces "))) {
        items_add(parser->out, ITEM_BOARD, &parser->here)->squares = squares_new();
        return true;
    }
    const Span text = {token_text(tokens, at).end,
                       closed ? token_text(tokens, end).at : span_of(parser->text).end};
    const guint before = parser->out->len;
    if (walk->squares != NULL || token_kind(tokens, end) == '(' || !marks_read(parser, text)) {
        return false;
    }
    const Item *first = items_at(parser->out, before);
    const bool remark =
        item_width(first) == 1 && (walk->opener != '[' || token_in(tokens, end + 1, "w=:-"));
    if (remark || !closed) {
        const bool cut_short = !closed && first->weight == WEIGHT_TELLING;
        items_truncate(parser->out, before);
        if (cut_short) {
            doubt(walk, CUT_SHORT);
        }
        return false;
    }
    for (guint i = before; i < parser->out->len; i++) {
        items_at(parser->out, i)->bracketed = true;
    }
    if (parser->out->len > before + 1) {
        items_add(parser->out, ITEM_CLOSE, &parser->here);
    }
    walk->after_data = true;
    return true;
}

static size_t read_opener(Walk *walk, size_t at)
{
    const Tokens *tokens = walk->tokens;
    advance(walk, at);
    /* Java prints Point[x=0,y=1], in which the brackets are no list. */
    walk->opener = (char)(tokens_match(tokens, at, "(k)") ? '(' : *token_text(tokens, at).at);
    walk->in_group = 0;
    walk->after_data = false;
    if (walk->opener == '{' && token_kind(tokens, at + 1) == TOKEN_WORD) {
        walk->sure |= settings_read(walk->parser, at + 1);
    }
    const size_t end = at + 1 + strcspn(tokens->shape->str + at + 1, "()");
    if (!read_group(walk, at, end)) {
        return at + 1;
    }
    walk->opener = '\0';
    return end + 1;
}

static void read_closer(Walk *walk, size_t at)
{
    /* Parentheses and braces may hold just one pair or one hop of many. */
    const bool small = char_in(walk->opener, "({") && walk->in_group <= 1U + walk->routes;
    if (walk->after_data && !small) {
        hand_on_squares(walk);
        items_add(walk->out, ITEM_CLOSE, advance(walk, at));
    }
    if (*token_text(walk->tokens, at).at == '}') {
        walk->parser->here.piece = walk->parser->options->piece;
        walk->parser->here.torus = false;
    }
    walk->opener = '\0';
}

void prose_read(Parser *parser)
{
    const Tokens *tokens = &parser->tokens;
    Walk walk = {parser, tokens, parser->out, parser->options->routes, .after_data = true};
    walk.line_end = strchr(tokens->text, '\n');
    walk.wordy = strchr(tokens->shape->str, TOKEN_WORD) != NULL;
    walk.sure = walk.wordy && settings_read(parser, 0);
    for (size_t at = 0; at < tokens->shape->len && !walk.stopped;) {
        const char kind = token_kind(tokens, at);
        if (kind == TOKEN_NAME || char_in(kind, PAIR_KINDS)) {
            at = read_squares(&walk, at);
            walk.roles = 0;
            walk.labelled = false;
        } else if (kind == TOKEN_NUMBER) {
            at = read_numbers(&walk, at);
        } else if (kind == '(') {
            at = read_opener(&walk, at);
        } else if (kind == ')') {
            read_closer(&walk, at++);
        } else if (kind == TOKEN_WORD && name_slip_in_word(tokens, at)) {
            advance(&walk, at);
            doubt_token(&walk, at);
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
