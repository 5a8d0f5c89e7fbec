#include "explorer/task.h"

#include "engine/words.h"

static const char *const NAMES[TASK_KINDS + 1] = {[TASK_NONE] = "none",
                                                  [TASK_PATH] = "path",
                                                  [TASK_TOUR] = "tour",
                                                  [TASK_DISTANCES] = "distances",
                                                  [TASK_QUEUE] = "queue"};

const char *task_name(Task task, const Rule *rule)
{
    return task == TASK_PLACE ? rule->name : NAMES[task];
}

static uint32_t count_rules(void)
{
    uint32_t count = 0;
    while (RULES[count] != NULL) {
        count++;
    }
    return count;
}

/* The rules come first, and then the tasks that follow TASK_PLACE. */
const char *task_name_at(uint32_t index)
{
    const uint32_t rules = count_rules();
    return index < rules ? RULES[index]->name : NAMES[TASK_PLACE + 1 + index - rules];
}

bool task_parse(const char *text, const char *what, Task *task, const Rule **rule, GError **error)
{
    const uint32_t rules = count_rules();
    g_autofree const char **names = g_new0(const char *, rules + TASK_KINDS);
    uint32_t index = 0;
    for (; task_name_at(index) != NULL; index++) {
        names[index] = task_name_at(index);
    }
    if (!choice_parse(text, what, names, &index, error)) {
        return false;
    }
    *task = index < rules ? TASK_PLACE : TASK_PLACE + 1 + index - rules;
    *rule = index < rules ? RULES[index] : *rule;
    return true;
}
