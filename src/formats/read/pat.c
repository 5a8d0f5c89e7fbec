/* PAT's input: a count, then lines that each start with their own count. A line that could also be
 * a list waits here until the lines after it show which it is. */
#include "reading.h"

#include "engine/words.h"

/* So many lines that all start with their own length are no accident. */
enum { CONVINCING_LINES = 4 };

struct Pat {
    int32_t count;
    uint32_t count_line;           /* 0 if no count has come */
    uint32_t lines;                /* taken as PAT lines since the count */
    Row waiting[CONVINCING_LINES]; /* which own their cells */
    Cell *copies[CONVINCING_LINES];
    uint32_t waiting_count;
};

Pat *pat_create(void)
{
    return g_new0(Pat, 1);
}

void pat_destroy(Pat *pat)
{
    for (size_t i = 0; i < CONVINCING_LINES; i++) {
        g_free(pat->copies[i]);
    }
    g_free(pat);
}

bool pat_is_under_way(const Pat *pat)
{
    return pat->lines > 0 && pat->count_line != 0;
}

static bool counts_itself(const Row *row)
{
    return row->cells[0] == (int32_t)row->width - 1;
}

static bool keeps_below_first(const Row *row)
{
    for (uint32_t i = 1; i < row->width; i++) {
        if (row->cells[i] < 1 || row->cells[i] > row->cells[0]) {
            return false;
        }
    }
    return true;
}

static void read_line(Reader *reader, const Row *row)
{
    Pat *pat = reader->pat;
    if (pat->lines++ == 0) {
        gathering_end(reader);
        if (pat->count_line != 0) {
            settle_claim(reader, CLAIM_NONE, 0, 0);
        }
    }
    if (counts_itself(row)) {
        const Row ranks = {.cells = row->cells + 1, .width = row->width - 1, .line = row->line};
        numbers_sketch_list(reader, &ranks, FORM_PAT);
    } else {
        settle_refusal(reader, row->line, "this PAT line promises %d ranks and has %u",
                       row->cells[0], row->width - 1);
    }
}

static void refuse_as_ambiguous(Reader *reader, const Row *row)
{
    settle_refusal(reader, row->line,
                   "this is either a PAT line for %u queens or a list of %u: "
                   "give N, or --from pat or --from list",
                   row->width - 1, row->width);
}

static void read_plain(Reader *reader, const Row *row)
{
    numbers_take_plain(reader, row);
    gathering_end_line(reader, (Span){"", &""[0]});
}

static void release(Reader *reader, void (*read)(Reader *, const Row *))
{
    Pat *pat = reader->pat;
    const uint32_t count = pat->waiting_count;
    pat->waiting_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        read(reader, &pat->waiting[i]);
    }
}

static void hold(Reader *reader, const Row *row)
{
    Pat *pat = reader->pat;
    const uint32_t place = pat->waiting_count++;
    g_free(pat->copies[place]);
    pat->copies[place] = g_memdup2(row->cells, row->width * sizeof(Cell));
    pat->waiting[place] = *row;
    pat->waiting[place].cells = pat->copies[place];
    if (place > 0 && (pat->count_line != 0 || row->width != pat->waiting[0].width ||
                      pat->waiting_count == CONVINCING_LINES)) {
        release(reader, read_line);
    }
}

void pat_interrupt(Reader *reader)
{
    Pat *pat = reader->pat;
    /* With a number before it, a line that waited alone is a list of that size. */
    release(reader, pat->count_line != 0 ? read_plain : refuse_as_ambiguous);
    if (!pat_is_under_way(pat)) {
        pat->count_line = pat->lines = 0;
    }
}

void pat_end(Reader *reader)
{
    Pat *pat = reader->pat;
    if (reader->options.size.width == 1 && pat->count == 1 && pat->count_line != 0 &&
        pat->lines + pat->waiting_count == 0) {
        /* Only the stated N makes a board of a lone number. */
        numbers_sketch_list(reader, &(Row){&pat->count, 1, .line = pat->count_line}, FORM_LIST);
    }
    pat_interrupt(reader);
    gathering_end(reader);
    if (pat_is_under_way(pat) && pat->lines != (uint32_t)pat->count) {
        settle_refusal(reader, pat->count_line, "the count is %d, but %s line%s follow%s",
                       pat->count, number_name(pat->lines).text, plural(pat->lines),
                       pat->lines == 1 ? "s" : "");
    }
    pat->count_line = pat->lines = 0;
}

void pat_expect(Reader *reader, int32_t count, uint32_t line)
{
    pat_end(reader);
    reader->pat->count = count;
    reader->pat->count_line = line;
}

typedef enum { PAT_NO, PAT_PERHAPS, PAT_YES } Likelihood;

static Likelihood weigh_after_count(const Reader *reader, const Row *row)
{
    const Pat *pat = reader->pat;
    const int32_t width = (int32_t)row->width;
    const bool sound = counts_itself(row) && keeps_below_first(row);
    if (sound && row->cells[0] == reader->options.size.width) {
        return PAT_YES;
    }
    if (pat->waiting_count > 0) {
        return counts_itself(row) && (sound || row->width != pat->waiting[0].width) && width > 2
                   ? PAT_PERHAPS
                   : PAT_NO;
    }
    if (width == pat->count || width == 2 || width == reader->options.size.width) {
        return sound ? PAT_PERHAPS : PAT_NO;
    }
    /* 3 1 4 2 is sooner a list than a PAT line with a number off its board. */
    if ((row->width == reader->last_list || width == 4) && numbers_are_permutation(row)) {
        return PAT_NO;
    }
    /* A line whose own count is wrong is still meant as one. */
    const bool miscounted = keeps_below_first(row) && !numbers_are_permutation(row);
    return counts_itself(row) || miscounted ? PAT_YES : PAT_NO;
}

static Likelihood weigh(const Reader *reader, const Row *row)
{
    const Pat *pat = reader->pat;
    const Form form = reader->options.form;
    if (row->bracketed || row->labelled || reader->options.routes ||
        (form != FORM_ANY && form != FORM_PAT)) {
        return PAT_NO;
    }
    if (form == FORM_PAT || pat_is_under_way(pat)) {
        return PAT_YES;
    }
    if (pat->count_line != 0) {
        return weigh_after_count(reader, row);
    }
    const int32_t stated = settle_stated_size(reader);
    if (!counts_itself(row) || !keeps_below_first(row) || stated == (int32_t)row->width) {
        return PAT_NO;
    }
    if (pat->lines > 0 || stated == row->cells[0]) {
        return PAT_YES;
    }
    return row->width == 2 || stated != 0 || row->width == reader->last_list ? PAT_NO : PAT_PERHAPS;
}

bool pat_take(Reader *reader, const Row *row)
{
    Pat *pat = reader->pat;
    const Likelihood likelihood = weigh(reader, row);
    if (likelihood == PAT_YES) {
        release(reader, read_line);
        read_line(reader, row);
    } else if (likelihood == PAT_PERHAPS) {
        gathering_end(reader);
        hold(reader, row);
    } else {
        if (pat->waiting_count > 0 && row->width == pat->waiting[0].width) {
            release(reader, read_plain);
        }
        pat_interrupt(reader);
    }
    return likelihood != PAT_NO;
}
