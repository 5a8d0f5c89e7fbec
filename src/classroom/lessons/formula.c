/* A recursive-descent reading of TeX's mathematics. Commands are looked up in two tables, and
 * superscripts and subscripts become Unicode's small letters where it has them. */
#include "formula.h"

#include <stdbool.h>
#include <string.h>

enum { DEEPEST_NESTING = 32 };

static const char *const SYMBOLS[][2] = {
    {"le", "≤"},
    {"leq", "≤"},
    {"ge", "≥"},
    {"geq", "≥"},
    {"ne", "≠"},
    {"neq", "≠"},
    {"lt", "<"},
    {"gt", ">"},
    {"approx", "≈"},
    {"sim", "∼"},
    {"equiv", "≡"},
    {"times", "×"},
    {"cdot", "·"},
    {"div", "÷"},
    {"pm", "±"},
    {"to", "→"},
    {"rightarrow", "→"},
    {"leftarrow", "←"},
    {"gets", "←"},
    {"Rightarrow", "⇒"},
    {"implies", "⇒"},
    {"iff", "⇔"},
    {"mapsto", "↦"},
    {"in", "∈"},
    {"notin", "∉"},
    {"subset", "⊂"},
    {"subseteq", "⊆"},
    {"cup", "∪"},
    {"cap", "∩"},
    {"setminus", "∖"},
    {"emptyset", "∅"},
    {"forall", "∀"},
    {"exists", "∃"},
    {"land", "∧"},
    {"lor", "∨"},
    {"neg", "¬"},
    {"sum", "Σ"},
    {"prod", "Π"},
    {"infty", "∞"},
    {"dots", "…"},
    {"ldots", "…"},
    {"cdots", "⋯"},
    {"lfloor", "⌊"},
    {"rfloor", "⌋"},
    {"lceil", "⌈"},
    {"rceil", "⌉"},
    {"mid", "|"},
    {"lvert", "|"},
    {"rvert", "|"},
    {"alpha", "α"},
    {"beta", "β"},
    {"gamma", "γ"},
    {"delta", "δ"},
    {"epsilon", "ε"},
    {"varepsilon", "ε"},
    {"theta", "θ"},
    {"lambda", "λ"},
    {"mu", "μ"},
    {"pi", "π"},
    {"sigma", "σ"},
    {"phi", "φ"},
    {"chi", "χ"},
    {"omega", "ω"},
    {"Gamma", "Γ"},
    {"Delta", "Δ"},
    {"Theta", "Θ"},
    {"Sigma", "Σ"},
    {"Omega", "Ω"},
    {"log", "log"},
    {"ln", "ln"},
    {"min", "min"},
    {"max", "max"},
    {"gcd", "gcd"},
    {"deg", "deg"},
    {"bmod", "mod"},
    {"mod", "mod"},
    {"left", ""},
    {"right", ""},
    {"displaystyle", ""},
    {"quad", "  "},
    {",", " "},
    {";", " "},
    {" ", " "},
    {"\\", " "},
    {"!", ""},
    {"{", "{"},
    {"}", "}"},
    {"%", "%"},
    {"#", "#"},
    {"$", "$"},
    {"&", "&"},
    {"_", "_"},
    {"|", "‖"},
    {"circ", "∘"},
    {"ell", "ℓ"},
    {"prime", "′"},
    {"langle", "⟨"},
    {"rangle", "⟩"},
    {"Leftrightarrow", "⇔"},
    {"leftrightarrow", "↔"},
    {"wedge", "∧"},
    {"vee", "∨"},
    {"ast", "*"},
    {"ll", "≪"},
    {"gg", "≫"},
};

/* Commands with arguments. # stands for the next argument, and @ for the same in brackets unless it
 * is a single term. */
static const char *const PATTERNS[][2] = {
    {"frac", "@/@"},     {"dfrac", "@/@"}, {"tfrac", "@/@"}, {"binom", "C(#, #)"},  {"sqrt", "√@"},
    {"pmod", "(mod #)"}, {"text", "#"},    {"textrm", "#"},  {"mathrm", "#"},       {"mathit", "#"},
    {"mathbf", "#"},     {"mathbb", "#"},  {"mathcal", "#"}, {"operatorname", "#"},
};

