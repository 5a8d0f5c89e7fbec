#include "classroom/lessons/lesson.h"
#include "explorer/explorer.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(lesson, .timeout = SUITE_TIMEOUT);

static void outline_stage(GString *text, const Lesson *lesson, uint32_t index)
{
    static const char *const KINDS[] = {
        [STAGE_SLIDE] = "slide", [STAGE_REVEAL] = "reveal", [STAGE_STEP] = "step"};
    const Stage *stage = lesson_stage(lesson, index);
    g_string_append(text, KINDS[stage->kind]);
    if (stage->kind == STAGE_SLIDE) {
        g_string_append_printf(text, " '%s'", lesson_slide(lesson, stage->slide)->title);
    }
    for (uint32_t i = 0; i < stage->blocks->len; i++) {
        const Script script = lesson_script(lesson, stage, i);
        g_autofree char *commands = g_strdelimit(g_strchomp(g_strdup(script.text)), "\n", ';');
        g_string_append_printf(text, " [%u: %s]", script.first_line, commands);
    }
    g_string_append_c(text, '\n');
}

static Lesson *parse(const char *markdown)
{
    g_autoptr(GError) error = NULL;
    Lesson *lesson = lesson_parse(markdown, strlen(markdown), "a.md", &error);
    cr_assert_not_null(lesson, "%s", error == NULL ? "" : error->message);
    return lesson;
}

static void expect_outline(const char *markdown, const char *outline)
{
    g_autoptr(Lesson) lesson = parse(markdown);
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < lesson->stages->len; i++) {
        outline_stage(text, lesson, i);
    }
    cr_expect_str_eq(text->str, outline, "%s\ngave:\n%s", markdown, text->str);
}

/* At the last stage, with ^ for emphasis and ~ for code. */
static void expect_text(const char *body, const char *expected)
{
    g_autofree char *markdown = g_strconcat("# A\n", body, NULL);
    g_autoptr(Lesson) lesson = parse(markdown);
    g_autofree char *text = lesson_text(lesson, lesson->stages->len - 1);
    g_strdelimit(text, (char[]){SLIDE_STRONG, '\0'}, '^');
    g_strdelimit(text, (char[]){SLIDE_CODE, '\0'}, '~');
    cr_expect_str_eq(text, expected, "%s\ngave:\n%s", body, text);
}

Test(lesson, every_heading_starts_a_slide)
{
    expect_outline("# One\n### *Two* ##\nThree\n=====\n#hashtag\n\nFour\n---\n",
                   "slide 'One'\nslide 'Two'\nslide 'Three'\nslide 'Four'\n");
}

Test(lesson, only_blocks_tagged_queenside_run)
{
    expect_outline("# A\n```queenside\n# no heading\nsize 5\n```\n```python\n# nor this\n```\n"
                   "~~~ {.Queenside}\nsolve\n~~~\n",
                   "slide 'A' [3: # no heading;size 5] [10: solve]\n");
}

Test(lesson, commands_before_the_first_heading_belong_to_it)
{
    expect_outline("```queenside\nsize 5\n```\n# A\n", "slide 'A' [2: size 5]\n");
}

Test(lesson, pauses_and_steps_each_take_a_press)
{
    expect_outline("# A\n. . .\n```queenside steps 2\nstep\n\n# aside\nstep 2\n```\n"
                   "<details><summary>Answer</summary>\n```queenside\nsolve\n```\n</details>\n",
                   "slide 'A'\nreveal\nstep [4: step]\nstep [7: step 2]\nstep [4: step]\n"
                   "step [7: step 2]\nreveal [11: solve]\n");
}

Test(lesson, text_after_a_pause_is_held_back)
{
    g_autoptr(Lesson) lesson = parse("# A\nHow many?\n\n. . .\n\nTwo.\n");
    g_autofree char *before = lesson_text(lesson, 0);
    g_autofree char *after = lesson_text(lesson, 1);
    cr_expect_str_eq(before, "How many?\n");
    cr_expect_str_eq(after, "How many?\n\nTwo.\n");
}

