/* contents.c reads the text, as a rule on a job's thread. What it has read is then opened here, on
 * the explorer's own thread. */
#include "explorer/load.h"

#include "contents.h"
#include "engine/error.h"
#include "engine/words.h"
#include "explorer/view.h"

#include <string.h>
#include <sys/stat.h>

/* A small text is waited for, so that a key typed just after it does not cancel the loading. */
enum { SMALL_TEXT = 1 << 16, SMALL_TEXT_PATIENCE = G_USEC_PER_SEC / 4 };

typedef enum { FROM_CALLER, FROM_FILE, FROM_RECENT, FROM_PASTE, FROM_EXAMPLE } LoadSource;

typedef struct {
    LoadSource source;
    char *path; /* to read the text from, or NULL */
    char *name;
    char *own_text;
    SourceText text;
    Settings settings; /* the explorer's, as is the leaper */
    Leaper leaper;
    Contents contents;
} Load;

static void destroy_load(void *data)
{
    Load *load = data;
    g_free(load->path);
    g_free(load->name);
    g_free(load->own_text);
    contents_finish(&load->contents);
    g_free(load);
}

static void read_text(void *data, Progress *progress)
{
    Load *load = data;
    SourceText *text = &load->text;
    if (load->path != NULL) {
        text->text = load->own_text = file_read(load->path, &text->length, &load->contents.error);
    }
    if (text->text == NULL) {
        return;
    }
    const bool may_be_route = VIEW_TYPES[load->settings.view]->moves_knight;
    load->contents =
        contents_read(text, &load->settings, may_be_route ? &load->leaper : NULL, progress);
    Provenance *saved = load->contents.document.provenance;
    if (saved != NULL && load->source == FROM_RECENT) {
        recent_adopt(saved, load->path, text->text);
    } else if (saved != NULL && load->source == FROM_FILE) {
        file_stamp_set(&saved->file, load->path, text->text, text->length);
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

static void open_document(Explorer *explorer, Document *document, LoadSource source)
{
    /* A pasted board is in no file, so it counts as the user's work from the start. */
    g_auto(Position) blank = {0};
    position_init(&blank);
    provenance_set_opened(document->provenance,
                          source == FROM_PASTE ? &blank : &document->position);
    document->provenance->has_example_title = source == FROM_EXAMPLE;
    document->slide = explorer->slide;
    explorer_restore(explorer, document);
    explorer->score = (Score){0};
}

static bool open_boards(const Load *load, Explorer *explorer, GError **error)
{
    const Contents *contents = &load->contents;
    const FoundBoard *first = &contents->first;
    const Board *board = contents->boards->boards->pdata[0];
    const guint count = contents->boards->boards->len;
    if (first->maze && count > 1) {
        error_set(error, "a maze needs a file of its own, and this has %u boards", count);
        return error_locate(error, load->text.source, 0);
    }
    const bool may_answer =
        load->source == FROM_PASTE && count == 1 && contents->refused == 0 && !first->maze;
    Squares *answer = may_answer ? answer_pieces(&explorer->position, board) : NULL;
    if (answer != NULL) {
        position_replace(&explorer->position.board.pieces, answer);
        position_leave_solutions(&explorer->position);
        explorer_say(explorer, TONE_PLAIN, "Read your answer as %s.", first->description);
        return true;
    }
    if (contents->error != NULL) {
        explorer_say(explorer, TONE_BAD, "Refused %s of %s. %s",
                     number_name(contents->refused).text,
                     number_name(contents->refused + count).text, contents->error->message);
    } else if (load->source == FROM_FILE || load->source == FROM_PASTE) {
        explorer_say(explorer, TONE_PLAIN, "Read %s as %s.", count_name(count, "board").text,
                     first->description);
    }
    g_auto(Document) document = first->maze ? document_of_maze(explorer, board, first)
                                            : document_of_boards(explorer, contents->boards);
    open_document(explorer, &document, load->source);
    return true;
}

static bool open_contents(void *data, Explorer *explorer, GError **error)
{
    Load *load = data;
    Contents *contents = &load->contents;
    /* Only on a screen is there someone to tell that some of the boards are left out. */
    if (contents->error != NULL &&
        (contents->boards == NULL || explorer->output_target != TARGET_SCREEN)) {
        g_propagate_error(error, g_steal_pointer(&contents->error));
        return false;
    }
    if (contents->route.squares != NULL) {
        return written_route_open(&contents->route, explorer, error);
    }
    if (contents->boards != NULL) {
        return open_boards(load, explorer, error);
    }
    open_document(explorer, &contents->document, load->source);
    return true;
}

/* Takes over the load's strings. The length is that of the text, wherever it is. */
static void start(Explorer *explorer, Load load, size_t length)
{
    static const JobType LOADING = {"Loading", read_text, open_contents, .destroy = destroy_load};
    const Position *position = &explorer->position;
    const bool on_exercise = load.source == FROM_PASTE && position->task == TASK_PLACE;
    const ReadOptions options = {
        .least_size = on_exercise ? size_shorter_side(position->board.size) : DEFAULT_BOARD_SIZE,
        .piece = position->board.piece,
        .maze = explorer_view(explorer)->moves_knight,
    };
    load.text = (SourceText){load.own_text, length, load.name, options};
    load.settings = explorer->settings;
    load.leaper = position->leaper;
    explorer_start_job(explorer, &LOADING, g_memdup2(&load, sizeof load));
    job_wait(explorer->job, length <= SMALL_TEXT ? SMALL_TEXT_PATIENCE : 0);
}

static void start_file(Explorer *explorer, const char *path, LoadSource source)
{
    /* With its folders, the name would leave the message line no room for a cause. */
    const Load load = {.source = source, .path = g_strdup(path), .name = g_path_get_basename(path)};
    struct stat status;
    g_ptr_array_add(explorer->inputs, g_strdup(path));
    start(explorer, load, stat(path, &status) == 0 ? (size_t)status.st_size : 0);
}

void load_start_file(Explorer *explorer, const char *path)
{
    start_file(explorer, path, FROM_FILE);
}

void load_start_recent(Explorer *explorer, const char *path)
{
    start_file(explorer, path, FROM_RECENT);
}

void load_start_example(Explorer *explorer, const char *name, char *text)
{
    start(explorer, (Load){.source = FROM_EXAMPLE, .name = g_strdup(name), .own_text = text},
          strlen(text));
}

static bool start_paste(const Call *call, G_GNUC_UNUSED GError **error)
{
    const SourceText *text = call->context;
    char *copy = g_string_free(g_string_new_len(text->text, (gssize)text->length), FALSE);
    start(call->explorer,
          (Load){.source = FROM_PASTE, .name = g_strdup("the paste"), .own_text = copy},
          text->length);
    return true;
}

bool load_paste(Explorer *explorer, const char *text, size_t length, GError **error)
{
    SourceText pasted = {.text = text, .length = length};
    return explorer_perform(explorer, start_paste, &pasted, error);
}

static bool open_now(const Call *call, GError **error)
{
    return open_contents(call->context, call->explorer, error);
}

bool load_now(Explorer *explorer, const SourceText *text, GError **error)
{
    Load load = {.source = FROM_CALLER,
                 .text = *text,
                 .contents = contents_read(text, &explorer->settings, NULL, NULL)};
    const bool opened = explorer_perform(explorer, open_now, &load, error);
    contents_finish(&load.contents);
    return opened;
}
