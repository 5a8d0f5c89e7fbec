#include "race.h"

#include "../board/area.h"
#include "../box.h"
#include "../state.h"
#include "search.h"
#include "views/chips.h"
#include "views/versus.h"

enum { LEAST_HEIGHT_FOR_CHIPS = 30 };

/* The result goes in the top edge of the box, and the counters in the bottom edge. */
static void draw_standing(Canvas *canvas, const Scene *scene, Rect box)
{
    const Rect inside = box_inside(box);
    const Word result = versus_result(scene);
    const int32_t chip = canvas_measure(canvas, result.text) + 2;
    const int32_t title = canvas_measure(canvas, search_kind(scene->search)->title);
    if (*result.text != '\0' && chip + title + 1 < inside.width) {
        canvas_chip(canvas, inside.x + inside.width - chip, box.y, chip, result.text,
                    search_status(scene->search) == SEARCH_FOUND ? TONE_GOOD : TONE_PLAIN);
    }
    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    const int32_t length = MIN(canvas_measure(canvas, counters), inside.width - 2);
    const int32_t bottom = box.y + box.height - 1;
    canvas_clear(canvas, (Rect){inside.x - 1, bottom, length + 2, 1}, INK_PAPER);
    canvas_text(canvas, inside.x, bottom, length, counters, style_on_paper(INK_TEXT, false));
}

/* A slide that hides its panel shows only the boards, which keep their size. */
static void draw_side(Ui *ui, const Scene *scene, Rect box)
{
    const SearchKind *kind = search_kind(scene->search);
    const bool detailed = slide_shows_panel(&ui->explorer->slide);
    Rect inside = box_draw(&ui->canvas, box, kind->title, INK_BORDER);
    if (detailed) {
        draw_standing(&ui->canvas, scene, box);
    }
    if (box.height >= LEAST_HEIGHT_FOR_CHIPS) {
        inside.height -= CHIPS_LEAST_ROWS + 1;
        const int32_t y = inside.y + inside.height;
        if (detailed) {
            box_divide(&ui->canvas, box, y, kind->agendas[0]);
            chips_draw(ui, (Rect){inside.x, y + 1, inside.width, CHIPS_LEAST_ROWS}, scene, false);
        }
    }
    board_area_draw(ui, scene, inside, 0);
}

void race_draw(Ui *ui, const Scene *scene, Rect body)
{
    g_autoptr(RivalScene) rival = rival_scene_create(scene);
    const int32_t half = body.width / 2;
    draw_side(ui, rival->scene, (Rect){body.x + body.width - half, body.y, half, body.height});
    ui->rival_viewport = ui->viewport;
    draw_side(ui, scene, (Rect){body.x, body.y, half, body.height});
}
