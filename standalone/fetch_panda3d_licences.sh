#!/usr/bin/env bash
# Panda3D's wheels contain these libraries, and none of their licences. This copies each licence into panda3d-licences
# from a package of the same library. Run it on Debian 12, with micromamba, if a new Panda3D contains other libraries.
set -euo pipefail
folder=$(cd "$(dirname "$0")" && pwd)/panda3d-licences
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

declare -A FROM_CONDA=(
    [Bullet]=bullet-cpp [Eigen]=eigen [FreeType]=freetype [HarfBuzz]=harfbuzz [libjpeg]=jpeg [libpng]=libpng
    [libtiff]=libtiff [Ogg]=libogg [OpenAL-Soft]=openal-soft [OpenEXR]=openexr [OpenSSL]=openssl=1.0.2u [Opus]=libopus
    [Vorbis]=libvorbis [zlib]=zlib
)
declare -A FROM_DEBIAN=([Cg]=libcg [opusfile]=libopusfile0 [squish]=libsquish0)

for library in "${!FROM_CONDA[@]}"; do
    package=${FROM_CONDA[$library]}
    micromamba create -y -q -r "$work" -n "$library" -c conda-forge --no-deps "$package"
    find pkgs -type f -ipath "*/${package%%=*}-[0-9]*/info/licen*" -print0 | sort -z | xargs -0 cat >"$folder/$library.txt"
done

# Cg is in Debian's non-free part, so apt gets sources and lists of its own.
mkdir -p lists/partial
sed 's/^Components: .*/Components: main non-free/' /etc/apt/sources.list.d/debian.sources >debian.sources
apt=(apt-get -qq -o Dir::Etc::SourceParts="$work" -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work")
"${apt[@]}" update
for library in "${!FROM_DEBIAN[@]}"; do
    package=${FROM_DEBIAN[$library]}
    "${apt[@]}" download "$package"
    dpkg-deb --fsys-tarfile "$package"_*.deb | tar -xO "./usr/share/doc/$package/copyright" >"$folder/$library.txt"
done
