/* Times each feature of the shell on a large input, with nothing to compare it with. An argument
 * keeps only the jobs whose command lines contain it. */
#include "engine/error.h"
#include "race.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *arguments;
    const char *preparation; /* a shell command that writes the job's files, or NULL */
} Job;

/* Writes a saved board of so many lines, which alternate two commands on random squares. */
#define EDITS(lines, first, second)                                                                \
    "awk 'BEGIN { srand(1); print \"queenside 1\\nsize 10000\"; for (i = 0; i < " #lines "; i++) " \
    "printf \"%s %c%c%c%d\\n\", i % 2 ? \"" second "\" : \"" first "\", 97 + rand() * 13, "        \
    "97 + rand() * 26, 97 + rand() * 26, 2 + rand() * 9998 }' > edits-" #lines "-" second ".board"

static const Job JOBS[] = {
    {"solve 10000000 --seed 1", NULL},
    {"check queens.txt", "queenside solve 10000000 --seed 1 > queens.txt"},
    {"solve 10000000 --rule one-threat", NULL},
    {"solve 1000 --piece knight", NULL},
    {"count 11 --rule one-threat --threads 1", NULL},
    {"count 13 --rule one-threat --threads 1", NULL},
    {"tour 1000", NULL},
    {"tour 1000 --closed", NULL},
    {"check --tour tour.txt", "queenside tour 1000 > tour.txt"},
    {"tour 6 --count", NULL},
    {"path 10000", NULL},
    {"path 2000 --to grid", NULL},
    {"path 3000 --knight 2,6 --regions", NULL},
    {"check 1000 --trace trace.txt", "queenside path 1000 --trace > trace.txt"},
    {"export 10000 -c 'search bfs; step end' -o ended.board", NULL},
    {"export 8 -c solve -o eight.png", NULL},
    {"export 1000 -c 'search bfs; step end' -o ended.png", NULL},
    {"export edits-20000-lock.board -o out.board", EDITS(20000, "place", "lock")},
    {"export edits-200000-lock.board -o out.board", EDITS(200000, "place", "lock")},
    {"export edits-200000-wall.board -o out.board", EDITS(200000, "place", "wall")},
    {"lesson knight --check", NULL},
    {"lesson knight -o knight.pdf", NULL},
    {"worksheet 8 --seed 1 --force -o small", NULL},
    {"worksheet 30 --seed 1 --force -o large", NULL},
    {"worksheet 30 --task distances --seed 1 --force -o large", NULL},
    {"grade marked answers",
     "queenside worksheet 8 --seed 1 -o marked && mkdir answers && for board in marked/*.board; "
     "do queenside export $board -c solve -o answers/${board#*/}; done"},
};

static bool run_shell(const char *command, GError **error)
{
    g_autofree char *quoted = g_shell_quote(command);
    g_autofree char *line = g_strconcat("sh -c ", quoted, NULL);
    g_autofree char *ignored_notes = NULL;
    int ending = 0;
    return g_spawn_command_line_sync(line, NULL, &ignored_notes, &ending, error) &&
           g_spawn_check_wait_status(ending, error);
}

static bool run_job(const Job *job, GError **error)
{
    g_autofree char *command = g_strconcat("queenside ", job->arguments, NULL);
    const Race race = {.commands = {command}, .input = "", .wall_clock = true};
    RaceResult result;
    if ((job->preparation != NULL && !run_shell(job->preparation, error)) ||
        !race_run(&race, &result, error)) {
        return false;
    }
    if (result.statuses[0] != 0) {
        return error_set(error, "it ended with status %d", result.statuses[0]);
    }
    printf("%-58s %4d %8.3f %6.0f\n", job->arguments, result.rounds, result.seconds[0],
           result.megabytes[0]);
    return true;
}

int main(int count, char **arguments)
{
    g_autofree char *path = g_strjoin(":", PROGRAM_FOLDERS, g_getenv("PATH"), NULL);
    g_autofree char *folder = g_dir_make_tmp("queenside-bench-XXXXXX", NULL);
    if (folder == NULL || g_chdir(folder) != 0) {
        g_error("cannot make a temporary folder");
    }
    g_setenv("PATH", path, TRUE);

    bool sound = true;
    printf("Median seconds by the wall clock, and the most memory.\n%-58s %4s %8s %6s\n", "job",
           "runs", "seconds", "MB");
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        g_autoptr(GError) error = NULL;
        const bool chosen = count < 2 || strstr(JOBS[i].arguments, arguments[1]) != NULL;
        if (chosen && !run_job(&JOBS[i], &error)) {
            printf("%-58s FAILED: %s\n", JOBS[i].arguments, error->message);
            sound = false;
        }
        fflush(stdout);
    }

    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *removal = g_strconcat("rm -r ", quoted, NULL);
    return run_shell(removal, NULL) && sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
