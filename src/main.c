#include "cli/cli.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    return (int)cli_main(argv);
}
