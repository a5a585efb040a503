# shellcheck shell=bash
# What the scripts in this folder share. Source it from the top of the checkout.

# shellcheck disable=SC2034
build_packages=(
  gcc libc6-dev meson pkg-config gettext itstool libgtk-4-dev libadwaita-1-dev librsvg2-dev
  librsvg2-common libsqlite3-dev libgmime-3.0-dev libicu-dev libfreexl-dev libarchive-dev
  libxml2-dev libcsv-dev libspeechd-dev adwaita-icon-theme fonts-cantarell
)
# Without these the game is silent.
# shellcheck disable=SC2034
sound_packages=(libgtk-4-media-gstreamer gstreamer1.0-plugins-base gstreamer1.0-plugins-good)
# shellcheck disable=SC2034
test_packages=(
  xvfb dbus-daemon dbus-session-bus-common libglib2.0-bin at-spi2-core python3-gi python3-xlib
  x11-xkb-utils openbox fontconfig fonts-dejavu-core locales imagemagick yelp-tools
  desktop-file-utils appstream shared-mime-info poppler-utils pulseaudio pulseaudio-utils
  vorbis-tools mutter speech-dispatcher
)
# shellcheck disable=SC2034
lint_packages=(clang-format clang-22 clang-tidy-22 shellcheck flake8 mypy git)
# shellcheck disable=SC2034
fuzz_packages=(clang libclang-rt-dev)

is_installed() {
  [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | sort -u)" = installed ]
}

# Installs whichever of these Debian packages are missing. Other systems are only told of them.
need_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs what Debian calls: $*" >&2
    echo "If it fails, install your system's packages for those." >&2
    return
  fi
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || { echo "There is no sudo here: install them as root." >&2; exit 1; }
    as_root=(sudo)
  fi
  # One unreachable source need not stop the others from serving.
  "${as_root[@]}" apt-get update >&2 || :
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# fetch_toolkit FOLDER puts conda-forge's GTK and libadwaita there, unless it has them already.
fetch_toolkit() {
  local schemas=$1/share/glib-2.0/schemas

  [ ! -f "$schemas/gschemas.compiled" ] || return 0
  # The rest hold the .pc files and headers that those of the first seven refer to.
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
    gtk4 libadwaita librsvg sqlite icu freexl libarchive adwaita-icon-theme glib zlib expat \
    liblzma-devel libxml2-devel xorg-xorgproto &&
    "$1/bin/glib-compile-schemas" "$schemas"
}

# configure FOLDER [MESON OPTION...]
configure() {
  local folder=$1
  shift

  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$folder" "$@"
  elif [ $# -gt 0 ]; then
    meson configure "$folder" "$@"
  fi
}

# list_files PATHSPEC... names the checkout's files, each followed by a null byte.
list_files() {
  git ls-files -z --cached --others --exclude-standard -- "$@"
}
