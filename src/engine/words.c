#include "engine/words.h"

#include "engine/error.h"
#include "engine/limits.h"

#include <inttypes.h>
#include <string.h>

enum { LETTERS = 26 };

static char *write_file(char *out, uint32_t file)
{
    if (file >= LETTERS) {
        out = write_file(out, file / LETTERS - 1);
    }
    *out = (char)('a' + file % LETTERS);
    return out + 1;
}

char *number_write(char *out, uint64_t number)
{
    char *end = out + 1;
    for (uint64_t power = 1; power <= number / 10; power *= 10) {
        end++;
    }
    for (char *digit = end; digit > out; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

char *square_write(char *out, Square square)
{
    return number_write(write_file(out, (uint32_t)square.file), (uint32_t)square.rank + 1);
}

Word file_name(int32_t file)
{
    Word word = {0};
    write_file(word.text, (uint32_t)file);
    return word;
}

Word square_name(Square square)
{
    Word word = {0};
    square_write(word.text, square);
    return word;
}

bool square_parse(const char *text, size_t length, Square *square)
{
    int32_t file = 0;
    int32_t rank = 0;
    size_t i = 0;
    for (; i < length && g_ascii_isalpha(text[i]) && file <= LIMIT_BOARD_SIZE; i++) {
        file = file * LETTERS + (text[i] | ('a' - 'A')) - 'a' + 1;
    }
    for (; i < length && g_ascii_isdigit(text[i]) && rank <= LIMIT_BOARD_SIZE; i++) {
        rank = rank * 10 + text[i] - '0';
    }
    *square = (Square){file - 1, rank - 1};
    return i == length && square_on_board(*square, square_size(LIMIT_BOARD_SIZE));
}

bool square_parse_on_board(const char *text, BoardSize size, Square *square, GError **error)
{
    if (!square_parse(text, strlen(text), square)) {
        return error_set(error, "'%.40s' is not a square: write one like b4", text);
    }
    return square_on_board(*square, size) ||
           error_set(error, "%s is off the %s board", square_name(*square).text,
                     size_name(size).text);
}

void squares_append_names(GString *text, const Squares *squares)
{
    for (guint i = 0; i < squares->len; i++) {
        g_string_append(text, i == 0 ? "" : " ");
        g_string_append(text, square_name(squares_at(squares, i)).text);
    }
}

char *squares_names(const Squares *squares)
{
    GString *text = g_string_new(NULL);
    squares_append_names(text, squares);
    return g_string_free(text, FALSE);
}

Word number_name(uint64_t number)
{
    if (number < 1000) {
        Word word = {0};
        number_write(word.text, number);
        return word;
    }
    Word word = number_name(number / 1000);
    const size_t length = strlen(word.text);
    g_snprintf(word.text + length, sizeof word.text - length, ",%03" PRIu64, number % 1000);
    return word;
}

char *digits_grouped(const char *digits)
{
    GString *text = g_string_new(NULL);
    for (size_t left = strlen(digits); left > 0; left--) {
        g_string_append_c(text, *digits++);
        if (left > 1 && left % 3 == 1) {
            g_string_append_c(text, ',');
        }
    }
    return g_string_free(text, FALSE);
}

bool number_parse(const char *text, const char *what, int64_t least, int64_t most, int64_t *number,
                  GError **error)
{
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &parsed, NULL)) {
        return error_set(error, "%s must be a whole number from %s%s to %s, not '%.40s'", what,
                         least < 0 ? "-" : "", number_name((uint64_t)ABS(least)).text,
                         number_name((uint64_t)most).text, text);
    }
    *number = parsed;
    return true;
}

Word size_name(BoardSize size)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "%d×%d", size.width, size.height);
    return word;
}

Word size_argument(BoardSize size)
{
    Word word;
    if (size_is_square(size)) {
        g_snprintf(word.text, sizeof word.text, "%d", size.width);
    } else {
        g_snprintf(word.text, sizeof word.text, "%dx%d", size.width, size.height);
    }
    return word;
}

bool size_parse(const char *text, int32_t most, BoardSize *size, GError **error)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "×", "x", 0);
    g_auto(GStrv) sides = g_strsplit_set(plain->str, "xX", 2);
    const bool has_two_sides = g_ascii_isdigit(text[0]) && sides[1] != NULL;
    int64_t width = 0;
    if (!number_parse(has_two_sides ? sides[0] : text, has_two_sides ? "the width" : "the size", 1,
                      most, &width, error)) {
        return false;
    }
    int64_t height = width;
    if (has_two_sides && !number_parse(sides[1], "the height", 1, most, &height, error)) {
        return false;
    }
    *size = (BoardSize){(int32_t)width, (int32_t)height};
    return true;
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

Word count_name(uint64_t count, const char *noun)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "%s %s%s", number_name(count).text, noun,
               plural(count));
    return word;
}

Word pieces_name(uint64_t count, const Piece *piece)
{
    return count_name(count, piece->noun);
}

const char *line_name(Line line)
{
    if (line == LINE_RANK) {
        return "rank";
    }
    return line == LINE_FILE ? "file" : "diagonal";
}

bool choice_parse(const char *text, const char *what, const char *const *choices, uint32_t *index,
                  GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (uint32_t i = 0; choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *index = i;
            return true;
        }
        const char *separator = choices[i + 1] == NULL ? " or " : ", ";
        g_string_append_printf(list, "%s%s", i == 0 ? "" : separator, choices[i]);
    }
    return error_set(error, "%s must be %s, not '%.40s'", what, list->str, text);
}

bool character_is_printable(gunichar character)
{
    /* The soft hyphen, the zero-width space, the two joiners, the word joiner, and the three
     * marks that count as a letter of one direction. None affects the text beyond itself. */
    const bool aids_spelling = character == 0xAD || (character >= 0x200B && character <= 0x200F) ||
                               character == 0x2060 || character == 0x61C;
    return aids_spelling || g_unichar_isprint(character);
}

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar character = g_utf8_get_char(at);
        const gunichar substitute = character == '\t' ? ' ' : '?';
        g_string_append_unichar(safe, character_is_printable(character) ? character : substitute);
    }
    return g_string_free(safe, FALSE);
}

bool word_is_near(const char *typed, const char *name)
{
    while (*typed != '\0' && *typed == *name) {
        typed++;
        name++;
    }
    if (*typed == '\0' || *name == '\0') {
        return strlen(typed) <= 1;
    }
    const bool swapped =
        typed[0] == name[1] && typed[1] == name[0] && g_str_equal(typed + 2, name + 2);
    return swapped || g_str_equal(typed + 1, name) || g_str_equal(typed, name + 1) ||
           g_str_equal(typed + 1, name + 1);
}

char **text_lines(const char *text)
{
    return g_regex_split_simple("\r\n?|\n", text, G_REGEX_RAW, 0);
}
