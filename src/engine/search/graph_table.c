#include "graph_table.h"

#include "engine/puzzle/graph.h"

#include <stdlib.h>
#include <string.h>

/* The occupant of a blocked square. */
#define BLOCKED UINT32_MAX

/* A group is numbered by its line or by its first square. */
static size_t most_groups(BoardSize size)
{
    return MAX(line_total(size), size_area(size));
}

size_t graph_table_words(const SearchProblem *problem)
{
    enum { TABLES_BY_SQUARE = 3 };
    const BoardSize size = problem->given->size;
    const size_t list = size_area(size) + 1;
    return list + TABLES_BY_SQUARE * size_area(size) + line_total(size) + most_groups(size);
}

static uint32_t area_of(const Search *search)
{
    return (uint32_t)size_area(search->placement.size);
}

static uint32_t index_of(const Search *search, Square square)
{
    return (uint32_t)square_index(square, search->placement.size);
}

static uint32_t occupant(const Search *search, Square square)
{
    return search->placement.occupants[index_of(search, square)];
}

static bool holds_piece(const Search *search, Square square)
{
    return occupant(search, square) != 0 && occupant(search, square) != BLOCKED;
}

bool graph_table_is_empty(const Search *search, Square square)
{
    return occupant(search, square) == 0;
}

/* Lists the lines through the square that the piece rides along, and returns how many there are. */
static uint32_t list_lines(const Search *search, Square square, uint32_t lines[LINE_KINDS])
{
    uint32_t count = 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(search->placement.ridden, line)) {
            lines[count++] = graph_line(search->given, line, square);
        }
    }
    return count;
}

/* Lists the squares that a leaper attacks from this one. A rider has none. */
static uint32_t list_leaps(const Search *search, Square square, Square leaps[PIECE_MOST_MOVES])
{
    return search->placement.ridden == 0 ? graph_landings(search->given, square, leaps) : 0;
}

/* Puts the piece on an empty square, or for piece 0 empties an occupied one. */
static void set_occupant(Search *search, Square square, uint32_t piece)
{
    search_write(search, &search->placement.occupants[index_of(search, square)], piece);
    uint32_t lines[LINE_KINDS];
    const uint32_t line_count = list_lines(search, square, lines);
    for (uint32_t i = 0; i < line_count; i++) {
        uint32_t *load = &search->placement.loads[lines[i]];
        search_write(search, load, piece != 0 ? *load + 1 : *load - 1);
    }
}

void graph_table_add(Search *search, Square square)
{
    set_occupant(search, square, piece_list_add(search, square));
}

Square graph_table_remove(Search *search)
{
    const Square square = piece_list_square(search, search->now.placement.count--);
    set_occupant(search, square, 0);
    return square;
}

/* A lower bound on the pieces that attack an empty square, which is 0 only if none does. The loads
 * of its lines cannot be added up, since on a torus one rider may be on several of them. */
static uint32_t least_attackers(const Search *search, Square square)
{
    uint32_t attackers = 0;
    uint32_t lines[LINE_KINDS];
    const uint32_t line_count = list_lines(search, square, lines);
    for (uint32_t i = 0; i < line_count; i++) {
        attackers = MAX(attackers, search->placement.loads[lines[i]]);
    }
    Square leaps[PIECE_MOST_MOVES];
    const uint32_t leap_count = list_leaps(search, square, leaps);
    for (uint32_t i = 0; i < leap_count; i++) {
        attackers += holds_piece(search, leaps[i]);
    }
    return attackers;
}

/* Finds the first two pieces that attack the square. Those that do not exist are SQUARE_NONE. */
static void find_attackers(const Search *search, Square square, Square found[2])
{
    uint32_t count = 0;
    found[0] = found[1] = SQUARE_NONE;
    const uint32_t riders = search->placement.ridden != 0 ? search->now.placement.count : 0;
    for (uint32_t piece = 1; piece <= riders && count < 2; piece++) {
        if (graph_adjacent(search->given, piece_list_square(search, piece), square)) {
            found[count++] = piece_list_square(search, piece);
        }
    }
    Square leaps[PIECE_MOST_MOVES];
    const uint32_t leap_count = list_leaps(search, square, leaps);
    for (uint32_t i = 0; i < leap_count && count < 2; i++) {
        if (holds_piece(search, leaps[i])) {
            found[count++] = leaps[i];
        }
    }
}

Square graph_table_blocker(const Search *search, Square square, Square *other)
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

/* The squares of a group all attack each other, so it has room for one piece more than the threats
 * that a piece is allowed. */
uint32_t graph_table_room(Search *search, uint32_t from)
{
    const PlacementTables *tables = &search->placement;
    const uint32_t allowed = search->problem.rule->threats_allowed;
    memset(tables->group_loads, 0, most_groups(tables->size) * sizeof *tables->group_loads);
    for (uint32_t piece = 1; piece <= search->now.placement.count; piece++) {
        const Square square = piece_list_square(search, piece);
        tables->group_loads[tables->groups[index_of(search, square)]]++;
    }
    uint32_t room = 0;
    for (uint32_t index = from; index < area_of(search); index++) {
        uint32_t *load = &tables->group_loads[tables->groups[index]];
        if (tables->occupants[index] == 0 && *load <= allowed &&
            least_attackers(search, square_at_index(index, search->placement.size)) <= allowed) {
            ++*load;
            room++;
        }
    }
    search->now.work += area_of(search);
    return room;
}

