/* Finds the data in a line that also has words. What is surely data is read, what only looks like
 * it is refused, and the rest is chatter. */
#include "reading.h"

#include "engine/words.h"

#define WORD_SEPARATORS SPACES ",;|"

#define IS "(?:[ _](?:no|number)\\.?)?[\\s:=#]{0,4}"
#define ROW "\\b(?:" ROW_WORD "|[ryi](?= ?[:=]))" IS NUMBER
#define COLUMN "\\b(?:" COLUMN_WORD "|[cxj](?= ?[:=]))" IS NUMBER
#define WORDS "\\D{1,40}?"

static Pattern row_then_column = {.source = ROW WORDS COLUMN};
static Pattern column_then_row = {.source = COLUMN WORDS ROW};
static Pattern assignment = {.source = "\\b(?:q|x|y|queen|row|col|column)[ _#]{0,2}" NUMBER
                                       "(?: ?(?:[:=]|->) {0,3}|" WORDS
                                       "\\b(?:row|col|column|position|queen at)" IS ")" NUMBER};
static Pattern stated_size = {
    .source =
        "(?:^|[^\\w-])(?:n|number of queens|"
        "(?:(?<![a-z] )|(?<=board |grid |problem |matrix |the |enter |of |for |with ))size) {0,2}"
        "(?|(=) {0,2}" NUMBER "(?![ ,]{1,2}\\d)|(:) {0,2}" NUMBER "\\s{0,9}(?:$|,\\D))"};

enum { SHORTEST_RUN = 4, LONGEST_QUOTE = 24 };

typedef enum { WORD_TEXT, WORD_NUMBER, WORD_NAME, WORD_MARK, WORD_ROW, WORD_KINDS } WordKind;

typedef struct {
    Span text;
    uint32_t words;
} Run;

/* How many words of each kind the text has, and their longest unbroken runs. */
typedef struct {
    uint32_t counts[WORD_KINDS];
    Run longest[WORD_KINDS];
    Span names;    /* from the first to the last */
    Span stranger; /* the first word after a number or a name that is neither */
    uint32_t words;
} Tally;

static WordKind classify(Span word)
{
    Cell number = 0;
    Square square;
    const Span core = span_trim(word, ".!");
    if (scan_number(word, &number)) {
        return WORD_NUMBER;
    }
    if (square_parse(core.at, span_length(core), &square) && square.file < 26 * 27) {
        return WORD_NAME;
    }
    if (g_utf8_offset_to_pointer(word.at, 1) == word.end) {
        return g_ascii_isalpha(*word.at) && !char_in(*word.at, "QXx") ? WORD_TEXT : WORD_MARK;
    }
    const bool row = span_length(word) >= SHORTEST_RUN && span_has_only(word, "Q.-_*#") &&
                     span_has(word, "Q") && span_has_any(word, ".-_");
    return row ? WORD_ROW : WORD_TEXT;
}

static Tally tally_words(Span text)
{
    Tally tally = {0};
    Run run = {0};
    WordKind previous = WORD_KINDS;
    Span word;
    while (span_next_word(&text, WORD_SEPARATORS, &word)) {
        const WordKind kind = classify(word);
        run = kind == previous ? (Run){{run.text.at, word.end}, run.words + 1} : (Run){word, 1};
        if (run.words > tally.longest[kind].words) {
            tally.longest[kind] = run;
        }
        if (kind == WORD_NAME) {
            tally.names = (Span){tally.names.at != NULL ? tally.names.at : word.at, word.end};
        }
        if (tally.stranger.at == NULL && kind != previous &&
            (previous == WORD_NUMBER || previous == WORD_NAME)) {
            tally.stranger = word;
        }
        tally.counts[kind]++;
        tally.words++;
        previous = kind;
    }
    return tally;
}

bool prose_has_data(Span text)
{
    const Tally tally = tally_words(text);
    return tally.longest[WORD_NUMBER].words >= 3 || tally.longest[WORD_NAME].words >= 3 ||
           tally.counts[WORD_ROW] > 0;
}

