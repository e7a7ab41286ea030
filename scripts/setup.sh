# shellcheck shell=bash
# Finds or installs the tools: what is on PATH, else conda-forge where there is micromamba, else
# rustup and cargo. Browsers and drivers come from apt. Written for bash 3.2, which macOS ships.

wasm_target=wasm32-unknown-unknown
conda_rust=1.96.0
trunk_version=0.21.14

cache=${XDG_CACHE_HOME:-$HOME/.cache}/noisebook
export PATH=$cache/bin:$cache/conda/bin:$PATH

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

locked_version() { grep -A1 "^name = \"$1\"" Cargo.lock | sed -n 's/^version = "\([^"]*\)".*/\1/p'; }

conda_install() {
    local verb=create
    [ ! -d "$cache/conda/conda-meta" ] || verb=install
    say "Installing $* from conda-forge into $cache/conda"
    micromamba "$verb" --yes --quiet --prefix "$cache/conda" --override-channels -c conda-forge "$@"
    hash -r
}

cargo_install() {
    need_rust
    say "Compiling $1 into $cache/bin. This takes a few minutes, once."
    cargo install --locked --force --root "$cache" "$@"
    hash -r
}

apt_install() {
    local as_root=env
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    local advice="Install these, then try again (the names are Debian's): $*"
    if ! have apt-get || ! have "$as_root"; then die "$advice"; fi
    say "Installing $* with apt"
    "$as_root" apt-get update -qq || die "$advice"
    "$as_root" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "$@" >/dev/null || die "$advice"
}

# False without dpkg: the tests themselves then report a missing library.
is_package_missing() {
    have dpkg-query && [[ $(dpkg-query -Wf '${Status}' "$1" 2>/dev/null) != *"ok installed"* ]]
}

# need COMMAND CONDA_PACKAGE FALLBACK...
need() {
    if have "$1"; then
        return
    elif have micromamba; then
        conda_install "$2"
    else
        "${@:3}"
    fi
}

need_rust() {
    if have rustc && [ -d "$(rustc --print target-libdir --target "$wasm_target")" ]; then
        return
    elif have micromamba; then
        conda_install "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust"
    elif have rustup; then
        say "Adding the $wasm_target target with rustup"
        rustup target add "$wasm_target"
    else
        die "Rust with the $wasm_target target is needed. Install it from https://rustup.rs"
    fi
}

need_node_packages() {
    need node nodejs die "Node.js 20 or later is needed. Install it from https://nodejs.org"
    node scripts/node-packages.mjs
}

# The generated bindings work only if the program and the crate are the very same version.
need_wasm_bindgen() {
    local version
    version=$(locked_version wasm-bindgen)
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
        cargo_install wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen
    fi
}

need_build_tools() {
    need_rust
    need trunk "trunk=$trunk_version" cargo_install trunk --version "$trunk_version"
    need wasm-opt binaryen=121 cargo_install wasm-opt
    need_wasm_bindgen
    need_node_packages
    cargo fetch
    hide_build_paths
}

# A panic names its source file, which would carry the builder's own folders into the site.
hide_build_paths() {
    local folder flags=
    for folder in "$HOME" "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        # Cargo splits these flags at spaces.
        [[ $folder == *" "* ]] || flags+=" --remap-path-prefix=$folder=."
    done
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}

need_lint_tools() {
    need_rust
    need shellcheck shellcheck apt_install shellcheck
    need_node_packages
}

need_test_tools() {
    local missing=() library
    have "${CHROMIUM:-chromium-headless-shell}" || have chromium || missing+=(chromium-headless-shell)
    have firefox-esr || have firefox || missing+=(firefox-esr)
    have xvfb-run || missing+=(xvfb xauth)
    have glslangValidator || missing+=(glslang-tools)
    have spirv-cross || missing+=(spirv-cross)
    for library in libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri; do
        ! is_package_missing "$library" || missing+=("$library")
    done
    [ ${#missing[@]} -eq 0 ] || apt_install "${missing[@]}"
    need geckodriver geckodriver cargo_install geckodriver
    need_node_packages
}
