//! Exact solutions of Archimedes' stomakhion and other dissection puzzles.

pub use stomakhion_exact as exact;
#[cfg(feature = "drawings")]
pub use stomakhion_silhouette as silhouette;
pub use stomakhion_solver as solver;
#[cfg(feature = "pictures")]
pub use {stomakhion_diagram as diagram, stomakhion_sheets as sheets};
#[cfg(feature = "games")]
pub use {
    stomakhion_game as game, stomakhion_tavla as tavla, stomakhion_triodion as triodion,
    stomakhion_zatrikon as zatrikon,
};
