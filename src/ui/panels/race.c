#include "race.h"

#include "../board/area.h"
#include "../box.h"
#include "search.h"
#include "../state.h"
#include "views/chips.h"
#include "views/versus.h"

enum { LEAST_HEIGHT_FOR_CHIPS = 30 };

static void draw_side(Ui *ui, const Scene *scene, Rect area)
{
    Canvas *canvas = &ui->canvas;
    const SearchKind *kind = search_kind(scene->search);
    Rect inside = box_draw(canvas, area, kind->title, INK_BORDER);
    const Word result = versus_result(scene);
    const int32_t chip = canvas_measure(canvas, result.text) + 2;
    if (*result.text != '\0' && chip + canvas_measure(canvas, kind->title) + 1 < inside.width) {
        canvas_chip(canvas, inside.x + inside.width - chip, area.y, chip, result.text,
                    search_status(scene->search) == SEARCH_FOUND ? TONE_GOOD : TONE_PLAIN);
    }
    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    const int32_t length = MIN(canvas_measure(canvas, counters), inside.width - 2);
    canvas_clear(canvas, (Rect){inside.x - 1, area.y + area.height - 1, length + 2, 1}, INK_PAPER);
    canvas_text(canvas, inside.x, area.y + area.height - 1, length, counters,
                style_on_paper(INK_TEXT, false));
    if (area.height >= LEAST_HEIGHT_FOR_CHIPS) {
        inside.height -= CHIPS_LEAST_ROWS + 1;
        const int32_t y = inside.y + inside.height;
        box_divide(canvas, area, y, kind->agendas[0]);
        chips_draw(canvas, (Rect){inside.x, y + 1, inside.width, CHIPS_LEAST_ROWS}, scene, false);
    }
    board_area_draw(ui, scene, inside, 0, 0);
}

/* The first search is drawn last, so that clicks fall on its board. */
void race_draw(Ui *ui, const Scene *scene, Rect body)
{
    g_autoptr(RivalScene) rival = rival_scene_create(scene);
    const int32_t half = body.width / 2;
    draw_side(ui, rival->scene, (Rect){body.x + body.width - half, body.y, half, body.height});
    draw_side(ui, scene, (Rect){body.x, body.y, half, body.height});
}
