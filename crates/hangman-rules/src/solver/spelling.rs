//! How words tend to be spelled: the chance of each letter after the three before it.
//!
//! It uses only sums, products and quotients in a fixed order, so every machine gets the same.

use super::symbols::Symbol;

/// The model has room for the 31 commonest letters, and 0 for the edge of a word.
const SLOTS: usize = 32;
/// How many letters of context it keeps.
const CONTEXT: u32 = 3;
const CONTEXTS: usize = SLOTS.pow(CONTEXT);
/// The estimate from a shorter context counts as this many occurrences.
const SMOOTHING: f32 = 4.0;
/// A context with less than this share of the chance is not followed further.
const BEAM: f32 = 0.002;

pub(super) struct Spelling {
    /// For each symbol, its slot. Rare letters of a large alphabet have none.
    slots: Vec<Option<usize>>,
    /// For each symbol, its share of all letters.
    shares: Vec<f32>,
    /// For each context, the chance of each slot next.
    next: Vec<[f32; SLOTS]>,
}

fn advance(context: usize, slot: usize) -> usize {
    (context * SLOTS + slot) % CONTEXTS
}

impl Spelling {
    /// `text` is words, each ended by `None`.
    pub(super) fn learn(text: &[Option<Symbol>], symbols: usize) -> Self {
        let mut shares = vec![0.0_f32; symbols];
        text.iter().flatten().for_each(|&symbol| shares[symbol as usize] += 1.0);
        shares.iter_mut().for_each(|share| *share /= text.len().max(1) as f32);
        let mut common: Vec<_> = (0..symbols).collect();
        common.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
        let mut slots = vec![None; symbols];
        common.into_iter().zip(1..SLOTS).for_each(|(symbol, slot)| slots[symbol] = Some(slot));

        // Each longer context starts from what the shorter one expects.
        let mut next = vec![[1.0 / SLOTS as f32; SLOTS]];
        for contexts in (0..=CONTEXT).map(|length| SLOTS.pow(length)) {
            let mut counts = vec![[0.0_f32; SLOTS]; contexts];
            text.iter().fold(0, |context, symbol| {
                let slot = symbol.and_then(|symbol| slots[symbol as usize]).unwrap_or(0);
                counts[context % contexts][slot] += 1.0;
                if slot == 0 { 0 } else { advance(context, slot) }
            });
            for (context, counts) in counts.iter_mut().enumerate() {
                let total = counts.iter().sum::<f32>() + SMOOTHING;
                let shorter = next[context % next.len()];
                for (count, prior) in counts.iter_mut().zip(shorter) {
                    *count = (*count + SMOOTHING * prior) / total;
                }
            }
            next = counts;
        }
        Self { slots, shares, next }
    }

    /// For each symbol, the chance that it is in a blank of this word.
    pub(super) fn presence(&self, known: &[Option<Symbol>], tried: &[Symbol]) -> Vec<f32> {
        let slot_of = |symbol: Symbol| self.slots.get(symbol as usize).copied().flatten();
        let untried = (0..self.slots.len() as Symbol).filter(|symbol| !tried.contains(symbol));
        let untried: Vec<_> = untried.filter_map(slot_of).collect();
        let only = |symbol| vec![slot_of(symbol).unwrap_or(0)];
        let options = Vec::from_iter(known.iter().map(|known| known.map_or(untried.clone(), only)));

        let mut absent = [1.0_f32; SLOTS];
        for (chances, _) in self.chances(&options).iter().zip(known).filter(|it| it.1.is_none()) {
            absent.iter_mut().zip(chances).for_each(|(absent, chance)| *absent *= 1.0 - chance);
        }
        let symbols = self.slots.iter().zip(&self.shares);
        symbols.map(|(slot, &share)| slot.map_or(share, |slot| 1.0 - absent[slot])).collect()
    }

    /// For each place, the chance of each of its `options`, given all the other places: the
    /// forward-backward algorithm. Weights are rescaled as it goes, or they would underflow.
    fn chances(&self, options: &[Vec<usize>]) -> Vec<[f32; SLOTS]> {
        let mut weights = vec![0.0; CONTEXTS];
        let mut layers = vec![vec![(0, 1.0)]];
        for (place, options) in options.iter().enumerate() {
            layers.push(self.step(&layers[place], options, &mut weights));
        }

        // From here `weights` holds, for each context of a layer, how well the rest follows it.
        for &(context, _) in &layers[options.len()] {
            weights[context] = self.next[context][0];
        }
        let mut chances = vec![[0.0; SLOTS]; options.len()];
        for (place, chances) in chances.iter_mut().enumerate().rev() {
            let onward = |&(context, weight): &(usize, f32)| -> f32 {
                let through = |&slot: &usize| {
                    let rest = self.next[context][slot] * weights[advance(context, slot)];
                    chances[slot] += weight * rest;
                    rest
                };
                options[place].iter().map(through).sum()
            };
            let rests: Vec<_> = layers[place].iter().map(onward).collect();
            let total = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            chances.iter_mut().for_each(|chance| *chance /= total);
            layers[place + 1].iter().for_each(|&(context, _)| weights[context] = 0.0);
            for (&(context, _), rest) in layers[place].iter().zip(rests) {
                weights[context] = rest / total;
            }
        }
        chances
    }

    /// The likely contexts one place further on, with their shares. `scratch` is left at zero.
    fn step(
        &self,
        from: &[(usize, f32)],
        options: &[usize],
        scratch: &mut [f32],
    ) -> Vec<(usize, f32)> {
        let mut reached = Vec::new();
        for &(context, weight) in from {
            for &slot in options {
                let to = advance(context, slot);
                if scratch[to] == 0.0 {
                    reached.push(to);
                }
                scratch[to] += (weight * self.next[context][slot]).max(f32::MIN_POSITIVE);
            }
        }
        let total: f32 = reached.iter().map(|&to| scratch[to]).sum();
        let shares = reached.into_iter().map(|to| (to, std::mem::take(&mut scratch[to]) / total));

        shares.filter(|&(_, share)| share > BEAM).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A space or a blank has no symbol.
    fn symbols(text: &str) -> Vec<Option<Symbol>> {
        text.bytes().map(|byte| byte.checked_sub(b'a').map(Symbol::from)).collect()
    }

    fn learned(words: &str) -> Spelling {
        Spelling::learn(&symbols(&words.repeat(20)), 26)
    }

    fn presence(spelling: &Spelling, board: &str, tried: &str) -> Vec<f32> {
        spelling.presence(&symbols(board), &Vec::from_iter(symbols(tried).into_iter().flatten()))
    }

    #[test]
    fn a_blank_is_judged_by_the_letters_on_both_sides() {
        let spelling = learned("abc abc abc ade fgh ");
        assert!(presence(&spelling, "a_c", "ac")[1] > 0.95);
        assert!(presence(&spelling, "a_e", "ae")[3] > 0.9);
        let open = presence(&spelling, "a__", "a");
        assert!((0.7..0.85).contains(&open[2]) && (0.15..0.3).contains(&open[4]), "{open:?}");
    }

    #[test]
    fn the_chances_for_one_blank_add_up_and_leave_tried_letters_out() {
        let chances = presence(&learned("abc ade "), &format!("{}a_c", "xq".repeat(48)), "abcxq");
        assert!(
            (chances.iter().sum::<f32>() - 1.0).abs() < 1e-3 && chances[1] == 0.0,
            "{chances:?}"
        );
    }
}
