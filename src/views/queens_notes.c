/* The notes of the Queens view. */
#include "views.h"

#include "engine/count/count.h"
#include "engine/solve/product.h"
#include "formats/verdict_text.h"

/* Says how the search for the optimum stands, unless the verdict's number is certain. */
static void add_optimum(const Scene *scene, GArray *notes)
{
    const Verdict *verdict = &scene->explorer->board_status.verdict;
    if (verdict->certainty == CERTAINTY_FULL) {
        return;
    }
    const bool seeking = scene->explorer->analyses[ANALYSIS_TARGET].state == ANALYSIS_RUNNING;
    if (verdict->certainty == CERTAINTY_UNKNOWN) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Optimum", seeking ? "seeking…" : "not known");
    } else {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Best found", "%s, %s",
                  number_name(verdict->target).text, seeking ? "seeking…" : "not proved");
    }
}

/* The chosen rule leads and gives its reason. For queens, the verdict under the other rule follows
 * as one quiet line, except in a lesson, which may not have introduced that rule. */
static void add_verdicts(const Scene *scene, GArray *notes)
{
    static const Tone TONES[] = {[STANDING_BROKEN] = TONE_BAD,
                                 [STANDING_VALID] = TONE_PLAIN,
                                 [STANDING_FINISHED] = TONE_GOOD};
    const BoardStatus *status = &scene->explorer->board_status;
    g_autofree char *headline = verdict_headline(&status->verdict);
    g_autofree char *reason = verdict_reason(&status->verdict, status->board);
    Note *note =
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, status->rule->title, "%s", headline);
    note->tone = status->verdict.dead_end ? TONE_BAD : TONES[status->verdict.standing];
    note->active = true;
    notes_add(notes, NOTE_TEXT, scene->search == NULL ? PRIORITY_HIGH : PRIORITY_LOW, NULL, "%s",
              reason);
    if (status->verdict.dead_end && scene->search == NULL) {
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL, "Press u to undo, i for a hint")
            ->about_keys = true;
    }
    add_optimum(scene, notes);
    if (scene->explorer->slide.lesson != NULL || !piece_is_default(board_piece(status->board))) {
        return;
    }
    g_autofree char *other = verdict_headline(&status->other_verdict);
    notes_add(notes, NOTE_VERDICT, PRIORITY_HIGH, status->other_verdict.rule->title, "%s", other)
        ->quiet = true;
}

static void add_completions(const Scene *scene, GArray *notes)
{
    const Explorer *explorer = scene->explorer;
    const Analysis *analysis = &explorer->analyses[ANALYSIS_COUNT];
    const char *label = "Completions";
    if (!explorer->settings.overlays[OVERLAY_COMPLETIONS]) {
        notes_add(notes, NOTE_FACT, PRIORITY_LOW, label, "c to reveal")->about_keys = true;
    } else if (analysis->state == ANALYSIS_IDLE) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, label, "not counted");
        g_autoptr(GError) error = NULL;
        if (!count_check_limit(&explorer->position.board,
                               (CountOptions){.rule = explorer->position.rule}, &error)) {
            notes_clause(notes, PRIORITY_HIGH, error->message);
        }
    } else if (analysis->state == ANALYSIS_DONE) {
        const char *count = analysis->result.completions;
        notes_add(notes, NOTE_FACT, PRIORITY_ALWAYS, label, "%s",
                  count != NULL ? count : "out of reach");
    } else {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, label, "%s",
                  analysis->state == ANALYSIS_RUNNING ? "counting…" : "cancelled");
    }
    if (scene->heated) {
        notes_heat(scene, notes, "By square", "completion");
    }
}

static void add_inequality(GArray *notes, const char *law, uint32_t left, uint32_t right)
{
    notes_add(notes, NOTE_FACT, PRIORITY_HIGH, law, "%s %s %s", number_name(left).text,
              left <= right ? "≤" : ">", number_name(right).text)
        ->tone = left <= right ? TONE_PLAIN : TONE_BAD;
}

/* How many of the 2N ranks and files the queens have used up. */
static void add_budget(const Scene *scene, const LineCounts *counts, GArray *notes)
{
    const Verdict verdict = verdict_judge(scene->explorer->board_status.board, &RULE_ONE_THREAT);
    const uint32_t lines = 2 * (uint32_t)scene->size.width;
    const uint32_t spent = lines - counts->ranks[0] - counts->files[0];
    notes_add(notes, NOTE_METER, PRIORITY_HIGH, "Lines spent", "%s of %s", number_name(spent).text,
              number_name(lines).text)
        ->fraction = (double)spent / lines;
    if (verdict.standing != STANDING_BROKEN) {
        const uint32_t straight = counts->ranks[2] + counts->files[2];
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
                  "%s alone at 2 lines, %s straight pair%s at 3, %s diagonal at 4",
                  number_name(verdict.pieces - 2 * verdict.pairs).text, number_name(straight).text,
                  plural(straight), number_name(verdict.pairs - straight).text);
    }
}

