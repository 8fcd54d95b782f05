//! Serde by way of each type's notation.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Position;

#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    position: String,
}

/// Reads a string and parses it.
pub fn deserialize_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// Writes a position with its rules, which its notation leaves out.
pub fn serialize_position<S: Serializer>(position: &impl Position, to: S) -> Result<S::Ok, S::Error> {
    Written { rules: position.rules().to_string(), position: position.to_string() }.serialize(to)
}

/// Reads what [`serialize_position`] writes.
pub fn deserialize_position<'de, P: Position, D: Deserializer<'de>>(from: D) -> Result<P, D::Error> {
    let Written { rules, position } = Written::deserialize(from)?;
    rules.parse().and_then(|rules| P::parse(&position, rules)).map_err(D::Error::custom)
}

/// Implements `Default`, `FromStr` and serde for a game's position, and serde for its types with a notation.
#[doc(hidden)]
#[macro_export]
macro_rules! implement_notation {
    ($position:ty; $($written:ty),*) => {
        impl Default for $position {
            /// The start, under the default rules.
            fn default() -> Self {
                <Self as $crate::Position>::start(Default::default())
            }
        }

        impl std::str::FromStr for $position {
            type Err = $crate::ParseError;

            /// Reads a position under the default rules.
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::Position>::parse(text, Default::default())
            }
        }

        const _: () = {
            use $crate::support::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $position {
                fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    $crate::support::serialize_position(self, to)
                }
            }

            impl<'de> Deserialize<'de> for $position {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    $crate::support::deserialize_position(from)
                }
            }

            $(
                impl Serialize for $written {
                    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                        to.collect_str(self)
                    }
                }

                impl<'de> Deserialize<'de> for $written {
                    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                        $crate::support::deserialize_text(from)
                    }
                }
            )*
        };
    };
}
