#include "formats/markup.h"

#include "lines.h"

GString *text_without_markup(const char *text, size_t length)
{
    Lines lines;
    lines_init_for_text(&lines, text, length);
    GString *clean = g_string_new(NULL);
    for (TextLine line; lines_next(&lines, &line);) {
        g_string_append_c(g_string_append(clean, line.text.at), '\n');
    }
    lines_finish(&lines);
    return clean;
}