uint32_t graph_table_uncovered(Search *search, uint32_t from, Square *lost)
{
    uint32_t count = 0;
    *lost = SQUARE_NONE;
    for (uint32_t index = area_of(search); index-- > 0;) {
        const Square square = square_at_index(index, search->placement.size);
        if (search->placement.occupants[index] == 0 && least_attackers(search, square) == 0) {
            count++;
            *lost = search->placement.last_covers[index] < from ? square : *lost;
        }
    }
    search->now.work += area_of(search);
    return count;
}

/* A group is a line of the first kind that the piece rides along. */
static void group_by_lines(Search *search)
{
    PlacementTables *tables = &search->placement;
    const Line line = (Line)__builtin_ctz(tables->ridden);
    for (uint32_t index = 0; index < area_of(search); index++) {
        tables->groups[index] =
            graph_line(search->given, line, square_at_index(index, tables->size));
    }
}

/* Each square that has no group yet starts one. Its neighbours that have none then join in order,
 * each if it attacks all those that have joined before it. */
static void group_by_leaps(Search *search)
{
    PlacementTables *tables = &search->placement;
    g_autofree bool *grouped = g_new0(bool, area_of(search));
    for (uint32_t index = 0; index < area_of(search); index++) {
        if (grouped[index]) {
            continue;
        }
        grouped[index] = true;
        tables->groups[index] = index;
        Square leaps[PIECE_MOST_MOVES];
        const uint32_t count =
            graph_landings(search->given, square_at_index(index, tables->size), leaps);
        qsort(leaps, count, sizeof *leaps, square_compare);
        Square members[PIECE_MOST_MOVES];
        uint32_t member_count = 0;
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t neighbour = index_of(search, leaps[i]);
            bool joins = !grouped[neighbour];
            for (uint32_t member = 0; joins && member < member_count; member++) {
                joins = graph_adjacent(search->given, members[member], leaps[i]);
            }
            if (joins) {
                grouped[neighbour] = true;
                tables->groups[neighbour] = index;
                members[member_count++] = leaps[i];
            }
        }
    }
}

/* Finds, for each square that is not blocked, the last such square from which a piece covers it.
 * Also finds the most squares that one piece covers. */
static void find_last_covers(Search *search)
{
    PlacementTables *tables = &search->placement;
    g_autofree uint32_t *line_ends = g_new0(uint32_t, line_total(tables->size));
    g_autofree uint32_t *line_lengths = g_new0(uint32_t, line_total(tables->size));
    uint32_t lines[LINE_KINDS];
    for (uint32_t index = 0; index < area_of(search); index++) {
        const uint32_t line_count = list_lines(search, square_at_index(index, tables->size), lines);
        for (uint32_t i = 0; i < line_count && tables->occupants[index] != BLOCKED; i++) {
            line_ends[lines[i]] = index;
            line_lengths[lines[i]]++;
        }
    }
    for (uint32_t index = 0; index < area_of(search); index++) {
        const Square square = square_at_index(index, tables->size);
        uint32_t last = index;
        uint32_t reach = 1;
        const uint32_t line_count = list_lines(search, square, lines);
        for (uint32_t i = 0; i < line_count && tables->occupants[index] != BLOCKED; i++) {
            last = MAX(last, line_ends[lines[i]]);
            reach += line_lengths[lines[i]] - 1;
        }
        Square leaps[PIECE_MOST_MOVES];
        const uint32_t leap_count = list_leaps(search, square, leaps);
        for (uint32_t i = 0; i < leap_count; i++) {
            if (occupant(search, leaps[i]) != BLOCKED) {
                last = MAX(last, index_of(search, leaps[i]));
                reach++;
            }
        }
        tables->last_covers[index] = last;
        tables->reach = MAX(tables->reach, reach);
    }
}

void graph_table_start(Search *search)
{
    const Board *given = search->given;
    const size_t area = size_area(given->size);
    Journal *journal = &search->journal;
    PlacementTables *tables = &search->placement;
    piece_list_start(search, area);
    tables->ridden = piece_lines(board_piece(given));
    tables->occupants = journal_carve(journal, area);
    tables->groups = journal_carve(journal, area);
    tables->last_covers = journal_carve(journal, area);
    tables->loads = journal_carve(journal, line_total(given->size));
    tables->group_loads = journal_carve(journal, most_groups(given->size));
    for (uint32_t i = 0; i < board_blocked_count(given); i++) {
        tables->occupants[index_of(search, squares_at(given->blocked, i))] = BLOCKED;
    }
    if (tables->ridden != 0) {
        group_by_lines(search);
    } else {
        group_by_leaps(search);
    }
    if (search->problem.rule->covers) {
        find_last_covers(search);
    }
    for (uint32_t piece = 1; piece <= tables->given; piece++) {
        set_occupant(search, piece_list_square(search, piece), piece);
    }
}
