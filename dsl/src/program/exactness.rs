//! What a rule may assume, and how far its two sides may differ.

use serde::{Deserialize, Serialize};

use super::{Expr, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assumption {
    NoSignedZeros,
    Reassociate,
    Reciprocal,
    Finite,
    /// A position in [`Program::assumptions`].
    Own(u32),
}

/// An assumption that a file declares.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct OwnAssumption {
    pub name: String,
    /// Each rule that assumes it has these.
    pub tolerances: Vec<Tolerance>,
    /// What it says of each value of a program, whose elements are in slot 0. With the size of its frame.
    pub means: Option<(Expr, usize)>,
}

/// How a rule's two sides may differ without any grant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tolerance {
    OneStep,
    ZeroSigns,
    NanOrder,
    RangeEnds,
    Roundings,
    /// Units in the last place.
    Ulps(u64),
    /// A share of the original's value.
    Relative(f64),
    Absolute(f64),
}

impl Assumption {
    pub const NAMED: [(&str, Assumption); 4] = [
        ("no_signed_zeros", Assumption::NoSignedZeros),
        ("reassociate", Assumption::Reassociate),
        ("reciprocal", Assumption::Reciprocal),
        ("finite", Assumption::Finite),
    ];

    pub fn is_own(self) -> bool {
        matches!(self, Assumption::Own(_))
    }
}

impl Tolerance {
    pub const NAMED: [(&str, Tolerance); 5] = [
        ("one_step", Tolerance::OneStep),
        ("zero_signs", Tolerance::ZeroSigns),
        ("nan_order", Tolerance::NanOrder),
        ("range_ends", Tolerance::RangeEnds),
        ("roundings", Tolerance::Roundings),
    ];

    /// What may follow a number.
    pub const UNITS: [&str; 3] = ["ulps", "relative", "absolute"];
}

/// As a rule file writes it.
impl std::fmt::Display for Tolerance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Tolerance::Ulps(count) => write!(f, "{count} ulps"),
            Tolerance::Relative(share) => write!(f, "{share:e} relative"),
            Tolerance::Absolute(size) => write!(f, "{size:e} absolute"),
            plain => Tolerance::NAMED
                .iter()
                .filter(|named| named.1 == *plain)
                .try_for_each(|named| f.write_str(named.0)),
        }
    }
}

impl Program {
    /// The built-in assumptions and then those of the files, each with its name.
    pub fn named_assumptions(&self) -> impl Iterator<Item = (&str, Assumption)> + Clone {
        let own = (0..)
            .zip(&self.assumptions)
            .map(|(at, own)| (own.name.as_str(), Assumption::Own(at)));
        Assumption::NAMED.into_iter().chain(own)
    }
}
