#include "explorer/saved.h"

#include "engine/error.h"
#include "engine/search/narration.h"
#include "engine/words.h"
#include "explorer/view.h"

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

void script_append_trace(GString *text, const Squares *trace, BoardSize size)
{
    for (guint i = 0; i < trace->len; i++) {
        const Square square = squares_at(trace, i);
        g_string_append(text, i == 0 ? "trace " : " ");
        if (square_on_board(square, size)) {
            g_string_append(text, square_name(square).text);
        } else {
            g_string_append_printf(text, "%d,%d", square.file, square.rank);
        }
    }
    g_string_append(text, trace->len > 0 ? "\n" : "");
}

static void write_position(GString *text, const Position *position)
{
    g_string_append_printf(text, "size %s\n", size_argument(position->board.size).text);
    if (!piece_is_default(position->board.piece)) {
        g_string_append_printf(text, "piece %s\n", position->board.piece->name);
    }
    g_string_append_printf(text, "rule %s\n", position->rule->name);
    if (position->rule->aim == AIM_EXACTLY) {
        g_string_append_printf(text, "exactly %u\n", position->rule->exactly);
    }
    g_string_append(text, position->board.torus ? "torus on\n" : "");
    script_append_squares(text, "block", position->board.blocked);
    script_append_squares(text, "place", position->board.pieces);
    script_append_squares(text, "lock", position->locks);
    script_append_squares(text, "cross", position->crosses);
    g_string_append_printf(text, "knight %d %d\nstart %s\ngoal %s\n", position->leaper.a,
                           position->leaper.b, square_name(position->start).text,
                           square_name(position->goal).text);
    script_append_squares(text, "wall", position->walls);
    script_append_squares(text, "hop", position->route);
    script_append_trace(text, position->trace, position->board.size);
    annotations_write(text, position->annotations);
    if (position->task != TASK_NONE) {
        g_string_append_printf(text, "task %s%s\n", task_name(position->task, position->task_rule),
                               position_tour(position).closed ? " closed" : "");
    }
    /* A task sets its own rule, which a file may have changed since. */
    if (position->task == TASK_PLACE && position_task_rule(position) != position->rule) {
        g_string_append_printf(text, "rule %s\n", position->rule->name);
    }
}

static void write_game(GString *text, Deal deal, const GameRecord *record)
{
    if (deal.seed != 0) {
        g_string_append_printf(text, "dealt %s %u %" PRId64 " %u%s\n", LEVEL_NAMES[deal.level],
                               deal.seed, record->played / G_USEC_PER_SEC, record->hints,
                               record->aided ? " aided" : "");
    }
}

static void write_steps(GString *text, Grain grain, int64_t steps)
{
    if (steps != 0) {
        g_string_append_printf(text, "step %" PRId64 " %s\n", steps, GRAIN_NAMES[grain]);
    }
}

static void write_search(GString *text, const SearchKind *kind, const SearchKind *rival,
                         const Itinerary *itinerary)
{
    if (rival != NULL) {
        g_string_append_printf(text, "versus %s %s\n", kind->name, rival->name);
    } else if (kind != SEARCH_NONE) {
        g_string_append_printf(text, "search %s\n", kind->name);
    }
    for (guint i = 0; itinerary != NULL && i < itinerary->len; i++) {
        const SearchAim aim = g_array_index(itinerary, SearchAim, i);
        if (aim.kind == AIM_MARK) {
            g_string_append(text, i > 0 ? "step start\n" : "");
            write_steps(text, GRAIN_MOVE, (int64_t)aim.mark.moves);
            write_steps(text, GRAIN_SQUARE, (int64_t)aim.mark.squares);
        } else if (aim.kind == AIM_STEPS) {
            write_steps(text, aim.grain, aim.steps);
        } else {
            g_string_append(text, "step end\n");
        }
    }
}

static void write_settings(GString *text, const Settings *settings, Task task)
{
    for (Overlay overlay = 0; overlay < OVERLAY_KINDS; overlay++) {
        if (settings->overlays[overlay] != settings_default().overlays[overlay]) {
            g_string_append_printf(text, "%s %s\n", settings->overlays[overlay] ? "show" : "hide",
                                   OVERLAY_NAMES[overlay]);
        }
    }
    if (settings->hides_tree) {
        g_string_append(text, "hide tree\n");
    }
    if (settings->grain != GRAIN_SQUARE) {
        g_string_append_printf(text, "grain %s\n",
                               settings->by_lines ? "line" : GRAIN_NAMES[settings->grain]);
    }
    if (settings->mode != MODE_NORMAL || task_moves_knight(task)) {
        g_string_append_printf(text, "mode %s\n", MODE_NAMES[settings->mode]);
    }
    g_string_append_printf(text, "view %s\n", VIEW_TYPES[settings->view]->name);
    if (settings->path > 0) {
        g_string_append_printf(text, "path %u\n", settings->path + 1);
    }
}

char *saved_write_document(const Document *document)
{
    const Settings *settings = &document->settings;
    GString *text = g_string_new(SIGNATURE " " VERSION "\n");
    if (document->position.title[0] != '\0') {
        g_autofree char *quoted = g_shell_quote(document->position.title);
        g_string_append_printf(text, "title %s\n", quoted);
    }
    write_position(text, &document->position);
    write_game(text, document->position.deal, &document->provenance->record);
    if (settings->seed != 0) {
        g_string_append_printf(text, "seed %u\n", settings->seed);
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        write_search(text, settings->searches[view], settings->rivals[view],
                     document->itineraries[view]);
    }
    write_settings(text, settings, document->position.task);
    return g_string_free(text, FALSE);
}

char *saved_write(const Explorer *explorer)
{
    g_auto(Document) document = explorer_document(explorer);
    return saved_write_document(&document);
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

bool saved_script(const SourceText *text, Script *script, GError **error)
{
    const char *version = find_version(text->text, text->length);
    const size_t digits = strspn(version, "0123456789.");
    if (digits != strlen(VERSION) || !g_str_has_prefix(version, VERSION)) {
        error_set(error, "format version %.*s needs a newer Queenside; this one reads " VERSION,
                  (int)MIN(digits, 20), version);
        return error_locate(error, text->source, 0);
    }
    if (!g_utf8_validate_len(text->text, text->length, NULL)) {
        error_set(error, "the file is not UTF-8 text");
        return error_locate(error, text->source, 0);
    }
    *script = (Script){
        .text = version + digits, .origin = ORIGIN_BOARD, .name = text->source, .first_line = 1};
    for (const char *at = text->text; at < version; at++) {
        script->first_line += *at == '\n';
    }
    return true;
}
