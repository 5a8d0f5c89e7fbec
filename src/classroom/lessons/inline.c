#include "inline.h"

#include "engine/words.h"
#include "explorer/explorer.h"
#include "lesson_builder.h"

static void append_literal(GString *text, const char *literal)
{
    /* The file has been made printable, but an entity can still spell a control character. */
    g_autofree char *printable = text_printable(literal);
    g_string_append(text, printable);
}

/* A tag that only styles text is dropped. An unknown tag is shown as written, since it is more
 * often a type, as in vector<int>. */
static void append_tag(GString *text, const char *tag)
{
    static const char *const SPELLINGS[][2] = {
        {"^<br */?>$", "\n"},
        {"^<sup>$", "^"},
        {"^</?(a|b|i|u|em|strong|code|kbd|sub|sup|small|span|mark|font)( .*)?>$", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_regex_match_simple(SPELLINGS[i][0], tag, G_REGEX_CASELESS, 0)) {
            g_string_append(text, SPELLINGS[i][1]);
            return;
        }
    }
    append_literal(text, tag);
}

static void append_style(GString *text, char style, bool wanted)
{
    if (wanted) {
        g_string_append_c(text, style);
    }
}

char *inline_text(cmark_node *node, bool styled, Lesson *lesson, uint32_t line)
{
    GString *text = g_string_new(NULL);
    uint32_t emphases = 0;
    cmark_iter *walk = cmark_iter_new(node);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *part = cmark_iter_get_node(walk);
        const bool entering = event == CMARK_EVENT_ENTER;
        switch (cmark_node_get_type(part)) {
        case CMARK_NODE_TEXT:
            append_literal(text, cmark_node_get_literal(part));
            break;
        case CMARK_NODE_CODE:
            append_style(text, SLIDE_CODE, styled);
            append_literal(text, cmark_node_get_literal(part));
            append_style(text, SLIDE_CODE, styled);
            break;
        case CMARK_NODE_EMPH:
        case CMARK_NODE_STRONG:
            /* A slide has one kind of emphasis, so only the outermost counts. */
            emphases -= !entering;
            append_style(text, SLIDE_STRONG, styled && emphases == 0);
            emphases += entering;
            break;
        case CMARK_NODE_SOFTBREAK:
            g_string_append_c(text, ' ');
            break;
        case CMARK_NODE_LINEBREAK:
            g_string_append_c(text, '\n');
            break;
        case CMARK_NODE_HTML_INLINE:
            append_tag(text, cmark_node_get_literal(part));
            break;
        case CMARK_NODE_IMAGE:
            lesson_warn(lesson, line, "a slide cannot show a picture, so it shows the description");
            break;
        default:
            break;
        }
    }
    cmark_iter_free(walk);
    return g_string_free(text, FALSE);
}
