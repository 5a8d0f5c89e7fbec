#include "cli/routes.h"

#include "cli/shell.h"
#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

bool request_tour_on(const Request *request, BoardSize size, TourProblem *problem, GError **error)
{
    *problem = (TourProblem){size,           request->leaper, request->walls,
                             request->start, request->goal,   request_flag(request, "closed")};
    if (size_area(size) > LIMIT_TOUR_SQUARES) {
        return error_set(error, "a tour is limited to %s squares",
                         number_name(LIMIT_TOUR_SQUARES).text);
    }
    if (problem->closed && square_exists(problem->goal)) {
        return error_set(error, "a closed tour ends where it starts, so it takes no goal");
    }
    if (square_exists(problem->start) && square_equal(problem->start, problem->goal) &&
        size_area(size) > request->walls->len + 1) {
        return error_set(error,
                         "the start is also the goal: for a tour that comes back, say --closed");
    }
    return journey_check(
        &(Journey){size, request->leaper, request->start, request->goal, request->walls}, error);
}

void route_print(const Squares *route)
{
    g_autoptr(GString) line = g_string_new(NULL);
    squares_append_names(line, route);
    g_string_append_c(line, '\n');
    shell_write(line->str, line->len);
}

/* Writes the number so that it ends at `end`. This is by hand, as printf would take longer than the
 * search that found the numbers. */
static void write_number_before(char *end, int32_t number)
{
    uint32_t rest = (uint32_t)ABS(number);
    do {
        *--end = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        end[-1] = '-';
    }
}

static void print_text_grid(const Numbering *grid)
{
    const int digits =
        MAX(g_snprintf(NULL, 0, "%d", grid->least), g_snprintf(NULL, 0, "%d", grid->greatest));
    const size_t pitch = (size_t)digits + 1;
    const size_t length = pitch * (size_t)grid->size.width;
    g_autofree char *line = g_malloc(length);
    /* The squares are taken in the opposite order to that of a set, so the next wall is the last.
     */
    guint walls = grid->walls->len;
    for (int32_t rank = grid->size.height - 1; rank >= 0; rank--) {
        memset(line, ' ', length);
        line[length - 1] = '\n';
        for (Square square = {grid->size.width - 1, rank}; square.file >= 0; square.file--) {
            char *end = line + pitch * (size_t)square.file + digits;
            if (walls > 0 && square_equal(square, squares_at(grid->walls, walls - 1))) {
                end[-1] = '#';
                walls--;
            } else {
                write_number_before(end, grid->number_at(grid->context, square));
            }
        }
        shell_write(line, length);
    }
}

static void print_json_grid(const Numbering *grid)
{
    for (int32_t row = 0; row < grid->size.height; row++) {
        json_t *numbers = json_array();
        for (Square square = {0, grid->size.height - 1 - row}; square.file < grid->size.width;
             square.file++) {
            const bool wall = squares_set_contains(grid->walls, square);
            json_array_append_new(
                numbers, wall ? json_null() : json_integer(grid->number_at(grid->context, square)));
        }
        report_json_element(numbers, (size_t)row);
    }
    report_json_end((size_t)grid->size.height);
}

void grid_print(const Numbering *grid, Format format)
{
    (format == FORMAT_JSON ? print_json_grid : print_text_grid)(grid);
}

ReadOptions request_route_options(const Request *request)
{
    return (ReadOptions){
        .form = request->form, .base = request->base, .size = request->size, .routes = true};
}
