#include "cli/session.h"

#include "cli/input.h"
#include "cli/routes.h"
#include "engine/error.h"
#include "engine/words.h"
#include "explorer/load.h"
#include "explorer/written_route.h"
#include "formats/route_file.h"

/* A board is opened now, so that the options can change it. A route is only read into `route`, as
 * it is opened after the options have set up its board. */
static bool open_file(Explorer *explorer, const Request *request, WrittenRoute *route,
                      GError **error)
{
    const char *path = request->files->pdata[0];
    g_autoptr(GString) text = input_read(path, error);
    if (text == NULL) {
        return false;
    }
    const SourceText document = {text->str, text->len, input_name(path),
                                 request_read_options(request)};
    if (request->knight && !saved_recognise(text->str, text->len) &&
        written_route_read(&document, route)) {
        return true;
    }
    const bool opened = load_now(explorer, &document, error);
    if (opened && !g_str_equal(path, "-") && saved_recognise(text->str, text->len)) {
        file_stamp_set(&explorer->provenance->file, path, text->str, text->len);
    }
    return opened;
}

static void append_square_command(GString *script, const char *command, Square square)
{
    if (square_exists(square)) {
        g_string_append_printf(script, "%s %s\n", command, square_name(square).text);
    }
}

/* The options as the commands that mean the same. */
static char *options_script(const Request *request, int32_t present_size)
{
    GString *script = g_string_new(NULL);
    const int32_t needed = request_read_options(request).least_size;
    if (request_has_size(request)) {
        g_string_append_printf(script, "size %s\n", size_argument(request->size).text);
    } else if (needed > DEFAULT_BOARD_SIZE && needed > present_size) {
        g_string_append_printf(script, "size %d\n", needed);
    }
    if (request->piece != NULL) {
        g_string_append_printf(script, "piece %s\n", request->piece->name);
    }
    if (request->rule_given) {
        g_string_append_printf(script, "rule %s\n", request->rule->name);
    }
    if (request->exactly >= 0) {
        g_string_append_printf(script, "exactly %u\n", (uint32_t)request->exactly);
    }
    g_string_append(script, request_flag(request, "torus") ? "torus on\n" : "");
    script_append_squares(script, "block", request->blocked);
    script_append_squares(script, "place", request->place);
    if (request->leaper_given) {
        g_string_append_printf(script, "knight %d %d\n", request->leaper.a, request->leaper.b);
    }
    append_square_command(script, "start", request->start);
    append_square_command(script, "goal", request->goal);
    script_append_squares(script, "wall", request->walls);
    g_string_append(script, request->knight ? "view knight\n" : "");
    return g_string_free(script, FALSE);
}

static bool run_next(Explorer *explorer, const char *text, GError **error)
{
    return text == NULL || *text == '\0' ||
           explorer_run(explorer, &(Script){.text = text, .patient = true}, error);
}

static bool open_route(const Call *call, GError **error)
{
    return written_route_open(call->context, call->explorer, error);
}

/* Leaves the replay at the trace's end, or at its first wrong step. */
static bool open_trace(Explorer *explorer, const Request *request, const char *path, GError **error)
{
    g_autoptr(GString) text = input_read(path, error);
    if (text == NULL) {
        return false;
    }
    ReadOptions options = request_route_options(request);
    options.size = explorer->position.board.size;
    FoundBoard found = {0};
    g_autoptr(GString) script = g_string_new(NULL);
    const Journey journey = position_journey(&explorer->position);
    const bool read = route_file_read_trace(text->str, text->len, options, &journey, &found, error);
    if (read) {
        script_append_trace(script, found.route, options.size);
    } else {
        error_locate(error, input_name(path), found.line);
    }
    route_file_finish(&found);
    return read && run_next(explorer, g_string_append(script, "step end")->str, error);
}

bool session_open(Explorer *explorer, Request *request, const char *commands, GError **error)
{
    const char *trace = request_option(request, "trace");
    g_auto(WrittenRoute) route = {0};
    if (request->files->len > 0 && !open_file(explorer, request, &route, error)) {
        return false;
    }
    g_autofree char *options =
        options_script(request, size_longer_side(explorer->position.board.size));
    if (!run_next(explorer, options, error) ||
        (route.squares != NULL && !explorer_perform(explorer, open_route, &route, error)) ||
        (trace != NULL && !open_trace(explorer, request, trace, error))) {
        return false;
    }
    /* Choosing a size or a rule is not yet work worth keeping, but placing pieces or walls is. */
    if (request->place->len == 0 && request->walls->len == 0 &&
        explorer->provenance->edited_at == 0) {
        provenance_set_opened(explorer->provenance, &explorer->position);
    }
    /* Undo goes back to what was opened, and no further. */
    explorer_forget_history(explorer);
    return run_next(explorer, commands, error);
}
