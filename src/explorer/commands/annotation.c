/* Commands that draw over the board. */
#include "commands.h"

#include "../edits.h"

#include <string.h>

static bool highlight(const Call *call, GError **error)
{
    /* Every square's name has a digit, and no colour's has. */
    const char *last = call->words[call->count - 1];
    Call places = *call;
    uint32_t colour = 0;
    if (strpbrk(last, "0123456789") == NULL) {
        if (!choice_parse(last, "the colour", HIGHLIGHT_NAMES, &colour, error)) {
            return false;
        }
        places.count--;
    }
    g_autoptr(Squares) squares = call_squares(&places, error);
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        const Square square = squares_at(squares, i);
        annotation_edits_add(edits_of_annotations(call->explorer),
                             (Annotation){ANNOTATION_HIGHLIGHT, square, square, colour, ""});
    }
    return squares != NULL;
}

static bool change_arrow(const Call *call, void (*change)(AnnotationEdits *, Annotation),
                         GError **error)
{
    const BoardSize size = call->explorer->position.board.size;
    Annotation arrow = {.kind = ANNOTATION_ARROW};
    if (!square_parse_on_board(call->words[0], size, &arrow.square, error) ||
        !square_parse_on_board(call->words[1], size, &arrow.to, error)) {
        return false;
    }
    if (square_equal(arrow.square, arrow.to)) {
        return error_set(error, "an arrow needs two different squares");
    }
    change(edits_of_annotations(call->explorer), arrow);
    return true;
}

static bool add_arrow(const Call *call, GError **error)
{
    return change_arrow(call, annotation_edits_add, error);
}

static bool remove_arrow(const Call *call, GError **error)
{
    return change_arrow(call, annotation_edits_remove, error);
}

static bool set_label(const Call *call, GError **error)
{
    Annotation label = {.kind = ANNOTATION_LABEL};
    if (!call_square(call, &label.square, error)) {
        return false;
    }
    label.to = label.square;
    g_autofree char *text = g_strstrip(call_text(call, 1));
    if (g_strlcpy(label.text, text, LABEL_BYTES) >= LABEL_BYTES) {
        return error_set(error, "a label can be %d bytes long at most", LABEL_BYTES - 1);
    }
    AnnotationEdits *edits = edits_of_annotations(call->explorer);
    if (*text == '\0') {
        annotation_edits_remove(edits, label);
    } else {
        annotation_edits_add(edits, label);
    }
    return true;
}

static bool erase_one(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    annotation_edits_erase(edits_of_annotations(explorer), square);
    return true;
}

static bool erase(const Call *call, GError **error)
{
    if (call->count > 0) {
        return call_each_square(call, erase_one, error);
    }
    annotation_edits_erase_all(edits_of_annotations(call->explorer));
    return true;
}

const Command ANNOTATION_COMMANDS[] = {
    {"highlight", "SQ... [yellow|green|blue|red|orange|purple]", "Colour squares", highlight,
     ORIGINS_SETUP, SCHEDULE_EDITS},
    {"arrow", "SQ SQ", "Draw an arrow from one square to another", add_arrow, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"unarrow", "SQ SQ", "Remove the arrow from one square to another", remove_arrow, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"label", "SQ TEXT...", "Write on a square", set_label, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"erase", "[SQ...]", "Remove the highlights, arrows and labels of these squares, or of all",
     erase, ORIGINS_SETUP, SCHEDULE_EDITS},
    {0},
};