void prose_read_size(Reader *reader, Span text)
{
    if (!span_has_any(text, ":=") || !span_has_any(text, DIGITS)) {
        return;
    }
    g_autoptr(GMatchInfo) match = pattern_match(&stated_size, text);
    if (match == NULL) {
        return;
    }
    int start = 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    const Span before = span_trim((Span){text.at, text.at + start + 1}, SPACES "#*-=");
    const bool alone = span_length(before) <= 1 || before.end[-1] == ',';
    /* After a prompt, the number may be the program's answer, as what was typed is not echoed.
     * After a board, it may sum up what came before. */
    const Claim otherwise = settler_has_boards(reader->settler) ? CLAIM_NONE : CLAIM_SIZE_OR_COUNT;
    pat_interrupt(reader);
    settle_claim(reader, alone ? CLAIM_SIZE : otherwise, match_number(match, 2), reader->line);
}

static bool read_keyed_pairs(Reader *reader, Span text, Pattern *pattern)
{
    g_autoptr(GMatchInfo) match = pattern_match(pattern, text);
    const int row = pattern == &column_then_row && !reader->options.routes ? 2 : 1;
    for (bool more = match != NULL; more; more = g_match_info_next(match, NULL)) {
        gathering_add_pair(reader, match_number(match, row), match_number(match, 3 - row),
                           pattern == &assignment, reader->line);
    }
    return match != NULL;
}

static int first_match(Span text, Pattern *pattern)
{
    g_autoptr(GMatchInfo) match = pattern_match(pattern, text);
    int start = G_MAXINT;
    if (match != NULL) {
        g_match_info_fetch_pos(match, 0, &start, NULL);
    }
    return start;
}

/* "row 1, column 2", {x: 0, y: 1}, "Q1 = 2". */
static bool read_keyed(Reader *reader, Span text)
{
    const bool column_first =
        first_match(text, &column_then_row) < first_match(text, &row_then_column);
    return read_keyed_pairs(reader, text, column_first ? &column_then_row : &row_then_column) ||
           read_keyed_pairs(reader, text, &assignment);
}

/* The end of a label that has no colon: "1. ", "3 | ", "Solution 1 - ", "Solution 1 -> ". */
static const char *find_other_label_end(Span text)
{
    text = span_trim(text, SPACES);
    const char *at = text.at;
    while (at < text.end && char_in(*at, DIGITS "# ")) {
        at++;
    }
    if (at > text.at && at < text.end && char_in(*at, ".|")) {
        return at + 1 < text.end && *at == '.' && !char_in(at[1], SPACES) ? NULL : at + 1;
    }
    Span word;
    while (span_next_word(&text, SPACES, &word) && classify(word) != WORD_NAME) {
        if (span_is(word, "-") || span_is(word, "->")) {
            return word.end;
        }
    }
    return NULL;
}

static Span after_last_label(Span text)
{
    const char *at = text.end;
    while (at > text.at && !char_in(at[-1], ":=?")) {
        at--;
    }
    return (Span){at, text.end};
}

static bool read_labelled(Reader *reader, Span text, Row manner)
{
    const Span data = after_last_label(text);
    if (data.at > text.at && !prose_has_data((Span){text.at, data.at - 1})) {
        if (span_has_any(data, DIGITS "Q")) {
            prose_read_size(reader, (Span){text.at, data.at - 1});
        }
        if (phrase_read_data(reader, span_trim(data, " "), manner)) {
            return true;
        }
    }
    const char *other = find_other_label_end(data);
    return other != NULL &&
           phrase_read_data(reader, span_trim((Span){other, text.end}, " "), manner);
}

/* Whether the word next to some data may be a mistyped entry of it. */
static bool may_be_slip(Span word)
{
    const bool decimal = span_has(word, ".") && span_has_any(word, DIGITS) && word.end[-1] == 's';
    return span_length(word) == 1 ? g_ascii_isalnum(*word.at) && !g_ascii_isdigit(*word.at)
                                  : g_ascii_isdigit(*word.at) && !decimal;
}

static bool borders_on_slip(Span text, Span data)
{
    Span before = {text.at, data.at};
    Span after = {data.end, text.end};
    Span word;
    Span last = {NULL, NULL};
    while (span_next_word(&before, WORD_SEPARATORS, &word)) {
        last = word;
    }
    return (last.at != NULL && may_be_slip(last) && last.end[-1] != '.') ||
           (span_next_word(&after, WORD_SEPARATORS, &word) && may_be_slip(word));
}

/* In "Solution 5 2 4 1 3" the first number may belong to the word, so a run that follows a word is
 * a list only if it cannot be one without that number. */
