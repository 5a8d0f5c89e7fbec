/* Joins the lines that a bracket spans, so that later stages see a wrapped list as one. */
#include "lines.h"

/* A JSON object is kept whole up to this length, as its size may come after its board. */
enum { LONGEST_OBJECT = 1 << 20 };

typedef struct {
    bool open; /* the last bracket was an opening one */
    uint32_t braces;
} Nesting;

void statements_init(Statements *statements, ByteSource read, void *context)
{
    *statements = (Statements){.joined = g_string_new(NULL)};
    lines_init(&statements->lines, read, context);
}

void statements_finish(Statements *statements)
{
    lines_finish(&statements->lines);
    g_string_free(statements->joined, TRUE);
}

static void follow_brackets(Nesting *nesting, const char *text)
{
    for (const char *at = text; (at = strpbrk(at, OPENERS CLOSERS)) != NULL; at++) {
        /* A parenthesis before anything but a number is prose. */
        nesting->open = char_in(*at, "[{") || (*at == '(' && g_ascii_isdigit(at[1]));
        nesting->braces += *at == '{';
        nesting->braces -= *at == '}' && nesting->braces > 0;
    }
}

static bool next_unjoined(Statements *statements, TextLine *statement)
{
    *statement = (TextLine){.number = statements->number++};
    if (!span_next_field(&statements->unjoined, "\n", &statement->text)) {
        return false;
    }
    statements->joined->str[statement->text.end - statements->joined->str] = '\0';
    return true;
}

bool statements_next(Statements *statements, TextLine *statement)
{
    if (next_unjoined(statements, statement)) {
        return true;
    }
    if (!lines_next(&statements->lines, statement)) {
        return false;
    }
    Nesting nesting = {0};
    follow_brackets(&nesting, statement->plain ? "" : statement->text.at);
    if (!nesting.open && nesting.braces == 0) {
        return true;
    }
    GString *joined = g_string_assign(statements->joined, statement->text.at);
    statements->number = statement->number;
    for (TextLine line; lines_next(&statements->lines, &line);) {
        g_string_append(g_string_append_c(joined, '\n'), line.text.at);
        if (span_has_only(line.text, SPACES)) {
            break;
        }
        follow_brackets(&nesting, line.text.at);
        if (!nesting.open && (nesting.braces == 0 || joined->len > LONGEST_OBJECT)) {
            statement->text = span_of(joined);
            return true;
        }
    }
    statements->unjoined = span_of(joined);
    return next_unjoined(statements, statement);
}
