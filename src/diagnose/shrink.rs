//! Cuts a list down to what a property needs.

use crate::base::Stopped;

/// Drops items, earliest first, for as long as `holds` stays true of the rest. It must be true of
/// the whole list, and of any list that contains one of which it is true.
///
/// In the end no one item can go. If it is stopped, `holds` is still true of what is left.
pub(super) fn shrink<T: Clone>(
    items: &mut Vec<T>,
    mut holds: impl FnMut(&[T]) -> Result<bool, Stopped>,
) -> Result<(), Stopped> {
    // Long runs of needless items go in a few tests, as the bite grows with each success.
    let (mut kept, mut bite) = (0, 1);
    while kept < items.len() {
        bite = bite.min(items.len() - kept);
        let rest = [&items[..kept], &items[kept + bite..]].concat();
        if holds(&rest)? {
            *items = rest;
            bite *= 2;
        } else if bite == 1 {
            kept += 1;
        } else {
            bite = bite.div_ceil(4);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_latest_items_that_suffice() {
        let mut items: Vec<u32> = (0..100).collect();
        let holds = |rest: &[u32]| Ok(rest.contains(&7) && rest.iter().any(|n| n % 30 == 0));
        shrink(&mut items, holds).unwrap();
        assert_eq!(items, [7, 90]);
    }
}
