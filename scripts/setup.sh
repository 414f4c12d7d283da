# shellcheck shell=bash
# Finds or installs tools, for the other scripts to source. What is on PATH is used as it is.
# The rest goes under $TOOLS, outside the checkout, but for Debian packages.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

TOOLS=${SUDOKU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-chart}
WASM=wasm32-unknown-unknown
export TRUNK_SKIP_VERSION_CHECK=true

say() { echo "setup: $*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

# use NAME: puts an earlier, finished install on PATH.
use() {
    [ -e "$TOOLS/$1/installed" ] && PATH="$TOOLS/$1/bin:$PATH"
}

# from_conda NAME PACKAGE...
from_conda() {
    local name=conda-$1 manager
    shift
    use "$name" && return
    manager=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    say "installing $* from conda-forge into $TOOLS/$name"
    rm -rf "${TOOLS:?}/$name"
    "$manager" create --yes --quiet --prefix "$TOOLS/$name" --override-channels --channel conda-forge "$@" >&2 &&
        touch "$TOOLS/$name/installed" && use "$name"
}

# from_cargo NAME ARGUMENT...
from_cargo() {
    local name=$1
    shift
    use "$name" && return
    say "building $name into $TOOLS/$name, which takes a few minutes"
    cargo install --quiet --root "$TOOLS/$name" "$@" && touch "$TOOLS/$name/installed" && use "$name"
}

# from_debian PACKAGE...
from_debian() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    have apt-get || return 1
    if [ "$(id -u)" != 0 ]; then
        have sudo || return 1
        apt=(sudo "${apt[@]}")
    fi
    say "installing the system packages $*"
    "${apt[@]}" update >&2 && "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

# need_debian PROGRAM[:PACKAGE]...
need_debian() {
    local wanted programs=() packages=()
    for wanted; do
        have "${wanted%:*}" || programs+=("${wanted%:*}") packages+=("${wanted#*:}")
    done
    [ ${#packages[@]} = 0 ] || from_debian "${packages[@]}" ||
        die "install ${programs[*]} (on Debian, the packages ${packages[*]})"
}

# need_program NAME VERSION: one that conda-forge has under its own name.
need_program() {
    have "$1" || from_conda "$1" "$1=$2" || die "install $1 $2 or later, or micromamba"
}

rust_is_recent() {
    local needed
    needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
    have rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$needed" ]
}

rust_is_ready() {
    rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

need_rust() {
    # macOS has a `cc` that only fails until the real one is installed.
    cc --version >/dev/null 2>&1 || from_debian build-essential ||
        die "install a C compiler, which Rust needs for linking (Debian: build-essential; macOS: xcode-select --install)"
    rust_is_ready && return
    use conda-rust && rust_is_ready && return
    if rust_is_recent && have rustup; then
        say "adding the target $WASM with rustup"
        rustup target add "$WASM" 2>/dev/null && return
        say "rustup could not add it"
    fi
    from_conda rust rust=1.96 "rust-std-$WASM=1.96" ||
        die "install a current Rust with the target $WASM (see rustup.rs), or micromamba"
}

# locked_version CRATE
locked_version() {
    grep -A1 "^name = \"$1\"" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'
}

# The program must have the very version of the library.
need_wasm_bindgen() {
    local version
    version=$(locked_version wasm-bindgen)
    have wasm-bindgen && [ "$(wasm-bindgen --version | cut -d' ' -f2)" = "$version" ] && return
    from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" ||
        die "install wasm-bindgen-cli $version"
}

need_trunk() {
    need_rust
    need_wasm_bindgen
    have trunk || from_conda trunk trunk || from_cargo trunk --locked trunk || die "install trunk"
    have wasm-opt || from_conda binaryen binaryen || say "no wasm-opt: trunk will download it for a release"
}

find_browser() {
    local name
    for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
        CHROMIUM=${CHROMIUM:-$(command -v "$name" || true)}
    done
    CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver || true)}
    export CHROMIUM CHROMEDRIVER
    [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ]
}

need_browser() {
    find_browser && return
    from_debian chromium chromium-driver fonts-dejavu-core && find_browser && return
    die "install Chromium or Chrome and its chromedriver, or name them in CHROMIUM and CHROMEDRIVER"
}

# The packages of tests/package.json. NODE_PATH lets `require` find them outside the checkout.
need_node_packages() {
    local home
    home=$TOOLS/node-$(cksum <tests/package.json | cut -d' ' -f1)
    { have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } ||
        from_conda node nodejs=22 || die "install Node.js 20 or later with npm, or micromamba"
    if [ ! -e "$home/installed" ]; then
        say "installing Playwright, axe-core and the linters into $home"
        mkdir -p "$home"
        cp tests/package.json "$home"
        npm install --prefix "$home" --no-audit --no-fund --ignore-scripts --loglevel error >&2 || die "npm failed"
        touch "$home/installed"
    fi
    export NODE_PATH=$home/node_modules
    PATH=$NODE_PATH/.bin:$PATH
}
