//! Turns drawings and pictures into exact dissection-puzzle figures.
