/* Prints the rulings of `check` as text, CSV or JSON, and counts them for its last line. */
#include "check.h"

#include "check_summary.h"
#include "cli/shell.h"
#include "engine/words.h"

#include <string.h>

/* Past this many distinct boards the set stops growing, at about 50 MB. */
enum { MOST_DISTINCT = 3000000 };

static const char *const ANSWER_NAMES[ANSWER_KINDS] = {"YES", "NO", "refused"};

static void remember(Ledger *ledger, const FoundBoard *found)
{
    const Squares *squares = found->board != NULL ? found->board->pieces : found->route;
    ledger->uncompared |= squares == NULL && found->misfit == NULL;
    if (squares != NULL && g_hash_table_size(ledger->fingerprints) <= MOST_DISTINCT) {
        const uint64_t fingerprint =
            squares_fingerprint(squares, found->size, found->board == NULL);
        g_hash_table_add(ledger->fingerprints, GSIZE_TO_POINTER(fingerprint));
    }
}

static char *place_of(const FoundBoard *found, const Ruling *ruling)
{
    if (ruling->place != NULL) {
        return g_strdup(ruling->place);
    }
    return found->line != 0 ? g_strdup_printf("line %u", found->line) : g_strdup("");
}

static void print_text(const Ledger *ledger, const char *source, const FoundBoard *found,
                       const Ruling *ruling)
{
    g_autofree char *name = ledger->name_files ? text_printable(source) : NULL;
    g_autofree char *place = place_of(found, ruling);
    shell_print("%s %s %s [%s%s%s%s%s]\n", ANSWER_NAMES[ruling->answer],
                size_name(found->size).text, ruling->reason, name != NULL ? name : "",
                name != NULL ? ": " : "", place, *place != '\0' ? "; " : "", found->description);
}

static void print_csv(const char *source, const FoundBoard *found, const Ruling *ruling)
{
    g_autoptr(GString) offenders = g_string_new(NULL);
    for (uint32_t i = 0; i < ruling->offender_count; i++) {
        g_string_append_printf(offenders, "%s%s", i == 0 ? "" : " ",
                               square_name(ruling->offenders[i]).text);
    }
    const bool read = ruling->answer != ANSWER_REFUSED;
    g_autofree char *line = found->line != 0 ? g_strdup_printf("%u", found->line) : g_strdup("");
    const Word size = read ? size_argument(found->size) : (Word){""};
    g_autofree char *place = place_of(found, ruling);
    report_csv_row((const char *const[]){source, line, ANSWER_NAMES[ruling->answer], size.text,
                                         read ? found->description : "", ruling->reason,
                                         offenders->str, place, NULL});
}

static json_t *to_json(const char *source, const FoundBoard *found, const Ruling *ruling)
{
    json_t *offenders = json_array();
    for (uint32_t i = 0; i < ruling->offender_count; i++) {
        json_array_append_new(offenders, json_string(square_name(ruling->offenders[i]).text));
    }
    const bool read = ruling->answer != ANSWER_REFUSED;
    g_autofree char *place = place_of(found, ruling);
    json_t *object = json_pack(
        "{so so ss so ss? so so ss?}", "file", report_json_text(source), "line",
        found->line != 0 ? json_integer(found->line) : json_null(), "verdict",
        ANSWER_NAMES[ruling->answer], "size",
        read && size_is_square(found->size) ? json_integer(found->size.width) : json_null(),
        "reading", read ? found->description : NULL, "reason", report_json_text(ruling->reason),
        "offenders", offenders, "place", *place != '\0' ? place : NULL);
    if (read && !size_is_square(found->size)) {
        json_object_set_new(object, "width", json_integer(found->size.width));
        json_object_set_new(object, "height", json_integer(found->size.height));
    }
    return object;
}

static uint64_t count_entries(const Ledger *ledger)
{
    return ledger->answers[ANSWER_YES] + ledger->answers[ANSWER_NO] +
           ledger->answers[ANSWER_REFUSED];
}

void ledger_open(Ledger *ledger)
{
    ledger->fingerprints = g_hash_table_new(NULL, NULL);
    if (ledger->format == FORMAT_CSV) {
        report_csv_row((const char *const[]){"file", "line", "verdict", "size", "reading", "reason",
                                             "offenders", "place", NULL});
    }
}

void ledger_enter(Ledger *ledger, const char *source, const FoundBoard *found, const Ruling *ruling)
{
    if (ruling->answer == ANSWER_REFUSED) {
        g_autoptr(GError) error = NULL;
        found_check(&(FoundBoard){.refusal = ruling->reason, .line = found->line}, source, &error);
        shell_complain(error->message);
    } else {
        remember(ledger, found);
    }
    if (ledger->format == FORMAT_JSON) {
        report_json_element(to_json(source, found, ruling), count_entries(ledger));
    } else if (ledger->format == FORMAT_CSV) {
        print_csv(source, found, ruling);
    } else if (ruling->answer != ANSWER_REFUSED && ledger->brief) {
        const char *word = ruling->answer == ANSWER_YES ? "YES\n" : "NO\n";
        shell_write(word, strlen(word));
    } else if (ruling->answer != ANSWER_REFUSED) {
        print_text(ledger, source, found, ruling);
    }
    ledger->answers[ruling->answer]++;
}

void ledger_close(Ledger *ledger, const char *noun)
{
    const uint64_t refused = ledger->answers[ANSWER_REFUSED];
    const guint distinct = g_hash_table_size(ledger->fingerprints);
    const uint64_t judged = count_entries(ledger) - refused;
    if (ledger->format == FORMAT_JSON) {
        report_json_end(judged + refused);
    }
    if (judged > 0 && judged + refused > 1) {
        g_autoptr(GString) summary = g_string_new(count_name(judged, noun).text);
        g_string_append_printf(summary, ", %s passed",
                               number_name(ledger->answers[ANSWER_YES]).text);
        if (!ledger->uncompared) {
            g_string_append_printf(summary, ", %s%s distinct",
                                   distinct > MOST_DISTINCT ? "over " : "",
                                   number_name(MIN(distinct, MOST_DISTINCT)).text);
        }
        if (refused > 0) {
            g_string_append_printf(summary, "; %s refused", number_name(refused).text);
        }
        shell_note("%s", summary->str);
    }
    g_clear_pointer(&ledger->fingerprints, g_hash_table_unref);
}
