//! The sets of different digits that make a sum.

use crate::puzzle::Digits;

/// Every set of `count` digits out of `digits` that adds up to `total`, unless there are more than
/// `limit`.
pub(crate) fn combinations(
    digits: Digits,
    count: usize,
    total: i32,
    limit: usize,
) -> Option<Vec<Digits>> {
    let pool: Vec<u8> = digits.iter().collect();
    let mut sets = Vec::new();
    extend(&pool, Digits::NONE, count, total, limit, &mut sets);
    (sets.len() <= limit).then_some(sets)
}

fn extend(
    pool: &[u8],
    set: Digits,
    count: usize,
    total: i32,
    limit: usize,
    sets: &mut Vec<Digits>,
) {
    let sum = |digits: &[u8]| digits.iter().map(|&digit| i32::from(digit)).sum::<i32>();
    if count > pool.len()
        || sets.len() > limit
        || !(sum(&pool[..count])..=sum(&pool[pool.len() - count..])).contains(&total)
    {
        return;
    }
    if count == 0 {
        return sets.push(set);
    }
    let (digit, rest) = (pool[0], &pool[1..]);
    let with = set | Digits::single(digit);
    extend(rest, with, count - 1, total - i32::from(digit), limit, sets);
    extend(rest, set, count, total, limit, sets);
}
