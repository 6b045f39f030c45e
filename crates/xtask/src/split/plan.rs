//! Which part each function and each blob of data goes in.

use std::collections::HashSet;

/// What the tour ran.
pub(super) const FIRST: usize = 0;
/// What several later parts use, or none. It is loaded before any of them.
pub(super) const COMMON: usize = 1;

/// Less data than this goes with a function of the first part, even if the tour did not use it.
const SMALL: usize = 512;
/// So much data is a part of its own.
const LARGE: usize = 80_000;

/// A function or a blob.
#[derive(Clone, Default)]
pub(super) struct Node {
    /// The bytes of a blob.
    pub(super) data: Option<usize>,
    /// What it calls or points to.
    pub(super) uses: Vec<usize>,
    /// `FIRST` if the tour came to it, or else the part that its name asks for.
    pub(super) wish: Option<usize>,
}

/// The part of each node. Large blobs get new parts, which are numbered from `named`.
///
/// Nothing notices when a pointer in data is followed. So whatever blob a blob points to is in the
/// same part, or in one that is loaded before it: `FIRST` or `COMMON`.
pub(super) fn parts_of(nodes: &[Node], named: usize) -> Vec<usize> {
    let is_data = |node: &usize| nodes[*node].data.is_some();
    let mut parts: Vec<_> = nodes.iter().map(|node| node.wish).collect();

    let first = || (0..nodes.len()).filter(|&node| nodes[node].wish == Some(FIRST));
    let used = first().flat_map(|node| nodes[node].uses.iter().copied()).filter(is_data);
    let small = used.filter(|&blob| !weighs(nodes, blob, SMALL, |_| true));
    let mut pending: Vec<_> = first().filter(is_data).chain(small).collect();
    let mut seen = HashSet::new();
    while let Some(blob) = pending.pop() {
        if seen.insert(blob) {
            parts[blob] = Some(FIRST);
            pending.extend(nodes[blob].uses.iter().copied().filter(is_data));
        }
    }

    let is_large = |node| weighs(nodes, node, LARGE, |blob| parts[blob].is_none());
    let large: Vec<_> = (0..nodes.len()).map(is_large).collect();
    let blobs = nodes.iter().filter(|node| node.data.is_some());
    let pointed_to: HashSet<_> = blobs.flat_map(|blob| &blob.uses).collect();
    let tops = (0..nodes.len()).filter(|node| large[*node] && !pointed_to.contains(node));
    tops.zip(named..).for_each(|(blob, part)| parts[blob] = Some(part));

    let is_fixed: Vec<_> = parts.iter().map(Option::is_some).collect();
    let spread = |parts: &mut [Option<usize>], mut pending: Vec<usize>| {
        while let Some(node) = pending.pop() {
            let part = parts[node].map_or(COMMON, |part| part.max(COMMON));
            for &used in &nodes[node].uses {
                let joined = if parts[used].is_none_or(|own| own == part) { part } else { COMMON };
                let is_apart = is_fixed[used] || (large[used] && !is_data(&node));
                if !is_apart && parts[used].replace(joined) != Some(joined) {
                    pending.push(used);
                }
            }
        }
    };
    spread(&mut parts, (0..nodes.len()).filter(|&node| is_fixed[node]).collect());
    let unreached = (0..nodes.len()).filter(|&node| parts[node].is_none()).collect();
    spread(&mut parts, unreached);
    parts.into_iter().map(|part| part.unwrap_or(COMMON)).collect()
}

/// Whether a blob, with all the blobs that it leads to and that count, has at least so many bytes.
fn weighs(nodes: &[Node], blob: usize, least: usize, counts: impl Fn(usize) -> bool) -> bool {
    let (mut pending, mut seen, mut weight) = (vec![blob], HashSet::new(), 0);
    while let Some(node) = pending.pop().filter(|_| weight < least) {
        if let Some(bytes) = nodes[node].data.filter(|_| counts(node) && seen.insert(node)) {
            weight += bytes;
            pending.extend(&nodes[node].uses);
        }
    }
    weight >= least
}

#[cfg(test)]
mod tests {
    use super::*;

    fn function(wish: Option<usize>, uses: &[usize]) -> Node {
        Node { data: None, uses: uses.into(), wish }
    }

    fn blob(bytes: usize, uses: &[usize]) -> Node {
        Node { data: Some(bytes), uses: uses.into(), wish: None }
    }

    #[test]
    fn code_goes_with_the_only_part_that_calls_it() {
        let nodes = [
            function(Some(FIRST), &[1, 3]),
            function(Some(2), &[0, 2, 4, 5]),
            function(Some(3), &[5]),
            function(None, &[]),
            function(None, &[4]),
            function(None, &[6]),
            function(None, &[]),
        ];
        assert_eq!(parts_of(&nodes, 4), [FIRST, 2, 3, COMMON, 2, COMMON, COMMON]);
    }

    #[test]
    fn the_first_part_has_small_data_and_all_that_its_data_points_to() {
        let nodes = [
            function(Some(FIRST), &[1, 2, 3, 5]),
            blob(10, &[]),
            blob(SMALL, &[]),
            Node { wish: Some(FIRST), ..blob(8, &[4]) },
            blob(LARGE, &[]),
            blob(8, &[6]),
            blob(LARGE, &[]),
        ];
        assert_eq!(parts_of(&nodes, 2), [FIRST, FIRST, COMMON, FIRST, FIRST, 2, 2]);
    }

    #[test]
    fn what_two_large_blobs_share_is_loaded_before_either() {
        let nodes =
            [function(Some(2), &[1, 2]), blob(LARGE, &[3]), blob(LARGE, &[3]), blob(8, &[])];
        assert_eq!(parts_of(&nodes, 3), [2, 3, 4, COMMON]);
    }
}
