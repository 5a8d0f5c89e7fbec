/* What a view contributes to a scene, and the functions that views share. */
#pragma once

#include "views/notes.h"

struct SquareSource {
    void (*prepare)(Scene *scene);
    void (*spot)(const Scene *scene, Square square, Spot *spot);
    void (*links)(const Scene *scene, GArray *links);        /* or NULL */
    void (*landmarks)(const Scene *scene, Squares *squares); /* or NULL */
    char *(*describe_cursor)(const Scene *scene);
};

extern const SquareSource QUEENS_SQUARES;
extern const SquareSource KNIGHT_SQUARES;

/* The colour of a value on the scene's heat scale. */
Tint scene_heat_tint(const Scene *scene, uint64_t value);

/* Labels the spot with the value, and gives it that colour. */
void spot_heat(Spot *spot, const Scene *scene, uint64_t value);

void links_add(GArray *links, Square from, Square to, LinkKind kind);

/* Links each square to the one that `parent_of` gives for it, unless that is SQUARE_NONE. On a
 * board wider than 2 × `radius`, this covers only that many files and ranks around the focus. */
void links_add_parents(GArray *links, const Scene *scene, int32_t radius, LinkKind kind,
                       Square (*parent_of)(const Scene *scene, Square square));

/* Whether the knight is being moved by hand, which puts the search out of sight. */
bool scene_by_hand(const Scene *scene);

/* Appends a note. The result, for setting its other fields, lasts until the next is appended. */
Note *notes_add(GArray *notes, NoteKind kind, NotePriority priority, const char *label,
                const char *format, ...) G_GNUC_PRINTF(5, 6);
void notes_gap(GArray *notes);

/* Adds a clause as a sentence, with a capital letter and a full stop. */
Note *notes_clause(GArray *notes, NotePriority priority, const char *clause);

/* Starts a panel with a title that only the screen shows. */
void notes_panel(GArray *notes, const char *title);

/* Adds an entry of a legend. */
Note *notes_key(GArray *notes, Spot sample, const char *meaning);

/* A key for each meaning that the view gives to a square of this scene. */
void notes_legend(const Scene *scene, GArray *notes);

/* The scene's heat scale. If every square has the same value there is no scale to draw, and this
 * adds a key for the one colour instead, as in "11 completions", where `noun` is "completion". */
void notes_heat(const Scene *scene, GArray *notes, const char *label, const char *noun);

/* A verdict of so many moves, or Unreachable if they are negative. */
void notes_moves(GArray *notes, const char *label, int64_t moves, Tone tone);

/* Marks the square as the scene's hint has it. */
void game_mark_hint(const Scene *scene, Square square, Spot *spot);
/* What is said once the scene's puzzle is solved. */
char *game_sentence(const Scene *scene);
void notes_game(const Scene *scene, GArray *notes);
void notes_hint(const Scene *scene, GArray *notes);

void notes_queens(const Scene *scene, GArray *notes, uint32_t width);
void notes_knight(const Scene *scene, GArray *notes, uint32_t width);
void notes_search(const Scene *scene, GArray *notes, uint32_t width);
void notes_comparison(const Scene *scene, GArray *notes);
