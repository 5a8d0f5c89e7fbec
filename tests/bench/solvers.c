/* Races the real program against the baselines beside this file, or against a peer's binary. */
#include "engine/error.h"
#include "race.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum {
    SPEED,   /* the rival's processor time over ours */
    THREADS, /* the same by the wall clock */
    GROWTH,  /* our time over the rival's, which is a smaller problem */
} Measure;

typedef struct {
    const char *name;
    const char *arguments;
    const char *input;  /* on standard input, for a rival that reads N; NULL for the PAT boards */
    const char *rival;  /* NULL if only a peer compares */
    double target;      /* against the rival */
    double peer_target; /* 0 for none */
    Measure measure;
    bool slow; /* left out unless asked for */
} Job;

static const Job JOBS[] = {
    {"count-15", "count 15 --threads 1", "15\n", NULL, 0, 2, SPEED, false},
    {"count-16", "count 16 --threads 1", "16\n", NULL, 0, 2, SPEED, false},
    {"count-17", "count 17 --threads 1", "17\n", NULL, 0, 2, SPEED, false},
    {"count-18", "count 18 --threads 1", "18\n", NULL, 0, 2, SPEED, true},
    {"count-19", "count 19 --threads 1", "19\n", NULL, 0, 0, SPEED, true},
    {"count-avx2", "count 16 --threads 1 --vectors avx2", "16\n", "textbook-count", 12, 0, SPEED,
     false},
    {"count-plain", "count 16 --threads 1 --vectors none", "16\n", "textbook-count", 3, 0, SPEED,
     false},
    {"count-threads", "count 17 --threads 2", "", "queenside count 17 --threads 1", 1.8, 0, THREADS,
     false},
    {"count-avx2-16", "count 16 --threads 1 --vectors avx2", "16\n", NULL, 0, 6, SPEED, true},
    {"count-avx2-17", "count 17 --threads 1 --vectors avx2", "17\n", NULL, 0, 6, SPEED, true},
    {"count-avx2-18", "count 18 --threads 1 --vectors avx2", "18\n", NULL, 0, 6, SPEED, true},
    {"count-avx2-19", "count 19 --threads 1 --vectors avx2", "19\n", NULL, 0, 6, SPEED, true},
    {"dominate-12", "count 12 --rule dominate --threads 1", "", NULL, 0, 5, SPEED, false},
    {"dominate-13", "count 13 --rule dominate --threads 1", "", NULL, 0, 50, SPEED, false},
    {"dominate-solve", "solve 13 --rule dominate --threads 1", "", NULL, 0, 50, SPEED, false},
    {"knights-12", "count 12 --piece knight --rule dominate --threads 1", "", NULL, 0, 4, SPEED,
     false},
    {"knights-13", "count 13 --piece knight --rule dominate --threads 1", "", NULL, 0, 2, SPEED,
     false},
    {"knights-14", "count 14 --piece knight --rule dominate --threads 1", "", NULL, 0, 2, SPEED,
     true},
    {"sweep-kings", "count 18 --piece king --threads 1", "", NULL, 0, 20, SPEED, false},
    {"sweep-knights", "count 12 --piece knight --exactly 12 --threads 1", "", NULL, 0, 10, SPEED,
     false},
    {"torus", "count 19 --torus --threads 1", "", NULL, 0, 4, SPEED, false},
    {"table-200", "table --threads 1", "200\n", "textbook-table", 14, 20, SPEED, false},
    {"table-400", "table --threads 1", "400\n", "textbook-table", 14, 20, SPEED, true},
    {"table-1000", "table --threads 1", "1000\n", NULL, 0, 0, SPEED, true},
    {"table-threads", "table 400 --threads 2", "", "queenside table 400 --threads 1", 1.8, 0,
     THREADS, false},
    {"solve", "solve 3000000 --seed 1", "", NULL, 0, 2, SPEED, false},
    {"one-threat-30", "solve 30 --rule one-threat", "", NULL, 0, 50, SPEED, false},
    {"one-threat-growth", "solve 1000000 --rule one-threat", "",
     "queenside solve 100000 --rule one-threat", 12, 0, GROWTH, false},
    {"check", "check --brief", NULL, "textbook-check", 3, 0, SPEED, false},
};

