#!/bin/sh
# Points the installed manual's links into the source tree at the installed copies.
# Meson runs it after installing, with its options datadir and includedir.
set -eu

cd "$MESON_INSTALL_DESTDIR_PREFIX/$1/doc/sheen"
headers=$(realpath --relative-to=. "$MESON_INSTALL_DESTDIR_PREFIX/$2")
sed -i -E \
    -e "s#\]\(\.\./(core|plugins)/include/#]($headers/#g" \
    -e 's#\]\(\.\./examples#](../../sheen/examples#g' \
    -e 's#\]\(\.\./app/packaging/#](../../sheen/#g' \
    -e 's#\]\(\.\./plugins/#](../../sheen/sdk/#g' \
    -e 's#\]\(\.\./nodes/#](../../sheen/sdk/nodes/#g' \
    ./*.md
