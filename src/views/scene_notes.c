/* Gathers a scene's notes from its task, its view and its legend. */
#include "views/notes.h"

#include "views.h"

static const char *name_goal(const Position *position)
{
    if (position->task == TASK_TOUR) {
        return position->closed_tour ? "A closed tour" : "Every square once";
    }
    if (task_is_written(position->task)) {
        return position->task == TASK_QUEUE ? "Write down the queue" : "Write down the distances";
    }
    if (position->task == TASK_PATH) {
        return "A shortest path";
    }
    switch (position_task_rule(position)->aim) {
    case AIM_MOST:
        return "Reach the maximum";
    case AIM_FEWEST:
        return "Use the fewest";
    default:
        return "Finish the board";
    }
}

static void add_task(const Scene *scene, GArray *notes)
{
    const Task task = scene->explorer->position.task;
    if (task != TASK_NONE && scene->game == GAME_NONE &&
        (task != TASK_PLACE) == VIEW_TYPES[scene->view]->moves_knight) {
        const bool done = explorer_task_done(scene->explorer);
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Task", "%s",
                  done ? "Done!" : name_goal(&scene->explorer->position))
            ->tone = done ? TONE_GOOD : TONE_PLAIN;
    }
}

static void finish_note(void *note)
{
    g_free(((Note *)note)->text);
}

GArray *scene_notes(const Scene *scene, uint32_t width)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(Note));
    g_array_set_clear_func(notes, finish_note);
    const ViewType *view = VIEW_TYPES[scene->view];
    if (scene->game != GAME_NONE) {
        notes_game(scene, notes);
    }
    if (scene->hint != NULL) {
        notes_hint(scene, notes);
    }
    if (view->outcome_title != NULL) {
        notes_panel(notes, view->outcome_title);
        add_task(scene, notes);
    }
    view->notes(scene, notes, MAX(width, NOTES_LEAST_WIDTH));
    notes_panel(notes, "Legend");
    notes_legend(scene, notes);
    return notes;
}
