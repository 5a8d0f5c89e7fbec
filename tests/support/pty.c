#include "support/pty_state.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#define FRAME_MARK "\033[?2026"

/* Only a failing test waits this long. */
enum { PATIENCE = 60 * G_USEC_PER_SEC };

Pty *pty_create(int width, int height)
{
    Pty *pty = g_new(Pty, 1);
    *pty = (Pty){
        .folder = g_dir_make_tmp("queenside-pty-XXXXXX", NULL),
        .size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width},
        .master = -1,
        .replies = g_string_new(NULL),
        .output = g_string_new(NULL),
        .text = g_string_new(NULL),
    };
    g_assert(pty->folder != NULL);
    return pty;
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        pty->master = -1;
    }
}

static void stop(Pty *pty)
{
    if (pty->status == PTY_STILL_RUNNING) {
        kill(pty->process, SIGKILL);
        waitpid(pty->process, NULL, 0);
    }
    pty_hang_up(pty);
    g_clear_pointer(&pty->vterm, vterm_free);
}

void pty_destroy(Pty *pty)
{
    stop(pty);
    char *removal[] = {"rm", "-rf", pty->folder, NULL};
    g_spawn_sync(NULL, removal, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    g_string_free(pty->replies, TRUE);
    g_free(pty->image_cells);
    g_string_free(pty->output, TRUE);
    g_string_free(pty->text, TRUE);
    g_free(pty->folder);
    g_free(pty);
}

G_NORETURN static void become_shell(const char *script, char *folder)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int signal_number = 1; signal_number < NSIG; signal_number++) {
        signal(signal_number, SIG_DFL);
    }
    execl("/bin/sh", "sh", "-c", script, "sh", folder, QUEENSIDE_PROGRAM, NULL);
    _exit(127);
}

void pty_run(Pty *pty, const char *format, ...)
{
    g_autoptr(GString) script = g_string_new(
        "cd \"$1\" || exit; ulimit -c 0; unset NO_COLOR LINES COLUMNS TMUX STY ZELLIJ LANG "
        "LC_CTYPE\n"
        "export HOME=\"$1\" XDG_CONFIG_HOME=\"$1/config\" XDG_STATE_HOME=\"$1/state\"\n"
        "export PATH=\"${2%/*}:$PATH\" TERM=xterm-256color LC_ALL=C.UTF-8\n");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(script, format, arguments);
    va_end(arguments);

    stop(pty);
    pty->scanned = pty->frames = 0;
    pty->in_frame = pty->pixel_mouse = false;
    g_string_truncate(pty->replies, 0);
    g_string_truncate(pty->output, 0);
    pty_screen_reset(pty);

    int slave = -1;
    if (openpty(&pty->master, &slave, NULL, NULL, &pty->size) != 0) {
        g_error("cannot open a terminal: %s", g_strerror(errno));
    }
    tcgetattr(pty->master, &pty->modes);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->process = fork();
    g_assert(pty->process >= 0);
    if (pty->process == 0) {
        login_tty(slave);
        become_shell(script->str, pty->folder);
    }
    close(slave);
    pty->status = PTY_STILL_RUNNING;
}

pid_t pty_process(const Pty *pty)
{
    return pty->process;
}

const char *pty_folder(const Pty *pty)
{
    return pty->folder;
}

