//! Turns drawings and pictures into exact dissection-puzzle figures.

mod drawing;
mod groups;
mod read;

pub use drawing::Drawing;
pub use read::ReadError;
