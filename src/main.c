#include "cli/cli.h"

#include <signal.h>

int main(G_GNUC_UNUSED int argc, char **argv)
{
    /* A file that outgrows its size limit is then an error to report, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)cli_main(argv);
}