Test(lesson, the_title_is_the_front_matters_or_else_the_first_heading)
{
    g_autoptr(Lesson) titled = parse("---\ndate: today\ntitle: \"Week 1\"\n---\n# A\n");
    g_autoptr(Lesson) untitled = parse("# A\n# B\n");
    cr_expect_str_eq(titled->title, "Week 1");
    cr_expect_eq(titled->slides->len, 1);
    cr_expect_str_eq(untitled->title, "A");
}

Test(lesson, windows_line_ends_and_a_byte_order_mark_change_nothing)
{
    expect_outline("\xEF\xBB\xBF# A\r\n\r\n```queenside\r\nsize 5\r\n```\r\n. . .\r\n",
                   "slide 'A' [4: size 5]\nreveal\n");
}

Test(lesson, markup_becomes_styles)
{
    expect_text("one\ntwo  \nthree\n\n\nfour", "one two\nthree\n\nfour\n");
    expect_text("**a** _b_ `c*d*` [e](f(g)) &le; \\*", "^a^ ^b^ ~c*d*~ e ≤ *\n");
    expect_text("- a\n  - b\n\n* c\n\n1) d", "• a\n  • b\n\n• c\n\n1. d\n");
    expect_text("> a\n> b\n\n    code\n\n```\n  more\n```", "  a b\n\n~code~\n\n  ~more~\n");
    expect_text("a <!-- for the\nteacher --> b", "a b\n");
}

Test(lesson, mathematics_is_not_taken_for_markup)
{
    expect_text("A* beats 2*n*n, and row_of[r][c] * 2", "A* beats 2*n*n, and row_of[r][c] * 2\n");
    expect_text("The answer is\n92. Really.", "The answer is 92. Really.\n");
}

Test(lesson, brackets_and_prices_stay_text)
{
    expect_text("[1, 3, 0, 2]: valid\n\nCell [0][1] is a vector<int>",
                "[1, 3, 0, 2]: valid\n\nCell [0][1] is a vector<int>\n");
    expect_text("See [this][a].\n\n[a]: https://example.org/a", "See this.\n");
    expect_text("$5 and $6, or $7/$8, or `$a$`", "$5 and $6, or $7/$8, or ~$a$~\n");
    expect_text("caf&eacute; &ndash; 8&#215;8&#27;", "café – 8×8?\n");
}

Test(lesson, formulas_become_unicode)
{
    expect_text("$n^2$, $d_{k+1} \\le d_k + 1$, $\\binom{64}{8}$", "n², dₖ₊₁ ≤ dₖ + 1, C(64, 8)\n");
    expect_text("$\\lfloor \\frac{4N}{3} \\rfloor$ and $2^{n/2}$, $a*b*c$",
                "⌊4N/3⌋ and 2^(n/2), a*b*c\n");
    expect_text("$90^\\circ$ and $f \\circ g$", "90° and f ∘ g\n");
    expect_text("$$\n\\frac{n+1}{2}\n$$\nand $$O(V + E)$$", "(n+1)/2\n\nand O(V + E)\n");
}

Test(lesson, lists_are_numbered_and_code_keeps_its_place)
{
    expect_text("1. a\n1. b\n   - c\n1. d", "1. a\n2. b\n   • c\n3. d\n");
    expect_text("> ```\n> . . .\n> Q . .\n> ```", "  ~. . .~\n  ~Q . .~\n");
    expect_text("- ```\n  for v:\n      go\n  ```\n\nafter", "• ~for v:~\n      ~go~\n\nafter\n");
    expect_outline("# A\n> ```queenside\n> size 5\n> ```\n- ```\n  x\n  ```\n# B\n",
                   "slide 'A' [3: size 5]\nslide 'B'\n");
}

