#include "motion.h"

#include "../state.h"

/* All times are in microseconds. */
enum {
    FRAME_TIME = G_USEC_PER_SEC / 60,
    LEAST_PAUSE = 70000, /* a change that comes sooner than this after the last is not animated */
};
static const int64_t DURATIONS[] = {[EFFECT_HOP] = 260000,
                                    [EFFECT_GLIDE] = 150000,
                                    [EFFECT_LAND] = 140000,
                                    [EFFECT_LIGHT] = 180000};

/* More changes than this in one frame are a different board, and motion would explain nothing. */
enum { MOST_CHANGES = 8 };

void ui_set_time(Ui *ui, int64_t now)
{
    ui->motion.now = now;
    ui->motion.moving = false;
}

int64_t ui_next_frame(const Ui *ui)
{
    return ui->motion.moving ? ui->motion.now + FRAME_TIME : NEVER;
}

void motion_reset(Motion *motion)
{
    g_clear_pointer(&motion->spots, g_free);
    motion->count = 0;
}

static Square square_at(const Motion *motion, int32_t index)
{
    return (Square){motion->origin.file + index % motion->shown.width,
                    motion->origin.rank + index / motion->shown.width};
}

static void start(Motion *motion, Effect effect)
{
    const int64_t pause = motion->now - motion->changed_at;
    if (motion->count < MOST_EFFECTS && pause >= LEAST_PAUSE) {
        /* In a run of steps, each ends before the next is likely to come. */
        motion->durations[motion->count] = MIN(DURATIONS[effect.kind], pause * 9 / 10);
        /* The first frame already shows a change, so that a key is seen to be obeyed. */
        motion->starts[motion->count] = motion->now - FRAME_TIME;
        motion->effects[motion->count++] = effect;
    }
}

/* Sets the pieces of one kind moving. Returns whether any has come or gone. */
static bool move_pieces(Motion *motion, const Scene *scene, const Spot *spots, Icon icon)
{
    g_autoptr(Squares) gone = squares_new();
    g_autoptr(Squares) come = squares_new();
    for (int32_t i = 0; i < motion->shown.width * motion->shown.height; i++) {
        if ((spots[i].icon == icon) != (motion->spots[i].icon == icon)) {
            squares_append(spots[i].icon == icon ? come : gone, square_at(motion, i));
        }
    }
    for (guint i = 0; come->len <= MOST_CHANGES && i < come->len; i++) {
        Effect effect = {.kind = EFFECT_LAND, .square = squares_at(come, i)};
        if (come->len == 1 && gone->len == 1) {
            effect.from = squares_at(gone, 0);
            /* A search jumps from square to square, and that must not pass for a move. */
            if (icon != ICON_KNIGHT) {
                effect.kind = EFFECT_GLIDE;
            } else if (leaper_reaches(scene->explorer->position.leaper, effect.from,
                                      effect.square)) {
                effect.kind = EFFECT_HOP;
            }
        }
        start(motion, effect);
    }
    return come->len + gone->len > 0;
}

/* Lights up the squares that have been given a number. Returns whether there are any. */
static bool light_squares(Motion *motion, const Spot *spots)
{
    Effect effects[MOST_CHANGES];
    uint32_t count = 0;
    for (int32_t i = 0; i < motion->shown.width * motion->shown.height; i++) {
        const Spot *was = &motion->spots[i];
        if (spots[i].labelled && !was->labelled && spots[i].tint != was->tint) {
            if (count == MOST_CHANGES) {
                return true;
            }
            effects[count++] = (Effect){.kind = EFFECT_LIGHT,
                                        .square = square_at(motion, i),
                                        .ground = ink_of_square(was->tint, was->dark)};
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        start(motion, effects[i]);
    }
    return count > 0;
}

/* Brings the effects up to date. One ends early if its square has changed again. */
static void advance(Motion *motion, const Spot *spots)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < motion->count; i++) {
        Effect effect = motion->effects[i];
        const int32_t index = (effect.square.rank - motion->origin.rank) * motion->shown.width +
                              effect.square.file - motion->origin.file;
        effect.progress = (double)(motion->now - motion->starts[i]) / (double)motion->durations[i];
        if (effect.progress < 1 && spots[index].icon == motion->spots[index].icon &&
            spots[index].labelled == motion->spots[index].labelled) {
            motion->starts[kept] = motion->starts[i];
            motion->durations[kept] = motion->durations[i];
            motion->effects[kept++] = effect;
        }
    }
    motion->count = kept;
}

void motion_animate(Motion *motion, Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    if (motion->view != scene->view || !square_equal(motion->origin, diagram->origin) ||
        !size_equal(motion->shown, diagram->shown)) {
        motion_reset(motion);
    }
    motion->view = scene->view;
    motion->origin = diagram->origin;
    motion->shown = diagram->shown;
    const int32_t count = diagram->shown.width * diagram->shown.height;
    Spot *spots = g_new0(Spot, (gsize)count);
    for (int32_t i = 0; i < count; i++) {
        spots[i] = scene_spot(scene, square_at(motion, i));
    }
    if (motion->spots != NULL) {
        advance(motion, spots);
        bool changed = light_squares(motion, spots);
        changed |= move_pieces(motion, scene, spots, ICON_PIECE);
        changed |= move_pieces(motion, scene, spots, ICON_KNIGHT);
        motion->changed_at = changed ? motion->now : motion->changed_at;
    }
    g_free(motion->spots);
    motion->spots = spots;
    advance(motion, spots);
    motion->moving = motion->count > 0;
    diagram->effects = motion->effects;
    diagram->effect_count = motion->count;
}
