/* One required line and its images are the border, and every cover has groups on it. Those groups
 * fall into orbits, sets of images of each other. For each orbit in turn, the search takes one
 * group of it, the pivot, and bars the orbits before. Every cover is then an image of one that is
 * found. */
#include "symmetric_cover.h"

/* So that four coordinates fit in a key. A larger board is searched whole. */
enum { LARGEST_SIZE = 1 << 15 };

struct SymmetricCover {
    const Board *given;
    Groups *groups;
    /* Those that keep the givens and the mix, the identity first. */
    Symmetry symmetries[SYMMETRY_KINDS];
    uint32_t symmetry_count;
    uint32_t line;   /* the pivots' line: a middle rank, as it prunes most */
    GArray *pivots;  /* of uint32_t: a group of each orbit, in turn; empty without symmetry */
    uint32_t *turns; /* by group: the turn of its orbit, or NO_TURN if it is off the border */
    Board *board;    /* the last one shown */
};

#define NO_TURN UINT32_MAX

static bool keeps_mix(Symmetry symmetry, const Mix *mix)
{
    /* One that swaps ranks with files also swaps the empty ones. */
    const bool keeps_ranks = symmetry_apply(symmetry, (Square){0, 0}, square_size(2)).rank ==
                             symmetry_apply(symmetry, (Square){1, 0}, square_size(2)).rank;
    return keeps_ranks || mix->groups[GROUP_EMPTY_RANK] == mix->groups[GROUP_EMPTY_FILE];
}

static void find_symmetries(SymmetricCover *cover)
{
    const SymmetrySet symmetries = board_symmetries(cover->given);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        if (keeps_mix(symmetry, &cover->groups->mix) && symmetries_contain(symmetries, symmetry)) {
            cover->symmetries[cover->symmetry_count++] = symmetry;
        }
    }
}

/* A number that only this image of a group has. */
static uint64_t image_key(const SymmetricCover *cover, uint32_t symmetry, const Group *group)
{
    uint64_t ends[2];
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        const Square end =
            symmetry_apply(cover->symmetries[symmetry], group->ends[i], cover->given->size);
        ends[i] = (uint64_t)end.rank * LARGEST_SIZE + (uint64_t)end.file;
    }
    const uint64_t squares = (uint64_t)LARGEST_SIZE * LARGEST_SIZE;
    return (MIN(ends[0], ends[1]) * squares + MAX(ends[0], ends[1])) * 2 + (group->queens == 0);
}

static uint64_t orbit_key(const SymmetricCover *cover, const Group *group)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t symmetry = 0; symmetry < cover->symmetry_count; symmetry++) {
        const uint64_t key = image_key(cover, symmetry, group);
        least = MIN(least, key);
    }
    return least;
}

static void find_pivots(SymmetricCover *cover)
{
    const guint count = cover->groups->list->len;
    g_autofree uint64_t *keys = g_new(uint64_t, count);
    for (guint i = 0; i < count; i++) {
        keys[i] = orbit_key(cover, groups_at(cover->groups, i));
        cover->turns[i] = NO_TURN;
    }
    for (guint pivot = 0; pivot < count; pivot++) {
        if (cover->turns[pivot] == NO_TURN &&
            group_is_on(groups_at(cover->groups, pivot), cover->line)) {
            for (guint i = 0; i < count; i++) {
                cover->turns[i] = keys[i] == keys[pivot] ? cover->pivots->len : cover->turns[i];
            }
            g_array_append_val(cover->pivots, pivot);
        }
    }
}

SymmetricCover *symmetric_cover_create(const Remainder *remainder, Groups *groups)
{
    const Board *given = remainder->given;
    SymmetricCover *cover = g_new(SymmetricCover, 1);
    *cover = (SymmetricCover){
        .given = given,
        .groups = groups,
        .line = remainder->open[LINE_RANK].count / 2,
        .pivots = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
        .turns = g_new(uint32_t, groups->list->len),
        .board = board_copy(given),
    };
    if (given->size.width <= LARGEST_SIZE && groups->required > 0) {
        find_symmetries(cover);
    }
    if (cover->symmetry_count > 1) {
        find_pivots(cover);
    }
    return cover;
}

void symmetric_cover_destroy(SymmetricCover *cover)
{
    groups_destroy(cover->groups);
    g_array_unref(cover->pivots);
    g_free(cover->turns);
    board_destroy(cover->board);
    g_free(cover);
}

typedef struct {
    SymmetricCover *cover;
    SolutionVisitor visit;
    void *context;
    uint32_t turn;
    uint64_t pivot_images[SYMMETRY_KINDS];
} ImageVisitor;

static bool show(const ImageVisitor *visitor, const Choice *choice, Symmetry symmetry)
{
    Board *board = visitor->cover->board;
    g_array_set_size(board->pieces, visitor->cover->given->pieces->len);
    choice_add_queens(choice, symmetry, board);
    return visitor->visit(board, visitor->context);
}

static bool show_as_found(const Choice *choice, void *context)
{
    return show(context, choice, SYMMETRY_IDENTITY);
}

/* A board is reached once for each symmetry that takes the pivot to one of its groups. The first of
 * those symmetries shows it. */
static bool is_shown_elsewhere(const ImageVisitor *visitor, const Choice *choice, uint32_t symmetry)
{
    const SymmetricCover *cover = visitor->cover;
    for (uint32_t i = 0; i < choice->count; i++) {
        const Group *group = choice->groups[i];
        if (cover->turns[group - groups_at(cover->groups, 0)] != visitor->turn) {
            continue;
        }
        const uint64_t image = image_key(cover, symmetry, group);
        for (uint32_t earlier = 0; earlier < symmetry; earlier++) {
            if (visitor->pivot_images[earlier] == image) {
                return true;
            }
        }
    }
    return false;
}

static bool show_images(const Choice *choice, void *context)
{
    const ImageVisitor *visitor = context;
    bool go_on = true;
    for (uint32_t i = 0; go_on && i < visitor->cover->symmetry_count; i++) {
        go_on = is_shown_elsewhere(visitor, choice, i) ||
                show(visitor, choice, visitor->cover->symmetries[i]);
    }
    return go_on;
}

/* Leaves the pivot alone on its line, so that every cover takes it. */
static void begin_turn(ImageVisitor *visitor, bool *barred)
{
    const SymmetricCover *cover = visitor->cover;
    const uint32_t pivot = g_array_index(cover->pivots, uint32_t, visitor->turn);
    for (guint i = 0; i < cover->groups->list->len; i++) {
        barred[i] = cover->turns[i] < visitor->turn ||
                    (i != pivot && group_is_on(groups_at(cover->groups, i), cover->line));
    }
    for (uint32_t i = 0; i < cover->symmetry_count; i++) {
        visitor->pivot_images[i] = image_key(cover, i, groups_at(cover->groups, pivot));
    }
}

bool symmetric_cover_walk(SymmetricCover *cover, SolutionVisitor visit, void *context,
                          StepLimit *step_limit, Units *units)
{
    ImageVisitor visitor = {cover, visit, context, .turn = 0};
    if (cover->symmetry_count <= 1) {
        return exact_cover_walk(cover->groups,
                                &(Walk){show_as_found, &visitor, step_limit, .units = units});
    }
    g_autofree bool *barred = g_new(bool, cover->groups->list->len);
    const Walk walk = {show_images, &visitor, step_limit, .barred = barred, .units = units};
    bool go_on = true;
    for (; go_on && visitor.turn < cover->pivots->len; visitor.turn++) {
        begin_turn(&visitor, barred);
        go_on = exact_cover_walk(cover->groups, &walk);
    }
    return go_on;
}
