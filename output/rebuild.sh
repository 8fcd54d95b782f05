#!/bin/sh
# Rebuilds the gallery. A test runs the same lines and compares the files, so keep them free of quotes.
set -eu
cd "$(dirname "$0")/.."
# Set STOMAKHION to use a program that is already built.
stomakhion() { ${STOMAKHION:-cargo run --release --quiet --} "$@"; }

stomakhion solve --all -o output/solutions.png
stomakhion draw --pieces --grid --labels -o output/pieces.svg
stomakhion draw --number 137 --theme ivory -o output/ivory.svg
stomakhion draw rhombus --hints unique --labels -o output/hints.svg
stomakhion print -o output/kit.pdf
stomakhion print --cards -o output/cards.pdf
stomakhion cut --kerf 0.15mm --tray --title Στομάχιον -o output/cut.svg