/* 60 MB. A fixed stride solves a board of prime size, and one board in four is then spoilt. */
static char *pat_boards(void)
{
    enum { BOARDS = 15450, SIZE = 997 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d\n", BOARDS);
    for (int board = 0; board < BOARDS; board++) {
        const int stride = g_rand_int_range(random, 2, SIZE - 1);
        const int spoilt = g_rand_int_range(random, 0, 4 * SIZE);
        g_string_append_printf(text, "%d", SIZE);
        for (int file = 0; file < SIZE; file++) {
            char rank[sizeof " 1000"];
            g_snprintf(rank, sizeof rank, " %d",
                       (board + file * stride + (file == spoilt)) % SIZE + 1);
            g_string_append(text, rank);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static void print_comparison(const Job *job, const RaceResult *result, const char *peer)
{
    const double speed = result->seconds[1] / result->seconds[0];
    const double ratio = job->measure == GROWTH ? 1 / speed : speed;
    const double target = peer != NULL ? job->peer_target : job->target;
    printf(" %10.4f %7.2fx", result->seconds[1], ratio);
    if (target > 0) {
        const bool met = job->measure == GROWTH ? ratio <= target : ratio >= target;
        printf("  %s %-4g %-6s", job->measure == GROWTH ? "<=" : ">=", target,
               met ? "met" : "MISSED");
    }
    printf("  %s", peer != NULL ? peer : job->rival);
    if (peer != NULL) {
        printf(" (status %d, %s output)", result->statuses[1],
               result->same_output ? "same" : "other");
    }
}

static bool run_job(const Job *job, const char *peer, int rounds, GError **error)
{
    g_autofree char *ours = g_strconcat("queenside ", job->arguments, NULL);
    g_autofree char *input = job->input != NULL ? g_strdup(job->input) : pat_boards();
    const Race race = {
        {ours, peer != NULL ? peer : job->rival}, input, job->measure == THREADS, rounds};
    RaceResult result;
    if (!race_run(&race, &result, error)) {
        return false;
    }
    const int expected = job->input == NULL ? 1 : 0; /* some of the PAT boards are a NO */
    if (result.statuses[0] != expected) {
        return error_set(error, "'%s' ended with status %d", ours, result.statuses[0]);
    }
    if (peer == NULL && job->measure != GROWTH && !result.same_output) {
        return error_set(error, "'%s' and '%s' disagree", ours, job->rival);
    }
    printf("%-18s %4d %10.4f", job->name, result.rounds, result.seconds[0]);
    if (race.commands[1] != NULL) {
        print_comparison(job, &result, peer);
    }
    printf("\n");
    return true;
}

static bool is_chosen(const Job *job, const char *choice)
{
    return choice == NULL ? !job->slow
                          : g_str_equal(choice, "all") || g_str_equal(choice, job->name);
}

static bool is_job(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        if (g_str_equal(name, JOBS[i].name)) {
            return true;
        }
    }
    return false;
}

static bool run_jobs(const char *choice, const char *peer, int rounds)
{
    bool sound = true;
    printf("Median seconds: by the wall clock for threads, otherwise of processor time.\n"
           "%-18s %4s %10s %10s %8s  %-14s  %s\n",
           "job", "runs", "queenside", "rival", "ratio", "target", "against");
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        g_autoptr(GError) error = NULL;
        fflush(stdout);
        if (is_chosen(&JOBS[i], choice) && !run_job(&JOBS[i], peer, rounds, &error)) {
            printf("%-18s FAILED: %s\n", JOBS[i].name, error->message);
            sound = false;
        }
    }
    return sound;
}

static char *describe_jobs(void)
{
    GString *text = g_string_new("Jobs (* runs only by name, or with 'all'):\n");
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        g_string_append_printf(text, "%c %-18s %s\n", JOBS[i].slow ? '*' : ' ', JOBS[i].name,
                               JOBS[i].arguments);
    }
    g_string_append(text, "\nA peer takes the baseline's place, and gets the same standard input:\n"
                          "  bench-solvers --runs 5 count-17 './peer 1'\n");
    return g_string_free(text, FALSE);
}

int main(int count, char **arguments)
{
    setlocale(LC_CTYPE, "");
    int rounds = 0;
    const GOptionEntry options[] = {
        {"runs", 0, 0, G_OPTION_ARG_INT, &rounds, "Runs of each program (as many as fit 3 s)", "K"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[all | JOB ['PEER COMMAND']]");
    g_autofree char *jobs = describe_jobs();
    g_option_context_set_description(context, jobs);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &count, &arguments, NULL) || count > 3 ||
        (count > 1 && !is_job(arguments[1]) && (count > 2 || !g_str_equal(arguments[1], "all")))) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fputs(help, stderr);
        return EXIT_FAILURE;
    }
    g_autofree char *path = g_strjoin(":", PROGRAM_FOLDERS, g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    const bool sound =
        run_jobs(count > 1 ? arguments[1] : NULL, count > 2 ? arguments[2] : NULL, rounds);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
