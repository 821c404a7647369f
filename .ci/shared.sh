# What every job begins with. It leaves the job in the clone, with a folder of its own in $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CI=true
# Or each of the hundreds of processes that the tests start would compile the game and its libraries again.
unset PYTHONDONTWRITEBYTECODE

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The jobs of one run share their installations, in the folder of the script that started them.
export DIEDIE_CI_SHARED=${DIEDIE_CI_SHARED:-$work}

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

# locked NAME COMMAND...: runs the command once no other job is running one under that name.
locked() (
    flock 9
    "${@:2}"
) 9>"$DIEDIE_CI_SHARED/$1.lock"

# conda_python FOLDER VERSION [OPTION...]
conda_python() {
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed, to fetch Python $2." >&2
        return 1
    fi
    micromamba create -y -q -p "$1" -c conda-forge "python=$2" "${@:3}" >&2
}

fetch_python() { [ -x "$1/bin/python" ] || conda_python "$@"; }

# Prints the path of a Python of that version, and fetches one if need be.
find_python() {
    local version=$1 candidate
    for candidate in "python$version" "${PYENV_ROOT:-$HOME/.pyenv}/versions/$version".*/bin/python; do
        if "$candidate" -c 'import ensurepip, sqlite3, ssl, sys; print(sys.executable)' 2>/dev/null; then
            return
        fi
    done
    fetched_python "$version"
}

# The same, but it prefers conda-forge's optimised build, which runs the tests up to a third faster than pyenv's.
fast_python() {
    if command -v micromamba >/dev/null; then fetched_python "$1"; else find_python "$1"; fi
}

fetched_python() {
    local folder="$DIEDIE_CI_SHARED/python$1"
    locked "python$1" fetch_python "$folder" "$1" && echo "$folder/bin/python"
}

# uv_install PYTHON [ARGUMENT...]. uv is quicker than pip, and can choose the oldest versions, or another system's.
uv_install() {
    locked uv fetch_uv "$1"
    "$DIEDIE_CI_SHARED/uv/bin/uv" pip install --quiet --system-certs --cache-dir "$DIEDIE_CI_SHARED/uv-cache" "${@:2}"
}

fetch_uv() {
    [ -d "$DIEDIE_CI_SHARED/uv" ] ||
        "$1" -m pip install --quiet --disable-pip-version-check --target "$DIEDIE_CI_SHARED/uv" 'uv>=0.11'
}

# set_up_game VERSION: sets $python and $DIEDIE_VENV. The first job to ask for a version installs it for the others.
set_up_game() {
    python=$(fast_python "$1")
    export DIEDIE_VENV="$DIEDIE_CI_SHARED/venv$1"
    locked "venv$1" install_game
}

install_game() {
    [ ! -e "$DIEDIE_VENV/ready" ] || return 0
    "$python" run.py levels >/dev/null
    uv_install "$python" --python "$DIEDIE_VENV/bin/python" --editable '.[dev]'
    "$python" run.py test --version
    touch "$DIEDIE_VENV/ready"
}
