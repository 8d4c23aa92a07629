# Provides KSyntaxHighlighting and QuickJS: the system's where it has them, else built once into the user's cache.
# Vue's own packages, for Preview and the Vue Source pane, always go there, as do the components that train the build.

libraries="${XDG_CACHE_HOME:-$HOME/.cache}/vuescope/libraries"

# Usage: from_debian SUITE SOURCE_PACKAGE. Downloads into the current folder, with apt state of its own.
from_debian() {
  has_apt || return 1
  local mirror state="$PWD/apt"
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | sed -n 1p)
  [ -n "$mirror" ] || return 1
  mkdir -p "$state/parts" "$state/lists/partial" "$state/cache"
  # The archive's key may be newer than this system; the pinned SHA-256 vouches for the file instead.
  echo "deb-src [trusted=yes] $mirror $1 main" >"$state/parts/source.list"
  local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$state/parts"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update && apt-get "${options[@]}" source --download-only "$2"
}

# Usage: unpack SUITE SOURCE_PACKAGE DEBIAN_FILE MAKER_URL SHA256. Leaves the source in ./source.
unpack() {
  from_debian "$1" "$2" || true
  if [ ! -f "$3" ]; then
    need_program curl curl
    curl --fail --location --silent --show-error --output "$3" "$4"
  fi
  echo "$5  $3" | sha256sum --check --quiet
  mkdir source
  tar -xf "$3" -C source --strip-components=1
}

build_highlighting() {
  unpack bookworm ksyntax-highlighting ksyntax-highlighting_5.103.0.orig.tar.xz \
    https://download.kde.org/Attic/frameworks/5.103/syntax-highlighting-5.103.0.tar.xz \
    49198fad25183f8307ec8817f1de6444d5c00d690b210f8b5ce8c408009b3620
  cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$libraries" \
    -DKDE_INSTALL_LIBDIR=lib -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
    -DBUILD_WITH_QT6=ON -DEXCLUDE_DEPRECATED_BEFORE_AND_AT=CURRENT -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
  cmake --build build --target install
  mkdir -p "$libraries/share/licenses"
  cp -r source/LICENSES "$libraries/share/licenses/ksyntaxhighlighting"
}

build_quickjs() {
  unpack trixie quickjs quickjs_2025.04.26.orig.tar.xz https://bellard.org/quickjs/quickjs-2025-04-26.tar.xz \
    ec81da5b3249ed648dbc7df4a1654988910e66a118d9b71cb63534216efcfbbe
  make -C source -j"$(nproc)" CC="cc -fPIC" libquickjs.a
  install -D -m644 source/libquickjs.a "$libraries/lib/quickjs/libquickjs.a"
  install -D -m644 source/quickjs.h "$libraries/include/quickjs/quickjs.h"
}

# Usage: from_npm NAME VERSION SHA256 MEMBER... npm knows which registry the machine uses.
from_npm() {
  local folder="$libraries/share/$1-$2"
  npm pack --silent --ignore-scripts "$1@$2"
  echo "$3  $1-$2.tgz" | sha256sum --check --quiet
  mkdir -p "$folder"
  tar -xf "$1-$2.tgz" -C "$folder" --strip-components=1 --wildcards package/LICENSE "${@:4}"
}

build_runtimes() {
  from_npm vue 2.7.16 4f17d3265ff02a297224db426cc6a36c168b7f788f67de9440823432c75e3bd9 \
    package/dist/vue.runtime{,.min}.js package/src/compiler package/src/platforms/web/compiler
  from_npm vue 3.5.49 d8d4a82f76857a70f9809e1576af76220586d07e68da3f9245dfba3abc426f20 \
    package/dist/vue.runtime.global{,.prod}.js package/dist/vue.esm-browser.js
}

# Only counts of the parser's work on these components reach the programs. See cmake/Profile.cmake.
build_training() {
  from_npm mand-mobile 2.7.0 5c7e4c1799005dfe313566d117a075680d4fb0f10415f1413a3b9066e8bb30e6 '*.vue'
}

# Usage: build_once NAME. The stamp is written last, so an interrupted build starts again.
build_once() {
  [ ! -f "$libraries/$1.done" ] || return 0
  say "building $1 into $libraries (once)"
  local work
  work=$(mktemp -d)
  set +e
  (set -e; cd "$work"; "build_$1") >"$work/log" 2>&1
  local status=$?
  set -e
  [ $status = 0 ] || { tail -n 30 "$work/log" >&2; die "could not build $1; the whole log is $work/log"; }
  touch "$libraries/$1.done"
  rm -rf "$work"
}

provide_libraries() {
  if [ -n "$(candidate_version libkf6syntaxhighlighting-dev)" ]; then
    need libkf6syntaxhighlighting-dev
  elif ! compgen -G '/usr/lib*/cmake/KF6SyntaxHighlighting' >/dev/null; then
    need extra-cmake-modules perl xz-utils
    build_once highlighting
  fi
  if has_apt && dpkg --compare-versions "$(candidate_version libquickjs)" ge 2025.04.26; then
    need libquickjs
  else
    need make xz-utils
    build_once quickjs
  fi
  need ca-certificates
  build_once runtimes
  build_once training
}
