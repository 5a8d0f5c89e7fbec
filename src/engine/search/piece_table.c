#include "piece_table.h"

#include "engine/puzzle/graph.h"

#include <stdlib.h>
#include <string.h>

/* In place of a piece's number. */
#define BLOCKED UINT32_MAX

enum { TABLES_BY_SQUARE = 5 };

size_t piece_table_words(const SearchProblem *problem)
{
    const BoardSize size = problem->given->size;
    return TABLES_BY_SQUARE * (size_area(size) + 1) + line_total(size);
}

static uint32_t area_of(const Search *search)
{
    return (uint32_t)size_area(search->queens.size);
}

static uint32_t occupant(const Search *search, Square square)
{
    return search->queens.occupants[piece_table_index(search, square)];
}

static bool holds_piece(const Search *search, Square square)
{
    return occupant(search, square) != 0 && occupant(search, square) != BLOCKED;
}

bool piece_table_is_empty(const Search *search, Square square)
{
    return occupant(search, square) == 0;
}

static void change_loads(Search *search, Square square, int32_t change)
{
    const uint32_t lines = piece_lines(board_piece(search->given));
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(lines, line)) {
            uint32_t *load = &search->queens.loads[graph_line(search->given, line, square)];
            search_write(search, load, *load + (uint32_t)change);
        }
    }
}

void piece_table_add(Search *search, Square square)
{
    const uint32_t piece = ++search->now.queens.count;
    search_write(search, &search->queens.squares[piece], square_pack(square));
    search_write(search, &search->queens.occupants[piece_table_index(search, square)], piece);
    change_loads(search, square, 1);
}

Square piece_table_remove(Search *search)
{
    const Square square = square_unpack(search->queens.squares[search->now.queens.count--]);
    search_write(search, &search->queens.occupants[piece_table_index(search, square)], 0);
    change_loads(search, square, -1);
    return square;
}

/* A lower bound on the pieces that attack an empty square, which is 0 only if none does. */
static uint32_t least_attackers(const Search *search, Square square)
{
    const uint32_t lines = piece_lines(board_piece(search->given));
    uint32_t count = 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(lines, line)) {
            count = MAX(count, search->queens.loads[graph_line(search->given, line, square)]);
        }
    }
    Square landings[PIECE_MOST_MOVES];
    for (uint32_t i = lines == 0 ? graph_landings(search->given, square, landings) : 0; i-- > 0;) {
        count += holds_piece(search, landings[i]);
    }
    return count;
}

/* Finds the first two pieces that attack the square. Those that do not exist are SQUARE_NONE. */
static void find_attackers(const Search *search, Square square, Square found[2])
{
    Square landings[PIECE_MOST_MOVES];
    const bool rides = board_piece(search->given)->rides;
    const uint32_t candidates =
        rides ? search->now.queens.count : graph_landings(search->given, square, landings);
    uint32_t count = 0;
    found[0] = found[1] = SQUARE_NONE;
    for (uint32_t i = 0; i < candidates && count < 2; i++) {
        const Square from = rides ? square_unpack(search->queens.squares[i + 1]) : landings[i];
        if (rides ? graph_adjacent(search->given, from, square) : holds_piece(search, from)) {
            found[count++] = from;
        }
    }
}

Square piece_table_objector(const Search *search, Square square, Square *other)
{
    const uint32_t allowed = search->problem.rule->threats_allowed;
    *other = SQUARE_NONE;
    if (allowed == THREATS_UNLIMITED) {
        return SQUARE_NONE;
    }
    Square attackers[2];
    find_attackers(search, square, attackers);
    if (allowed == 0 || !square_exists(attackers[0])) {
        return attackers[0];
    }
    Square partners[2];
    find_attackers(search, attackers[0], partners);
    *other = square_exists(attackers[1]) ? attackers[1] : partners[0];
    return square_exists(*other) ? attackers[0] : SQUARE_NONE;
}

/* A group holds one piece more than the threats that a piece is allowed. */
uint32_t piece_table_room(Search *search, uint32_t from)
{
    const QueensTables *tables = &search->queens;
    const uint32_t allowed = search->problem.rule->threats_allowed;
    memset(tables->group_loads, 0, area_of(search) * sizeof *tables->group_loads);
    for (uint32_t piece = 1; piece <= search->now.queens.count; piece++) {
        const Square square = square_unpack(tables->squares[piece]);
        tables->group_loads[tables->groups[piece_table_index(search, square)]]++;
    }
    uint32_t room = 0;
    for (uint32_t index = from; index < area_of(search); index++) {
        uint32_t *load = &tables->group_loads[tables->groups[index]];
        if (tables->occupants[index] == 0 && *load <= allowed &&
            least_attackers(search, piece_table_square(search, index)) <= allowed) {
            ++*load;
            room++;
        }
    }
    search->now.work += area_of(search);
    return room;
}

