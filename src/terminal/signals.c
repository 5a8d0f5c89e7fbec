#include "signals.h"

#include "screen.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* The signals that the main loop handles, from the least important to the most. Handling one also
 * does what those before it need. */
static const int DEFERRED[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGALRM, SIGUSR1, SIGUSR2,
                               SIGXCPU,  SIGHUP,  SIGINT,  SIGQUIT, SIGTERM};
static const int FATAL[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

static volatile sig_atomic_t most_important = -1; /* an index into DEFERRED */

static void defer(int signal_number)
{
    for (int i = most_important + 1; i < (int)G_N_ELEMENTS(DEFERRED); i++) {
        most_important = DEFERRED[i] == signal_number ? i : most_important;
    }
}

/* Curses is not safe in a handler, but the program is about to die, and the shell needs the
 * terminal restored. */
static void crash(int signal_number)
{
    screen_abandon();
    raise(signal_number);
}

/* Installs the handler, unless nohup has ignored the signal or a sanitizer has taken it. */
static void handle(int signal_number, const struct sigaction *action)
{
    struct sigaction old;
    if (sigaction(signal_number, NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
        sigaction(signal_number, action, NULL);
    }
}

static sigset_t deferred_set(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < G_N_ELEMENTS(DEFERRED); i++) {
        sigaddset(&set, DEFERRED[i]);
    }
    return set;
}

static void set_mask(int how)
{
    const sigset_t deferred = deferred_set();
    pthread_sigmask(how, &deferred, NULL);
}

void signals_catch(void)
{
    const sigset_t deferred = deferred_set();
    set_mask(SIG_BLOCK);
    for (size_t i = 0; i < G_N_ELEMENTS(DEFERRED); i++) {
        handle(DEFERRED[i], &(struct sigaction){.sa_handler = defer, .sa_mask = deferred});
    }
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL); i++) {
        handle(FATAL[i], &(struct sigaction){.sa_handler = crash, .sa_flags = (int)SA_RESETHAND});
    }
}

/* Returns the most important signal that has come, or 0, and forgets them all. It unblocks them for
 * a moment, because pselect delivers none when input is already waiting. */
static int take_signal(void)
{
    set_mask(SIG_UNBLOCK);
    set_mask(SIG_BLOCK);
    const int index = most_important;
    most_important = -1;
    return index < 0 ? 0 : DEFERRED[index];
}

int signals_wait(int descriptor, int64_t until)
{
    sigset_t none;
    sigemptyset(&none);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    const int64_t timeout = MAX(0, until - g_get_monotonic_time());
    const struct timespec limit = {timeout / G_USEC_PER_SEC, timeout % G_USEC_PER_SEC * 1000};
    pselect(descriptor + 1, &readable, NULL, NULL, until == NEVER ? NULL : &limit, &none);
    /* A terminal that has hung up is no longer one. */
    return isatty(descriptor) ? take_signal() : SIGHUP;
}

int signals_suspend(int descriptor)
{
    signals_obey(SIGTSTP);
    int signal_number = take_signal();
    /* In the background, tcdrain stops the program again, and the next SIGCONT interrupts it. */
    for (bool waiting = true; waiting && (signal_number == 0 || signal_number == SIGCONT);) {
        set_mask(SIG_UNBLOCK);
        waiting = tcdrain(descriptor) != 0 && errno == EINTR;
        signal_number = take_signal();
    }
    return signal_number;
}

void signals_send(int descriptor, int signal_number)
{
    kill(tcgetpgrp(descriptor) == getpgrp() ? 0 : getpid(), signal_number);
}

void signals_obey(int signal_number)
{
    struct sigaction old;
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, signal_number);
    sigaction(signal_number, &(struct sigaction){.sa_handler = SIG_DFL}, &old);
    raise(signal_number);
    pthread_sigmask(SIG_UNBLOCK, &one, NULL);
    pthread_sigmask(SIG_BLOCK, &one, NULL);
    sigaction(signal_number, &old, NULL);
}
