#!/bin/sh
# Redraws the PNG icons from assets/icon.svg. Needs rsvg-convert (Debian: librsvg2-bin).
set -eu
cd "$(dirname "$0")/assets"
rsvg-convert --width 192 icon.svg >icon-192.png
rsvg-convert --width 512 icon.svg >icon-512.png
# Phones cut their own shape from these two, so the wood fills the corners.
sed 's/ rx="[0-9]*"//' icon.svg | rsvg-convert --width 512 >icon-maskable.png
sed 's/ rx="[0-9]*"//' icon.svg | rsvg-convert --width 180 >icon-apple.png
