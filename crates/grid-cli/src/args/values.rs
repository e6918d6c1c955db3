//! The values that flags take.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use grid_core::Size;

use crate::output::figures::BYTE_UNITS;

/// A positive number of seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.strip_suffix('s').unwrap_or(text);
    let seconds = number.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a positive number of seconds, such as `2` or `0.5`".to_owned())
}

/// A positive number of bytes, with `K`, `M`, `G` or `T` for powers of 1024.
pub(crate) fn bytes(text: &str) -> Result<usize, String> {
    let unit_start = text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    match (number.trim().parse::<f64>(), bytes_in(unit)) {
        (Ok(number), Some(scale)) if number * scale >= 1.0 => Ok((number * scale) as usize),
        _ => Err("expected a size such as `512MiB` or `2G`".to_owned()),
    }
}

/// The words of a line, which is quoted as for a shell.
#[derive(Clone, Default)]
pub(crate) struct Words(pub(crate) Vec<String>);

pub(crate) fn words(text: &str) -> Result<Words, String> {
    shlex::split(text).map(Words).ok_or_else(|| "a quotation is not closed".to_owned())
}

/// The bytes in a unit, which is spelled like `MiB`, `MB` or `M`.
fn bytes_in(unit: &str) -> Option<f64> {
    let is_spelling = |name: &&str| {
        let spellings = [name, &name[..1], &name.replace('i', "")];
        spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(unit))
    };
    let power = if unit.is_empty() { 0 } else { BYTE_UNITS.iter().position(is_spelling)? };
    Some((1u64 << (10 * power)) as f64)
}

/// Refuses `--memory-limit 4 G` and the like, in which the unit would be taken for a file. A file
/// that exists is one.
pub(crate) fn refuse_parted_unit(words: &[OsString]) -> Result<(), String> {
    let own_words = words.iter().take_while(|&word| word != "--");
    let texts = own_words.map(|word| word.to_str().unwrap_or_default());
    let parts = Vec::from_iter(texts.flat_map(|word| word.splitn(2, '=')));
    for &[flag, number, unit] in parts.array_windows() {
        let joined = || format!("{number}{unit}");
        let quantity = match flag {
            "--memory-limit" | "--program-memory" if bytes(&joined()).is_ok() => "size",
            "--time-limit" | "--duration" | "--program-timeout" if seconds(&joined()).is_ok() => {
                "time"
            }
            _ => continue,
        };
        let is_bare_number = number.parse::<f64>().is_ok();
        if is_bare_number && unit.starts_with(char::is_alphabetic) && !Path::new(unit).exists() {
            return Err(format!(
                "a {quantity} and its unit are one word: write `{flag} {}`",
                joined()
            ));
        }
    }
    Ok(())
}

/// Rows and columns, as `RxC`.
pub(crate) fn size(text: &str) -> Result<Size, String> {
    if let Some((rows, cols)) = text.split_once(['x', 'X', '×'])
        && let (Ok(rows), Ok(cols)) = (rows.trim().parse(), cols.trim().parse())
    {
        return Ok(Size::new(rows, cols));
    }
    Err("expected rows and columns, such as `9x15`".to_owned())
}

pub(crate) fn millimetres(text: &str) -> Result<f64, &'static str> {
    let length = text.trim_end_matches("mm").parse().ok();
    length
        .filter(|length| (1.0..=200.0).contains(length))
        .ok_or("expected millimetres, from 1 to 200")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_powers_of_1024() {
        for (text, size) in
            [("512MiB", 512 << 20), ("2G", 2 << 30), ("1.5 kb", 1536), ("100", 100), ("7B", 7)]
        {
            assert_eq!(bytes(text), Ok(size), "{text}");
        }
        for text in ["", "0", "-1M", "MiB", "1X", "NaN", "1MiBs"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn seconds_are_positive_and_finite() {
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        for text in ["0", "-1", "inf", "nan", "1e99", "soon"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