uint32_t piece_table_uncovered(Search *search, uint32_t from, Square *lost)
{
    uint32_t count = 0;
    *lost = SQUARE_NONE;
    for (uint32_t index = area_of(search); index-- > 0;) {
        const Square square = piece_table_square(search, index);
        if (search->queens.occupants[index] == 0 && least_attackers(search, square) == 0) {
            count++;
            *lost = search->queens.last_covers[index] < from ? square : *lost;
        }
    }
    search->now.work += area_of(search);
    return count;
}

/* Riders are grouped by their first kind of line. A leaper's square that has no group yet starts
 * one, which takes in each free neighbour that attacks all its members. */
static void form_groups(Search *search)
{
    const Board *board = search->given;
    QueensTables *tables = &search->queens;
    const uint32_t lines = piece_lines(board_piece(board));
    g_autofree uint32_t *firsts = g_new0(uint32_t, line_total(board->size));
    g_autofree bool *grouped = g_new0(bool, area_of(search));
    for (uint32_t index = 0; index < area_of(search); index++) {
        const Square square = piece_table_square(search, index);
        if (lines != 0) {
            uint32_t *first = &firsts[graph_line(board, (Line)__builtin_ctz(lines), square)];
            *first = *first == 0 ? index + 1 : *first;
            tables->groups[index] = *first - 1;
            continue;
        }
        if (grouped[index]) {
            continue;
        }
        Square landings[PIECE_MOST_MOVES];
        const uint32_t count = graph_landings(board, square, landings);
        qsort(landings, count, sizeof *landings, square_compare);
        tables->groups[index] = index;
        for (uint32_t i = 0, members = 0; i < count; i++) {
            const uint32_t at = piece_table_index(search, landings[i]);
            bool joins = at > index && !grouped[at];
            for (uint32_t member = 0; member < members; member++) {
                joins = joins && graph_adjacent(board, landings[member], landings[i]);
            }
            if (joins) {
                grouped[at] = true;
                tables->groups[at] = index;
                landings[members++] = landings[i];
            }
        }
    }
}

/* A rider covers a square from the last open square of any of its lines. */
static void find_last_covers(Search *search)
{
    const Board *board = search->given;
    QueensTables *tables = &search->queens;
    const uint32_t lines = piece_lines(board_piece(board));
    g_autofree uint32_t *lasts = g_new0(uint32_t, line_total(board->size));
    g_autofree uint32_t *lengths = g_new0(uint32_t, line_total(board->size));
    for (uint32_t index = 0; index < area_of(search); index++) {
        for (Line line = 0; line < LINE_KINDS && tables->occupants[index] != BLOCKED; line++) {
            const uint32_t number = graph_line(board, line, piece_table_square(search, index));
            lasts[number] = index;
            lengths[number]++;
        }
    }
    for (uint32_t index = 0; index < area_of(search); index++) {
        const Square square = piece_table_square(search, index);
        uint32_t last = index;
        uint32_t reach = 1;
        for (Line line = 0; line < LINE_KINDS && tables->occupants[index] != BLOCKED; line++) {
            if (lines_contain(lines, line)) {
                last = MAX(last, lasts[graph_line(board, line, square)]);
                reach += lengths[graph_line(board, line, square)] - 1;
            }
        }
        Square landings[PIECE_MOST_MOVES];
        for (uint32_t i = lines == 0 ? graph_landings(board, square, landings) : 0; i-- > 0;) {
            if (occupant(search, landings[i]) != BLOCKED) {
                last = MAX(last, piece_table_index(search, landings[i]));
                reach++;
            }
        }
        tables->last_covers[index] = last;
        tables->reach = MAX(tables->reach, reach);
    }
}

void piece_table_start(Search *search)
{
    const Board *given = search->given;
    Journal *journal = &search->journal;
    const size_t words = size_area(given->size) + 1;
    QueensTables *tables = &search->queens;
    *tables = (QueensTables){.size = given->size, .given = given->pieces->len};
    tables->squares = journal_carve(journal, words);
    tables->occupants = journal_carve(journal, words);
    tables->groups = journal_carve(journal, words);
    tables->group_loads = journal_carve(journal, words);
    tables->last_covers = journal_carve(journal, words);
    tables->loads = journal_carve(journal, line_total(given->size));
    for (uint32_t i = 0; i < board_blocked_count(given); i++) {
        tables->occupants[piece_table_index(search, squares_at(given->blocked, i))] = BLOCKED;
    }
    form_groups(search);
    if (search->problem.rule->covers) {
        find_last_covers(search);
    }
    search->now.queens = (QueensState){.next = SQUARE_NONE};
    for (guint i = 0; i < given->pieces->len; i++) {
        piece_table_add(search, squares_at(given->pieces, i));
    }
}
