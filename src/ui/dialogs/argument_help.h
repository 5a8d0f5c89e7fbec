/* A line about each word that can follow a command, for the prompt's list of completions. */
#pragma once

#include "list.h"

/* The name of the chooser whose entries describe the command's words. There may be none such. */
const char *argument_topic(const Command *command);

/* `choices` are the entries of that chooser. The result may be empty. */
char *argument_describe(const Command *command, const char *word, const Entries *choices);
