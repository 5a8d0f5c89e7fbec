#include "timeline.h"

#include "../state.h"

/* Such as "Step 12, speed 4/s", where a step is a square unless it says otherwise. The count could
 * give an answer away, so a slide that hides its panel has only the speed. */
static char *describe_pace(const Explorer *explorer, const Search *search)
{
    static const char *const UNITS[GRAIN_KINDS] = {
        [GRAIN_MOVE] = "Move", [GRAIN_SQUARE] = "Step", [GRAIN_LAYER] = "Layer"};
    const Settings *settings = &explorer->settings;
    const Word speed = settings->speed < 1 ? (Word){"0.5"} : number_name((uint64_t)settings->speed);
    if (!slide_shows_panel(&explorer->slide)) {
        return g_strdup_printf("Speed %s/s", speed.text);
    }
    return g_strdup_printf("%s %s, speed %s/s", UNITS[settings->grain],
                           number_name(search_counters(search).steps[settings->grain]).text,
                           speed.text);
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
    ui->timeline = track;
}
