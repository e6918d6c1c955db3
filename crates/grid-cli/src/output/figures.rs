//! Figures as reports show them.

/// Each is 1024 times the one before.
pub(crate) const BYTE_UNITS: [&str; 5] = ["B", "KiB", "MiB", "GiB", "TiB"];

/// `1.5 MiB`.
pub(crate) fn bytes(bytes: usize) -> String {
    let power = (bytes.max(1).ilog2() as usize / 10).min(BYTE_UNITS.len() - 1);
    if power == 0 {
        return format!("{bytes} B");
    }
    let unit = (1u64 << (10 * power)) as f64;
    format!("{:.1} {}", bytes as f64 / unit, BYTE_UNITS[power])
}
