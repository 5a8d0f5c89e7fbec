#include "class_count.h"

/* A search for the solutions that a turn of the board leaves as they are. */
typedef struct {
    int32_t size;
    Symmetry turn;
    const Progress *progress;
} TurnSearch;

typedef struct {
    uint64_t ranks;
    uint64_t files;
    uint64_t rising;  /* bit size + file - rank */
    uint64_t falling; /* bit file + rank */
} Taken;

static uint64_t attacked_files(const Taken *taken, int32_t rank, int32_t size)
{
    return taken->files | taken->rising >> (size - rank) | taken->falling >> rank;
}

/* Places a queen and its images under the turn, unless one of them is attacked. */
static bool take_with_images(Taken *taken, Square first, const TurnSearch *search)
{
    Square square = first;
    do {
        const uint64_t attacked = attacked_files(taken, square.rank, search->size);
        if (((taken->ranks >> square.rank) | (attacked >> square.file)) & 1) {
            return false;
        }
        taken->ranks |= UINT64_C(1) << square.rank;
        taken->files |= UINT64_C(1) << square.file;
        taken->rising |= UINT64_C(1) << (search->size + square.file - square.rank);
        taken->falling |= UINT64_C(1) << (square.file + square.rank);
        square = symmetry_apply(search->turn, square, square_size(search->size));
    } while (!square_equal(square, first));
    return true;
}

static uint64_t count_symmetric(const TurnSearch *search, Taken taken)
{
    /* From the middle outwards, where dead ends show soonest. */
    const uint32_t lower_ranks =
        (uint32_t)~taken.ranks & set_below((uint32_t)(search->size + 1) / 2);
    if (lower_ranks == 0) {
        return 1;
    }
    const int32_t rank = (int32_t)set_last(lower_ranks);
    uint32_t files =
        (uint32_t)~attacked_files(&taken, rank, search->size) & set_below((uint32_t)search->size);
    uint64_t count = 0;
    for (; files != 0 && !progress_cancelled(search->progress); files &= files - 1) {
        Taken next = taken;
        if (take_with_images(&next, (Square){(int32_t)set_first(files), rank}, search)) {
            count += count_symmetric(search, next);
        }
    }
    return count;
}

/* Burnside's lemma: the classes number the mean of the solutions that each symmetry leaves as they
 * are. No mirror does that to two queens or more, and the two quarter turns agree. */
uint64_t classes_count(int32_t size, uint64_t solutions, const Progress *progress)
{
    const TurnSearch half = {size, SYMMETRY_HALF_TURN, progress};
    const TurnSearch quarter = {size, SYMMETRY_QUARTER_TURN, progress};
    return (solutions + count_symmetric(&half, (Taken){0}) +
            2 * count_symmetric(&quarter, (Taken){0})) /
           SYMMETRY_KINDS;
}

/* One of the eight images of a placement, to be read a file at a time. */
typedef struct {
    const Placement *source; /* the placement, or its transpose */
    bool mirrors_files;
    bool mirrors_ranks;
    int32_t last;
} Image;

static int32_t image_rank(const Image *image, int32_t file)
{
    const int32_t rank = image->source->ranks[image->mirrors_files ? image->last - file : file];
    return image->mirrors_ranks ? image->last - rank : rank;
}

static bool image_holds(const Image *image, const Board *given)
{
    for (guint i = 0; i < given->pieces->len; i++) {
        const Square queen = squares_at(given->pieces, i);
        if (image_rank(image, queen.file) != queen.rank) {
            return false;
        }
    }
    return true;
}

/* Orders boards by their divisions, as the plan does, and then by the ranks of their queens. */
static bool image_precedes(const Image *image, const Placement *completion,
                           const Subproblem *subproblem)
{
    const int32_t first_upper_rank = subproblem->ranks[subproblem->lines / 2];
    for (uint32_t i = subproblem->lines; i-- > 0;) {
        const int32_t file = subproblem->files[i];
        const bool is_lower = completion->ranks[file] < first_upper_rank;
        if (is_lower != (image_rank(image, file) < first_upper_rank)) {
            return is_lower;
        }
    }
    for (int32_t file = 0; file < subproblem->size; file++) {
        if (image_rank(image, file) != completion->ranks[file]) {
            return image_rank(image, file) < completion->ranks[file];
        }
    }
    return false;
}

bool class_is_led_by(const Placement *completion, const Board *given, const Subproblem *subproblem)
{
    Placement transpose;
    for (int32_t file = 0; file < subproblem->size; file++) {
        transpose.ranks[completion->ranks[file]] = (uint8_t)file;
    }
    /* The seven other images are the combinations of these. */
    enum { MIRRORS_RANKS = 1, MIRRORS_FILES = 2, TRANSPOSES = 4 };
    for (uint32_t kind = SYMMETRY_KINDS - 1; kind > 0; kind--) {
        const Image image = {kind & TRANSPOSES ? &transpose : completion, kind & MIRRORS_FILES,
                             kind & MIRRORS_RANKS, subproblem->size - 1};
        if (image_holds(&image, given) && image_precedes(&image, completion, subproblem)) {
            return false;
        }
    }
    return true;
}
