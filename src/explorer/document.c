#include "explorer/document.h"

Provenance *provenance_create(const Position *opened)
{
    Provenance *provenance = g_rc_box_new0(Provenance);
    provenance_set_opened(provenance, opened);
    return provenance;
}

void provenance_set_opened(Provenance *provenance, const Position *opened)
{
    position_assign(&provenance->opened, opened);
    position_assign(&provenance->kept, opened);
}

static void finish_provenance(void *data)
{
    Provenance *provenance = data;
    file_stamp_finish(&provenance->file);
    position_finish(&provenance->opened);
    position_finish(&provenance->kept);
    g_free(provenance->kept_path);
}

void provenance_unref(Provenance *provenance)
{
    if (provenance != NULL) {
        g_rc_box_release_full(provenance, finish_provenance);
    }
}

Document document_new(void)
{
    Document document = {.settings = settings_default()};
    position_init(&document.position);
    document.provenance = provenance_create(&document.position);
    return document;
}

Document document_copy(const Document *document)
{
    Document copy = *document;
    copy.position = position_copy(&document->position);
    copy.provenance = g_rc_box_acquire(document->provenance);
    for (View view = 0; view < VIEW_KINDS; view++) {
        if (copy.itineraries[view] != NULL) {
            g_array_ref(copy.itineraries[view]);
        }
    }
    return copy;
}

void document_finish(Document *document)
{
    position_finish(&document->position);
    g_clear_pointer(&document->provenance, provenance_unref);
    for (View view = 0; view < VIEW_KINDS; view++) {
        g_clear_pointer(&document->itineraries[view], g_array_unref);
    }
}

bool document_same_content(const Document *a, const Document *b)
{
    return a->provenance == b->provenance && a->slide.open_lesson == b->slide.open_lesson &&
           a->slide.stage == b->slide.stage && position_equal(&a->position, &b->position);
}
