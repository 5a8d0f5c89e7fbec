# shellcheck shell=sh disable=SC2034
# What the scripts share: the packages that each job needs, installing them, and building.
# The caller sets `root`. Nothing here reads standard input or writes to standard output.

RUN_PACKAGES='gcc libc6-dev meson ninja-build pkg-config libglib2.0-dev libgmp-dev libjansson-dev
libcmark-gfm-dev libcmark-gfm-extensions-dev
libncurses-dev zlib1g-dev libcairo2-dev libpango1.0-dev fonts-dejavu-core'
TEST_PACKAGES="$RUN_PACKAGES libcriterion-dev libvterm-dev ncurses-term parallel
fonts-noto-core"
DEB_PACKAGES="$RUN_PACKAGES dpkg-dev"
CI_PACKAGES="$TEST_PACKAGES clang clang-format clang-tidy libclang-rt-dev llvm shellcheck"

build=${QUEENSIDE_BUILD:-${root:?}/build}
installed_now=false

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 2
}

# Shows the command's output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) && return
    say "$output"
    return 1
}

has() {
    command -v "$1" >/dev/null
}

is_debian() {
    has apt-get && has dpkg-query
}

is_installed() {
    dpkg-query --show --showformat '${Status}\n' "$1" 2>/dev/null | grep -q ' installed$'
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# One call, so that sudo asks once. A stale source fails the update, though the others may have all
# that is needed.
apt_install() {
    quietly as_root env DEBIAN_FRONTEND=noninteractive sh -c 'apt-get update
        apt-get -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "$@"' sh "$@"
}

# install_missing PACKAGES. On other systems, a build that fails names them instead.
install_missing() {
    needed=$(printf %s "$1" | tr '\n' ' ')
    is_debian || return 0
    set --
    for package in $needed; do
        is_installed "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || has sudo || die "Ask an administrator to run: apt-get install $*"
    say "Installing: $*"
    apt_install "$@" || die "Could not install: $*"
    installed_now=true
}

is_configured() {
    [ -f "$build/build.ninja" ]
}

# configure MESON-OPTION...
configure() {
    if is_configured; then
        # A folder made by another version of Meson can only be started afresh.
        quietly meson setup --reconfigure "$@" "$build" "$root" 2>/dev/null ||
            quietly meson setup --wipe "$@" "$build" "$root"
    else
        quietly meson setup "$@" "$build" "$root"
    fi || die "Could not set up the build. It needs these packages (as Debian names them): $needed"
}

# compile TARGET...
compile() {
    if ! ninja -C "$build" -n "$@" 2>&1 </dev/null | grep -q 'no work to do'; then
        say "Building in $build ..."
        quietly ninja -C "$build" "$@" || die 'The build failed.'
    fi
}
