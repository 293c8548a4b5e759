# shellcheck shell=bash
# The set-up that .ci/run and .ci/wine share. It installs uv, and leaves them in the checkout with
# an empty folder, $scratch, which is removed when they end.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CI=1  # a test that cannot run fails, where it would otherwise skip
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

heading() { printf '\n== %s (at %d:%02d)\n' "$*" $((SECONDS / 60)) $((SECONDS % 60)); }

# Usage: install_debian_packages APT_OPTION PACKAGE...
install_debian_packages() {
    local states
    if states=$(dpkg-query -W -f '${db:Status-Status}\n' "${@:2}" 2>/dev/null) &&
        ! grep -qvx installed <<<"$states"; then
        return
    fi
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    apt+=(-o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y "$@" >/dev/null
}

# Usage: install_conda_packages FOLDER PACKAGE...
install_conda_packages() {
    if ! command -v micromamba >/dev/null; then
        echo "This step needs micromamba on the PATH, to install from conda-forge." >&2
        return 1
    fi
    micromamba create -q -y --override-channels -c conda-forge -p "$@"
}

# Virtual screens, software OpenGL, a window manager, and the tools that type and ask about them.
install_debian_packages --install-recommends xvfb xauth xdotool x11-xkb-utils x11-utils openbox \
    libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libglu1-mesa fontconfig

python3 -m venv "$scratch/tools"
"$scratch/tools/bin/pip" install -q --disable-pip-version-check uv
if command -v pyenv >/dev/null; then  # uv would download a Python that pyenv already has
    for folder in "$(pyenv root)"/versions/3.1[13].*/bin; do PATH=$folder:$PATH; done
fi
PATH=$scratch/tools/bin:$PATH
unset VIRTUAL_ENV PYTHONDONTWRITEBYTECODE
export UV_PYTHON=3.11 UV_PROJECT_ENVIRONMENT=$scratch/3.11
