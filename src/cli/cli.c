#include "cli/cli.h"

Status cli_main(char **arguments)
{
    return arguments[1] == NULL ? STATUS_YES : STATUS_BAD_INPUT;
}
