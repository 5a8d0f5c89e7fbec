/* What a dealt puzzle and a hint add to any view. */
#include "views.h"

#include "engine/path/route.h"
#include "explorer/deal.h"
#include "explorer/game.h"

void game_mark_hint(const Scene *scene, Square square, Spot *spot)
{
    const Deduction *deduction = scene->hint->deduction;
    const bool placing = VIEW_TYPES[scene->view]->places_pieces;
    if (squares_contain(deduction->region, square) && spot->icon != ICON_WALL) {
        /* The new tint would hide which squares are ruled out, and a dot does not show on it. */
        if (spot->tint == TINT_ATTACKED && !scene->explorer->board_status.rule->covers) {
            spot->mark = spot->mark == MARK_CROSS ? MARK_CROSS : MARK_REJECTED;
        }
        spot->tint = TINT_REGION;
    }
    if (scene->hint->stage == HINT_STAGE_WHERE) {
        return;
    }
    if (squares_contain(deduction->marked, square)) {
        /* The moves that would be forced are numbered in their order. */
        spot->tint = TINT_REASON;
        spot->labelled = placing;
        spot->label = squares_find(deduction->marked, square) + 1;
    } else if (squares_contain(deduction->squares, square)) {
        const bool concluded = scene->hint->stage == HINT_STAGE_MOVE;
        if (concluded && deduction->places) {
            spot->tint = TINT_HINT;
            spot->mark = MARK_HINT;
        } else if (placing) {
            spot->tint = TINT_REASON;
            spot->mark = concluded ? MARK_CROSS : MARK_HINT;
        }
    }
}

/* "Solved in 1:05, with 2 hints." */
static char *describe_win(const GameRecord *record)
{
    const int64_t seconds = record->played / G_USEC_PER_SEC;
    if (record->aided) {
        return g_strdup("Solved, with the solver's help.");
    }
    return g_strdup_printf(
        "Solved in %d:%02d, with %s hint%s.", (int)(seconds / 60), (int)(seconds % 60),
        record->hints == 0 ? "no" : number_name(record->hints).text, plural(record->hints));
}

char *game_sentence(const Scene *scene)
{
    g_autofree char *win = describe_win(&scene->explorer->provenance->record);
    return g_strconcat(win, " Press D for the next puzzle.", NULL);
}

static char *describe_task(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    if (position->task == TASK_PATH) {
        const Journey journey = position_journey(position);
        return g_strdup_printf("Reach %s in %d moves", square_name(position->goal).text,
                               route_fewest_moves(&journey));
    }
    const RuleTarget target = scene->explorer->board_status.target;
    if (target.certainty != CERTAINTY_FULL) {
        return g_strdup("Finish the board");
    }
    return g_strdup_printf("Place %s", pieces_name(target.pieces, position->board.piece).text);
}

void notes_game(const Scene *scene, GArray *notes)
{
    static const char *const TITLES[LEVEL_KINDS] = {"Easy puzzle", "Medium puzzle", "Hard puzzle"};
    const Position *position = &scene->explorer->position;
    const bool graded = deal_has_levels(position, position->task == TASK_PATH);
    notes_panel(notes, graded ? TITLES[position->deal.level] : "Puzzle");
    if (scene->game == GAME_WON) {
        g_autofree char *win = describe_win(&scene->explorer->provenance->record);
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Task", "Done!")->tone = TONE_GOOD;
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "%s", win)->about_keys = true;
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL,
                  "Press D for the next puzzle, or 0 for another level.")
            ->about_keys = true;
    } else {
        g_autofree char *task = describe_task(scene);
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Task", "%s", task);
    }
    g_autofree char *script = deal_script(position);
    notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "To deal it again:");
    notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s", script);
}

void notes_hint(const Scene *scene, GArray *notes)
{
    static const char *const TITLES[] = {"Hint: where to look", "Hint: the reason",
                                         "Hint: the move"};
    static const char *const ONWARD[] = {"Press i for the reason.", "Press i for the move.",
                                         "Press Enter to make it."};
    const StagedHint *hint = scene->hint;
    g_autofree char *sentence = staged_hint_sentence(hint);
    notes_add(notes, NOTE_HEADING, PRIORITY_ALWAYS, NULL, "%s", TITLES[hint->stage]);
    notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "%s", sentence);
    const bool crossed = hint->stage == HINT_STAGE_MOVE && !hint->deduction->places;
    notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s",
              crossed ? "That is pencilled in." : ONWARD[hint->stage])
        ->about_keys = true;
}
