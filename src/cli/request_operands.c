/* Tells N from the files, and a slip from either. */
#include "cli/request.h"

#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

static bool is_made_of(const char *text, const char *characters)
{
    return g_ascii_isdigit(*text) && text[strspn(text, characters)] == '\0';
}

static bool is_missing(const char *path)
{
    return !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Digits are N. So is whatever cannot be a file, which gets it the right complaint: 8x8, 1,000. */
static bool is_meant_as_size(const Request *request, const Syntax *syntax, const char *text)
{
    if (is_made_of(text, "0123456789")) {
        return true;
    }
    return assume_square(request->size) == 0 && request->files->len == 1 &&
           (!(syntax->takes & (TAKES_FILE | TAKES_FILES)) ||
            (!request->knight && is_made_of(text, "0123456789,.ex") && is_missing(text)));
}

static bool refuse_second_size(const Request *request, const Syntax *syntax, const char *text,
                               GError **error)
{
    const char *advice = "";
    if (request->knight && !request->leaper_given) {
        advice = ": a knight's move is written --knight A,B";
    } else if (syntax->takes & TAKES_READING) {
        advice = ": a list goes in a file or a pipe, and a file of such a name is ./NAME";
    }
    return error_set(error, "N is given twice, as %d and %.40s%s", assume_square(request->size),
                     text, advice);
}

static bool take_size(Request *request, const Syntax *syntax, GError **error)
{
    for (guint i = 0; i < request->files->len;) {
        const char *text = request->files->pdata[i];
        int64_t size = 0;
        if (!is_meant_as_size(request, syntax, text)) {
            i++;
        } else if (assume_square(request->size) != 0) {
            return refuse_second_size(request, syntax, text, error);
        } else if (number_parse(text, "N", 1, request->most_size, &size, error)) {
            request->size = square_size((int32_t)size);
            g_ptr_array_remove_index(request->files, i);
        } else {
            return false;
        }
    }
    return true;
}

static bool are_squares(const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const char *text = files->pdata[i];
        Square square;
        if (!square_parse(text, strlen(text), &square) || !g_ascii_isdigit(text[1]) ||
            !is_missing(text)) {
            return false;
        }
    }
    return files->len > 0;
}

bool request_sort_operands(Request *request, const Syntax *syntax, GError **error)
{
    const GPtrArray *files = request->files;
    if ((syntax->takes & TAKES_SIZE) && !take_size(request, syntax, error)) {
        return false;
    }
    if ((syntax->takes & TAKES_QUEENS) && !request->knight && are_squares(files)) {
        return error_set(error, "there is no file %s: queens are given as --place \"b4 d5\"",
                         (const char *)files->pdata[0]);
    }
    const guint most = syntax->takes & TAKES_FILE ? 1 : 0;
    return (syntax->takes & TAKES_FILES) || files->len <= most ||
           error_set(error, "'%s' is one argument too many: the command takes %s",
                     (const char *)files->pdata[most], syntax->operands);
}
