#include "kinds.h"

const Kind KINDS[] = {
    {"TERM=xterm-256color", "auto", MANY_COLOURS, false},
    {"TERM=xterm-256color", "dark", MANY_COLOURS, false},
    {"TERM=xterm-256color", "light", MANY_COLOURS, false},
    {"TERM=xterm-256color", "colour-blind", MANY_COLOURS, false},
    {"TERM=xterm-256color", "mono", NO_COLOURS, false},
    {"TERM=xterm-direct", "auto", MANY_COLOURS, false},
    {"TERM=tmux-256color", "auto", MANY_COLOURS, false},
    {"TERM=xterm", "auto", FEW_COLOURS, false},
    {"TERM=xterm", "dark", FEW_COLOURS, false},
    {"TERM=xterm", "light", FEW_COLOURS, false},
    {"TERM=xterm", "colour-blind", FEW_COLOURS, false},
    {"TERM=screen", "auto", FEW_COLOURS, false},
    {"TERM=linux", "auto", FEW_COLOURS, true},
    {"TERM=vt100", "auto", NO_COLOURS, false},
    {"NO_COLOR=1", "auto", NO_COLOURS, false},
    {"NO_COLOR=", "auto", MANY_COLOURS, false},
    {"LC_ALL=C", "auto", MANY_COLOURS, true},
    {"LC_ALL=xx_XX.UTF-8", "auto", MANY_COLOURS, true},
    {0},
};

void kind_open(Pty *pty, const Kind *kind, const char *commands)
{
    pty_run(pty, "exec env %s queenside --theme %s -c '%s'", kind->environment, kind->theme,
            commands);
    user_see(pty, "q quit");
}
