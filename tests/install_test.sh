#!/usr/bin/env bash
# Installs a build somewhere else, and uses only that: both programs, the manual pages, and the library, which the example is
# built against. Usage: install_test.sh BUILD_FOLDER WORK_FOLDER. The example's capture is left in WORK_FOLDER.
set -euo pipefail

source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$1
work=$2
rm -rf "$work"
cmake --install "$build" --prefix "$work/staged" --strip >/dev/null
mv "$work/staged" "$work/moved"
prefix=$work/moved
cd "$work"

expect() {
  grep -q -e "$1" <<<"$2" || {
    echo "Expected \"$1\" in: $2" >&2
    exit 1
  }
}

[[ $(find "$prefix/include" -type f | wc -l) == 1 ]]
expect 'demo:town' "$("$prefix/bin/framelens-cli" demos)"
expect 'frame\\-span' "$(cat "$prefix/share/man/man1/framelens-cli.1")"
complete_words() {
  bash -c 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _framelens_cli; echo "${COMPREPLY[*]}"' \
    "$prefix/share/bash-completion/completions/framelens-cli" framelens-cli "$@"
}
expect '^replay$' "$(complete_words rep)"
expect '^--budget$' "$(complete_words run --bu)"
expect 'r.ForceLOD=' "$(complete_words run --set r.For)"

cmake -S "$source/examples/beacon" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON \
  --no-warn-unused-cli >/dev/null
cmake --build example
expect '120 frames. The lamp is visible' "$(example/beacon "$source/examples/beacon/beacon.flscene" beacon.flcap)"
expect '"replayable": *false' "$("$prefix/bin/framelens-cli" inspect beacon.flcap --json)"
if [[ -x $prefix/bin/framelens ]]; then
  QT_QPA_PLATFORM=offscreen "$prefix/bin/framelens" beacon.flcap --lang zh_CN --screenshot beacon.png
  [[ -s beacon.png ]]
fi

# As a part of another project it must need no Qt. Building it all again would take minutes, so only the example is compiled.
cmake -S "$source/examples/beacon" -B fetched -G Ninja -DFRAMELENS_GIT=unused -DFETCHCONTENT_SOURCE_DIR_FRAMELENS="$source" \
  -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli >/dev/null
compile=$(ninja -C fetched -t commands CMakeFiles/beacon.dir/beacon.cpp.o | tail -n 1)
(cd fetched && bash -c "$compile")
