/* Rewrites the idioms of languages and tools into the few spellings that the scanners know. */
#include "reading.h"

#define BOX "[\\[(]( {0,2}(?:[^\\s\\[\\](),]|[\\x80-\\xff]{2,4})? {0,2})[\\])]"
#define SQUARE "(?:[a-z]{1,3}\\d{1,9}|[\\[(]?\\d{1,9}, ?\\d{1,9}[\\])]?)"
#define LEAPER "\\([\\d, ]{3,20}\\)"
#define FROM_TO "from (" SQUARE ") to (" SQUARE ")"

/* clang-format off */
static struct {
    const char *signs; /* the line has one of these characters, or the pattern cannot match */
    const char *replacement;
    Pattern pattern;
} idioms[] = {
    /* Chatter that would pass for data. */

    /* 2024-01-05 12:30:01 */
    {":", "time:", {.source =
        "\\b(?:\\d{4}-\\d\\d-\\d\\d[ T])?\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?"}},
    /* me@lab:~$ ./q8 4 */
    {"@", " prompt", {.source = "[a-z][\\w.-]{0,32}@[\\w.-]{1,64}[: ][^$%#]{0,200}[$%#](?: .*)?$"}},
    /* ?- queens([1,2,3,4], Qs). */
    {"(", "prompt", {.source = "^(?:\\|? ?\\?-|>{1,3}|In \\[\\d+\\]:) ?[a-z][\\w.]*\\(.*"}},
    /* ".Q..", // Solution 1 */
    {"/#", ",", {.source = ", {1,9}(?://|#) [a-z]{3}[^,:=]{0,40}$"}},
    /* Q - queen */
    {"-", "legend", {.source = "^\\s*\\S - (?:queen|empty)\\s*$"}},
    /* The shortest path from a1 to d4 */
    {"mM", "path:", {.source =
        "\\b(?:paths?|routes?|distance|minimum|number|get|\\d{1,9} (?:moves?|steps?))\\b"
        "[a-z ]{1,30}" FROM_TO}},
    /* KnightL(1,2), (a,b) = (1,2) */
    {"(", "knight", {.source =
        "(?:\\bknight(?:l|(?= ?" LEAPER " ?:))|\\(a, ?b\\) ?[:=]) ?" LEAPER}},

    /* Decoration. */

    /* **2 4 1 3**, but **Q** may be a row */
    {"*", "\\1", {.source =
        "(?|(?<!\\*)\\*\\*((?!Q)\\w[^*]{1,4000})|(?<=\\| )\\*\\*(\\w))\\*\\*(?!\\*)"}},
    /* np.int64(3), Some(3) */
    {"(", "\\1", {.source = "\\b(?:np\\.(?:u?int|float|str)\\w{0,3}|Some)\\(([^(),]{1,24})\\)"}},
    /* -->, => */
    {">", "->", {.source = "[-=]{1,9}>"}},
    /* <2, 4, 1, 3> */
    {"<", "(\\1)", {.source = "<(\\d[\\d, ]{2,4000})>"}},
    /* 2, 4, 1 and 3 */
    {"dD", "\\1, ", {.source = "(, \\d{1,9}),? and (?=\\d)"}},
    /* 2-0, 3-2, . */
    {"-", "\\1", {.source = "(\\d-\\d{1,9}),? ?\\.\\s{0,9}$"}},

    /* Pairs and squares. */

    /* (1 . 2), {1-2}, R1C2, x_1_2 */
    {"({_Cc", "(\\1,\\2)", {.source =
        "(?|\\(" NUMBER " \\. " NUMBER "\\)|\\{" NUMBER "-" NUMBER "\\}|\\br" NUMBER "c" NUMBER
        "\\b|(?<=\\b[qx])_" NUMBER "_" NUMBER "\\b)"}},
    /* board[1][2] */
    {"]", "(\\1,\\2)", {.source =
        "(?<=[a-z:]|[a-z:] )\\[" NUMBER "\\] ?\\[" NUMBER "\\](?! ?\\[| ?= ?[{[])"}},
    /* board[1] = 2 */
    {"]", "q\\1=\\2", {.source =
        "\\b[a-z_]{1,16}\\[" NUMBER "\\] ?= ?" NUMBER "(?![ ,]{1,2}\\d)"}},
    /* Queen at 1 2 */
    {"tT", "at (\\1,\\2)", {.source = "\\bat " NUMBER "[ ,]{1,3}" NUMBER "[ .]{0,9}$"}},
    /* (b, 4) */
    {"(", "\\1\\2", {.source = "(?<!\\w)\\(([a-m]), ?" NUMBER "\\)"}},
    /* {a: 2, b: 4, c: 1, d: 3} */
    {"{", "\\1\\2\\3", {.source =
        "(?:(\\{)(?=a: \\d+, b: \\d+, c: \\d)|\\G(?!^),)( ?[a-z]): " NUMBER}},
    /* Q1 at b4, | 1 | b4 | */
    {"Q|", "queen: \\1", {.source =
        "^[\\s|]*(?-i:Q)?\\d+(?: *[-|>]+ *| at | on )([a-z]\\d+)[\\s|]*$"}},
    /* Move from a1 to b3 */
    {"mM", "move: \\1 \\2", {.source = "\\b(?:mov|jump|step|hop)[\\w :]{1,20}" FROM_TO}},

    /* Rows of a grid. */

    /* [ ][Q][ ] */
    {"])", "|\\1", {.source = "(?|" BOX " ?(?=" BOX ")|(?<=[\\])]|[\\])] )" BOX ")"}},
    /* | ||Q|| | */
    {"|", "|\\1", {.source =
        "(?:^(?=\\s*(?:\\|[^|]{1,3}\\|){3,}+\\s*$)\\s*|\\G(?!^))\\|([^|]{1,3})\\|"}},
    /* Row 1,,Q,, */
    {"Rr", "\\1", {.source =
        "^[\\s|]*(?:row|rank|r) ?(\\d+)(?!.*[qx]\\d)(?=[\\s,;|][\\s,;|.Qx01_*-]{3,}$)"}},
    /* .Q..\n...Q */
    {"\\", ";", {.source = "\\\\n"}},
};
/* clang-format on */

void idioms_replace(GString *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(idioms); i++) {
        if (span_has_any(span_of(text), idioms[i].signs)) {
            pattern_replace(&idioms[i].pattern, idioms[i].replacement, text);
        }
    }
}
