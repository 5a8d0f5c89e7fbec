#include "engine/puzzle/piece.h"

#include "engine/error.h"
#include "engine/path/leaper.h"

#include <pthread.h>
#include <string.h>

extern const Piece PIECE_ROOK;
extern const Piece PIECE_BISHOP;
extern const Piece PIECE_KING;

const Piece *const NAMED_PIECES[] = {
    &PIECE_QUEEN, &PIECE_ROOK, &PIECE_BISHOP, &PIECE_KING, &PIECE_KNIGHT, NULL,
};

/* A leaper borrows the knight's letter and drawing. */
static Piece *leaper_create(Leaper leaper, const char *name)
{
    Piece *piece = g_new(Piece, 1);
    *piece = (Piece){
        .name = g_strdup(name),
        .noun = g_strdup_printf("(%s)-leaper", name),
        .about = g_strdup_printf("%d squares one way and %d the other", leaper.b, leaper.a),
        .letter = PIECE_KNIGHT.letter,
        .glyph = PIECE_KNIGHT.glyph,
        .outline = PIECE_KNIGHT.outline,
    };
    piece->move_count = leaper_moves(leaper, piece->moves);
    return piece;
}

const Piece *piece_leaper(int32_t a, int32_t b)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GData *leapers;

    const Leaper leaper = {MIN(a, b), MAX(a, b)};
    if (leaper.a == 1 && leaper.b == 2) {
        return &PIECE_KNIGHT;
    }
    g_autofree char *name = g_strdup_printf("%d,%d", leaper.a, leaper.b);
    pthread_mutex_lock(&lock);
    Piece *piece = g_datalist_get_data(&leapers, name);
    if (piece == NULL) {
        piece = leaper_create(leaper, name);
        g_datalist_set_data(&leapers, name, piece);
    }
    pthread_mutex_unlock(&lock);
    return piece;
}

bool piece_parse(const char *text, const char *what, const Piece **piece, GError **error)
{
    if (strchr(text, ',') != NULL) {
        Leaper leaper;
        if (!leaper_parse(text, &leaper, error)) {
            return false;
        }
        *piece = piece_leaper(leaper.a, leaper.b);
        return true;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Piece *const *each = NAMED_PIECES; *each != NULL; each++) {
        g_autofree char *several = g_strconcat((*each)->name, "s", NULL);
        if (g_ascii_strcasecmp(text, (*each)->name) == 0 ||
            g_ascii_strcasecmp(text, several) == 0) {
            *piece = *each;
            return true;
        }
        g_string_append_printf(names, "%s, ", (*each)->name);
    }
    return error_set(error, "%s must be %sor a leaper such as 1,3, not '%.40s'", what, names->str,
                     text);
}

uint32_t piece_lines(const Piece *piece)
{
    uint32_t lines = 0;
    for (uint32_t i = 0; piece->rides && i < piece->move_count; i++) {
        lines |= 1U << line_between((Square){0, 0}, piece->moves[i]);
    }
    return lines;
}

bool piece_is_default(const Piece *piece)
{
    return piece == &PIECE_QUEEN;
}
