/* Where a label has room, among what the scene has put on its squares. */
#include "views/annotations.h"

bool scene_square_is_filled(const Scene *scene, Square square)
{
    const Spot spot = scene_spot(scene, square);
    return spot.icon != ICON_NONE || spot.labelled;
}

bool scene_label_spreads(const Scene *scene, Square square, int32_t step)
{
    const Square beside = {square.file + step, square.rank};
    return square_on_board(beside, scene->size) && !scene_square_is_filled(scene, beside) &&
           scene_annotation_on(scene, ANNOTATION_LABEL, beside) == NULL;
}
