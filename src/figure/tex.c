#include "tex.h"

#include <stdbool.h>

/* Where the font has no such character, as under pdflatex, its code point stands in for it. */
const char TEX_DEFINITIONS[] = "\\providecommand\\QueensideGlyph[1]{\\ifnum0\\ifdefined\\Umathcode"
                               "\\iffontchar\\font\"#1 1\\fi\\fi=1 \\char\"#1\\relax\\else"
                               "\\resizebox{0.8em}{1.6ex}{U+#1}\\fi}%\n";

typedef struct {
    const char *character;
    const char *tex;
} Spelling;

/* clang-format off */
static const Spelling SYMBOLS[] = {
    {"#", "\\char35"}, {"$", "\\char36"}, {"%", "\\char37"}, {"&", "\\char38"},
    {"\\", "$\\backslash$"}, {"{", "$\\{$"}, {"}", "$\\}$"},
    {"^", "\\textasciicircum"}, {"~", "\\textasciitilde"}, {"_", "\\textunderscore"},
    {"<", "$<$"}, {">", "$>$"}, {"|", "$\\vert$"}, {"│", "$\\vert$"},
    {"\"", "\\ttfamily\\char34"}, {"-", "-"}, {"`", "`"}, {"'", "'"},
    {"‘", "`"}, {"’", "'"}, {"“", "``"}, {"”", "''"}, {"„", ",,"}, {"«", "$\\ll$"}, {"»", "$\\gg$"},
    {"–", "\\textendash"}, {"—", "\\textemdash"}, {"…", "\\dots"}, {"\u00A0", "~"},
    {"¡", "\\textexclamdown"}, {"¿", "\\textquestiondown"}, {"§", "\\S"}, {"£", "\\pounds"},
    {"€", "\\texteuro"}, {"©", "\\copyright"}, {"°", "$^\\circ$"}, {"•", "$\\bullet$"},
    {"ß", "\\ss"}, {"æ", "\\ae"}, {"Æ", "\\AE"}, {"œ", "\\oe"}, {"Œ", "\\OE"}, {"ø", "\\o"},
    {"Ø", "\\O"}, {"ł", "\\l"}, {"Ł", "\\L"}, {"ı", "\\i"},
    {"×", "$\\times$"}, {"·", "$\\cdot$"}, {"−", "$-$"}, {"±", "$\\pm$"}, {"÷", "$\\div$"},
    {"≤", "$\\le$"}, {"≥", "$\\ge$"}, {"≠", "$\\ne$"}, {"≈", "$\\approx$"}, {"∞", "$\\infty$"},
    {"→", "$\\rightarrow$"}, {"←", "$\\leftarrow$"}, {"↔", "$\\leftrightarrow$"},
    {"⌊", "$\\lfloor$"}, {"⌋", "$\\rfloor$"}, {"²", "$^2$"}, {"³", "$^3$"},
    {"α", "$\\alpha$"}, {"β", "$\\beta$"}, {"π", "$\\pi$"}, {"Θ", "$\\Theta$"}, {"Ω", "$\\Omega$"},
};

static const struct {
    gunichar mark;
    char command;
} ACCENTS[] = {
    {0x300, '`'}, {0x301, '\''}, {0x302, '^'}, {0x303, '~'}, {0x304, '='}, {0x306, 'u'},
    {0x307, '.'}, {0x308, '"'}, {0x30A, 'r'}, {0x30B, 'H'}, {0x30C, 'v'}, {0x323, 'd'},
    {0x327, 'c'},
};
/* clang-format on */

/* The braces end a command's name, and keep two dashes or quotes from joining. */
static bool append_symbol(GString *tex, const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SYMBOLS); i++) {
        if (g_str_has_prefix(text, SYMBOLS[i].character)) {
            g_string_append_printf(tex, "{%s}", SYMBOLS[i].tex);
            return true;
        }
    }
    return false;
}

static bool append_accented(GString *tex, gunichar character)
{
    gunichar letter = 0;
    gunichar mark = 0;
    if (!g_unichar_decompose(character, &letter, &mark) || letter > 'z' ||
        !g_ascii_isalpha(letter)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ACCENTS); i++) {
        if (ACCENTS[i].mark == mark) {
            g_string_append_printf(tex, "\\%c{%c}", ACCENTS[i].command, (char)letter);
            return true;
        }
    }
    return false;
}

void tex_append_text(GString *tex, const char *text)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    for (const char *at = composed; *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar character = g_utf8_get_char(at);
        if (append_symbol(tex, at) || append_accented(tex, character)) {
            continue;
        }
        if (*at == ' ' && (at == composed || at[-1] == ' ')) {
            g_string_append_c(tex, '~');
        } else if (g_ascii_isprint(*at)) {
            g_string_append_c(tex, *at);
        } else {
            g_string_append_printf(tex, "\\QueensideGlyph{%04X}", character);
        }
    }
}
