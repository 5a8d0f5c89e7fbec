#include "classroom/lessons/built_in.h"
#include "classroom/lessons/lesson.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(built_in, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

Test(built_in, there_are_eight_wherever_the_program_is)
{
    scratch_expect("cp \"$(command -v queenside)\" . && ./queenside lesson | cut -d ' ' -f 1", 0,
                   "tour\nqueens\nrooks\ndomination\none-threat\nknight\nmazes\nknights-tour\n");
}

Test(built_in, each_passes_its_check)
{
    for (const BuiltIn *lesson = BUILT_IN_LESSONS; lesson->name != NULL; lesson++) {
        g_autofree char *command = g_strdup_printf("queenside lesson %s --check", lesson->name);
        g_autoptr(Run) run = scratch_run(command);
        cr_expect(run->status == 0 && g_str_has_suffix(run->out, "are in order\n"), "%s", run->err);
    }
}

static void collect_numbers(GHashTable *numbers, const char *text)
{
    g_autoptr(GRegex) number = g_regex_new("(?<![\\w,])\\d\\d?\\d?(,\\d{3})*\\b", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(number, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_hash_table_add(numbers, g_match_info_fetch(match, 0));
    }
}

static void expect_backed(const Lesson *lesson, uint32_t stage, GHashTable *computed)
{
    /* Twice 8, a size to try, and the wrong answer to a question. */
    static const char *const NOT_FACTS[] = {"16", "30", "96", NULL};
    g_autoptr(GHashTable) stated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text = lesson_text(lesson, stage);
    collect_numbers(stated, text);
    g_autofree const char **numbers = (const char **)g_hash_table_get_keys_as_array(stated, NULL);
    for (const char **number = numbers; *number != NULL; number++) {
        cr_expect(strlen(*number) == 1 || g_hash_table_contains(computed, *number) ||
                      g_strv_contains(NOT_FACTS, *number),
                  "%s: no command has the %s of:\n%s", lesson->source, *number, text);
    }
}

/* The check proves the commands, and this ties the words to them. Years have no comma. */
Test(built_in, a_number_on_a_slide_is_in_a_command_by_the_end_of_that_slide)
{
    for (const BuiltIn *built_in = BUILT_IN_LESSONS; built_in->name != NULL; built_in++) {
        g_autoptr(Lesson) lesson = lesson_open(built_in->name, NULL);
        g_autoptr(GHashTable) computed =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (uint32_t i = 0; i < lesson->stages->len; i++) {
            const Stage *stage = lesson_stage(lesson, i);
            for (uint32_t block = 0; block < stage->blocks->len; block++) {
                collect_numbers(computed, lesson_script(lesson, stage, block).text);
            }
            if (i + 1 == lesson->stages->len || lesson_stage(lesson, i + 1)->kind == STAGE_SLIDE) {
                expect_backed(lesson, i, computed);
            }
        }
    }
}

/* A search that played at once would show the answer while the class was still thinking. */
Test(built_in, a_slide_that_opens_with_a_question_does_not_play_until_page_down)
{
    for (const BuiltIn *built_in = BUILT_IN_LESSONS; built_in->name != NULL; built_in++) {
        g_autoptr(Lesson) lesson = lesson_open(built_in->name, NULL);
        for (uint32_t slide = 0; slide < lesson->slides->len; slide++) {
            const uint32_t first = lesson_slide(lesson, slide)->stage;
            const Stage *stage = lesson_stage(lesson, first);
            g_autofree char *text = lesson_text(lesson, first);
            for (uint32_t block = 0; block < stage->blocks->len; block++) {
                const char *commands = lesson_script(lesson, stage, block).text;
                const bool plays = g_regex_match_simple("\\bplay\\b", commands, 0, 0);
                cr_expect(!plays || strchr(text, '?') == NULL, "%s plays beside:\n%s",
                          lesson->source, text);
            }
        }
    }
}
