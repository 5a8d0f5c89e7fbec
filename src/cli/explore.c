#include "cli/cli.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/limits.h"
#include "notation/writer.h"

Status explore_main(char **arguments, GError **error)
{
    g_autofree char *overview = cli_overview();
    const Syntax syntax = {
        .operands = "[COMMAND] [N] [FILE]",
        .summary = overview,
        .examples = "  queenside 12                      an empty 12×12 board\n"
                    "  queenside 5 --knight 1,4          watch a knight find its way\n"
                    "  ./my-solver | queenside check     judge your program's boards\n",
        .takes = TAKES_BOARD,
        .most_size = LIMIT_EXPLORER_SIZE,
    };
    g_autoptr(Request) request = request_parse(arguments, &syntax, error);
    g_autoptr(Board) board = request != NULL ? request_board(request, error) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    if (board == NULL || !writer_append(text, board, FORM_GRID, error)) {
        return STATUS_BAD_INPUT;
    }
    shell_write(text->str, text->len);
    return STATUS_YES;
}