static void add_proof(const Scene *scene, GArray *notes)
{
    const BoardStatus *board_status = &scene->explorer->board_status;
    const LineCounts counts = attacks_line_counts(board_status->attacks);
    const uint32_t *x = counts.ranks;
    const uint32_t *y = counts.files;
    const uint32_t size = (uint32_t)scene->size.width;
    notes_gap(notes);
    if (!board_is_classic(board_status->board)) {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL,
                  "The proof of 4N/3 is about queens on a plain N×N board.");
        return;
    }
    notes_add(notes, NOTE_HEADING, PRIORITY_HIGH, NULL, "Lines with 0, 1, 2 queens");
    notes_add(notes, NOTE_FACT, PRIORITY_HIGH, NULL, "Ranks  x0=%-4s x1=%-4s x2=%s",
              number_name(x[0]).text, number_name(x[1]).text, number_name(x[2]).text);
    notes_add(notes, NOTE_FACT, PRIORITY_HIGH, NULL, "Files  y0=%-4s y1=%-4s y2=%s",
              number_name(y[0]).text, number_name(y[1]).text, number_name(y[2]).text);
    if (x[3] + y[3] > 0) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "With 3+", "%s", number_name(x[3] + y[3]).text)
            ->tone = TONE_BAD;
    }
    add_inequality(notes, "x1 + x2 ≤ N", x[1] + x[2], size);
    add_inequality(notes, "y1 + y2 ≤ N", y[1] + y[2], size);
    add_inequality(notes, "2·x2 ≤ y1", 2 * x[2], y[1]);
    add_inequality(notes, "2·y2 ≤ x1", 2 * y[2], x[1]);
    add_inequality(notes, "so m ≤ 4N/3", board_status->board->pieces->len, 4 * size / 3);
    add_budget(scene, &counts, notes);
    notes_gap(notes);
}

/* How many different boards its turns and mirrors make. */
static uint32_t class_size(const Board *board)
{
    return (uint32_t)(__builtin_popcount(board_shape_symmetries(board)) /
                      __builtin_popcount(board_symmetries(board)));
}

static void add_board_list(const Position *position, GArray *notes)
{
    static const char *const LABELS[] = {[BOARD_LIST_FILE] = "Board",
                                         [BOARD_LIST_CLASSES] = "Class",
                                         [BOARD_LIST_PRODUCT] = "Block"};
    const BoardList *board_list = position->board_list;
    const Board *board = g_ptr_array_index(board_list->boards, position->page);
    notes_panel(notes, "Pages");
    notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, LABELS[board_list->kind], "%s of %s",
              number_name(position->page + 1).text,
              board_list->partial ? "many" : number_name(board_list->boards->len).text);
    if (board_list->kind == BOARD_LIST_CLASSES) {
        const uint32_t images = class_size(board);
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL, "%u board%s by turning and flipping",
                  images, plural(images));
    } else if (board_list->kind == BOARD_LIST_PRODUCT) {
        const int32_t side = board->size.width / PRODUCT_FRAME_SIZE;
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
                  "Each is a %d-queens solution%s on a torus", side,
                  product_fits(side) ? ", even" : ", but not");
    }
    notes_gap(notes);
}

static void add_board(const Scene *scene, GArray *notes)
{
    const BoardStatus *status = &scene->explorer->board_status;
    notes_panel(notes, "Board");
    if (!piece_is_default(board_piece(status->board))) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Piece", "%s", board_piece(status->board)->noun);
    }
    if (status->board->torus) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Edges", "joined, as a torus");
    }
    if (status->rule->covers && status->verdict.standing != STANDING_BROKEN) {
        notes_add(notes, NOTE_FACT, PRIORITY_MIDDLE, "Not covered", "%s",
                  number_name(status->verdict.uncovered).text);
    } else {
        notes_add(notes, NOTE_FACT, PRIORITY_MIDDLE, "Free squares", "%s",
                  number_name(status->free_squares).text);
    }
}

void notes_queens(const Scene *scene, GArray *notes, uint32_t width)
{
    const Explorer *explorer = scene->explorer;
    add_verdicts(scene, notes);
    if (explorer->position.board_list != NULL) {
        add_board_list(&explorer->position, notes);
    }
    if (scene->margins) {
        add_proof(scene, notes);
    }
    if (scene->search != NULL) {
        notes_search(scene, notes, width);
        if (explorer->settings.overlays[OVERLAY_COMPLETIONS]) {
            notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Completions", "not during a search")
                ->about_keys = true;
        }
    } else {
        add_board(scene, notes);
        add_completions(scene, notes);
    }
    notes_comparison(scene, notes);
}
