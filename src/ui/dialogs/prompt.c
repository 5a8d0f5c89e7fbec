#include "prompt.h"

#include "engine/words.h"

#include <string.h>

void prompt_init(Prompt *prompt)
{
    *prompt =
        (Prompt){.text = g_string_new(NULL), .history = g_ptr_array_new_with_free_func(g_free)};
}

void prompt_finish(Prompt *prompt)
{
    g_string_free(prompt->text, TRUE);
    g_ptr_array_unref(prompt->history);
    g_free(prompt->draft);
}

static void show(Prompt *prompt, const char *text)
{
    prompt->caret = g_string_assign(prompt->text, text)->len;
}

void prompt_open(Prompt *prompt)
{
    prompt->open = true;
    prompt->recalled = prompt->history->len;
    show(prompt, "");
}

void prompt_insert(Prompt *prompt, const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
    g_autofree char *printable = text_printable(line);
    g_string_insert(prompt->text, (gssize)prompt->caret, printable);
    prompt->caret += strlen(printable);
}

static void erase(Prompt *prompt, size_t from, size_t to)
{
    g_string_erase(prompt->text, (gssize)from, (gssize)(to - from));
    prompt->caret = from;
}

static size_t before_caret(const Prompt *prompt)
{
    const char *text = prompt->text->str;
    return prompt->caret == 0 ? 0 : (size_t)(g_utf8_prev_char(text + prompt->caret) - text);
}

static size_t after_caret(const Prompt *prompt)
{
    const char *text = prompt->text->str;
    const char *at = text + prompt->caret;
    return (size_t)((*at == '\0' ? at : g_utf8_offset_to_pointer(at, 1)) - text);
}

static size_t word_start(const Prompt *prompt)
{
    size_t start = prompt->caret;
    while (start > 0 && prompt->text->str[start - 1] == ' ') {
        start--;
    }
    while (start > 0 && prompt->text->str[start - 1] != ' ') {
        start--;
    }
    return start;
}

static size_t word_end(const Prompt *prompt)
{
    const char *text = prompt->text->str;
    const size_t start = prompt->caret + strspn(text + prompt->caret, " ");
    return start + strcspn(text + start, " ");
}

static void recall(Prompt *prompt, bool earlier)
{
    const guint count = prompt->history->len;
    if (prompt->recalled == (earlier ? 0 : count)) {
        return;
    }
    if (prompt->recalled == count) {
        g_free(prompt->draft);
        prompt->draft = g_strdup(prompt->text->str);
    }
    prompt->recalled = earlier ? prompt->recalled - 1 : prompt->recalled + 1;
    show(prompt, prompt->recalled == count ? prompt->draft
                                           : g_ptr_array_index(prompt->history, prompt->recalled));
}

/* Adds as much as all the completions have in common. */
static void complete(Prompt *prompt, const CommandTable *commands)
{
    g_autofree char *typed = g_strndup(prompt->text->str, prompt->caret);
    size_t start = 0;
    g_autoptr(GPtrArray) words = completion_find(typed, commands, &start);
    if (words->len == 0) {
        return;
    }
    g_autofree char *common = g_strdup(g_ptr_array_index(words, 0));
    for (guint i = 1; i < words->len; i++) {
        while (!g_str_has_prefix(g_ptr_array_index(words, i), common)) {
            *g_utf8_prev_char(common + strlen(common)) = '\0';
        }
    }
    erase(prompt, start, prompt->caret);
    prompt_insert(prompt, common);
    if (words->len == 1 && !g_str_has_suffix(common, "/")) {
        prompt_insert(prompt, " ");
    }
}

static char *accept(Prompt *prompt)
{
    GPtrArray *history = prompt->history;
    const char *line = prompt->text->str;
    if (*line != '\0' &&
        (history->len == 0 || !g_str_equal(line, history->pdata[history->len - 1]))) {
        g_ptr_array_add(history, g_strdup(line));
    }
    prompt->open = false;
    return g_strdup(line);
}

static bool is(const char *key, const char *name, const char *other_name)
{
    return g_str_equal(key, name) || g_strcmp0(key, other_name) == 0;
}

static void edit(Prompt *prompt, const char *key)
{
    if (is(key, "Left", "Ctrl-B")) {
        prompt->caret = before_caret(prompt);
    } else if (is(key, "Right", "Ctrl-F")) {
        prompt->caret = after_caret(prompt);
    } else if (is(key, "Alt-B", "Alt-Left")) {
        prompt->caret = word_start(prompt);
    } else if (is(key, "Alt-F", "Alt-Right")) {
        prompt->caret = word_end(prompt);
    } else if (is(key, "Home", "Ctrl-A")) {
        prompt->caret = 0;
    } else if (is(key, "End", "Ctrl-E")) {
        prompt->caret = prompt->text->len;
    } else if (is(key, "Backspace", NULL)) {
        prompt->open = prompt->text->len > 0;
        erase(prompt, before_caret(prompt), prompt->caret);
    } else if (is(key, "Delete", "Ctrl-D")) {
        erase(prompt, prompt->caret, after_caret(prompt));
    } else if (is(key, "Alt-Backspace", "Ctrl-W")) {
        erase(prompt, word_start(prompt), prompt->caret);
    } else if (is(key, "Alt-D", NULL)) {
        erase(prompt, prompt->caret, word_end(prompt));
    } else if (is(key, "Ctrl-U", NULL)) {
        erase(prompt, 0, prompt->caret);
    } else if (is(key, "Ctrl-K", NULL)) {
        erase(prompt, prompt->caret, prompt->text->len);
    } else if (is(key, "Space", NULL)) {
        prompt_insert(prompt, " ");
    } else if (g_utf8_strlen(key, -1) == 1) {
        prompt_insert(prompt, key);
    }
}

char *prompt_press(Prompt *prompt, const char *key, const CommandTable *commands)
{
    if (is(key, "Enter", NULL)) {
        return accept(prompt);
    }
    if (is(key, "Esc", "Ctrl-G")) {
        prompt->open = false;
    } else if (is(key, "Tab", NULL)) {
        complete(prompt, commands);
    } else if (is(key, "Up", "Ctrl-P") || is(key, "Down", "Ctrl-N")) {
        recall(prompt, is(key, "Up", "Ctrl-P"));
    } else {
        edit(prompt, key);
    }
    return NULL;
}
