# shellcheck shell=bash
# The Debian packages that the project needs, and how to get them. Sourced by its scripts.
# shellcheck disable=SC2034

play_packages=(
    gcc libc6-dev meson ninja-build pkg-config gettext libglib2.0-dev libgtk-4-dev
    libadwaita-1-dev libxml2-utils adwaita-icon-theme librsvg2-common fonts-cantarell
    shared-mime-info libpulse-dev libgdk-pixbuf-2.0-dev libpango1.0-dev
)
test_packages=(
    xvfb xauth xdotool openbox dbus-daemon dbus-session-bus-common libx11-dev at-spi2-core
    python3 python3-pyatspi desktop-file-utils appstream man-db
)
lint_packages=(git clang clang-format clang-tidy libclang-rt-dev shellcheck flake8 mypy)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Elsewhere than on Debian and its relatives nothing is installed: say what is needed, and stop
# only if the build could not even begin.
name_packages() {
    local ready=true tool
    for tool in cc meson ninja msgfmt pkg-config; do
        command -v "$tool" >/dev/null || ready=false
    done
    if $ready && pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2'; then
        [ $# -eq ${#play_packages[@]} ] && return
        echo "This needs your distribution's equivalents of these Debian packages: $*" >&2
        return
    fi
    cat >&2 <<END
Oceano needs a C compiler, Meson 1.0, gettext, and the development files of GTK 4.8 and
libadwaita 1.2 or later. Install them, then run this command again:

  Fedora    sudo dnf install gcc meson gettext gtk4-devel libadwaita-devel
  Arch      sudo pacman -S --needed base-devel meson gtk4 libadwaita glib2-devel
  openSUSE  sudo zypper install gcc meson gettext-tools gtk4-devel libadwaita-devel

For sound through PulseAudio or PipeWire, add the development files of libpulse.

On Debian the full list is: $*
END
    exit 1
}

# Installs those of the named packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_packages "$@"
        return
    fi

    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return

    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -q || echo "Some package lists could not be updated; going on." >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q -y --no-install-recommends "${missing[@]}"
}

# Configures a build folder, unless that is already done.
configure() {
    [ -f "$1/build.ninja" ] || meson setup "$@"
}
