//! Exact, parallel solver for polygon dissection puzzles.
