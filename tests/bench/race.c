#include "race.h"

#include "engine/error.h"

#include <errno.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { PATIENCE_SECONDS = 3, MOST_ROUNDS = 25, BUFFER_BYTES = 1 << 16 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static char *checksum_of(FILE *file)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    guchar piece[BUFFER_BYTES];
    rewind(file);
    for (size_t length; (length = fread(piece, 1, sizeof piece, file)) > 0;) {
        g_checksum_update(checksum, piece, (gssize)length);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static FILE *store(const char *text, GError **error)
{
    g_autoptr(FILE) file = tmpfile();
    if (file == NULL || fputs(text, file) == EOF || fflush(file) != 0) {
        error_set(error, "cannot write a temporary file: %s", g_strerror(errno));
        return NULL;
    }
    rewind(file);
    return g_steal_pointer(&file);
}

/* Runs one of the two programs, and records this round's figures in the result. Input and output
 * are files, so that no other process works during the run. Returns the checksum of the output. */
static char *run_once(const Race *race, size_t runner, RaceResult *result, GError **error)
{
    const char *command = race->commands[runner];
    g_auto(GStrv) words = NULL;
    g_autoptr(FILE) input = store(race->input, error);
    g_autoptr(FILE) output = input != NULL ? store("", error) : NULL;
    if (output == NULL || !g_shell_parse_argv(command, NULL, &words, error)) {
        return NULL;
    }
    const double started = now();
    GPid child = 0;
    if (!g_spawn_async_with_fds(NULL, words, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                    G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &child, fileno(input), fileno(output), -1, error)) {
        return NULL;
    }
    struct rusage usage;
    int ending = 0;
    if (wait4(child, &ending, 0, &usage) < 0 || !WIFEXITED(ending)) {
        error_set(error, "'%s' did not finish", command);
        return NULL;
    }
    result->seconds[runner] = race->wall_clock
                                  ? now() - started
                                  : seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
    result->megabytes[runner] = MAX(result->megabytes[runner], (double)usage.ru_maxrss / 1024);
    result->statuses[runner] = WEXITSTATUS(ending);
    return checksum_of(output);
}

static int compare_seconds(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median(GArray *times)
{
    g_array_sort(times, compare_seconds);
    return (g_array_index(times, double, (times->len - 1) / 2) +
            g_array_index(times, double, times->len / 2)) /
           2;
}

static bool wants_more(const Race *race, int rounds, double elapsed)
{
    return race->rounds > 0 ? rounds < race->rounds
                            : rounds < MOST_ROUNDS && elapsed < PATIENCE_SECONDS;
}

bool race_run(const Race *race, RaceResult *result, GError **error)
{
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) second = g_array_new(FALSE, FALSE, sizeof(double));
    GArray *times[] = {first, second};
    const size_t runners = race->commands[1] == NULL ? 1 : 2;
    const double started = now();
    *result = (RaceResult){.same_output = true};
    do {
        g_autofree char *earlier = NULL;
        for (size_t i = 0; i < runners; i++) {
            char *checksum = run_once(race, i, result, error);
            if (checksum == NULL) {
                return false;
            }
            g_array_append_val(times[i], result->seconds[i]);
            result->same_output &= earlier == NULL || g_str_equal(earlier, checksum);
            g_free(earlier);
            earlier = checksum;
        }
    } while (wants_more(race, ++result->rounds, now() - started));
    for (size_t i = 0; i < runners; i++) {
        result->seconds[i] = median(times[i]);
    }
    return true;
}
