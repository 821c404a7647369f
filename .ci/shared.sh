# What every job begins with. It leaves the job in the clone, with a folder of its own in $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CI=true

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

GRAPHICS=(xvfb xdotool libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri)

# Installs those of Debian's packages that are missing, for one job at a time.
need_packages() (
    flock 9
    local package missing=() as_root
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
) 9<.ci/shared.sh

# conda_python FOLDER VERSION [OPTION...]
conda_python() {
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed, to fetch Python $2." >&2
        return 1
    fi
    micromamba create -y -q -p "$1" -c conda-forge "python=$2" "${@:3}" >&2
}

# Prints the path of a Python of that version, and fetches one if need be.
find_python() {
    local version=$1 candidate
    for candidate in "python$version" "${PYENV_ROOT:-$HOME/.pyenv}/versions/$version".*/bin/python; do
        if "$candidate" -c 'import ensurepip, sqlite3, ssl, sys; print(sys.executable)' 2>/dev/null; then
            return
        fi
    done
    conda_python "$work/python$version" "$version" && echo "$work/python$version/bin/python"
}

# uv_install PYTHON [ARGUMENT...]. Unlike pip, uv can choose the oldest versions, or those of another system.
uv_install() {
    [ -d "$work/uv" ] || "$1" -m pip install --quiet --disable-pip-version-check --target "$work/uv" 'uv>=0.11'
    "$work/uv/bin/uv" pip install --quiet --system-certs --cache-dir "$work/uv-cache" "${@:2}"
}
