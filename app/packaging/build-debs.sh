#!/bin/bash
# Builds the Debian packages into the folder given. Debian's tools want debian/ at the top of the
# sources, so they get a copy.
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
out=$(realpath -m "$1")
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
# Their makefiles cannot cope with a space in the path, which the checkout's may have.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/sheen" "$out"
cd "$root"
cp -a meson.build meson_options.txt app core docs examples nodes plugins shaders "$work/sheen"
cd "$work/sheen"
mv app/packaging/debian .
cat >debian/changelog <<END
sheen ($version) unstable; urgency=medium

  * Sheen $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R)
END
DEB_BUILD_OPTIONS="terse ${DEB_BUILD_OPTIONS-}" dpkg-buildpackage --build=binary --no-sign
mv "$work"/*.deb "$out"
