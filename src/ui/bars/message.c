/* The rows that say where things stand: the timeline and the message. */
#include "../state.h"

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "formats/verdict_text.h"

enum { PROGRESS_WIDTH = 16 };

/* "Step 12, at 4 a second", where a step is a square unless it says otherwise. */
static char *describe_pace(const Explorer *explorer, const Search *search)
{
    static const char *const UNITS[GRAIN_KINDS] = {
        [GRAIN_MOVE] = "Move", [GRAIN_SQUARE] = "Step", [GRAIN_LAYER] = "Layer"};
    const Settings *settings = &explorer->settings;
    const Word steps = number_name(search_counters(search).steps[settings->grain]);
    if (settings->speed < 1) {
        return g_strdup_printf("%s %s, 1 in 2 seconds", UNITS[settings->grain], steps.text);
    }
    return g_strdup_printf("%s %s, at %s a second", UNITS[settings->grain], steps.text,
                           number_name((uint64_t)settings->speed).text);
}

void timeline_draw(Ui *ui, Rect row)
{
    enum { STATE_WIDTH = 9, PACE_WIDTH = 27, PACE_GROWTH = 8 };
    Canvas *canvas = &ui->canvas;
    const Explorer *explorer = ui->explorer;
    const Player *player = &explorer->players[explorer->settings.view];
    const Search *search = player_leader(player);
    const bool playing = player->playing;
    const bool unfinished = player_can_step(player) || player->hops_untraced > 0;
    const char *state = unfinished ? "paused" : "finished";
    canvas_text(canvas, row.x, row.y, STATE_WIDTH, playing ? "playing" : state,
                style_on_paper(playing ? INK_ACCENT : INK_FAINT, playing));
    ui_add_button(ui, (Rect){row.x, row.y, STATE_WIDTH - 1, 1}, playing ? "pause" : "play");

    g_autofree char *pace = describe_pace(explorer, search);
    const int32_t pace_width = canvas_measure(canvas, pace);
    /* The words take their room in large steps, so that the track seldom changes its length. */
    int32_t reserved = row.width < 2 * PACE_WIDTH ? 0 : PACE_WIDTH;
    while (reserved > 0 && reserved <= pace_width) {
        reserved += PACE_GROWTH;
    }
    const Rect track = {row.x + STATE_WIDTH, row.y, MAX(2, row.width - STATE_WIDTH - reserved), 1};
    if (reserved > 0) {
        canvas_text(canvas, row.x + row.width - pace_width, row.y, pace_width, pace,
                    style_on_paper(INK_FAINT, false));
    }

    const double length = (double)explorer_timeline_length(explorer);
    const double taken =
        player_can_step(player) ? (double)search_counters(search).steps[GRAIN_MOVE] : length;
    const int32_t knob = (int32_t)(taken / length * (track.width - 1) + 0.5);
    canvas_bar(canvas, track.x, row.y, track.width, (double)knob / track.width);
    canvas_put(canvas, track.x + knob, row.y, U'●', style_on_paper(INK_ACCENT, true));
    ui->track = track;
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

/* What cannot be done without the panel, or NULL. */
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
    if (!ui->warns) {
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

void message_draw(Ui *ui, Rect row, const Scene *scene, bool panelled)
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
        const char *needed = panelled ? NULL : in_place_of_panel(ui, scene);
        g_autofree char *sentence = needed != NULL ? g_strdup(needed) : sentence_for(scene);
        canvas_text(&ui->canvas, row.x, row.y, row.width, sentence,
                    style_on_paper(INK_TEXT, false));
    }
}
