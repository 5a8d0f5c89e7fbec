#include "views/wrap.h"

#include <stdbool.h>
#include <string.h>

enum { SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B };

uint32_t character_width(gunichar character)
{
    if (character < 0x80) {
        return character >= ' ';
    }
    if (character == SOFT_HYPHEN || g_unichar_iszerowidth(character)) {
        return 0;
    }
    return g_unichar_iswide(character) ? 2 : 1;
}

uint32_t text_width(const char *text)
{
    uint32_t width = 0;
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        width += character_width(g_utf8_get_char(text));
    }
    return width;
}

static uint32_t hanging_indent(const char *paragraph)
{
    const size_t spaces = strspn(paragraph, " ");
    const size_t digits = strspn(paragraph + spaces, "0123456789");
    if (g_str_has_prefix(paragraph + spaces, "• ")) {
        return (uint32_t)spaces + 2;
    }
    const bool numbered = digits > 0 && g_str_has_prefix(paragraph + spaces + digits, ". ");
    return (uint32_t)(numbered ? spaces + digits + 2 : spaces);
}

/* After the last whole word that fits, or else the last comma, as in a long number, or else the
 * last letter, with its marks. */
static const char *line_end(const char *text, uint32_t width)
{
    const char *word_end = NULL;
    const char *comma_end = NULL;
    const char *letter = text;
    uint32_t used = 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar character = g_utf8_get_char(at);
        if ((character == ' ' || character == ZERO_WIDTH_SPACE) && at > text && at[-1] != ' ') {
            word_end = at;
        }
        letter = g_unichar_ismark(character) && letter > text ? letter : at;
        used += character_width(character);
        if (used > width && at > text) {
            const char *end = word_end != NULL ? word_end : comma_end;
            return end != NULL ? end : letter;
        }
        comma_end = character == ',' ? at + 1 : comma_end;
    }
    return text + strlen(text);
}

static void wrap_paragraph(GPtrArray *lines, const char *paragraph, uint32_t width)
{
    const uint32_t hanging = MIN(hanging_indent(paragraph), width / 2);
    uint32_t indent = 0;
    do {
        const char *end = line_end(paragraph, width - indent);
        g_ptr_array_add(
            lines, g_strdup_printf("%*s%.*s", (int)indent, "", (int)(end - paragraph), paragraph));
        paragraph = end + strspn(end, " ");
        indent = hanging;
    } while (*paragraph != '\0');
}

GPtrArray *text_wrap(const char *text, uint32_t width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        g_autofree char *paragraph = g_strndup(text, length);
        wrap_paragraph(lines, paragraph, width);
        text += length + (text[length] == '\n');
    }
    return lines;
}
