//! Reading and writing numbers such as `3/2 - 2*sqrt(5)`.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;

use super::Number;
use super::int::Int;

const MAX_CHARACTERS: usize = 20_000;
const MAX_DIGITS: usize = 1000;
const MAX_NESTING: usize = 32;
const MAX_TERMS: usize = 128;
/// Dividing by a sum doubles the digits for each root in it.
const MAX_DIVISOR_TERMS: usize = 4;

/// Why a text is not a [`Number`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseNumberError {
    /// Something that has no place there, or with `None` an early end.
    #[error("{}; write numbers, + - * /, brackets and sqrt(...), as in 3/2 + 2*sqrt(5)",
        .0.map_or("the number ends too soon".into(), |found| format!("{found:?} is not expected here")))]
    Unexpected(Option<char>),
    /// A comma, which could mark decimals or thousands.
    #[error("a comma in a number is ambiguous; write a decimal point (1.5) and no thousands separator")]
    Comma,
    /// `1/2√5`, whose root could be above the line or below it.
    #[error("a root straight after a division is ambiguous; write 1/2*√5 or 1/(2√5)")]
    RootAfterDivision,
    /// A division by zero.
    #[error("it divides by zero; change the divisor")]
    DivisionByZero,
    /// The square root of a negative number.
    #[error("it takes the square root of a negative number; put the minus sign outside the root")]
    NegativeRoot,
    /// A root under a root.
    #[error("nested square roots are not supported; put only a rational under each root")]
    NestedRoot,
    /// More than the stated limit of something.
    #[error("it has more than {limit} {what}; write it more simply")]
    TooLarge {
        /// What there is too much of.
        what: &'static str,
        /// How much is allowed.
        limit: usize,
    },
}

type Parsed = Result<Number, ParseNumberError>;

fn within(limit: usize, what: &'static str, amount: usize) -> Result<(), ParseNumberError> {
    if amount > limit { Err(ParseNumberError::TooLarge { what, limit }) } else { Ok(()) }
}

fn bounded(number: Number) -> Parsed {
    within(MAX_TERMS, "different square roots", number.terms.len())?;
    within(MAX_DIGITS, "digits", number.bits() as usize * 3 / 10)?;
    Ok(number)
}

/// Reads integers, decimals (exactly as typed), `+ - * /`, brackets and `sqrt(rational)`, and also their
/// typographic forms `− × ÷ √`.
impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Parsed {
        within(MAX_CHARACTERS, "characters", text.len())?;
        let plain: String = text.to_lowercase().chars().map(plain_character).collect();
        let mut parser = Parser { rest: &plain, depth: 0 };
        let number = parser.sum()?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.unexpected());
        }
        // A term is written with three integers, each of fewer digits than bits, and a dozen other characters.
        if number.terms.len() > 1 && number.terms.len() * (3 * number.bits() as usize + 12) > MAX_CHARACTERS {
            within(MAX_CHARACTERS, "characters when multiplied out", number.to_string().len())?;
        }
        Ok(number)
    }
}

