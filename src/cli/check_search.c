/* `check --trace`, `--distances` and `--tour`, for which a whole file is one answer. */
#include "check.h"

#include "cli/input.h"
#include "cli/routes.h"
#include "engine/error.h"
#include "engine/words.h"
#include "explorer/saved.h"
#include "formats/diagnosis_text.h"
#include "formats/route_file.h"
#include "formats/tour_text.h"

static void blame_square(Ruling *ruling, const FoundBoard *found, uint32_t index)
{
    /* A numbered grid does not have its squares in the order of the route. */
    const guint written = found->lines != NULL ? found->route->len : 0;
    ruling_blame(ruling, found, found->route, &index, 1, 0, written);
}

bool check_trace(const Request *request, const GString *text, FoundBoard *found, Ruling *ruling,
                 GError **error)
{
    Journey journey;
    if (!request_has_size(request)) {
        return error_set(error, "give N, since a trace does not show how large the board is");
    }
    if (!request_journey_on(request, request->size, &journey, error) ||
        !route_file_read_trace(text->str, text->len, request_route_options(request), &journey,
                               found, error)) {
        return false;
    }
    const TraceVerdict verdict = trace_judge(&journey, found->route);
    *ruling = ruling_make(verdict.standing == TRACE_CORRECT, trace_headline(&verdict),
                          trace_reason(&verdict, &journey, found->route),
                          bug_sentence(verdict.bug, journey.leaper));
    if (verdict.step < found->route->len) {
        blame_square(ruling, found, verdict.step);
    }
    return true;
}

bool check_distances(const Request *request, const GString *text, FoundBoard *found, Ruling *ruling,
                     GError **error)
{
    g_autoptr(NumberGrid) grid = number_grid_read(text->str, text->len, request->size, error);
    Journey journey;
    if (grid == NULL ||
        !request_journey_on(request, request_has_size(request) ? request->size : grid->size,
                            &journey, error)) {
        return false;
    }
    *found = (FoundBoard){.size = journey.size,
                          .description = "a grid of distances",
                          .line = grid->lines[grid->size.height - 1]};
    const LabelsVerdict verdict = labels_judge(&journey, grid->numbers, grid->size);
    *ruling =
        ruling_make(verdict.correct, labels_headline(&verdict), labels_reason(&verdict, &journey),
                    bug_sentence(verdict.bug, journey.leaper));
    if (!verdict.correct) {
        ruling->offenders[ruling->offender_count++] = verdict.square;
        ruling->place = g_strdup_printf("line %u, entry %d", grid->lines[verdict.cell.rank],
                                        verdict.cell.file + 1);
    }
    return true;
}

static bool read_saved_tour(const Request *request, const GString *text, Position *position,
                            FoundBoard *found, GError **error)
{
    if (!request_read_saved(request, text, NULL, position, error)) {
        return false;
    }
    *found = (FoundBoard){.size = position->board.size, .description = "a saved board"};
    found->route = g_array_prepend_val(squares_copy(position->route), position->start);
    return true;
}

bool check_tour(const Request *request, const GString *text, FoundBoard *found, Ruling *ruling,
                GError **error)
{
    Request asked = *request;
    g_auto(Position) position = {0};
    g_autoptr(NumberGrid) grid = NULL;
    if (saved_recognise(text->str, text->len)) {
        if (!read_saved_tour(request, text, &position, found, error)) {
            return false;
        }
        asked.leaper = position.leaper;
        asked.walls = position.walls;
    } else if ((grid = route_file_read_numbered(text->str, text->len,
                                                request_route_options(request))) != NULL) {
        g_autoptr(GError) fault = NULL;
        *found = (FoundBoard){.route = number_grid_to_route(grid, &fault),
                              .size = grid->size,
                              .description = "a numbered grid",
                              .line = grid->lines[grid->size.height - 1]};
        if (fault != NULL) {
            *ruling = ruling_make(false, g_strdup("Illegal"), g_strdup(fault->message), NULL);
            return true;
        }
    } else if (!route_file_read(text->str, text->len, request_route_options(request), found,
                                error)) {
        /* Rows of numbers are no route, so it helps more to know why they are no grid either. */
        GError *fault = NULL;
        if (found->form == FORM_LIST || found->form == FORM_GRID) {
            grid = number_grid_read(text->str, text->len, square_size(0), &fault);
        }
        if (fault != NULL) {
            found->line = 0;
            g_clear_error(error);
            g_propagate_error(error, fault);
        }
        return false;
    }
    if (request_has_size(request) && !size_equal(found->size, request->size)) {
        *ruling = ruling_make(false, g_strdup("Wrong size"),
                              found_size_misfit(found->size, request->size, 0), NULL);
        return true;
    }
    TourProblem problem;
    if (!request_tour_on(&asked, found->size, &problem, error)) {
        return false;
    }
    problem.closed = problem.closed || position_tour(&position).closed;
    const TourVerdict verdict = tour_judge(&problem, found->route);
    *ruling = ruling_make(verdict.standing == TOUR_COMPLETE, tour_headline(&verdict),
                          tour_reason(&verdict, &problem, found->route), NULL);
    if (verdict.standing != TOUR_COMPLETE) {
        blame_square(ruling, found, verdict.culprit);
    }
    return true;
}
