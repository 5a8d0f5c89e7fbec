#include "spare_room.h"

#include "../bars/key_hints.h"
#include "../box.h"
#include "../state.h"

/* The keys have first claim on this many rows. */
enum { KEYS_ROWS = 9 + BOX_ROWS };

/* Draws the whole list as a panel of buttons if it fits, and returns the rows that it took. */
static int32_t draw_topic(Ui *ui, Rect area, const Topic *topic)
{
    g_autoptr(Entries) entries = entries_new();
    topic->fill(ui, entries);
    const int32_t rows = (int32_t)entries->len + BOX_ROWS;
    if (rows > area.height || list_width(&ui->canvas, entries) > box_inside(area).width) {
        return 0;
    }
    area.height = rows;
    const Rect inside = box_draw(&ui->canvas, area, topic->title, INK_BORDER);
    list_draw(&ui->canvas, inside, entries, 0, G_MAXUINT);
    for (guint i = 0; i < entries->len; i++) {
        const char *command = entries_at(entries, i)->command;
        if (command != NULL) {
            ui_add_button(ui, (Rect){inside.x, inside.y + (int32_t)i, inside.width, 1}, "%s",
                          command);
        }
    }
    return rows;
}

void spare_room_draw(Ui *ui, Rect area)
{
    /* During a task, the lists would only lead away from it. */
    const Situation situation = keys_situation(ui->explorer);
    for (const Topic *topic = TOPICS; topic->name != NULL; topic++) {
        const Situation needs = topic->when | WHEN_NO_TASK;
        if (topic->value != NULL && situation_meets(situation, needs) && area.height > KEYS_ROWS) {
            const Rect room = {area.x, area.y, area.width, area.height - KEYS_ROWS};
            const int32_t rows = draw_topic(ui, room, topic);
            area.y += rows;
            area.height -= rows;
        }
    }
    key_hints_draw_panel(ui, area);
}