fn plain_character(character: char) -> char {
    match character {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' => '*',
        '÷' | '⁄' | '∕' => '/',
        other => other,
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    #[inline(always)]
    fn sees(&mut self, token: &str) -> bool {
        if !self.rest.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            self.rest = self.rest.trim_start();
        }
        self.rest.starts_with(token)
    }

    #[inline(always)]
    fn eat(&mut self, token: &str) -> bool {
        self.sees(token).then(|| self.rest = &self.rest[token.len()..]).is_some()
    }

    fn unexpected(&self) -> ParseNumberError {
        match self.rest.trim_start().chars().next() {
            Some(',') => ParseNumberError::Comma,
            found => ParseNumberError::Unexpected(found),
        }
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while self.sees("+") || self.sees("-") {
            sum = bounded(sum + self.product()?)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.factor()?;
        loop {
            if self.eat("*") || self.sees("√") {
                let factor = self.factor()?;
                within(8 * MAX_TERMS, "terms when multiplied out", product.terms.len() * factor.terms.len())?;
                product = bounded(product * factor)?;
            } else if self.eat("/") {
                let divisor = self.factor()?;
                if self.sees("√") {
                    return Err(ParseNumberError::RootAfterDivision);
                }
                within(MAX_DIVISOR_TERMS, "terms in a divisor", divisor.terms.len())?;
                product = bounded(product.checked_div(&divisor).ok_or(ParseNumberError::DivisionByZero)?)?;
            } else {
                return Ok(product);
            }
        }
    }

    fn factor(&mut self) -> Parsed {
        self.depth += 1;
        within(MAX_NESTING, "levels of brackets", self.depth)?;
        let factor = if self.eat("-") {
            -self.factor()?
        } else if self.eat("+") {
            self.factor()?
        } else if self.eat("sqrt") || self.eat("√") {
            let radicand = self.factor()?;
            if radicand.signum().is_lt() {
                return Err(ParseNumberError::NegativeRoot);
            }
            Some(radicand)
                .filter(Number::is_rational)
                .and_then(|r| r.sqrt())
                .ok_or(ParseNumberError::NestedRoot)?
        } else if self.eat("(") {
            let inner = self.sum()?;
            if !self.eat(")") {
                return Err(self.unexpected());
            }
            inner
        } else {
            self.decimal()?
        };
        self.depth -= 1;
        Ok(factor)
    }

    fn digits(&mut self) -> &'a str {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits
    }

    /// Like `eat`, but within a number, where no space may stand.
    fn eat_adjacent(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn decimal(&mut self) -> Parsed {
        self.rest = self.rest.trim_start();
        let whole = self.digits();
        let fraction = if self.eat_adjacent('.') { self.digits() } else { "" };
        // This only bounds the work, and is lenient so that whatever `bounded` admits can be read back.
        within(MAX_DIGITS, "digits", (whole.len() + fraction.len()) / 2)?;
        if let ("", false, Ok(small)) = (fraction, self.rest.starts_with('e'), whole.parse::<i64>()) {
            return Ok(small.into());
        }
        let digits: BigInt = [whole, fraction].concat().parse().map_err(|_| self.unexpected())?;
        let (mut raised, mut lowered) = (0, fraction.len());
        if self.eat_adjacent('e') {
            let negative = !self.eat_adjacent('+') && self.eat_adjacent('-');
            let exponent = match self.digits() {
                "" => return Err(self.unexpected()),
                exponent => exponent.parse().unwrap_or(usize::MAX),
            };
            within(MAX_DIGITS, "digits", exponent)?;
            *(if negative { &mut lowered } else { &mut raised }) += exponent;
        }
        let power = |exponent: usize| BigInt::from(10).pow(exponent as u32);
        bounded(Number::single((digits * power(raised)).into(), Int::ONE, power(lowered).into()))
    }
}

/// Writes a form that [`FromStr`] reads back, such as `3/2 - 2*sqrt(5)`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_zero() {
            return f.write_str("0");
        }
        for (index, term) in self.terms.iter().enumerate() {
            let negative = term.coefficient.sign().is_lt();
            f.write_str(match (index, negative) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            let size = if negative { -&term.coefficient } else { term.coefficient.clone() };
            let common = size.gcd(&self.denominator);
            let (above, below, root) = (&size / &common, &self.denominator / &common, &term.radicand);
            match (below.is_one(), root.is_one()) {
                (true, true) => write!(f, "{above}"),
                (false, true) => write!(f, "{above}/{below}"),
                (true, false) if above.is_one() => write!(f, "sqrt({root})"),
                (true, false) => write!(f, "{above}*sqrt({root})"),
                (false, false) => write!(f, "{above}/{below}*sqrt({root})"),
            }?;
        }
        Ok(())
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