static bool is_sure_list(Reader *reader, Span text, Span run)
{
    if (!scan_numbers(run, &reader->scan)) {
        return false;
    }
    const Row all = {.cells = cells_data(reader->scan.cells), .width = reader->scan.cells->len};
    const Row rest = {.cells = all.cells + 1, .width = all.width - 1};
    const Span before = {text.at, run.at};
    const Span after = span_trim((Span){run.end, text.end}, WORD_SEPARATORS);
    const bool opens = span_has_only(before, SPACES "-*>#/%") || span_has(before, "#");
    if (numbers_are_permutation(&all)) {
        return opens || !numbers_are_permutation(&rest) ||
               (int32_t)all.width == settle_stated_size(reader);
    }
    return opens &&
           (after.at == after.end ||
            (span_length(after) > 1 && !span_has_any(after, DIGITS) && !span_has(after, "..")));
}

static bool read_run(Reader *reader, Span text, const Tally *tally, Row manner)
{
    const Run *numbers = &tally->longest[WORD_NUMBER];
    const Run *marks = &tally->longest[WORD_MARK];
    if (numbers->words >= SHORTEST_RUN) {
        return tally->counts[WORD_NUMBER] <= numbers->words + (tally->counts[WORD_TEXT] > 1) &&
               !borders_on_slip(text, numbers->text) && is_sure_list(reader, text, numbers->text) &&
               phrase_read_data(reader, numbers->text, manner);
    }
    if (tally->counts[WORD_ROW] == 1) {
        return phrase_read_data(reader, tally->longest[WORD_ROW].text, manner);
    }
    if (marks->words >= SHORTEST_RUN && span_has(marks->text, "Q")) {
        return phrase_read_data(reader, marks->text, manner);
    }
    const uint32_t names = tally->counts[WORD_NAME];
    if (names == 0 || (names == 1 && !words_name_a_piece(text))) {
        return false;
    }
    return !borders_on_slip(text, tally->names) && gathering_add_names(reader, tally->names);
}

static bool looks_like_data(const Tally *tally)
{
    const uint32_t entries = MAX(tally->counts[WORD_NUMBER], tally->counts[WORD_NAME]);
    return tally->longest[WORD_NUMBER].words >= SHORTEST_RUN || tally->counts[WORD_NAME] >= 3 ||
           (entries >= 3 && entries < tally->words && entries > 2 * (tally->words - entries));
}

static bool refuse_doubtful(Reader *reader, Span text, const Tally *tally)
{
    const uint32_t entries = tally->longest[WORD_NUMBER].words + tally->counts[WORD_NAME];
    if (entries >= 2 && tally->counts[WORD_TEXT] <= 1 && span_has(text, "...")) {
        reader_refuse(reader, "the output is cut short at '...': print all of it");
    } else if (tally->counts[WORD_ROW] > 1) {
        if (reader->side_by_side_line + 1 != reader->line || reader->line == 1) {
            reader_refuse(reader, "there are boards side by side: put one below the other");
        }
        reader->side_by_side_line = reader->line;
    } else if (tally->longest[WORD_NUMBER].words == tally->words && tally->words >= 3 &&
               (span_has(text, ",,") || span_has(text, ";;") || char_in(*text.at, ",;"))) {
        reader_refuse(reader, "this looks like a list, but an entry is empty");
    } else if (!looks_like_data(tally)) {
        return false;
    } else if (tally->stranger.at != NULL) {
        g_autofree char *word = g_utf8_make_valid(
            tally->stranger.at, (gssize)MIN(span_length(tally->stranger), LONGEST_QUOTE));
        reader_refuse(reader, "this looks like a board, but '%s' does not belong in it", word);
    } else {
        reader_refuse(reader, "this looks like a board, but where it starts is unclear: "
                              "end any label with a colon, and keep to one separator");
    }
    return true;
}

static bool read_clause(Reader *reader, Span text, Row manner)
{
    const Tally tally = tally_words(text);
    return (!span_has(text, " ...") && read_run(reader, text, &tally, manner)) ||
           (tally.counts[WORD_ROW] == 1 && read_run(reader, text, &tally, manner)) ||
           refuse_doubtful(reader, text, &tally);
}

bool prose_read(Reader *reader, Span text, bool bracketed)
{
    const Row manner = {.bracketed = bracketed, .labelled = true};
    if (read_labelled(reader, text, manner)) {
        return true;
    }
    if (!span_has_any(text, DIGITS "Q")) {
        return false;
    }
    if (!prose_has_data(text) && read_keyed(reader, text)) {
        return true;
    }
    bool data = false;
    Span clause;
    while (span_next_word(&text, ":=", &clause)) {
        data |= read_clause(reader, clause, manner);
    }
    return data;
}
