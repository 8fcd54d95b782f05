#!/bin/sh
# Rebuilds the manual's pictures, except the two diagrams that are drawn by hand: corner-filling and lattice-sweep.
# The screenshots need Chromium, `npm ci` in crates/page/web, and the studio: target/studio.html, or the file in STUDIO.
set -eu
cd "$(dirname "$0")/../.."
# Set STOMAKHION to use a program that is already built.
stomakhion() { ${STOMAKHION:-cargo run --release --quiet --} "$@"; }

# The parts that screenshots.js sets side by side.
parts=target/images
rm -rf $parts

stomakhion draw --hints 3 -o $parts/start.json
stomakhion draw $parts/start.json --labels --size 60mm -o docs/images/given.svg
stomakhion solve docs/examples/quarter.toml --some --all --labels --title "The smaller square" -o docs/images/quarters.svg
# The status is 1, since the pieces do not make the crown as it is drawn.
stomakhion check docs/examples/crown.svg -o $parts/suggestions.svg >/dev/null || [ $? = 1 ]
stomakhion fit puzzles/sketches/dog.svg -o $parts/fit.svg
stomakhion convex --off-grid --max-sides 5 --dpi 70 -o docs/images/off-grid.png
stomakhion convex --off-grid -o docs/images/off-grid.pdf

stomakhion print --sets 28 --backs -o $parts/sets.svg
stomakhion print cat ship crown --hints 6 --no-cover --no-pieces --answers $parts/key.svg -o $parts/figures.svg
stomakhion print elephant dog goose ship right-triangle square --no-pieces --answers $parts/answers.svg -o $parts/kit.svg
stomakhion print --lesson areas -o $parts/areas.svg
stomakhion print --lesson shapes --answers $parts/shapes-key.svg -o $parts/shapes.svg
stomakhion zatrikon board --lang el -o $parts/zatrikon.svg
stomakhion print elephant dog goose ship square --cards --lang de -o $parts/cards.svg
stomakhion play -o $parts/play.html

node crates/page/web/manual/screenshots.js
