/* Reads text into a document. The reading touches no live state, so it can run on any thread. */
#include "explorer/load.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "explorer/load_route.h"
#include "explorer/view.h"

#include <string.h>
#include <sys/stat.h>

/* A small text is waited for, so that a key typed just after it does not cancel the loading. */
enum { SMALL_TEXT = 1 << 16, SMALL_TEXT_PATIENCE = G_USEC_PER_SEC / 4 };

typedef struct {
    char *path; /* to read the text from, or NULL */
    char *name;
    char *own_text;
    SourceText text;
    Settings settings; /* the explorer's, some of which outlast a reset */
    Leaper leaper;     /* the one on show, whose route the text may be; otherwise (0,0) */
    bool pasted;
    bool recent; /* the path is that of a recent position */

    /* The result is a saved board's document, or else a route or plain boards, or else only an
     * error. */
    Document document;
    WrittenRoute route;
    BoardList *boards;
    FoundBoard first; /* how the first of them was read; it points to nothing */
    uint64_t refused;
    GError *error; /* with boards, about the first that was refused */
} Load;

static void load_finish(Load *load)
{
    g_free(load->path);
    g_free(load->name);
    g_free(load->own_text);
    document_finish(&load->document);
    written_route_finish(&load->route);
    board_list_unref(load->boards);
    g_clear_error(&load->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Load, load_finish)

static void load_destroy(void *load)
{
    load_finish(load);
    g_free(load);
}

/* Runs the commands on an explorer of their own, whose searches only note where they are to go. */
static void read_saved(Load *load, Progress *progress)
{
    Script script = {0};
    if (!saved_script(&load->text, &script, &load->error)) {
        return;
    }
    g_autoptr(Explorer) scratch = explorer_create(TARGET_NONE);
    scratch->settings = load->settings;
    scratch->progress = script.progress = progress;
    explorer_reset(scratch, ORIGIN_BOARD);
    if (explorer_run(scratch, &script, &load->error)) {
        load->document = explorer_document(scratch);
    }
}

static bool check_found(const FoundBoard *found, const char *source, GError **error)
{
    if (found->board == NULL || size_longer_side(found->size) <= LIMIT_EXPLORER_SIZE) {
        return found_check(found, source, error);
    }
    error_set(error, "the explorer opens boards up to N = %s, and this one has N = %s",
              number_name(LIMIT_EXPLORER_SIZE).text,
              number_name((uint64_t)size_longer_side(found->size)).text);
    return error_locate(error, source, 0);
}

typedef struct {
    const char *next;
    size_t left;
    Progress *progress;
} Feed;

static gssize feed_reader(void *context, char *buffer, size_t size, GError **error)
{
    Feed *feed = context;
    if (progress_cancelled(feed->progress)) {
        error_set(error, "cancelled");
        return -1;
    }
    const size_t length = MIN(size, feed->left);
    memcpy(buffer, feed->next, length);
    feed->next += length;
    feed->left -= length;
    progress_add(feed->progress, length);
    return (gssize)length;
}

static void read_plain(Load *load, Progress *progress)
{
    Feed feed = {load->text.text, load->text.length, progress};
    g_autoptr(Reader) reader = reader_create(feed_reader, &feed, load->text.options);
    progress_expect(progress, feed.left);
    load->boards = board_list_create(BOARD_LIST_FILE);
    for (const FoundBoard *found; !progress_cancelled(progress) && (found = reader_next(reader));) {
        if (check_found(found, load->text.source, load->refused == 0 ? &load->error : NULL)) {
            if (load->boards->boards->len == 0) {
                load->first = (FoundBoard){.description = found->description,
                                           .maze = found->maze,
                                           .start = found->start,
                                           .goal = found->goal};
            }
            board_list_add(load->boards, board_copy(found->board));
        } else {
            load->refused++;
        }
    }
}

static bool read_route(Load *load)
{
    if (load->leaper.a + load->leaper.b > 0 && written_route_read(&load->text, &load->route) &&
        !written_route_suits(&load->route, load->leaper)) {
        written_route_finish(&load->route);
    }
    return load->route.squares != NULL;
}

static void read_text(void *data, Progress *progress)
{
    Load *load = data;
    SourceText *text = &load->text;
    if (load->path != NULL) {
        text->text = load->own_text = file_read(load->path, &text->length, &load->error);
    }
    if (text->text == NULL) {
        return;
    }
    if (!saved_recognise(text->text, text->length)) {
        if (!read_route(load)) {
            read_plain(load, progress);
        }
        return;
    }
    read_saved(load, progress);
    if (load->error == NULL && load->recent) {
        recent_adopt(load->document.provenance, load->path, text->text);
    } else if (load->error == NULL && load->path != NULL) {
        file_stamp_set(&load->document.provenance->file, load->path, text->text, text->length);
    }
}

/* Plain boards say nothing of the knight or the rule, so those stay as they are. */
static Document document_of_boards(const Explorer *explorer, BoardList *boards)
{
    Document document = {.position = position_copy(&explorer->position),
                         .settings = explorer->settings};
    Position *position = &document.position;
    position->task = TASK_NONE;
    position->title[0] = '\0';
    position_replace(&position->locks, squares_new());
    position_set_board_list(position, boards, 0);
    if (boards->boards->len == 1) {
        position_set_board_list(position, NULL, 0);
    }
    /* More queens than the N-queens rule has room for can only be meant for its alternative. */
    const Rule *other = rule_alternative(position->rule, position->board.piece);
    if (position->rule->aim == AIM_SHORTER_SIDE &&
        position->board.pieces->len > (guint)size_shorter_side(position->board.size) &&
        verdict_judge(&position->board, other).standing != STANDING_BROKEN) {
        position->rule = other;
    }
    document.settings.view = VIEW_QUEENS;
    document.settings.searches[VIEW_QUEENS] = SEARCH_NONE;
    if (!position_same_journey(position, &explorer->position)) {
        document.settings.path = 0;
    }
    document.provenance = provenance_create(position);
    return document;
}

/* A maze that marks no start or goal gets the first and last squares that are open. */
static Document document_of_maze(const Explorer *explorer, const Board *maze,
                                 const FoundBoard *ends)
{
    Document document = {.settings = explorer->settings};
    Position *position = &document.position;
    position_init(position);
    position_resize(position, maze->size);
    position->leaper = MAZE_LEAPER;
    Square first = SQUARE_NONE;
    Square last = position->goal;
    for (int32_t rank = 0; rank < maze->size.height; rank++) {
        for (int32_t file = 0; file < maze->size.width; file++) {
            if (!board_is_blocked(maze, (Square){file, rank})) {
                last = (Square){file, rank};
                first = square_exists(first) ? first : last;
            }
        }
    }
    position->start = square_exists(ends->start) ? ends->start : first;
    position->goal = square_exists(ends->goal) ? ends->goal : last;
    if (maze->blocked != NULL) {
        position_replace(&position->walls, g_array_ref(maze->blocked));
    }
    document.settings.view = VIEW_KNIGHT;
    document.settings.path = 0;
    document.provenance = provenance_create(position);
    return document;
}

/* A board pasted onto an exercise answers it if it has the given pieces, or leaves them all out
 * and makes no conflict with them. Returns the answer's pieces with the given ones, or NULL. */
static Squares *answer_pieces(const Position *position, const Board *pasted)
{
    if (position->task != TASK_PLACE || !size_equal(pasted->size, position->board.size)) {
        return NULL;
    }
    g_autoptr(Squares) left_out = squares_without(position->locks, pasted->pieces);
    g_autoptr(Squares) pieces = squares_copy(pasted->pieces);
    g_array_append_vals(pieces, squares_data(left_out), left_out->len);
    const Board answer = board_with(&position->board, pieces);
    const bool fits =
        left_out->len == 0 || (left_out->len == position->locks->len &&
                               verdict_judge(&answer, position->rule).standing != STANDING_BROKEN);
    return fits ? g_steal_pointer(&pieces) : NULL;
}

static bool deliver(void *data, Explorer *explorer, GError **error)
{
    Load *load = data;
    if (load->route.squares != NULL) {
        return written_route_open(&load->route, explorer, error);
    }
    const guint count = load->boards != NULL ? load->boards->boards->len : 0;
    /* Only on a screen is there someone to tell that some of the boards are left out. */
    if (load->error != NULL && (count == 0 || explorer->output_target != TARGET_SCREEN)) {
        g_propagate_error(error, g_steal_pointer(&load->error));
        return false;
    }
    if (load->pasted && count == 1 && load->error == NULL && !load->first.maze) {
        Squares *pieces = answer_pieces(&explorer->position, load->boards->boards->pdata[0]);
        if (pieces != NULL) {
            position_replace(&explorer->position.board.pieces, pieces);
            position_leave_solutions(&explorer->position);
            explorer_say(explorer, TONE_PLAIN, "Read your answer as %s.", load->first.description);
            return true;
        }
    }
    if (count > 0 && load->first.maze) {
        if (count > 1) {
            error_set(error, "a maze needs a file of its own, and this has %u boards", count);
            return error_locate(error, load->text.source, 0);
        }
        load->document = document_of_maze(explorer, load->boards->boards->pdata[0], &load->first);
    } else if (count > 0) {
        load->document = document_of_boards(explorer, load->boards);
    }
    if (load->error != NULL) {
        explorer_say(explorer, TONE_BAD, "Refused %s of %s. %s", number_name(load->refused).text,
                     number_name(load->refused + count).text, load->error->message);
    } else if (count > 0 && (load->path != NULL || load->pasted)) {
        /* Nobody needs to check how a built-in board was read. */
        explorer_say(explorer, TONE_PLAIN, "Read %s board%s as %s.", number_name(count).text,
                     plural(count), load->first.description);
    }
    /* A pasted board is in no file, so it counts as the user's work from the start. */
    g_auto(Document) blank = document_new();
    provenance_set_opened(load->document.provenance,
                          load->pasted ? &blank.position : &load->document.position);
    load->document.slide = explorer->slide;
    explorer_restore(explorer, &load->document);
    explorer->score = (Score){0};
    return true;
}

static const JobType LOADING = {
    .title = "Loading", .work = read_text, .deliver = deliver, .destroy = load_destroy};

static void start(Explorer *explorer, Load *load, size_t length)
{
    load->text.source = load->name;
    const bool on_exercise = load->pasted && explorer->position.task == TASK_PLACE;
    load->text.options.least_size =
        on_exercise ? size_shorter_side(explorer->position.board.size) : DEFAULT_BOARD_SIZE;
    load->text.options.piece = explorer->position.board.piece;
    load->text.options.maze = explorer_view(explorer)->moves_knight;
    load->settings = explorer->settings;
    if (explorer_view(explorer)->moves_knight) {
        load->leaper = explorer->position.leaper;
    }
    explorer_start_job(explorer, &LOADING, load);
    job_wait(explorer->job, length <= SMALL_TEXT ? SMALL_TEXT_PATIENCE : 0);
}

static void start_file(Explorer *explorer, const char *path, bool recent)
{
    struct stat status;
    Load *load = g_new0(Load, 1);
    load->path = g_strdup(path);
    load->recent = recent;
    /* With its folders, the name would leave the message line no room for a cause. */
    load->name = g_path_get_basename(path);
    g_ptr_array_add(explorer->inputs, g_strdup(path));
    start(explorer, load, stat(path, &status) == 0 ? (size_t)status.st_size : 0);
}

void load_start_text(Explorer *explorer, const char *name, char *text)
{
    Load *load = g_new0(Load, 1);
    load->name = g_strdup(name);
    load->own_text = text;
    load->text = (SourceText){.text = text, .length = strlen(text)};
    start(explorer, load, load->text.length);
}

void load_start_file(Explorer *explorer, const char *path)
{
    start_file(explorer, path, false);
}

void load_start_recent(Explorer *explorer, const char *path)
{
    start_file(explorer, path, true);
}

static bool start_paste(const Call *call, G_GNUC_UNUSED GError **error)
{
    const SourceText *text = call->context;
    Load *load = g_new0(Load, 1);
    load->name = g_strdup("the paste");
    load->own_text = g_string_free(g_string_new_len(text->text, (gssize)text->length), FALSE);
    load->text = (SourceText){.text = load->own_text, .length = text->length};
    load->pasted = true;
    start(call->explorer, load, text->length);
    return true;
}

bool load_paste(Explorer *explorer, const char *text, size_t length, GError **error)
{
    SourceText pasted = {.text = text, .length = length};
    return explorer_perform(explorer, start_paste, &pasted, error);
}

static bool deliver_now(const Call *call, GError **error)
{
    return deliver(call->context, call->explorer, error);
}

bool saved_open(Explorer *explorer, const SourceText *text, GError **error)
{
    g_auto(Load) load = {.text = *text, .settings = explorer->settings};
    read_text(&load, NULL);
    return explorer_perform(explorer, deliver_now, &load, error);
}

bool saved_read_position(const SourceText *text, Position *position, GError **error)
{
    g_auto(Load) load = {.text = *text, .settings = settings_default()};
    read_saved(&load, NULL);
    if (load.error != NULL) {
        g_propagate_error(error, g_steal_pointer(&load.error));
        return false;
    }
    *position = position_copy(&load.document.position);
    return true;
}
