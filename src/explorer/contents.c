#include "contents.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <string.h>

/* Runs the commands on an explorer of their own, whose searches only note where they are to go. */
static Contents read_saved(const SourceText *text, const Settings *settings, Progress *progress)
{
    Contents contents = {0};
    Script script = {0};
    if (!saved_script(text, &script, &contents.error)) {
        return contents;
    }
    g_autoptr(Explorer) scratch = explorer_create(TARGET_NONE);
    scratch->settings = *settings;
    scratch->progress = script.progress = progress;
    explorer_reset(scratch, ORIGIN_BOARD);
    if (explorer_run(scratch, &script, &contents.error)) {
        contents.document = explorer_document(scratch);
    }
    return contents;
}

static bool check_found(const FoundBoard *found, const char *source, GError **error)
{
    if (found->board == NULL || size_longer_side(found->size) <= LIMIT_EXPLORER_SIZE) {
        return found_check(found, source, error);
    }
    error_set(error, "the explorer opens boards up to N = %s, and this one has N = %s",
              number_name(LIMIT_EXPLORER_SIZE).text,
              number_name((uint64_t)size_longer_side(found->size)).text);
    return error_locate(error, source, 0);
}

typedef struct {
    const char *next;
    size_t left;
    Progress *progress;
} Feed;

static gssize feed_reader(void *context, char *buffer, size_t size, GError **error)
{
    Feed *feed = context;
    if (progress_cancelled(feed->progress)) {
        error_set(error, "cancelled");
        return -1;
    }
    const size_t length = MIN(size, feed->left);
    memcpy(buffer, feed->next, length);
    feed->next += length;
    feed->left -= length;
    progress_add(feed->progress, length);
    return (gssize)length;
}

static Contents read_boards(const SourceText *text, Progress *progress)
{
    Contents contents = {0};
    Feed feed = {text->text, text->length, progress};
    g_autoptr(Reader) reader = reader_create(feed_reader, &feed, text->options);
    progress_expect(progress, feed.left);
    for (const FoundBoard *found; !progress_cancelled(progress) && (found = reader_next(reader));) {
        if (!check_found(found, text->source, contents.refused == 0 ? &contents.error : NULL)) {
            contents.refused++;
            continue;
        }
        if (contents.boards == NULL) {
            contents.boards = board_list_create(BOARD_LIST_FILE);
            contents.first = (FoundBoard){.description = found->description,
                                          .maze = found->maze,
                                          .start = found->start,
                                          .goal = found->goal};
        }
        board_list_add(contents.boards, board_copy(found->board));
    }
    return contents;
}

Contents contents_read(const SourceText *text, const Settings *settings, const Leaper *leaper,
                       Progress *progress)
{
    if (saved_recognise(text->text, text->length)) {
        return read_saved(text, settings, progress);
    }
    WrittenRoute route = {0};
    if (leaper != NULL && written_route_read(text, &route) &&
        written_route_suits(&route, *leaper)) {
        return (Contents){.route = route};
    }
    written_route_finish(&route);
    return read_boards(text, progress);
}

void contents_finish(Contents *contents)
{
    document_finish(&contents->document);
    written_route_finish(&contents->route);
    board_list_unref(contents->boards);
    g_clear_error(&contents->error);
}

bool saved_read_position(const SourceText *text, Position *position, GError **error)
{
    const Settings settings = settings_default();
    g_auto(Contents) contents = read_saved(text, &settings, NULL);
    if (contents.error != NULL) {
        g_propagate_error(error, g_steal_pointer(&contents.error));
        return false;
    }
    *position = position_copy(&contents.document.position);
    return true;
}