Test(lesson, tables_are_aligned)
{
    expect_text("| At | Moves |\n|---|--:|\n| corner | 2 |\n| - | - |\n| short |",
                "^At^      ^Moves^\n──────  ─────\ncorner      2\n-           -\nshort\n");
}

Test(lesson, one_huge_cell_does_not_widen_every_row)
{
    g_autofree char *huge = g_strnfill(10000, 'x');
    g_autofree char *markdown = g_strdup_printf("# A\n|a|b|\n|-|-|\n|%s|c|\n|d|e|\n", huge);
    g_autoptr(Lesson) lesson = parse(markdown);
    g_autofree char *text = lesson_text(lesson, 0);
    cr_expect_not_null(strstr(text, huge));
    cr_expect_lt(strlen(text), 12000);
}

Test(lesson, notes_are_never_shown)
{
    expect_text("a\n::: notes\n# No slide\n::: inner\nb\n:::\nc\n:::\n::: columns\nd\n:::",
                "a\n\nd\n");
    g_autoptr(Lesson) lesson =
        parse("# A\nWhy?\n<details><summary>Answer</summary>Because.</details>\n");
    g_autofree char *before = lesson_text(lesson, 0);
    g_autofree char *after = lesson_text(lesson, 1);
    cr_expect_str_eq(before, "Why?\n");
    cr_expect_str_eq(after, "Why?\n\nBecause.\n");
}

Test(lesson, a_rule_of_dashes_starts_a_slide_unless_a_heading_does)
{
    expect_outline("# A\na\n\n---\n\nb\n\n***\nc\n\n---\n# B\n\n---\n",
                   "slide 'A'\nslide 'A'\nslide 'B'\n");
}

Test(lesson, what_cannot_be_shown_is_warned_of)
{
    g_autoptr(Lesson) lesson = parse("# A\n<!-- pause -->\n$\\oint x$\n\n![a](b.png)\n\n<table>\n");
    static const char *const STARTS[] = {
        "a.md:2: warning: this comment", "a.md:3: warning: a slide cannot draw \\oint",
        "a.md:5: warning: a slide cannot show a picture", "a.md:7: warning: a slide cannot lay"};
    cr_assert_eq(lesson->warnings->len, G_N_ELEMENTS(STARTS));
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        cr_expect(g_str_has_prefix(lesson->warnings->pdata[i], STARTS[i]), "%s",
                  (char *)lesson->warnings->pdata[i]);
    }
}

Test(lesson, control_characters_never_reach_a_slide)
{
    g_autoptr(Lesson) lesson = parse("# A\033[2J\nb\033]0;c\a\x01\n");
    g_autofree char *text = lesson_text(lesson, 0);
    cr_expect_null(strpbrk(text, "\033\a\x01"));
    cr_expect_null(strchr(lesson->title, '\033'));
}

Test(lesson, an_error_gives_its_line)
{
    static const char *const CASES[][2] = {
        {"", "a.md:1: there is no slide"},
        {"Only words.\n", "a.md:1: there is no slide"},
        {"# A\n\n```queenside\nsize 5\n# B\n", "a.md:3: this fenced block is never closed"},
        {"# A\n```queensde\nsize 5\n```\n", "a.md:2: this block's tag is misspelt"},
        {"# A\n<!-- note\n# B\n", "a.md:2: this <!-- has no -->"},
        {"# A\n\n\n```queenside step\nstep\n```\n", "a.md:4: tag the block"},
        {"# A\n```queenside steps 0\nstep\n```\n", "a.md:2: tag the block"},
        {"# A\n::: notes\nb\n# B\n", "a.md:2: these notes have no closing"},
        {"# A\n\ncaf\xE9\n", "a.md:3: this is not UTF-8"},
        {"# A\n```queenside steps 10000\nstep\nstep\n```\n", "a.md:2: a lesson can have 10,000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(lesson_parse(CASES[i][0], strlen(CASES[i][0]), "a.md", &error));
        cr_expect(g_str_has_prefix(error->message, CASES[i][1]), "%s", error->message);
    }
}
