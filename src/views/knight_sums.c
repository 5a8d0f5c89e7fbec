/* `show paths`: each square has the sum of the numbers on the squares a move nearer the start.
 * While a breadth-first search runs, only the moves that it has tried are added in. */
#include "knight_search.h"

static bool follows_search(const Scene *scene)
{
    const Search *search = scene->search;
    return search != NULL && search_kind(search)->by_layers &&
           !search_kind_has_halves(search_kind(search)) && search_can_step(search) &&
           search_counters(search).steps[GRAIN_MOVE] > 0;
}

static bool has_tried(const Search *search, Square from, Square to)
{
    if (!square_equal(from, search_focus(search).current)) {
        return search_cell(search, from).visit == VISIT_DONE;
    }
    const Fan fan = search_fan(search);
    return fan_find(&fan, to) != NULL;
}

/* The squares whose numbers add up to this one's. Returns how many there are. */
static uint32_t list_terms(const Scene *scene, Square square, Square terms[LEAPER_MOST_MOVES])
{
    const int32_t distance = distances_at(scene->distances, square);
    const uint32_t all =
        distance > 0 ? distances_neighbours(scene->distances, square, distance - 1, terms) : 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < all; i++) {
        if (!follows_search(scene) || has_tried(scene->search, terms[i], square)) {
            terms[count++] = terms[i];
        }
    }
    return count;
}

static uint32_t sum_at(const Scene *scene, Square square)
{
    const Visit visit =
        follows_search(scene) ? search_cell(scene->search, square).visit : VISIT_DONE;
    if (visit != VISIT_FRONTIER) {
        return visit == VISIT_DONE ? path_sums_at(scene->sums, square) : 0;
    }
    Square terms[LEAPER_MOST_MOVES];
    const uint32_t count = list_terms(scene, square, terms);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += path_sums_at(scene->sums, terms[i]);
    }
    return (uint32_t)MIN(sum, PATH_SUMS_MOST);
}

void knight_sums_label(const Scene *scene, Square square, Spot *spot)
{
    const uint32_t sum = sum_at(scene, square);
    if (sum == 0) {
        spot->tint = TINT_UNREACHED;
        spot->mark = follows_search(scene) ? MARK_NONE : MARK_UNREACHED;
        return;
    }
    spot_heat(spot, scene, sum);
    spot->labelled = sum < PATH_SUMS_MOST;
    if (follows_search(scene) && search_cell(scene->search, square).visit == VISIT_FRONTIER) {
        spot->badge = BADGE_FRONTIER;
    }
}

/* The square whose sum is explained: the cursor's once it has been moved, or else the goal. */
static Square subject_of(const Scene *scene)
{
    const bool pointed = scene->cursor_shown && !scene->explorer->settings.follows_search &&
                         !square_equal(scene->cursor, scene->explorer->position.start);
    return pointed ? scene->cursor : scene->explorer->position.goal;
}

void knight_sums_link(const Scene *scene, GArray *links)
{
    const Square subject = subject_of(scene);
    Square terms[LEAPER_MOST_MOVES];
    for (uint32_t i = list_terms(scene, subject, terms); i > 0; i--) {
        links_add(links, terms[i - 1], subject, LINK_PATH);
    }
}

char *knight_sums_sentence(const Scene *scene)
{
    const Square subject = subject_of(scene);
    const uint32_t sum = sum_at(scene, subject);
    if (sum == 0) {
        return NULL;
    }
    if (sum == PATH_SUMS_MOST) {
        return g_strdup_printf("%s has a billion shortest paths or more.",
                               square_name(subject).text);
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s has %s%s", square_name(subject).text,
                    count_name(sum, "shortest path").text,
                    sum < path_sums_at(scene->sums, subject) ? " so far" : "");
    Square terms[LEAPER_MOST_MOVES];
    const uint32_t count = list_terms(scene, subject, terms);
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%s%s by %s", i == 0 ? ": " : " + ",
                               number_name(path_sums_at(scene->sums, terms[i])).text,
                               square_name(terms[i]).text);
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
