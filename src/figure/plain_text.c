#include "plain_text.h"

#include "explorer/saved.h"
#include "layout.h"
#include "paper_notes.h"
#include "tile.h"
#include "views/glyphs.h"

#include <string.h>

enum { NOTE_WIDTH = 76, MOST_LAYERS = 100 };

/* How a square is spelled. */
typedef Word Speller(const Spot *spot);

/* Only what the user has put on the board: pieces, blocked squares and crosses. */
static Word spell_placed(const Spot *spot)
{
    gunichar glyph = glyph_of_icon(spot, true);
    if (glyph == 0 && spot->mark == MARK_CROSS) {
        glyph = glyph_of_mark(MARK_CROSS, true);
    }
    return (Word){{(char)(glyph != 0 ? glyph : '.')}};
}

static Word spell_all(const Spot *spot)
{
    Word core = spell_placed(spot);
    if (spot->icon == ICON_NONE && spot->labelled) {
        core = tile_label(spot);
    } else if (spot->icon == ICON_NONE && spot->mark != MARK_NONE) {
        core.text[0] = (char)glyph_of_mark(spot->mark, true);
    }
    const char before[] = {(char)glyph_before_badged(spot->badge, true), '\0'};
    const char after[] = {(char)glyph_after_badged(spot->badge, true), '\0'};
    Word word;
    g_snprintf(word.text, sizeof word.text, "%s%s%s", before, core.text, after);
    return word;
}

static Word spell_square(const Scene *scene, Square square, Speller *spell)
{
    const Spot spot = scene_spot(scene, square);
    return spell(&spot);
}

static size_t column_width(const Scene *scene, Speller *spell)
{
    const BoardSize size = scene->size;
    size_t width = strlen(scene_file_name(scene, size.width - 1).text);
    for (int32_t i = 0; spell != spell_placed && i < size.width * size.height; i++) {
        const Word word = spell_square(scene, (Square){i % size.width, i / size.width}, spell);
        width = MAX(width, strlen(word.text));
    }
    return width;
}

/* Appends a space, and then the cell aligned to the right of that width. */
static void append_cell(GString *text, const char *cell, size_t width)
{
    for (size_t length = MIN(strlen(cell), width); length <= width; length++) {
        g_string_append_c(text, ' ');
    }
    g_string_append(text, cell);
}

static void append_grid(GString *text, const Scene *scene, Speller *spell)
{
    const size_t width = column_width(scene, spell);
    const int margin = (int)MAX(strlen(scene_rank_name(scene, 0).text),
                                strlen(scene_rank_name(scene, scene->size.height - 1).text));
    const bool loads = scene->margins;
    for (int32_t rank = scene->size.height - 1; rank >= 0; rank--) {
        g_string_append_printf(text, "%*s ", margin, scene_rank_name(scene, rank).text);
        for (int32_t file = 0; file < scene->size.width; file++) {
            append_cell(text, spell_square(scene, (Square){file, rank}, spell).text, width);
        }
        if (loads) {
            g_string_append_printf(text, "  %u", scene_load(scene, LINE_RANK, rank));
        }
        g_string_append_c(text, '\n');
    }
    for (int line = 0; line < (loads ? 2 : 1); line++) {
        g_string_append_printf(text, "%*s ", margin, "");
        for (int32_t file = 0; file < scene->size.width; file++) {
            append_cell(text,
                        line == 0 ? scene_file_name(scene, file).text
                                  : number_name(scene_load(scene, LINE_FILE, file)).text,
                        width);
        }
        g_string_append_c(text, '\n');
    }
}

