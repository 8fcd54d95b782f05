#!/bin/sh
# Rebuilds the gallery. A test runs the same lines and compares the files, so use no quotes but double ones.
set -eu
cd "$(dirname "$0")/.."
# Set STOMAKHION to use a program that is already built.
stomakhion() { ${STOMAKHION:-cargo run --release --quiet --} "$@"; }

stomakhion solve --all -o output/solutions.png
stomakhion list -o output/catalogue.png --dpi 100
stomakhion list --solved -o output/figures.png --dpi 100
stomakhion draw --pieces --grid --labels -o output/pieces.svg
stomakhion draw --number 137 --theme ivory -o output/ivory.svg
stomakhion draw rhombus --hints unique --labels -o output/hints.svg
stomakhion convex --on-grid --max-sides 4 -o output/convex.svg
stomakhion graph --path 1 137 -o output/steps.svg
stomakhion play -o output/play.html
stomakhion print -o output/kit.pdf
stomakhion print --cards -o output/cards.pdf
stomakhion print --lesson areas -o output/lesson.pdf
stomakhion cut --kerf 0.15mm --tray --title Στομάχιον -o output/cut.svg
stomakhion triodion diagram --position ".../.W./.../.WB.../..B/WWB/B.W w 3 3 - -" --rules standard --move b6xf2 --title Triôdion -o output/triodion.svg
stomakhion tavla diagram --position "6:7,9:1,10:2,19:2,20:2,23:1 8:2,11:2,12:2,13:1,14:2,15:2,18:2,21:2 w" --dice 256 --arrow 10/16,19/24,20/22 --title "Zeno's throw" -o output/zeno.svg
stomakhion zatrikon diagram --move b4 --move c12 --move Nc14 --move Nc6 --move a4 --move d5 --move Ra3 --title Zatrikon -o output/zatrikon.svg
