//! Versions of StableHLO.

use std::fmt;
use std::str::FromStr;

/// Major, minor and patch. A patch never changes the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32, pub u32);

impl Version {
    /// The first with portable artifacts.
    pub const OLDEST: Version = Version(0, 9, 0);
    /// From here on, artifacts are in version 6 of the bytecode.
    pub(crate) const PROPERTIES: Version = Version(0, 15, 0);
    pub(crate) const PER_AXIS_TYPES: Version = Version(0, 18, 0);
    /// From here on, a consumer reads an artifact for five years.
    pub(crate) const STABLE: Version = Version(1, 0, 0);
    pub(crate) const LOCATION_RANGES: Version = Version(1, 9, 0);
    pub(crate) const OTHER_DIALECTS: Version = Version(1, 11, 0);
    pub(crate) const BUFFERS: Version = Version(1, 13, 0);
}

impl FromStr for Version {
    type Err = String;

    /// The patch may be left out.
    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<u32>, _> = text.split('.').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[major, minor]) => Ok(Version(major, minor, 0)),
            Ok(&[major, minor, patch]) => Ok(Version(major, minor, patch)),
            _ => Err(format!("{text:?} is no version such as 1.12.0")),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}
