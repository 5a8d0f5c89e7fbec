#include "piece_list.h"

void piece_list_start(Search *search, size_t most)
{
    const Board *given = search->given;
    search->placement = (PlacementTables){
        .size = given->size,
        .given = given->pieces->len,
        .squares = journal_carve(&search->journal, most + 1),
    };
    search->now.placement = (PlacementState){.next = SQUARE_NONE};
    for (guint i = 0; i < given->pieces->len; i++) {
        piece_list_add(search, squares_at(given->pieces, i));
    }
}
