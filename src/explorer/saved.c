#include "explorer/saved.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/search/narration.h"
#include "engine/words.h"
#include "explorer/files.h"
#include "runner.h"

#include <inttypes.h>
#include <string.h>

#define SIGNATURE "queenside"
#define VERSION "1"

void script_append_squares(GString *text, const char *command, const Squares *squares)
{
    if (squares->len > 0) {
        g_string_append_printf(text, "%s ", command);
        squares_append_names(text, squares);
        g_string_append_c(text, '\n');
    }
}

static void write_position(GString *text, const Position *position)
{
    g_string_append_printf(text, "size %s\nrule %s\n", size_argument(position->board.size).text,
                           position->rule->name);
    script_append_squares(text, "place", position->board.pieces);
    script_append_squares(text, "lock", position->locks);
    g_string_append_printf(text, "knight %d %d\nstart %s\ngoal %s\n", position->leaper.a,
                           position->leaper.b, square_name(position->start).text,
                           square_name(position->goal).text);
    script_append_squares(text, "wall", position->walls);
    script_append_squares(text, "hop", position->route);
    if (position->task != TASK_NONE) {
        g_string_append_printf(text, "task %s\n", TASK_NAMES[position->task]);
    }
    /* A task sets its own rule, which a file may have changed since. */
    if (position->task == (position->rule == &RULE_QUEENS ? TASK_ONE_THREAT : TASK_QUEENS)) {
        g_string_append_printf(text, "rule %s\n", position->rule->name);
    }
}

static void write_search(GString *text, const SearchKind *kind, const Search *search)
{
    const SearchMark mark = search == NULL ? (SearchMark){0} : search_mark(search);
    if (kind != SEARCH_NONE) {
        g_string_append_printf(text, "search %s\n", kind->name);
    }
    if (mark.moves > 0) {
        g_string_append_printf(text, "step %" PRIu64 " move\n", mark.moves);
    }
    if (mark.squares > 0) {
        g_string_append_printf(text, "step %" PRIu64 " square\n", mark.squares);
    }
}

static void write_settings(GString *text, const Settings *settings, Task task)
{
    for (Overlay overlay = 0; overlay < OVERLAY_KINDS; overlay++) {
        if (settings->overlays[overlay]) {
            g_string_append_printf(text, "show %s\n", OVERLAY_NAMES[overlay]);
        }
    }
    if (settings->grain != GRAIN_SQUARE) {
        g_string_append_printf(text, "grain %s\n", GRAIN_NAMES[settings->grain]);
    }
    if (settings->mode != MODE_NORMAL || task == TASK_PATH) {
        g_string_append_printf(text, "mode %s\n", MODE_NAMES[settings->mode]);
    }
    g_string_append_printf(text, "view %s\n", VIEW_NAMES[settings->view]);
    if (settings->path > 0) {
        g_string_append_printf(text, "path %u\n", settings->path + 1);
    }
}

char *saved_write(const Explorer *explorer)
{
    const Settings *settings = &explorer->settings;
    GString *text = g_string_new(SIGNATURE " " VERSION "\n");
    if (settings->title[0] != '\0') {
        g_autofree char *quoted = g_shell_quote(settings->title);
        g_string_append_printf(text, "title %s\n", quoted);
    }
    write_position(text, &explorer->position);
    if (settings->seed != 0) {
        g_string_append_printf(text, "seed %u\n", settings->seed);
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        write_search(text, settings->searches[view], explorer->players[view].search);
    }
    write_settings(text, settings, explorer->position.task);
    return g_string_free(text, FALSE);
}

bool saved_write_file(const Explorer *explorer, const char *path, GError **error)
{
    g_autofree char *text = saved_write(explorer);
    return file_replace(path, text, strlen(text), error);
}

/* The version's first digit, or NULL. Editors add byte order marks, and people add blank lines. */
static const char *find_version(const char *text, size_t length)
{
    const char *end = text + length;
    const char *at = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
    while (at < end && g_ascii_isspace(*at)) {
        at++;
    }
    const size_t word = strlen(SIGNATURE);
    if ((size_t)(end - at) <= word || g_ascii_strncasecmp(at, SIGNATURE, word) != 0) {
        return NULL;
    }
    for (at += word; at < end && (*at == ' ' || *at == '\t');) {
        at++;
    }
    return at < end && g_ascii_isdigit(*at) ? at : NULL;
}

bool saved_recognise(const char *text, size_t length)
{
    return find_version(text, length) != NULL;
}

