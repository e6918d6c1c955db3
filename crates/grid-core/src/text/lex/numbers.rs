//! The nom parsers of numbers. One too large to hold becomes `usize::MAX`, and so is over every limit.

use nom::bytes::complete::tag;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{all_consuming, fail, opt};
use nom::sequence::preceded;
use nom::{AsBytes, IResult, Input, Parser};

/// What `parser` reads, if it reads all of `text`.
#[inline]
pub fn entire<'t, T>(
    parser: impl Parser<&'t str, Output = T, Error = nom::error::Error<&'t str>>,
    text: &'t str,
) -> Option<T> {
    let (_, value) = all_consuming(parser).parse(text).ok()?;
    Some(value)
}

/// A number in plain digits.
#[inline]
pub fn number<I: Input + AsBytes>(input: I) -> IResult<I, usize> {
    // It works on bytes, since nom's `digit1` would decode each character of a string.
    match digit1::<_, ()>(input.as_bytes()) {
        Ok((_, digits)) => Ok((input.take_from(digits.len()), append_digits(0, digits))),
        Err(_) => fail().parse(input),
    }
}

/// A [`number`], or a decimal that equals one: `7`, `7.00` or `1.2e+01`, but not `7.5`.
#[inline]
pub fn whole_number(input: &str) -> IResult<&str, usize> {
    let (rest, integer) = number(input)?;
    match rest.as_bytes() {
        // Without a point the exponent needs its sign, since `1e5` may well be a name.
        [b'.', ..] | [b'e' | b'E', b'+', ..] => whole_decimal(integer, rest),
        _ => Ok((rest, integer)),
    }
}

/// The fraction and the exponent that may follow `integer`, if they leave it whole.
fn whole_decimal(integer: usize, input: &str) -> IResult<&str, usize> {
    let (rest, fraction) = opt(preceded(tag("."), digit1)).parse(input)?;
    let (rest, exponent) = opt(preceded((one_of("eE"), opt(tag("+"))), number)).parse(rest)?;
    let fraction = fraction.unwrap_or_default().as_bytes();
    let exponent = exponent.unwrap_or(0);
    let (before_point, after_point) = fraction.split_at(exponent.min(fraction.len()));
    if after_point.iter().any(|&digit| digit != b'0') {
        return fail().parse(input);
    }
    let zeros = u32::try_from(exponent - before_point.len()).unwrap_or(u32::MAX);
    let scale = 10_usize.saturating_pow(zeros);
    Ok((rest, append_digits(integer, before_point).saturating_mul(scale)))
}

#[inline]
fn append_digits(mut value: usize, digits: &[u8]) -> usize {
    for digit in digits {
        value = value.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_is_a_number_only_if_it_is_whole() {
        let value = |text| entire(whole_number, text);
        for twelve in ["12", "012", "12.0", "12.000", "1.2e1", "1.200000E+01", "12.0e+00", "12E+00"]
        {
            assert_eq!(value(twelve), Some(12), "{twelve}");
        }
        for other in ["1.5", "1.01", "1.", ".0", "1.0.0", "1.25e1", "1.0e-1", "1e1"] {
            assert_eq!(value(other), None, "{other}");
        }
        assert_eq!(value("1.0e3"), Some(1000));
        assert_eq!(value("1.0e99999999999999999999"), Some(usize::MAX));
    }
}
