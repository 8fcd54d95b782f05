//! Pictures, worksheets and cut files for dissection puzzles.
