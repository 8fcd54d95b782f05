//! One side's fifteen pieces.

use crate::place::{Place, Places, TRACK};

pub(crate) const PIECES: u32 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Army {
    counts: [u8; 27],
    /// The places with a piece.
    pub(crate) occupied: Places,
    /// The places with two or more.
    pub(crate) stacked: Places,
    /// The pips that all the pieces have travelled.
    pub(crate) progress: u16,
}

impl Army {
    #[inline]
    pub(crate) fn count(&self, place: Place) -> u32 {
        self.counts[place.index() as usize].into()
    }

    #[inline]
    pub(crate) fn add(&mut self, place: Place) {
        self.counts[place.index() as usize] += 1;
        self.stacked |= self.occupied & place.bit();
        self.occupied |= place.bit();
        self.progress += u16::from(place.progress());
    }

    #[inline]
    pub(crate) fn remove(&mut self, place: Place) {
        let count = &mut self.counts[place.index() as usize];
        *count -= 1;
        self.occupied &= self.stacked | !place.bit();
        self.stacked &= !(Places::from(*count < 2) << place.index());
        self.progress -= u16::from(place.progress());
    }

    /// The points where a piece stands alone.
    #[inline]
    pub(crate) fn lone(&self) -> Places {
        self.occupied & !self.stacked & TRACK
    }

    /// The points that are closed to the other side.
    #[inline]
    pub(crate) fn closed(&self) -> Places {
        self.stacked & TRACK
    }

    /// The place of the piece with the furthest to go.
    #[inline]
    pub(crate) fn rearmost(&self) -> Place {
        Place::among(self.occupied).next().unwrap_or(Place::OFF)
    }

    #[inline]
    pub(crate) fn has_won(&self) -> bool {
        self.occupied == Place::OFF.bit()
    }
}
