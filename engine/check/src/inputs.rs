//! The arguments that an instance is run on.

use satura_dsl::program::FactId;
use satura_interp::{Generator, Tensor, Value};
use satura_ir::{Type, TypeKind};

use super::generate::settings::{LONG, any_of};
use super::instance::{Argument, Instance};
use super::numbers::{self, Flavour};

pub type Inputs = Vec<Value>;

/// An exhaustive test takes at most this many runs.
const MAX_EXHAUSTIVE_RUNS: u64 = 256;

/// No more constants than this give values to the arguments.
const MAX_CONSTANTS: usize = 4;

/// What the inputs are to bring out, beyond what any inputs do.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Values,
    /// Both sides hold a sum in a free order, so the order must not matter on these inputs.
    Sums,
    /// The rule may round as it likes, which still does not excuse a division by zero.
    Poles,
}

/// A few sets of inputs, the plainest first.
pub fn sampled(instance: &Instance, aim: Aim, random: &mut Generator) -> Vec<Inputs> {
    use Flavour::*;
    let flavours: &[Flavour] = match (aim, instance.is_large()) {
        _ if instance.arguments.is_empty() => &[Distinct],
        (Aim::Sums, true) => &[Tame, Fine],
        (_, true) => &[Ordinary, Wild],
        (Aim::Sums, _) => &[Tame, TameSpecial, Ordinary, Zeros, Fine, Sparse],
        (Aim::Values, _) => &[Distinct, Wild, Wild, Moderate, Uniform],
        (Aim::Poles, _) => &[Distinct, Wild, Wild, Moderate, Uniform, Zeros],
    };
    let is_alone = instance.arguments.len() == 1;
    let sets = flavours.iter().map(|&flavour| {
        let values = instance.arguments.iter().map(|argument| {
            let flavour = match flavour {
                Uniform | Zeros if random.below(3) == 0 => any_of(random, flavours),
                // A product of two fine numbers rounds, and that of two sparse tensors is mostly zero.
                Fine if !is_alone && random.below(3) == 0 => Tame,
                Sparse if !is_alone && random.below(2) == 0 => Ordinary,
                usual => usual,
            };
            let words = match &argument.numbers {
                Some(sizes) if flavour != Uniform => sizes.iter().map(|&n| n as u64).collect(),
                _ => numbers::words(argument.ty, flavour, random),
            };
            value(argument, words)
        });
        values.collect::<Option<Inputs>>()
    });
    sets.flatten().collect()
}

/// Inputs made from the program's own splat constants, if some argument has the type of one.
pub fn from_constants(
    instance: &Instance,
    constant: FactId,
    random: &mut Generator,
) -> Option<Inputs> {
    let leaves = (0..instance.nodes.len()).filter(|&at| instance.nodes[at].children.is_empty());
    let constants = leaves.filter_map(|at| instance.fact(at, constant)?.as_elements());
    let splats: Vec<_> = constants.filter(|one| one.is_splat()).collect();
    let of_type = |ty: Type| {
        let alike = (splats.iter()).filter(move |one| one.ty().element() == ty.element());
        alike.filter_map(|one| one.words().next())
    };
    let is_served = |argument: &Argument| of_type(argument.ty).next().is_some();
    if instance.is_large() || !instance.arguments.iter().any(is_served) {
        return None;
    }
    let values = instance.arguments.iter().map(|argument| {
        let own: Vec<_> = of_type(argument.ty).take(MAX_CONSTANTS).collect();
        let options = numbers::solutions(argument.ty, &own);
        let words = match &argument.numbers {
            Some(sizes) => sizes.iter().map(|&n| n as u64).collect(),
            None if options.is_empty() => numbers::words(argument.ty, Flavour::Moderate, random),
            None => (0..numbers::word_count(argument.ty))
                .map(|_| any_of(random, &options))
                .collect(),
        };
        value(argument, words)
    });
    values.collect()
}

/// Every combination of values, if the arguments are scalars or long vectors of few enough bits.
pub fn exhaustive(instance: &Instance) -> Option<Vec<Inputs>> {
    let count = instance.arguments.first()?.ty.element_count()?;
    let is_alike = |argument: &Argument| {
        argument.ty.element_count() == Some(count) && !numbers::is_complex(argument.ty)
    };
    let widths = instance.arguments.iter().map(|one| numbers::width(one.ty));
    let combinations = 1u64.checked_shl(widths.sum())?;
    let runs = combinations.div_ceil(count.max(1) as u64);
    if ![1, LONG].contains(&count)
        || !instance.arguments.iter().all(is_alike)
        || runs > MAX_EXHAUSTIVE_RUNS
    {
        return None;
    }
    let inputs = |run: u64| {
        let mut shift = 0;
        let values = instance.arguments.iter().map(|argument| {
            let words = (0..count as u64)
                .map(|at| (run * count as u64 + at) >> shift)
                .collect();
            shift += numbers::width(argument.ty);
            value(argument, words)
        });
        values.collect()
    };
    (0..runs).map(inputs).collect()
}

/// The inputs with one argument's word replaced by a plainer one.
pub fn simpler(
    instance: &Instance,
    inputs: &Inputs,
    argument: usize,
    at: usize,
    number: f64,
) -> Option<Inputs> {
    let tensor = inputs[argument].as_tensor()?;
    let mut words: Vec<_> = tensor.words().collect();
    words[at] = numbers::word(tensor.ty(), number);
    let mut inputs = inputs.clone();
    inputs[argument] = value(&instance.arguments[argument], words)?;
    Some(inputs)
}

fn value(argument: &Argument, mut words: Vec<u64>) -> Option<Value> {
    // A quantized type may allow less than its storage holds.
    if let TypeKind::Quantized(quantized) = argument.ty.element().kind() {
        let (least, levels) = (
            quantized.storage_min,
            quantized.storage_max.abs_diff(quantized.storage_min) + 1,
        );
        for word in &mut words {
            *word = (word.wrapping_sub(least as u64) % levels).wrapping_add(least as u64);
        }
    }
    Some(Tensor::from_words(argument.ty, words).ok()?.into())
}
