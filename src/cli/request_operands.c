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

/* Digits are N, even if a file has that name. So is whatever looks like a size and is no file: 5x6,
 * and 1,000, which thus gets the right complaint. */
static bool is_meant_as_size(const Request *request, const Subcommand *subcommand, const char *text)
{
    if (is_made_of(text, "0123456789")) {
        return true;
    }
    if (g_regex_match_simple("^[0-9]+(x|X|×)[0-9]+$", text, G_REGEX_RAW, 0) && is_missing(text)) {
        return true;
    }
    return !request_has_size(request) && request->files->len == 1 &&
           (!(subcommand->takes & (TAKES_FILE | TAKES_FILES)) ||
            (!request->knight && is_made_of(text, "0123456789,.ex") && is_missing(text)));
}

static bool refuse_second_size(const Request *request, const Subcommand *subcommand,
                               const char *text, GError **error)
{
    const char *advice = "";
    if (request->knight && !request->leaper_given) {
        advice = ": a knight's move is written --knight A,B";
    } else if (subcommand->takes & TAKES_READING) {
        advice = ": a list goes in a file or a pipe, and a file of such a name is ./NAME";
    }
    return error_set(error, "N is given twice, as %s and %.40s%s",
                     size_argument(request->size).text, text, advice);
}

static bool parse_size(const char *text, Request *request, GError **error)
{
    if (strpbrk(text, "xX×") != NULL) {
        return size_parse(text, request->most_size, &request->size, error);
    }
    int64_t side = 0;
    const bool read = number_parse(text, "N", 1, request->most_size, &side, error);
    request->size = square_size((int32_t)side);
    return read;
}

static bool take_size(Request *request, const Subcommand *subcommand, GError **error)
{
    for (guint i = 0; i < request->files->len;) {
        const char *text = request->files->pdata[i];
        if (!is_meant_as_size(request, subcommand, text)) {
            i++;
        } else if (request_has_size(request)) {
            return refuse_second_size(request, subcommand, text, error);
        } else if (parse_size(text, request, error)) {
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

bool request_sort_operands(Request *request, const Subcommand *subcommand, GError **error)
{
    const GPtrArray *files = request->files;
    if ((subcommand->takes & TAKES_SIZE) && !take_size(request, subcommand, error)) {
        return false;
    }
    if ((subcommand->takes & TAKES_QUEENS) && !request->knight && are_squares(files)) {
        return error_set(error, "there is no file %s: queens are given as --place \"b4 d5\"",
                         (const char *)files->pdata[0]);
    }
    const guint most = subcommand->takes & TAKES_FILE ? 1 : 0;
    return (subcommand->takes & TAKES_FILES) || files->len <= most ||
           error_set(error, "'%s' is one argument too many: the command takes %s",
                     (const char *)files->pdata[most], subcommand->operands);
}
