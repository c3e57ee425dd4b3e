//! The order in which a multiplication's columns take their steps, found by the compiler.
//!
//! A column is a chain of VMSL, and must wait for the carry from the one before. The processor looks
//! only a little way ahead, so the chains are interleaved here: at each cycle, the lowest column
//! whose operands would be ready takes a step.

/// Cycles until the result of a VMSL, and of a column's carry or digits, can be used.
const PRODUCT_LATENCY: usize = 6;
const CARRY_LATENCY: usize = 4;
/// The most columns under way. More would not stay in registers.
const OPEN: usize = 6;

#[derive(Clone, Copy)]
pub enum Step {
    Idle,
    /// Sets the column to its first value.
    Start,
    /// Adds the product for this limb.
    Product(usize),
    /// Adds the multiple of `p + 1` for this pair of digits.
    Reduce(usize),
    /// Adds the carry, and gives a digit or a limb of the result.
    Finish,
}

/// For each column, a bit for each limb that has a product in it, and one for each pair of digits.
pub type Work = [[u32; 2]; 32];
/// Columns and their steps, and then idle ones.
pub type Order = [(usize, Step); 384];

/// The order for `2 * limbs` columns, of `parts` numbers side by side.
pub const fn order(mut work: Work, limbs: usize, parts: usize) -> Order {
    let mut order = [(0, Step::Idle); _];
    // Times are in half cycles, since there are two pipes.
    let mut ready = [0; 32];
    let mut finished_at = [usize::MAX; 32];
    let mut started = 0;
    let mut finished = 0;
    let mut steps = 0;
    let mut now = 0;
    while finished < 2 * limbs {
        let mut k = finished;
        let mut step = Step::Idle;
        while k < started {
            let [products, digits] = work[k];
            let pair = digits.trailing_zeros() as usize;
            let last_digit = if 2 * pair + 1 < limbs { 2 * pair + 1 } else { limbs - 1 };
            step = match () {
                _ if ready[k] > now => Step::Idle,
                _ if products != 0 => Step::Product(products.trailing_zeros() as usize),
                _ if digits != 0 && finished_at[last_digit] <= now => Step::Reduce(pair),
                _ if digits == 0 && k == finished && (k == 0 || finished_at[k - 1] <= now) => {
                    Step::Finish
                }
                _ => Step::Idle,
            };
            if !matches!(step, Step::Idle) {
                break;
            }
            k += 1;
        }
        if k == started && started < 2 * limbs && started - finished < OPEN * 2 / parts {
            step = Step::Start;
            started += 1;
        }
        match step {
            Step::Idle | Step::Start => now += 1,
            Step::Product(_) | Step::Reduce(_) => {
                let left = &mut work[k][matches!(step, Step::Reduce(_)) as usize];
                *left &= *left - 1;
                ready[k] = now + 2 * PRODUCT_LATENCY;
                now += parts;
            }
            Step::Finish => {
                finished_at[k] = now + 2 * CARRY_LATENCY;
                finished += 1;
                now += 2 * parts + 1;
            }
        }
        if !matches!(step, Step::Idle) {
            order[steps] = (k, step);
            steps += 1;
        }
    }
    order
}