/* The commands after the first line, behind a reset. */
static char *commands_of(const SourceText *document, GError **error)
{
    const char *version = find_version(document->text, document->length);
    const size_t digits = strspn(version, "0123456789.");
    if (digits != strlen(VERSION) || !g_str_has_prefix(version, VERSION)) {
        error_set(error, "format version %.*s needs a newer Queenside; this one reads " VERSION,
                  (int)MIN(digits, 20), version);
        error_locate(error, document->source, 0);
        return NULL;
    }
    if (!g_utf8_validate_len(document->text, document->length, NULL)) {
        error_set(error, "the file is not UTF-8 text");
        error_locate(error, document->source, 0);
        return NULL;
    }
    GString *commands = g_string_new(NULL);
    for (const char *at = document->text; at < version; at++) {
        g_string_append(commands, *at == '\n' ? "\n" : "");
    }
    g_string_append(g_string_append(commands, "reset;"), version + digits);
    return g_string_free(commands, FALSE);
}

/* Tries the commands on an explorer of their own. */
static bool rehearse(const Script *script, Position *position, GError **error)
{
    g_autoptr(Explorer) scratch = explorer_create(TARGET_NONE);
    if (!explorer_run(scratch, script, error)) {
        return false;
    }
    *position = position_copy(&scratch->position);
    return true;
}

bool saved_read_position(const SourceText *document, Position *position, GError **error)
{
    g_autofree char *commands = commands_of(document, error);
    return commands != NULL &&
           rehearse(&(Script){commands, ORIGIN_BOARD, document->source, 1, false}, position, error);
}

static bool include_saved(Explorer *explorer, const SourceText *document, GError **error)
{
    g_autofree char *commands = commands_of(document, error);
    const Script script = {commands, ORIGIN_BOARD, document->source, 1, false};
    g_auto(Position) position = {0};
    return commands != NULL && rehearse(&script, &position, error) &&
           explorer_include(explorer, &script, error);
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

static void show_board_list(Explorer *explorer, BoardList *board_list)
{
    Position *position = &explorer->position;
    position->task = TASK_NONE;
    position_replace(&position->locks, squares_new());
    position_set_board_list(position, board_list, 0);
    if (board_list->boards->len == 1) {
        position_set_board_list(position, NULL, 0);
    }
    /* More queens than ranks can only be meant for one rule. */
    if (position->board.pieces->len > (guint)size_shorter_side(position->board.size) &&
        verdict_judge(&position->board, &RULE_ONE_THREAT).standing != STANDING_BROKEN) {
        position->rule = &RULE_ONE_THREAT;
    }
    explorer->settings.view = VIEW_QUEENS;
    explorer->settings.searches[VIEW_QUEENS] = SEARCH_NONE;
    explorer->settings.title[0] = '\0';
}

static bool include_plain(Explorer *explorer, const SourceText *document, GError **error)
{
    g_autoptr(BoardList) board_list = board_list_create(BOARD_LIST_FILE);
    g_autoptr(Reader) reader =
        reader_create_for_text(document->text, document->length, document->options);
    g_autoptr(GError) complaint = NULL; /* about the first board that is refused */
    const char *reading = NULL;         /* of the first that is not */
    uint64_t refused = 0;
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL;) {
        if (check_found(found, document->source, refused == 0 ? &complaint : NULL)) {
            reading = reading != NULL ? reading : found->description;
            g_ptr_array_add(board_list->boards, board_copy(found->board));
        } else {
            refused++;
        }
    }
    const guint count = board_list->boards->len;
    /* Only on a screen is there someone to tell that some of the boards are left out. */
    if (count == 0 || (complaint != NULL && explorer->output_target != TARGET_SCREEN)) {
        g_propagate_error(error, g_steal_pointer(&complaint));
        return false;
    }
    show_board_list(explorer, board_list);
    if (complaint != NULL) {
        explorer_say(explorer, TONE_BAD, "Refused %s of %s. %s", number_name(refused).text,
                     number_name(refused + count).text, complaint->message);
    } else {
        explorer_say(explorer, TONE_PLAIN, "Read %s board%s as %s.", number_name(count).text,
                     plural(count), reading);
    }
    return true;
}

bool saved_include(Explorer *explorer, const SourceText *document, GError **error)
{
    const bool saved = saved_recognise(document->text, document->length);
    if (!(saved ? include_saved : include_plain)(explorer, document, error)) {
        return false;
    }
    g_clear_pointer(&explorer->file, g_free);
    return true;
}

void saved_adopt_file(Explorer *explorer, const char *path)
{
    char *whole = g_canonicalize_filename(path, NULL);
    g_free(explorer->file);
    explorer->file = whole;
}

static bool open_document(const Call *call, GError **error)
{
    return saved_include(call->explorer, call->context, error);
}

bool saved_open(Explorer *explorer, const SourceText *document, GError **error)
{
    static const Command OPEN = {.name = "open", .run = open_document};
    SourceText context = *document;
    return runner_perform(explorer, &OPEN, &context, error);
}
