//! A quick proof that a group of pieces has no symmetry, from its moments as a complex measure.
//!
//! About the centroid, let `a = ∫z²`, `b = ∫z²z̄` and `c = ∫z³`. With a mirror line along the x axis all three are
//! real, so whichever way the line runs, `b²ā` and `c²ā³` are real. A half turn makes `b` and `c` nought, and any
//! other turn makes `a` nought, so the same holds. Floats only ever rule a group out; exact geometry rules it in.

use std::ops::Add;

use num_complex::Complex64;

/// With corners within the unit disc, each moment is right to 1e-11. So for an area above `LEAST_AREA` the centroid
/// is right to 2e-8, and the moments about it, which are at most 25 and multiply that error by the area, to this.
const ERROR: f64 = 1e-9;
const LEAST_AREA: f64 = 1e-3;

/// The integrals of 1, z, z², |z|², z²z̄ and z³.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments([Complex64; 6]);

impl Moments {
    /// Of an anticlockwise ring within the unit disc.
    pub(super) fn of(ring: &[Complex64]) -> Self {
        let triangles = ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(|(&p, &q)| {
            // This rule for the triangle 0, p, q is exact for cubics.
            let area = (p.conj() * q).im / 2.0;
            let (centre, outer) = (-27.0 / 48.0 * area, 25.0 / 48.0 * area);
            [
                ((p + q) / 3.0, centre),
                ((p + q) / 5.0, outer),
                ((3.0 * p + q) / 5.0, outer),
                ((p + 3.0 * q) / 5.0, outer),
            ]
        });
        let sample = |(z, weight): (Complex64, f64)| {
            Self(
                [1.0.into(), z, z * z, z * z.conj(), z * z * z.conj(), z * z * z].map(|power| power * weight),
            )
        };
        triangles.map(sample).fold(Self::default(), Add::add)
    }

    pub(super) fn may_be_symmetric(&self) -> bool {
        let [area, z, zz, modulus, zz_conj, zzz] = self.0;
        if area.re < LEAST_AREA {
            return true;
        }
        let g = z / area.re;
        let a = zz - g * z;
        let b = zz_conj - g.conj() * zz - 2.0 * g * modulus + 2.0 * g * g.conj() * z;
        let c = zzz - 3.0 * g * zz + 2.0 * g * g * z;
        // A product of n factors, each at most `size` and right to ERROR, is right to n·ERROR·sizeⁿ⁻¹.
        let size = a.l1_norm().max(b.l1_norm()).max(c.l1_norm()) + ERROR;
        (b * b * a.conj()).im.abs() <= 3.0 * ERROR * size.powi(2)
            && (c * c * a.conj().powi(3)).im.abs() <= 5.0 * ERROR * size.powi(4)
    }
}

impl Add for Moments {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}