/* The characters that have a raised or a lowered form, and those forms. */
static const char *const SUPERSCRIPTS[2] = {"0123456789+-=()abcdeijkmnprstxyN",
                                            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉⁱʲᵏᵐⁿᵖʳˢᵗˣʸᴺ"};
static const char *const SUBSCRIPTS[2] = {"0123456789+-=()aeijkmnprstuvx",
                                          "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚᵣₛₜᵤᵥₓ"};

typedef struct {
    const char *at;
    unsigned depth;
    char *unknown;
} Parser;

static void append_term(GString *text, Parser *parser);

static char *take_argument(Parser *parser)
{
    GString *argument = g_string_new(NULL);
    parser->at += strspn(parser->at, " ");
    append_term(argument, parser);
    return g_strstrip(g_string_free(argument, FALSE));
}

static void append_grouped(GString *text, const char *argument)
{
    const bool compound = strpbrk(argument, " +-/,") != NULL || strstr(argument, "×") != NULL ||
                          strstr(argument, "·") != NULL;
    g_string_append_printf(text, compound ? "(%s)" : "%s", argument);
}

/* Where a character has no small form, the mark stays: 2^(n/2). */
static void append_script(GString *text, char mark, const char *argument)
{
    const char *const *forms = mark == '^' ? SUPERSCRIPTS : SUBSCRIPTS;
    const size_t before = text->len;
    if (mark == '^' && g_str_equal(argument, "∘")) {
        g_string_append(text, "°");
        return;
    }
    for (const char *at = argument; *at != '\0'; at++) {
        const char *plain = strchr(forms[0], *at);
        if (plain != NULL) {
            g_string_append_unichar(
                text, g_utf8_get_char(g_utf8_offset_to_pointer(forms[1], plain - forms[0])));
        } else if (*at != ' ') {
            append_grouped(g_string_append_c(g_string_truncate(text, before), mark), argument);
            return;
        }
    }
}

static const char *look_up(const char *const table[][2], size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (g_str_equal(table[i][0], name)) {
            return table[i][1];
        }
    }
    return NULL;
}

static void append_command(GString *text, Parser *parser)
{
    const char *start = parser->at;
    while (g_ascii_isalpha(*parser->at)) {
        parser->at++;
    }
    parser->at += parser->at == start && g_ascii_isprint(*start);
    g_autofree char *name = g_strndup(start, (size_t)(parser->at - start));
    const char *symbol = look_up(SYMBOLS, G_N_ELEMENTS(SYMBOLS), name);
    const char *pattern = look_up(PATTERNS, G_N_ELEMENTS(PATTERNS), name);
    if (symbol != NULL) {
        g_string_append(text, symbol);
        /* The space that ends the name of an opening bracket is no part of the formula. */
        parser->at +=
            (g_str_equal(name, "lfloor") || g_str_equal(name, "lceil")) && *parser->at == ' ';
    } else if (pattern == NULL) {
        g_string_append_printf(text, "\\%s%s", name, *parser->at == '{' ? " " : "");
        parser->unknown = parser->unknown != NULL ? parser->unknown : g_strconcat("\\", name, NULL);
    }
    for (; pattern != NULL && *pattern != '\0'; pattern++) {
        g_autofree char *argument =
            *pattern == '#' || *pattern == '@' ? take_argument(parser) : NULL;
        if (argument == NULL) {
            g_string_append_c(text, *pattern);
        } else if (*pattern == '@') {
            append_grouped(text, argument);
        } else {
            g_string_append(text, argument);
        }
    }
}

/* A term is one character, a command with its arguments, or a group in braces. */
static void append_term(GString *text, Parser *parser)
{
    const char *start = parser->at;
    if (*start == '\0') {
        return;
    }
    parser->at = g_utf8_offset_to_pointer(start, 1);
    if (parser->depth == DEEPEST_NESTING || strchr("{\\^_", *start) == NULL) {
        const bool before_closing = *start == ' ' && (g_str_has_prefix(parser->at, "\\rfloor") ||
                                                      g_str_has_prefix(parser->at, "\\rceil"));
        g_string_append_len(text, start, before_closing ? 0 : parser->at - start);
        return;
    }
    parser->depth++;
    if (*start == '{') {
        while (*parser->at != '\0' && *parser->at != '}') {
            append_term(text, parser);
        }
        parser->at += *parser->at == '}';
    } else if (*start == '\\') {
        append_command(text, parser);
    } else {
        g_autofree char *argument = take_argument(parser);
        append_script(text, *start, argument);
    }
    parser->depth--;
}

char *formula_append(GString *text, const char *tex)
{
    Parser parser = {.at = tex};
    while (*parser.at != '\0') {
        append_term(text, &parser);
    }
    return parser.unknown;
}
