#include "cli/cli.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/limits.h"
#include "notation/verdict_text.h"

Status check_main(char **arguments, GError **error)
{
    const Syntax syntax = {
        .command = "check",
        .operands = "[N] [FILE]",
        .summary = "Judge a board.",
        .examples = "  queenside check --place \"b1 d2 a3 c4\" 4\n",
        .takes = TAKES_BOARD,
        .most_size = LIMIT_BOARD_SIZE,
    };
    g_autoptr(Request) request = request_parse(arguments, &syntax, error);
    g_autoptr(Board) board = request != NULL ? request_board(request, error) : NULL;
    if (board == NULL) {
        return STATUS_BAD_INPUT;
    }
    const Verdict verdict = verdict_judge(board, request->rule);
    g_autofree char *reason = verdict_reason(&verdict, board);
    const bool yes = verdict_passes(&verdict);
    shell_print("%s %d×%d %s\n", yes ? "YES" : "NO", board->size, board->size, reason);
    return yes ? STATUS_YES : STATUS_NO;
}
