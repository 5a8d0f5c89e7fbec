/* The rows that say where things stand: the header, the timeline and the message. */
#include "state.h"

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "formats/verdict_text.h"
#include "views/wrap.h"

#include <inttypes.h>

enum { BRANDED_WIDTH = 70, TABBED_WIDTH = 36, PROGRESS_WIDTH = 16 };

static int32_t draw_tabs(Ui *ui, Rect row, int32_t x, View current)
{
    static const char *const TABS[VIEW_KINDS] = {" Queens ", " Knight ", " Table "};
    for (View view = 0; view < VIEW_KINDS; view++) {
        if (view == current || row.width >= TABBED_WIDTH) {
            const Style style =
                view == current ? style_of_chip(TONE_PLAIN) : style_on_paper(INK_FAINT, false);
            const int32_t end =
                canvas_text(&ui->canvas, x, row.y, row.width - x, TABS[view], style);
            ui_add_button(ui, (Rect){x, row.y, end - x, 1}, "view %s", VIEW_NAMES[view]);
            x = end;
        }
    }
    return x;
}

void header_draw(Ui *ui, Rect row, const Scene *scene)
{
    Canvas *canvas = &ui->canvas;
    const Slide *slide = &ui->explorer->slide;
    int32_t x = 1;
    if (row.width >= BRANDED_WIDTH && slide->lesson == NULL) {
        x = canvas_text(canvas, x, row.y, row.width, "queenside",
                        style_on_paper(INK_ACCENT, true)) +
            2;
    }
    x = draw_tabs(ui, row, x, scene->view) + 2;

    g_autofree char *subject = scene_subject(scene);
    const int32_t right = MAX(x, row.width - 1 - canvas_measure(canvas, subject));
    canvas_text(canvas, right, row.y, row.width - 1 - right, subject,
                style_on_paper(INK_TEXT, true));

    g_autofree char *title = slide->lesson == NULL ? g_strdup(ui->explorer->settings.title)
                                                   : g_strdup_printf("%u/%u  %s", slide->number,
                                                                     slide->total, slide->lesson);
    const int32_t room = right - 2 - x;
    canvas_text(canvas, x + MAX(0, (room - canvas_measure(canvas, title)) / 2), row.y, room, title,
                style_on_paper(INK_TEXT, false));
}

static char *describe_pace(const Explorer *explorer, const Search *search)
{
    const Settings *settings = &explorer->settings;
    const Word steps = number_name(search_counters(search).steps[settings->grain]);
    const Word speed = number_name((uint64_t)settings->speed);
    return g_strdup_printf("%s %s, %s/s", GRAIN_NAMES[settings->grain], steps.text,
                           settings->speed < 1 ? "0.5" : speed.text);
}

void timeline_draw(Ui *ui, Rect row)
{
    enum { STATE_WIDTH = 9, PACE_WIDTH = 22 };
    Canvas *canvas = &ui->canvas;
    const Explorer *explorer = ui->explorer;
    const Search *search = explorer_search(explorer);
    const bool playing = explorer->players[explorer->settings.view].playing;
    const char *state = search_can_step(search) ? "paused" : "finished";
    canvas_text(canvas, row.x, row.y, STATE_WIDTH, playing ? "playing" : state,
                style_on_paper(playing ? INK_ACCENT : INK_FAINT, playing));
    ui_add_button(ui, (Rect){row.x, row.y, STATE_WIDTH - 1, 1}, playing ? "pause" : "play");

    g_autofree char *pace = describe_pace(explorer, search);
    const int32_t pace_width = canvas_measure(canvas, pace);
    const int32_t reserved = row.width < 2 * PACE_WIDTH ? 0
                             : pace_width < PACE_WIDTH  ? PACE_WIDTH
                                                        : PACE_WIDTH + 14;
    const Rect track = {row.x + STATE_WIDTH, row.y, MAX(2, row.width - STATE_WIDTH - reserved), 1};
    if (reserved > 0) {
        canvas_text(canvas, row.x + row.width - pace_width, row.y, pace_width, pace,
                    style_on_paper(INK_FAINT, false));
    }

    const double length = (double)explorer_timeline_length(explorer);
    const double taken =
        search_can_step(search) ? (double)search_counters(search).steps[GRAIN_MOVE] : length;
    const int32_t knob = (int32_t)(taken / length * (track.width - 1) + 0.5);
    canvas_bar(canvas, track.x, row.y, track.width, (double)knob / track.width);
    canvas_put(canvas, track.x + knob, row.y, U'●', style_on_paper(INK_ACCENT, true));
    for (int32_t i = 0; i < track.width; i++) {
        ui_add_button(ui, (Rect){track.x + i, row.y, 1, 1}, "seek %" PRIu64,
                      (uint64_t)(length * i / (track.width - 1) + 0.5));
    }
}

static void draw_prompt(Ui *ui, Rect row)
{
    const Prompt *prompt = &ui->prompt;
    Canvas *canvas = &ui->canvas;
    /* A long line scrolls, so that the caret stays in sight. */
    const char *caret = prompt->text->str + prompt->caret;
    const char *start = caret;
    for (int32_t used = 0; start > prompt->text->str && used < row.width - 5;) {
        start = g_utf8_prev_char(start);
        used += (int32_t)character_width(g_utf8_get_char(start));
    }
    g_autofree char *before = g_strndup(start, (gsize)(caret - start));
    canvas_put(canvas, row.x, row.y, ':', style_on_paper(INK_ACCENT, true));
    canvas_text(canvas, row.x + 1, row.y, row.width - 1, start, style_on_paper(INK_TEXT, false));
    canvas->caret_x = MIN(row.x + 1 + canvas_measure(canvas, before), canvas->width - 1);
    canvas->caret_y = row.y;
}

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
    const bool untouched = scene->view == VIEW_QUEENS && scene->search == NULL &&
                           board_status->board->pieces->len == 0 &&
                           square_equal(scene->cursor, (Square){0, 0}) &&
                           explorer->slide.lesson == NULL;
    if (!untouched) {
        return scene_sentence(scene);
    }
    g_autofree char *goal = verdict_reason(&board_status->verdict, board_status->board);
    return g_strdup_printf("%s. Press t for a tour.", goal);
}

/* What cannot be done without the panel, or NULL. */
static const char *in_place_of_panel(const Ui *ui, const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    if (explorer->settings.mode == MODE_QUIZ && scene->search != NULL &&
        search_can_step(scene->search)) {
        return quiz_question(scene->search);
    }
    return explorer->slide.lesson != NULL && !ui->alone ? "Widen the window to read the slide."
                                                        : NULL;
}

void message_draw(Ui *ui, Rect row, const Scene *scene, bool panelled)
{
    const Explorer *explorer = ui->explorer;
    const Activity activity = explorer_activity(explorer);
    if (ui->prompt.open) {
        draw_prompt(ui, row);
    } else if (explorer->message != NULL) {
        canvas_text(&ui->canvas, row.x, row.y, row.width, explorer->message,
                    style_on_paper(ink_of_tone(explorer->tone), explorer->tone != TONE_PLAIN));
    } else if (activity.title != NULL) {
        draw_activity(&ui->canvas, row, activity);
    } else {
        const char *needed = panelled ? NULL : in_place_of_panel(ui, scene);
        g_autofree char *sentence = needed != NULL ? g_strdup(needed) : sentence_for(scene);
        canvas_text(&ui->canvas, row.x, row.y, row.width, sentence,
                    style_on_paper(INK_TEXT, false));
    }
}
