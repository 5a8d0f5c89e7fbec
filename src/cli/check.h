/* The parts of `check`. check.c reads the files, check_ruling.c judges boards and routes,
 * check_search.c judges whole texts, check_print.c prints, and check_summary.c sums up. */
#pragma once

#include "cli/report.h"
#include "cli/request.h"
#include "engine/path/route.h"

typedef enum { ANSWER_YES, ANSWER_NO, ANSWER_REFUSED, ANSWER_KINDS } Answer;

enum { MOST_OFFENDERS = 3 };

/* What `check` says about one board or route. Unless it is asked for words, it has only `answer`.
 */
typedef struct {
    Answer answer;
    char *reason;
    char *place; /* in the user's text, or NULL */
    Square offenders[MOST_OFFENDERS];
    uint32_t offender_count;
} Ruling;

void ruling_clear(Ruling *ruling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ruling, ruling_clear)

/* "HEADLINE: REASON. Likely cause: CAUSE". It frees all three, and the cause may be NULL. */
Ruling ruling_make(bool passes, char *headline, char *reason, char *cause);

/* Names the squares with these indices as the offenders, and says where they are in the text. Only
 * the indices from `first` up to `end` were written there. */
void ruling_blame(Ruling *ruling, const FoundBoard *found, const Squares *squares,
                  const uint32_t *indices, uint32_t count, guint first, guint end);

/* The pieces after the first `pieces_in_text` came from --place. */
Ruling ruling_on_board(const FoundBoard *found, guint pieces_in_text, const Rule *rule, bool words);
/* `route` is the one that was found, with the start before it if the text left that out. */
Ruling ruling_on_route(const FoundBoard *found, const Squares *route, const Journey *journey,
                       int32_t fewest);

/* Judges a whole text as one answer, and says in `found` what was read. It fails if the text cannot
 * be judged. Either way, the caller frees the `route` and the `lines` that it finds there. */
typedef bool TextCheck(const Request *request, const GString *text, FoundBoard *found,
                       Ruling *ruling, GError **error);

TextCheck check_trace;
TextCheck check_distances;
TextCheck check_tour;

/* For a misfit or a refusal. */
Ruling ruling_on_failure(const FoundBoard *found);

/* Prints rulings and keeps their tally. Zeroed memory, with the first three set, is a fresh one. */
typedef struct {
    Format format;
    bool brief;
    bool name_files;
    uint64_t answers[ANSWER_KINDS];
    GHashTable *fingerprints; /* a set, to count distinct boards without keeping them */
    bool uncompared;          /* some answer had no squares to compare, as a grid of distances */
} Ledger;

void ledger_open(Ledger *ledger);
void ledger_enter(Ledger *ledger, const char *source, const FoundBoard *found,
                  const Ruling *ruling);

/* Prints the summary, and frees what the ledger holds. `noun` is what was judged: "board". */
void ledger_close(Ledger *ledger, const char *noun);
