//! The values that flags take, and figures in reports.

use std::time::Duration;

use grid_core::Size;

const UNITS: [&str; 5] = ["B", "KiB", "MiB", "GiB", "TiB"];

/// A positive number of seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a positive number of seconds, such as `2` or `0.5`".to_owned())
}

/// A positive number of bytes, with `K`, `M`, `G` or `T` for powers of 1024.
pub(crate) fn bytes(text: &str) -> Result<usize, String> {
    let (number, unit) =
        text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let is_spelling = |name: &&str| {
        [name, &name[..1], &name.replace('i', "")]
            .iter()
            .any(|form| form.eq_ignore_ascii_case(unit))
    };
    let power = if unit.is_empty() { Some(0) } else { UNITS.iter().position(is_spelling) };
    let size = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * (1u64 << (10 * power)) as f64);
    size.filter(|&size| size >= 1.0)
        .map(|size| size as usize)
        .ok_or_else(|| "expected a size such as `512MiB` or `2G`".to_owned())
}

/// Rows and columns, as `RxC`.
pub(crate) fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
    sides
        .map(|(rows, cols)| Size::new(rows, cols))
        .ok_or_else(|| "expected rows and columns, such as `9x15`".to_owned())
}

/// `1.5 MiB`.
pub(crate) fn show_bytes(bytes: usize) -> String {
    match bytes.max(1).ilog2() as usize / 10 {
        0 => format!("{bytes} B"),
        power => {
            let power = power.min(UNITS.len() - 1);
            format!("{:.1} {}", bytes as f64 / (1u64 << (10 * power)) as f64, UNITS[power])
        }
    }
}

/// `1,234,567`.
pub(crate) fn show_count(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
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