static void append_note(GString *text, const Scene *scene, const Note *note)
{
    if (note->kind == NOTE_CODE) {
        g_string_append(text, note->active ? "> " : "  ");
    } else if (note->kind == NOTE_KEY) {
        g_string_append_printf(text, "%-3s ", spell_all(&note->sample).text);
    } else if (note->label != NULL && note->kind != NOTE_AGENDA) {
        g_string_append_printf(text, "%s:%s", note->label, *note->text != '\0' ? " " : "");
    }
    g_string_append(text, note->text);
    if (note->kind == NOTE_HEAT) {
        g_string_append_printf(text, " %s to %s", number_name(scene->coolest).text,
                               number_name(scene->hottest).text);
    }
    for (uint32_t i = 0; i < MIN(note->count, MOST_LAYERS); i++) {
        g_string_append_printf(text, " %u", note->values[i]);
    }
    g_string_append(text, note->count > MOST_LAYERS ? " …\n" : "\n");
}

static void append_notes(GString *text, const Scene *scene, bool with_keys)
{
    g_autofree char *sentence = scene_sentence(scene);
    g_autoptr(GArray) notes = paper_notes(scene, NOTE_WIDTH, OMIT_OLD_WORKINGS);
    if (*sentence != '\0') {
        g_string_append_printf(text, "\n%s\n", sentence);
    }
    bool gap = true;
    bool headed = false; /* a heading stays with what follows it */
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind != NOTE_GAP && (note->kind != NOTE_KEY || with_keys)) {
            append_note(g_string_append(text, gap ? "\n" : ""), scene, note);
        }
        gap = note->kind == NOTE_GAP && !headed;
        headed = note->kind == NOTE_HEADING || (note->kind == NOTE_GAP && headed);
    }
}

static void append_heading(GString *text, const Scene *scene)
{
    g_autofree char *title = layout_title(scene);
    g_autofree char *subject = scene_subject(scene);
    g_string_append_printf(text, "%s\n", title);
    if (!g_str_equal(title, subject)) {
        g_string_append_printf(text, "%s\n", subject);
    }
    g_string_append_c(text, '\n');
}

/* Whether the reader of boards would find exactly that board in the text. */
static bool reads_as(const GString *text, const Board *board)
{
    g_autoptr(Reader) reader = reader_create_for_text(text->str, text->len, (ReadOptions){0});
    g_autoptr(Board) read = reader_only_board(reader, NULL, NULL);
    if (read == NULL || saved_recognise(text->str, text->len)) {
        return false;
    }
    g_autoptr(Squares) missing = squares_without(board->pieces, read->pieces);
    return board_is_like(read, board) && read->pieces->len == board->pieces->len &&
           missing->len == 0;
}

/* A saved board of these pieces, with the figure as its comments. */
static GString *write_as_saved(const GString *figure, const BoardStatus *status)
{
    g_auto(GStrv) lines = g_strsplit(figure->str, "\n", -1);
    g_auto(Document) document = document_new();
    position_set_board(&document.position, status->board);
    document.position.rule = status->rule;
    g_autofree char *commands = saved_write_document(&document);
    GString *text = g_string_new(commands);
    g_string_append_c(text, '\n');
    for (char **line = lines; line[1] != NULL; line++) {
        g_string_append_printf(text, "#%s%s\n", **line != '\0' ? " " : "", *line);
    }
    return text;
}

GString *plain_text_write(const Scene *scene, bool bare)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const bool queens = VIEW_TYPES[scene->view]->places_pieces;
    const bool marked = !queens || scene->numbered || scene->margins || scene->search != NULL;
    if (!bare) {
        append_heading(text, scene);
    }
    append_grid(text, scene, marked ? spell_all : spell_placed);
    const Annotations *annotations = scene->explorer->position.annotations;
    if (annotations->len > 0) {
        annotations_write(g_string_append_c(text, '\n'), annotations);
    }
    if (!bare) {
        append_notes(text, scene, marked);
    }
    /* An overlay, a title or a list of squares in a note can pass for a board, or part of one. */
    const BoardStatus *status = &scene->explorer->board_status;
    return !queens || reads_as(text, status->board) ? g_steal_pointer(&text)
                                                    : write_as_saved(text, status);
}
