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

/* Labels the spot and colours it by its place, from 0 to 1, on the heat scale. */
void spot_heat(Spot *spot, int64_t label, double place);
double scene_heat_place(const Scene *scene, uint64_t value);

void links_add(GArray *links, Square from, Square to, LinkKind kind);

/* The colour of a square's chip in an agenda. */
Tint search_chip_tint(const Scene *scene, Square square);

/* Whether the knight is being moved by hand, which puts the search out of sight. */
bool scene_by_hand(const Scene *scene);

/* Appends a note. The result, for setting its other fields, lasts until the next is appended. */
Note *notes_add(GArray *notes, NoteKind kind, NotePriority need, const char *label,
                const char *format, ...) G_GNUC_PRINTF(5, 6);
void notes_gap(GArray *notes);

/* Starts a panel with a title that only the screen shows. */
void notes_panel(GArray *notes, const char *title);

void notes_key(GArray *notes, Spot sample, const char *meaning);

/* A key for each meaning that the view gives to a square of this scene. */
void notes_legend(const Scene *scene, GArray *notes);

void notes_heat(GArray *notes, const char *label);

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
