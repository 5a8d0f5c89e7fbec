#include "cli/routes.h"

#include "cli/shell.h"
#include "engine/error.h"
#include "engine/words.h"
#include "formats/number_grid.h"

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

json_t *route_json(const Squares *route)
{
    json_t *names = json_array();
    for (guint i = 0; route != NULL && i < route->len; i++) {
        json_array_append_new(names, json_string(square_name(squares_at(route, i)).text));
    }
    return names;
}

static size_t widest_number(BoardSize size, const Squares *walls, SquareNumber number_at,
                            const void *context)
{
    int32_t least = 0;
    int32_t greatest = 0;
    for (Square square = {0, 0}; square.rank < size.height; square.rank++) {
        for (square.file = 0; square.file < size.width; square.file++) {
            const int32_t number = number_at(context, square);
            if ((number < least || number > greatest) && !squares_set_contains(walls, square)) {
                least = MIN(least, number);
                greatest = MAX(greatest, number);
            }
        }
    }
    return MAX(number_width(least), number_width(greatest));
}

void grid_print(BoardSize size, const Squares *walls, SquareNumber number_at, const void *context,
                Format format)
{
    const size_t width = widest_number(size, walls, number_at, context);
    g_autoptr(GString) line = g_string_new(NULL);
    for (int32_t row = 0; row < size.height; row++) {
        json_t *numbers = format == FORMAT_JSON ? json_array() : NULL;
        for (Square square = {0, size.height - 1 - row}; square.file < size.width; square.file++) {
            const bool is_wall = squares_set_contains(walls, square);
            const size_t columns = width + (square.file > 0);
            if (numbers != NULL) {
                json_array_append_new(numbers, is_wall ? json_null()
                                                       : json_integer(number_at(context, square)));
            } else if (is_wall) {
                g_string_append_printf(line, "%*c", (int)columns, '#');
            } else {
                number_append(line, number_at(context, square), columns);
            }
        }
        if (numbers != NULL) {
            report_json_element(numbers, (size_t)row);
        } else {
            g_string_append_c(line, '\n');
            shell_write(line->str, line->len);
            g_string_truncate(line, 0);
        }
    }
    if (format == FORMAT_JSON) {
        report_json_end((size_t)size.height);
    }
}

ReadOptions request_route_options(const Request *request)
{
    return (ReadOptions){
        .form = request->form, .base = request->base, .size = request->size, .routes = true};
}
