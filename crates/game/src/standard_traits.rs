//! The standard traits, implemented alike in each game's crate.

/// Gives a game's position and rules their `Default`, notation and serde, and gives each of its other types
/// that has a notation `Debug` and serde by way of it.
#[doc(hidden)]
#[macro_export]
macro_rules! implement_standard_traits {
    ($position:ty, $rules:ty; $($written:ty),*) => {
        const _: () = {
            use std::fmt::{self, Debug, Display, Formatter};
            use std::str::FromStr;

            use $crate::support::serde::{Deserialize, Deserializer, Serialize, Serializer};
            use $crate::{ParseError, RuleSet, support};

            impl support::Sealed for $position {}

            impl Default for $position {
                /// The start, under the default rules.
                fn default() -> Self {
                    <Self as $crate::Position>::start(Default::default())
                }
            }

            impl Debug for $position {
                fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                    write!(f, "{self} ({})", $crate::Position::rules(self))
                }
            }

            impl FromStr for $position {
                type Err = ParseError;

                /// Reads a position under the default rules.
                fn from_str(text: &str) -> Result<Self, ParseError> {
                    <Self as $crate::Position>::parse(text, Default::default())
                }
            }

            impl Serialize for $position {
                fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    support::serialize_position(self, to)
                }
            }

            impl<'de> Deserialize<'de> for $position {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    support::deserialize_position(from)
                }
            }

            impl support::Sealed for $rules {}

            impl Default for $rules {
                fn default() -> Self {
                    Self::PRESETS[0].1
                }
            }

            impl Display for $rules {
                fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                    support::write_rules(*self, f)
                }
            }

            impl FromStr for $rules {
                type Err = ParseError;

                fn from_str(text: &str) -> Result<Self, ParseError> {
                    support::parse_rules(text)
                }
            }

            $crate::implement_standard_traits!(@written $rules $(, $written)*);
        };
    };
    (@written $($written:ty),*) => {$(
        impl Debug for $written {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }

        impl Serialize for $written {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $written {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                support::deserialize_text(from)
            }
        }
    )*};
}
