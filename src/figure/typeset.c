#include "typeset.h"

#include "explorer/document.h"
#include "figure/lettering.h"
#include "pango_loader.h"

#include <string.h>

/* Without hinting, text scales exactly, so each line is set once at this size and then kept. */
enum { SET_SIZE = 100, MOST_LINES_KEPT = 4096 };

/* In bytes. A paragraph this long is wrapped without first being measured as one line. */
enum { LONGEST_LINE = 1000 };

/* Pango's objects belong to one thread, so each thread that sets text has one of these. */
typedef struct {
    PangoContext *context;
    GHashTable *layouts; /* from three digits for the font and then a text, to its PangoLayout */
} Typesetter;

static void destroy_typesetter(void *data)
{
    Typesetter *typesetter = data;
    g_hash_table_unref(typesetter->layouts);
    pango()->object_unref(typesetter->context);
    g_free(typesetter);
}

static PangoContext *create_context(void)
{
    PangoContext *context = pango()->font_map_create_context(pango()->cairo_font_map_get_default());
    /* A figure should depend neither on the user's language nor on how the desktop smooths text. */
    pango()->context_set_language(context, pango()->language_from_string("en"));
    pango()->context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango()->cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

static Typesetter *own_typesetter(void)
{
    static GPrivate own = G_PRIVATE_INIT(destroy_typesetter);
    Typesetter *typesetter = g_private_get(&own);
    if (typesetter == NULL) {
        typesetter = g_new(Typesetter, 1);
        typesetter->context = create_context();
        typesetter->layouts =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, pango()->object_unref);
        g_private_set(&own, typesetter);
    }
    return typesetter;
}

/* Gives the bytes from `start` to `end` their font. */
static void add_run(PangoAttrList *runs, Font font, size_t start, size_t end)
{
    PangoFontDescription *description = pango()->font_description_new();
    pango()->font_description_set_family_static(description,
                                                font.fixed ? "DejaVu Sans Mono" : "DejaVu Sans");
    pango()->font_description_set_weight(description,
                                         font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango()->font_description_set_absolute_size(description, SET_SIZE * PANGO_SCALE);
    PangoAttribute *run = pango()->attr_font_desc_new(description);
    run->start_index = (guint)start;
    run->end_index = (guint)end;
    pango()->attr_list_insert(runs, run);
    pango()->font_description_free(description);
}

static bool is_style_mark(char byte)
{
    return byte == SLIDE_STRONG || byte == SLIDE_CODE;
}

static PangoLayout *create_layout(PangoContext *context, Font font, const char *text)
{
    /* Unicode's invisible letters, since a line runs the way of its first letter. */
    static const char *const DIRECTION_MARKS[] = {[DIRECTION_OF_TEXT] = "",
                                                  [DIRECTION_LEFT_TO_RIGHT] = "\xE2\x80\x8E",
                                                  [DIRECTION_RIGHT_TO_LEFT] = "\xE2\x80\x8F"};
    g_autoptr(GString) plain = g_string_new(DIRECTION_MARKS[font.direction]);
    PangoAttrList *runs = pango()->attr_list_new();
    Font styled = font;
    size_t start = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (!is_style_mark(*at)) {
            g_string_append_c(plain, *at);
            continue;
        }
        add_run(runs, styled, start, plain->len);
        start = plain->len;
        styled.bold = font.bold || styled.bold != (*at == SLIDE_STRONG);
        styled.fixed = font.fixed || styled.fixed != (*at == SLIDE_CODE);
    }
    add_run(runs, styled, start, plain->len);
    PangoLayout *layout = pango()->layout_new(context);
    pango()->layout_set_single_paragraph_mode(layout, TRUE);
    pango()->layout_set_text(layout, plain->str, -1);
    pango()->layout_set_attributes(layout, runs);
    pango()->attr_list_unref(runs);
    return layout;
}

/* The line is valid until the next call. */
static PangoLayoutLine *set_line(Font font, const char *text)
{
    const Typesetter *typesetter = own_typesetter();
    const char digits[] = {(char)('0' + font.bold), (char)('0' + font.fixed),
                           (char)('0' + font.direction), '\0'};
    g_autofree char *key = g_strconcat(digits, text, NULL);
    PangoLayout *layout = g_hash_table_lookup(typesetter->layouts, key);
    if (layout == NULL) {
        if (g_hash_table_size(typesetter->layouts) == MOST_LINES_KEPT) {
            g_hash_table_remove_all(typesetter->layouts);
        }
        layout = create_layout(typesetter->context, font, text);
        g_hash_table_insert(typesetter->layouts, g_steal_pointer(&key), layout);
    }
    return pango()->layout_get_line_readonly(layout, 0);
}

double lettering_width(Font font, const char *text)
{
    PangoRectangle extent;
    pango()->layout_line_get_extents(set_line(font, text), NULL, &extent);
    return pango()->units_to_double(extent.width) * font.size / SET_SIZE;
}

/* Takes one line from the start of `*rest`, with so many bytes that are not style marks. `styles`
 * holds the marks of the styles that are on. */
static char *take_line(const char **rest, int bytes, GString *styles)
{
    GString *line = g_string_new(styles->str);
    for (; bytes > 0 && **rest != '\0'; ++*rest) {
        const char mark[] = {**rest, '\0'};
        g_string_append_c(line, **rest);
        if (!is_style_mark(**rest)) {
            bytes--;
        } else if (g_string_replace(styles, mark, "", 1) == 0) {
            g_string_append(styles, mark);
        }
    }
    if (g_str_has_suffix(line->str, "\u00AD")) {
        /* A soft hyphen shows only where a word is broken at it. */
        g_string_append_c(line, '-');
    }
    return g_strchomp(g_string_free(line, FALSE));
}

/* Pango knows where each script may be broken, even Thai, which has no spaces between words. */
GPtrArray *lettering_wrap(Font font, const char *paragraph, double width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    if (strlen(paragraph) < LONGEST_LINE && lettering_width(font, paragraph) <= width) {
        g_ptr_array_add(lines, g_strdup(paragraph));
        return lines;
    }
    font.direction = DIRECTION_OF_TEXT;
    PangoLayout *layout = create_layout(own_typesetter()->context, font, paragraph);
    pango()->layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango()->layout_set_width(layout, (int)(MAX(width, 0) / font.size * SET_SIZE * PANGO_SCALE));
    g_autoptr(GString) styles = g_string_new(NULL);
    for (const GSList *link = pango()->layout_get_lines_readonly(layout); link != NULL;
         link = link->next) {
        const PangoLayoutLine *line = link->data;
        g_ptr_array_add(lines, take_line(&paragraph, line->length, styles));
    }
    pango()->object_unref(layout);
    return lines;
}

void typeset_draw(cairo_t *cairo, Point baseline, Font font, const char *text)
{
    if (font.size <= 0) {
        return;
    }
    if (font.align != ALIGN_LEFT) {
        baseline.x -= lettering_width(font, text) * align_share(font.align);
    }
    cairo_save(cairo);
    cairo_translate(cairo, baseline.x, baseline.y);
    cairo_scale(cairo, font.size / SET_SIZE, font.size / SET_SIZE);
    cairo_move_to(cairo, 0, 0);
    pango()->cairo_show_layout_line(cairo, set_line(font, text));
    cairo_restore(cairo);
}
