#include "classroom/examples.h"

#include "classroom/lessons/built_in.h"
#include "engine/error.h"
#include "explorer/load.h"

const Example EXAMPLES[] = {
    {"nauck-1850", "Nauck's puzzle", "From 1850: add six queens to these two",
     "rule queens; lock b4 d5; task queens"},
    {"ibm-8x8", "IBM's 8×8", "Ten queens with at most one threat each", "rule one-threat"},
    {"ibm-30x30", "IBM's 30×30", "Forty queens with at most one threat each", "rule one-threat"},
    {"ibm-30x30-product", "The product", "Forty queens, built from 5×5 blocks", "rule one-threat"},
    {"pat-1128", "PAT 1128", "Four boards to judge, from a programming exam", "rule queens"},
    {0},
};

static bool open_example(const Call *call, GError **error)
{
    const Example *example = EXAMPLES;
    while (example->name != NULL && g_ascii_strcasecmp(example->name, call->words[0]) != 0) {
        example++;
    }
    if (example->name == NULL) {
        return error_set(error, "there is no example '%.40s': 'choose example' lists them",
                         call->words[0]);
    }
    explorer_reset(call->explorer, ORIGIN_BOARD);
    load_start_example(call->explorer, example->name,
                       built_in_text(BUILT_IN_BOARDS, example->name));
    g_autofree char *setup = g_strdup_printf("title \"%s\"; %s", example->title, example->setup);
    return explorer_include(call->explorer, &(Script){.text = setup, .origin = ORIGIN_BOARD},
                            error);
}

const Command EXAMPLE_COMMANDS[] = {
    {"example", "nauck-1850|ibm-8x8|ibm-30x30|ibm-30x30-product|pat-1128", "Open an example board",
     open_example, 0, SCHEDULE_INTERRUPTS},
    {0},
};
