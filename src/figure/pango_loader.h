/* Pango, loaded when text is first set. Linking it would bring in seventeen libraries, and so
 * nearly double the start-up of every command, though few of them draw. */
#pragma once

#include <pango/pangocairo.h>

/* The functions that are used, without their prefix. */
#define PANGO_FUNCTIONS(X)                                                                         \
    X(attr_font_desc_new)                                                                          \
    X(attr_list_insert)                                                                            \
    X(attr_list_new)                                                                               \
    X(attr_list_unref)                                                                             \
    X(cairo_context_set_font_options)                                                              \
    X(cairo_font_map_get_default)                                                                  \
    X(cairo_show_layout_line)                                                                      \
    X(context_set_language)                                                                        \
    X(context_set_round_glyph_positions)                                                           \
    X(font_description_free)                                                                       \
    X(font_description_new)                                                                        \
    X(font_description_set_absolute_size)                                                          \
    X(font_description_set_family_static)                                                          \
    X(font_description_set_weight)                                                                 \
    X(font_map_create_context)                                                                     \
    X(language_from_string)                                                                        \
    X(layout_get_line_readonly)                                                                    \
    X(layout_get_lines_readonly)                                                                   \
    X(layout_line_get_extents)                                                                     \
    X(layout_new)                                                                                  \
    X(layout_set_attributes)                                                                       \
    X(layout_set_single_paragraph_mode)                                                            \
    X(layout_set_text)                                                                             \
    X(layout_set_width)                                                                            \
    X(layout_set_wrap)                                                                             \
    X(units_to_double)

typedef struct {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the name is being declared */
#define DECLARE(name) __typeof__(pango_##name) *name;
    PANGO_FUNCTIONS(DECLARE)
#undef DECLARE
    GDestroyNotify object_unref;
} PangoLibrary;

/* Any thread may call it. */
const PangoLibrary *pango(void);