char *pty_read_file(const Pty *pty, const char *name)
{
    g_autofree char *path = g_build_filename(pty->folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

/* Counts frames and notes queries. It stops before a sequence that may not have all come. */
static void scan_output(Pty *pty)
{
    enum { LONGEST_PREFIX = 10 };
    const char *end = pty->output->str + pty->output->len;
    const char *at = pty->output->str + pty->scanned;
    for (; (at = memchr(at, '\033', (size_t)(end - at))) != NULL; at++) {
        if (end - at < LONGEST_PREFIX && at + 1 + strcspn(at + 1, "\033chlnpt") == end) {
            break;
        }
        if (strncmp(at, FRAME_MARK, strlen(FRAME_MARK)) == 0) {
            pty->in_frame = at[strlen(FRAME_MARK)] == 'h';
            pty->frames += !pty->in_frame;
        }
        pty_note_query(pty, at);
    }
    pty->scanned = at == NULL ? pty->output->len : (size_t)(at - pty->output->str);
}

void pty_send_replies(Pty *pty)
{
    if (!pty->holding && !pty->sending && pty->replies->len > 0) {
        const ssize_t count = write(pty->master, pty->replies->str, pty->replies->len);
        g_string_erase(pty->replies, 0, MAX(count, 0));
    }
}

typedef enum { HEARD_OUTPUT, HEARD_NOTHING, HEARD_END } Heard;

/* Reads once. With POLLOUT among the events, room for input also ends the wait. */
static Heard hear(Pty *pty, short events, int milliseconds)
{
    char bytes[1 << 16];
    pty_send_replies(pty);
    poll(&(struct pollfd){.fd = pty->master, .events = events}, 1, milliseconds);
    const ssize_t length = read(pty->master, bytes, sizeof bytes);
    if (length <= 0) {
        return length < 0 && errno == EAGAIN ? HEARD_NOTHING : HEARD_END;
    }
    g_string_append_len(pty->output, bytes, length);
    scan_output(pty);
    pty_send_replies(pty);
    return HEARD_OUTPUT;
}

void pty_send(Pty *pty, const char *bytes, size_t length)
{
    const int64_t deadline = g_get_monotonic_time() + PATIENCE;
    for (size_t sent = 0; sent < length && g_get_monotonic_time() < deadline;) {
        pty->sending = true;
        const ssize_t count = write(pty->master, bytes + sent, length - sent);
        if (count > 0) {
            sent += (size_t)count;
        } else if (hear(pty, POLLIN | POLLOUT, 100) == HEARD_END) {
            break;
        }
    }
    pty->sending = false;
}

void pty_type(Pty *pty, const char *text)
{
    pty_send(pty, text, strlen(text));
}

void pty_paste(Pty *pty, const char *bytes, size_t length)
{
    g_autoptr(GString) paste = g_string_new("\033[200~");
    g_string_append(g_string_append_len(paste, bytes, (gssize)length), "\033[201~");
    pty_send(pty, paste->str, paste->len);
}

/* An SGR report of the mouse, which ends in M for a press or a move, and in m for a release. */
static void append_mouse(GString *reports, const Pty *pty, int button, PtyPlace place, char end)
{
    if (pty->pixel_mouse) {
        place = (PtyPlace){place.x * PTY_CELL_WIDTH + PTY_CELL_WIDTH / 2,
                           place.y * PTY_CELL_HEIGHT + PTY_CELL_HEIGHT / 2};
    }
    g_string_append_printf(reports, "\033[<%d;%d;%d%c", button, place.x + 1, place.y + 1, end);
}

static void press_button(Pty *pty, int button, PtyPlace place)
{
    g_autoptr(GString) reports = g_string_new(NULL);
    append_mouse(reports, pty, button, place, 'M');
    append_mouse(reports, pty, button, place, 'm');
    pty_type(pty, reports->str);
}

void pty_drag(Pty *pty, PtyPlace from, PtyPlace to)
{
    enum { MOVE_WITH_LEFT_BUTTON = 32 };
    g_autoptr(GString) reports = g_string_new(NULL);
    append_mouse(reports, pty, 0, from, 'M');
    append_mouse(reports, pty, MOVE_WITH_LEFT_BUTTON, to, 'M');
    append_mouse(reports, pty, 0, to, 'm');
    pty_type(pty, reports->str);
}

void pty_wheel(Pty *pty, PtyPlace place, bool down)
{
    enum { WHEEL_UP = 64, WHEEL_DOWN = 65 };
    g_autoptr(GString) report = g_string_new(NULL);
    append_mouse(report, pty, down ? WHEEL_DOWN : WHEEL_UP, place, 'M');
    pty_type(pty, report->str);
}

void pty_click(Pty *pty, PtyPlace place)
{
    press_button(pty, 0, place);
}

void pty_right_click(Pty *pty, PtyPlace place)
{
    press_button(pty, 2, place);
}

void pty_resize(Pty *pty, int width, int height)
{
    pty_text(pty);
    pty->size = (struct winsize){.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    pty_screen_resize(pty);
    ioctl(pty->master, TIOCSWINSZ, &pty->size);
}

bool pty_wait(Pty *pty, PtyCondition *condition, const void *data)
{
    const int64_t deadline = g_get_monotonic_time() + PATIENCE;
    while (pty->in_frame || !condition(pty, data)) {
        if (hear(pty, POLLIN, 20) == HEARD_END || g_get_monotonic_time() > deadline) {
            return false;
        }
    }
    return true;
}

static bool shows(Pty *pty, const void *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

bool pty_wait_for(Pty *pty, const char *text)
{
    return pty_wait(pty, shows, text);
}

static bool lacks(Pty *pty, const void *text)
{
    return !shows(pty, text);
}

bool pty_wait_until_gone(Pty *pty, const char *text)
{
    return pty_wait(pty, lacks, text);
}

static bool has_drawn(Pty *pty, const void *count)
{
    return pty->frames >= *(const uint64_t *)count;
}

bool pty_wait_for_frames(Pty *pty, uint64_t count)
{
    return pty_wait(pty, has_drawn, &count);
}

uint64_t pty_frames(const Pty *pty)
{
    return pty->frames;
}

bool pty_wait_for_quiet(Pty *pty, int milliseconds)
{
    const int64_t deadline = g_get_monotonic_time() + PATIENCE;
    while (g_get_monotonic_time() < deadline) {
        const Heard heard = hear(pty, POLLIN, milliseconds);
        if (heard == HEARD_END || (heard == HEARD_NOTHING && !pty->in_frame)) {
            return heard == HEARD_NOTHING;
        }
    }
    return false;
}

int pty_wait_for_exit(Pty *pty)
{
    const int64_t deadline = g_get_monotonic_time() + PATIENCE;
    while (pty->status == PTY_STILL_RUNNING && g_get_monotonic_time() < deadline) {
        int status = 0;
        if (waitpid(pty->process, &status, WNOHANG) > 0) {
            pty->status =
                WIFEXITED(status) ? WEXITSTATUS(status) : PTY_SIGNALLED + WTERMSIG(status);
        } else if (hear(pty, POLLIN, 5) == HEARD_END) {
            g_usleep(1000);
        }
    }
    while (pty->status != PTY_STILL_RUNNING && hear(pty, POLLIN, 0) == HEARD_OUTPUT) {
    }
    return pty->status;
}

const GString *pty_output(const Pty *pty)
{
    return pty->output;
}

/* Whether the last of the two to be written was `change`. */
static bool left_changed(const Pty *pty, const char *change, const char *restore)
{
    const char *changed = g_strrstr(pty->output->str, change);
    return changed != NULL && strstr(changed, restore) == NULL;
}

const char *pty_disorder(Pty *pty)
{
    static const char *const MODES[][3] = {
        {"\033[?1049h", "\033[?1049l", "the second screen"},
        {"\033[?25l", "\033[?25h", "a hidden cursor"},
        {"\033[?1000h", "\033[?1000l", "mouse reports"},
        {"\033[?1002h", "\033[?1002l", "reports of drags"},
        {"\033[?1006h", "\033[?1006l", "the form of mouse reports"},
        {"\033[?1004h", "\033[?1004l", "reports of focus"},
        {"\033[?1016h", "\033[?1016l", "the mouse in pixels"},
        {"\033[?2004h", "\033[?2004l", "paste marks"},
        {"\033[?2026h", "\033[?2026l", "an unfinished frame"},
    };
    struct termios now = {0};
    tcgetattr(pty->master, &now);
    if (now.c_lflag != pty->modes.c_lflag || now.c_iflag != pty->modes.c_iflag ||
        now.c_oflag != pty->modes.c_oflag ||
        memcmp(now.c_cc, pty->modes.c_cc, sizeof now.c_cc) != 0) {
        return "echo or line editing";
    }
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++) {
        if (left_changed(pty, MODES[i][0], MODES[i][1])) {
            return MODES[i][2];
        }
    }
    return NULL;
}
