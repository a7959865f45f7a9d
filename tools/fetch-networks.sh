#!/bin/sh
# Usage: fetch-networks.sh ADDRESS SUMS FOLDER
# Downloads each file that SUMS lists, unless FOLDER has it. A file gets its name only once its SHA-256 is right.
set -eu
address=$1 sums=$2 folder=$3

holds() {
    [ -f "$1" ] && [ "$(shasum --algorithm 256 <"$1")" = "$2  -" ]
}

mkdir -p "$folder"
part=$folder/download.part
trap 'rm -f "$part"' EXIT
while read -r sum name; do
    if ! holds "$folder/$name" "$sum"; then
        curl --fail --location --silent --show-error --output "$part" "$address/$name"
        if ! holds "$part" "$sum"; then
            echo "$address/$name is not the file that was expected: its SHA-256 differs. It was not kept." >&2
            exit 1
        fi
        mv "$part" "$folder/$name"
    fi
    echo "$folder/$name"
done <"$sums"
