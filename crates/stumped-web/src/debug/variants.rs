//! Smaller variants of a failing case, for another round.

use grid_lab::Deadline;
use grid_lab::contest::TestMaker;
use stumped_puzzles::Shipped;

use super::Evidence;
use crate::case;

/// This many small cases still fit in an online compiler's box.
const MOST_VARIANTS: usize = 60;

/// Legal variants of the failing case that have not been sent, from small to large. They are noted
/// in the `evidence` as sent.
pub(super) fn of_fault<P: Shipped>(
    evidence: &mut Evidence,
    deadline: &Deadline,
) -> Result<Vec<P>, String> {
    let failing = case::parse::<P>(&evidence.fault.as_ref().ok_or("No case has failed.")?.text)?;
    let wanted = if P::HAS_ONE_CASE_A_FILE { 1 } else { MOST_VARIANTS };
    let maker = TestMaker::new(0, P::Options::default(), None, deadline);
    // Breadth first, so the single cuts come before the cuts of those.
    let mut found = vec![failing];
    let mut next = 0;
    while next < found.len() {
        for variant in found[next].reductions() {
            let text = variant.to_string();
            let has_room = found.len() <= wanted && !deadline.has_passed();
            if has_room
                && !evidence.variants.contains(&text)
                && maker.is_usable(std::slice::from_ref(&variant))
            {
                evidence.variants.push(text);
                found.push(variant);
            }
        }
        next += 1;
    }
    let mut variants = Vec::from_iter(found.into_iter().skip(1).rev());
    variants.sort_by_key(|variant| variant.size().area());
    if variants.is_empty() {
        return Err(format!("Nothing more can be taken from this {}.", P::NOUN));
    }
    Ok(variants)
}
