#include "signals.h"

#include "screen.h"

#include <poll.h>
#include <signal.h>
#include <sys/select.h>

static volatile sig_atomic_t caught;

static const int NOTED[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
static const int FATAL[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

static void note(int signal_number)
{
    if (caught == 0 || caught == SIGTSTP) {
        caught = signal_number;
    }
}

/* Curses is not safe in a handler, but there is no later, and the shell needs its terminal. */
static void crash(int signal_number)
{
    screen_release();
    raise(signal_number);
}

void signals_catch(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    for (size_t i = 0; i < G_N_ELEMENTS(NOTED); i++) {
        struct sigaction old;
        sigaction(NOTED[i], NULL, &old);
        if (old.sa_handler != SIG_IGN) {
            sigaction(NOTED[i], &(struct sigaction){.sa_handler = note}, NULL);
        }
        sigaddset(&blocked, NOTED[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL); i++) {
        struct sigaction old;
        sigaction(FATAL[i], NULL, &old);
        if (old.sa_handler == SIG_DFL) {
            sigaction(FATAL[i],
                      &(struct sigaction){.sa_handler = crash, .sa_flags = (int)SA_RESETHAND},
                      NULL);
        }
    }
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
}

bool signals_wait(int descriptor, int64_t timeout)
{
    sigset_t none;
    sigemptyset(&none);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    const struct timespec limit = {timeout / G_USEC_PER_SEC, timeout % G_USEC_PER_SEC * 1000};
    if (pselect(descriptor + 1, &readable, NULL, NULL, timeout == NEVER ? NULL : &limit, &none) <=
        0) {
        return true;
    }
    /* With input waiting, pselect lets no signal in, so this one waits for nothing. */
    pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &none);
    struct pollfd terminal = {.fd = descriptor, .events = POLLIN};
    return poll(&terminal, 1, 0) <= 0 || !(terminal.revents & (POLLHUP | POLLERR | POLLNVAL));
}

int signals_take(void)
{
    const int signal_number = caught;
    caught = 0;
    return signal_number;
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
