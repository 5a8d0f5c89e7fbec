/* Puts another document in place of the explorer's: for a load, a reset, a failed script and undo.
 * The user's work is first kept among the recent positions. */
#include "consequences.h"
#include "explorer/view.h"

bool explorer_keep_work(const Explorer *explorer, GError **error)
{
    g_auto(Document) document = explorer_document(explorer);
    return explorer->recent == NULL || recent_keep(explorer->recent, &document, error);
}

GPtrArray *explorer_recent_list(const Explorer *explorer)
{
    explorer_keep_work(explorer, NULL);
    return explorer->recent != NULL ? recent_list(explorer->recent) : g_ptr_array_new();
}

static void change_provenance(Explorer *explorer, Provenance *provenance)
{
    g_autoptr(GError) error = NULL;
    if (!explorer_keep_work(explorer, &error)) {
        explorer_say(explorer, TONE_BAD, "Only u can bring your last board back: %s",
                     error->message);
    }
    explorer->provenance->record.running = false;
    provenance_unref(explorer->provenance);
    explorer->provenance = g_rc_box_acquire(provenance);
}

static void restore_player(Explorer *explorer, View view, Itinerary *itinerary)
{
    const Settings *settings = &explorer->settings;
    Player *player = &explorer->players[view];
    /* Which shortest path is shown lasts only as long as the knight's search is open. */
    const bool shows_path = VIEW_TYPES[view]->moves_knight && settings->path > 0;
    if (settings->searches[view] == SEARCH_NONE || (itinerary == NULL && !shows_path)) {
        player_close(player);
        return;
    }
    if (!player_matches(player, &explorer->position, settings, view)) {
        player_open(player, &explorer->position, settings, view);
    }
    player_follow(player, itinerary);
    if (explorer->output_target != TARGET_NONE) {
        player_catch_up(player);
    }
}

void explorer_restore(Explorer *explorer, const Document *document)
{
    consequences_discard(explorer);
    if (document->provenance != explorer->provenance) {
        change_provenance(explorer, document->provenance);
    }
    position_assign(&explorer->position, &document->position);
    explorer->slide = document->slide;
    explorer->settings = document->settings;
    settings_fit(&explorer->settings, &explorer->position);
    for (View view = 0; view < VIEW_KINDS; view++) {
        restore_player(explorer, view, document->itineraries[view]);
    }
}

void explorer_reset(Explorer *explorer, Origin origin)
{
    g_auto(Document) blank = document_new();
    blank.settings.speed = explorer->settings.speed;
    blank.slide = explorer->slide;
    blank.provenance->from_lesson = origin == ORIGIN_LESSON;
    if (origin == ORIGIN_USER) {
        blank.provenance->file = file_stamp_copy(&explorer->provenance->file);
    }
    explorer_restore(explorer, &blank);
    explorer->score = (Score){0};
}

/* Goes to the other side of an edit. Settings that the edit did not change stay as they are now. */
static void restore_edit(Explorer *explorer, const Document *other, UndoScope scope)
{
    Settings *settings = &explorer->settings;
    consequences_discard(explorer);
    position_assign(&explorer->position, &other->position);
    explorer->slide = other->slide;
    settings->view = scope.view;
    if (scope.mode) {
        settings->mode = other->settings.mode;
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        if (scope.searches[view]) {
            settings->searches[view] = other->settings.searches[view];
            settings->rivals[view] = other->settings.rivals[view];
        }
    }
    explorer_align_players(explorer);

    /* The edit restarted its view's search, which now returns to where it stood. */
    Itinerary *itinerary = other->itineraries[scope.view];
    if (itinerary != NULL &&
        other->settings.searches[scope.view] == settings->searches[scope.view]) {
        player_follow(&explorer->players[scope.view], itinerary);
    }
}

static void begin_step(Explorer *explorer)
{
    g_auto(Document) present = explorer_document(explorer);
    undo_begin_step(&explorer->undo, &present, false);
}

bool explorer_undo(Explorer *explorer, UndoDirection direction)
{
    g_auto(Document) present = explorer_document(explorer);
    g_auto(Document) other = {0};
    UndoScope scope = {0};
    undo_end_step(&explorer->undo, &present);
    const bool moved = undo_move(&explorer->undo, direction, &present, &other, &scope);
    if (moved && other.provenance == present.provenance) {
        restore_edit(explorer, &other, scope);
    } else if (moved) {
        explorer_restore(explorer, &other);
    }
    begin_step(explorer);
    return moved;
}

void explorer_forget_history(Explorer *explorer)
{
    undo_clear(&explorer->undo);
    begin_step(explorer);
}
