# Sourced by the other scripts. Everything here prints to stderr, leaving stdout to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages GROUP...: installs what scripts/packages.txt lists for the groups.
install_packages() {
    local group package wanted=() missing=() as_root=()
    while read -r group package; do
        if [[ " $* " == *" $group "* ]]; then wanted+=("$package"); fi
    done <"$root/scripts/packages.txt"

    if ! grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
        if [[ ! -d $root/build ]]; then
            echo "This is not Debian 12. Install your system's equivalents of: ${wanted[*]}" >&2
        fi
        return
    fi
    local installed
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then as_root=(sudo); fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure PRESET
configure() {
    if [[ ! -f $root/build/$1/build.ninja ]]; then cmake -S "$root" --preset "$1" >&2; fi
}

# build PRESET TARGET: silent when there is nothing to do.
build() {
    configure "$1"
    cmake --build "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$2" </dev/null |
        sed -u -e '/no work to do/d' -e '/Re-checking globbed/d' >&2
}
