#include "message.h"

#include "../state.h"
#include "engine/search/quiz.h"
#include "formats/verdict_text.h"

enum { PROGRESS_WIDTH = 16 };

static void draw_activity(Canvas *canvas, Rect row, Activity activity)
{
    g_autofree char *title = g_strdup_printf("%s…", activity.title);
    int32_t x =
        canvas_text(canvas, row.x, row.y, row.width, title, style_on_paper(INK_TEXT, false)) + 1;
    if (activity.fraction >= 0) {
        g_autofree char *percent = g_strdup_printf("%d%%", (int)(100 * activity.fraction));
        canvas_bar(canvas, x, row.y, PROGRESS_WIDTH, activity.fraction);
        x = canvas_text(canvas, x + PROGRESS_WIDTH + 1, row.y, 4, percent,
                        style_on_paper(INK_TEXT, false)) +
            1;
    }
    canvas_text(canvas, x + 1, row.y, row.x + row.width - x - 1, "Esc cancels",
                style_on_paper(INK_FAINT, false));
}

/* An empty board states its goal, and offers the tour. */
static char *sentence_for(const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const BoardStatus *board_status = &explorer->board_status;
    const bool untouched = VIEW_TYPES[scene->view]->places_pieces && scene->search == NULL &&
                           board_status->board->pieces->len == 0 &&
                           square_equal(scene->cursor, (Square){0, 0}) &&
                           explorer->slide.lesson == NULL && scene->game == GAME_NONE;
    if (!untouched) {
        return scene_sentence(scene);
    }
    g_autofree char *goal = verdict_reason(&board_status->verdict, board_status->board);
    return g_strdup_printf("%s. Press t for a tour.", goal);
}

/* What to say in place of the usual sentence when no panel is on show, or NULL. */
static const char *in_place_of_panel(const Ui *ui, const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    if (explorer->settings.mode == MODE_QUIZ && scene->search != NULL &&
        search_can_step(scene->search)) {
        return quiz_question(scene->search);
    }
    if (explorer->slide.lesson != NULL && !ui->alone && ui->slide_scroll.area.height == 0) {
        return "Widen the window to read the slide.";
    }
    if (!slide_shows_panel(&explorer->slide)) {
        return explorer_task_done(explorer) ? "Done!" : "";
    }
    return NULL;
}

/* How to go back, if the last key has taken away pieces or walls. Otherwise NULL. */
static const char *way_back(const Ui *ui)
{
    if (!ui->may_have_replaced_board) {
        return NULL;
    }
    if (ui->explorer->slide.lesson != NULL) {
        return "Your board is set aside: L brings it back.";
    }
    /* Nobody misses the last puzzle on asking for the next. */
    const Position *now = &ui->explorer->position;
    if (ui->before.deal.seed != 0 && now->deal.seed != 0 &&
        now->deal.seed != ui->before.deal.seed) {
        return NULL;
    }
    g_autoptr(Squares) pieces = squares_without(ui->before.board.pieces, now->board.pieces);
    g_autoptr(Squares) walls = squares_without(ui->before.walls, now->walls);
    return pieces->len + walls->len > 0 ? "That replaced your board: u brings it back." : NULL;
}

void message_draw(Ui *ui, Rect row, const Scene *scene, bool has_panels)
{
    const Explorer *explorer = ui->explorer;
    const Activity activity = explorer_activity(explorer);
    const char *warning = way_back(ui);
    if (warning != NULL) {
        const int32_t end = canvas_chip(&ui->canvas, row.x, row.y, row.width, warning, TONE_PLAIN);
        row = (Rect){end + 1, row.y, row.x + row.width - end - 1, 1};
    }
    if (explorer->message != NULL) {
        canvas_text(&ui->canvas, row.x, row.y, row.width, explorer->message,
                    style_on_paper(ink_of_tone(explorer->tone), explorer->tone != TONE_PLAIN));
    } else if (activity.title != NULL) {
        draw_activity(&ui->canvas, row, activity);
    } else if (warning == NULL) {
        const char *needed = has_panels ? NULL : in_place_of_panel(ui, scene);
        g_autofree char *sentence = needed != NULL ? g_strdup(needed) : sentence_for(scene);
        canvas_text(&ui->canvas, row.x, row.y, row.width, sentence,
                    style_on_paper(INK_TEXT, false));
    }
}
