//! Numbers the places that pieces take in arrangements that fit.
//!
//! Places are told apart by distance, never by rounded coordinates, and corner by corner in their form's order, since
//! two places may have the same set of corners.

use stomakhion_plane::{Vec2, mean};

use super::outline::Isometry;
use super::pieces::Pieces;
use super::rings::{Ring, starting_at};
use crate::solutions::NOWHERE;

#[derive(Clone)]
pub(super) struct Place {
    pub(super) form: usize,
    pub(super) corners: Ring,
    pub(super) centre: Vec2,
}

impl Place {
    pub(super) fn new(form: usize, corners: Ring) -> Self {
        Self { form, centre: mean(&corners), corners }
    }

    /// `None` for a reflection, if no piece can lie that way up.
    fn moved(&self, symmetry: &Isometry, pieces: &Pieces) -> Option<Self> {
        let corners = self.corners.iter().map(|&corner| symmetry.apply(corner));
        if !symmetry.is_mirroring {
            return Some(Self::new(self.form, corners.collect()));
        }
        let (form, first) = pieces.forms[self.form].mirror?;
        Some(Self::new(form, starting_at(&Vec::from_iter(corners.rev()), first)))
    }

    /// The farthest that a corner is from its match in `corners`, which may start at any multiple of `period`.
    fn distance(&self, corners: &[Vec2], period: usize) -> f64 {
        let from = |first: usize| {
            let pairs = self.corners.iter().zip(corners.iter().cycle().skip(first));
            pairs.map(|(&a, &b)| (a - b).length_squared()).fold(0.0, f64::max)
        };
        (0..corners.len()).step_by(period).map(from).fold(f64::INFINITY, f64::min).sqrt()
    }
}

pub(super) struct Places {
    pub(super) all: Vec<Place>,
    /// For each symmetry of the target, where it takes each place.
    pub(super) images: Vec<Vec<u32>>,
    /// Places that are nearer than this are the same.
    pub(super) near: f64,
}

impl Places {
    pub(super) fn new(symmetries: usize, near: f64) -> Self {
        Self { all: Vec::new(), images: vec![Vec::new(); symmetries], near }
    }

    pub(super) fn find(&self, place: &Place, pieces: &Pieces) -> Option<u32> {
        let is_close = |known: &Place| {
            known.form == place.form && (known.centre - place.centre).length_squared() < self.near * self.near
        };
        self.nearest(&place.corners, pieces.forms[place.form].period, is_close)
    }

    /// The eligible place that is the least [distance](Place::distance) from `corners`, if that is near.
    pub(super) fn nearest(
        &self,
        corners: &[Vec2],
        period: usize,
        is_eligible: impl Fn(&Place) -> bool,
    ) -> Option<u32> {
        let eligible = self.all.iter().zip(0..).filter(|(known, _)| is_eligible(known));
        let distances = eligible.map(|(known, number)| (known.distance(corners, period), number));
        distances
            .filter(|&(distance, _)| distance < self.near)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, number)| number)
    }

    /// The place's number. A new one is added with all its images. `None` if the images of those are not among them,
    /// which means that places lie too near each other to be told apart.
    pub(super) fn number(&mut self, place: &Place, symmetries: &[Isometry], pieces: &Pieces) -> Option<u32> {
        if let Some(known) = self.find(place, pieces) {
            return Some(known);
        }
        let first = self.all.len();
        self.all.push(place.clone());
        for image in symmetries.iter().filter_map(|symmetry| place.moved(symmetry, pieces)) {
            if self.find(&image, pieces).is_none() {
                self.all.push(image);
            }
        }
        for (index, symmetry) in symmetries.iter().enumerate() {
            for new in first..self.all.len() {
                let image = self.all[new]
                    .moved(symmetry, pieces)
                    .map_or(Some(NOWHERE), |image| self.find(&image, pieces));
                self.images[index].push(image?);
            }
        }
        Some(first as u32)
    }
}
