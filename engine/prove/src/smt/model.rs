//! Reads the values in a solver's reply.

use crate::terms::{Format, Sort, Term, Terms};

enum Tree<'t> {
    Word(&'t str),
    List(Vec<Tree<'t>>),
}

fn parse<'t>(words: &mut impl Iterator<Item = &'t str>) -> Option<Tree<'t>> {
    match words.next()? {
        ")" => None,
        "(" => Some(Tree::List(std::iter::from_fn(|| parse(words)).collect())),
        word => Some(Tree::Word(word)),
    }
}

/// The literal for each of these terms, from the reply to a `get-value` of them. One that has none is left out.
pub fn read(terms: &mut Terms, reply: &str, asked: &[Term]) -> Vec<(Term, Term)> {
    let spaced = reply.replace('(', " ( ").replace(')', " ) ");
    let Some(Tree::List(pairs)) = parse(&mut spaced.split_whitespace()) else {
        return Vec::new();
    };
    let literal = |(pair, &term): (&Tree, &Term)| match pair {
        Tree::List(pair) => Some((term, literal(terms, pair.last()?, terms.sort(term))?)),
        Tree::Word(_) => None,
    };
    pairs.iter().zip(asked).filter_map(literal).collect()
}

fn literal(terms: &mut Terms, tree: &Tree, sort: Sort) -> Option<Term> {
    Some(match sort {
        Sort::Bool => terms.truth(matches!(tree, Tree::Word("true"))),
        Sort::Int => terms.int(integer(tree)?),
        Sort::Real => {
            let near = terms.float(real(tree)?, Format::DOUBLE);
            terms.real(near)?
        }
        Sort::Float(format) => terms.float(float(tree, format)?, format),
        Sort::Element => return None,
    })
}

/// The value of a bit vector, and its width.
fn bits(tree: &Tree) -> Option<(u128, u32)> {
    let Tree::Word(word) = tree else { return None };
    let (digits, each) = word
        .strip_prefix("#x")
        .map(|hex| (hex, 4))
        .or(word.strip_prefix("#b").map(|binary| (binary, 1)))?;
    Some((
        u128::from_str_radix(digits, 1 << each).ok()?,
        digits.len() as u32 * each,
    ))
}

fn integer(tree: &Tree) -> Option<i128> {
    match (tree, bits(tree)) {
        (_, Some((value, width @ 1..=128))) => {
            Some((value as i128) << (128 - width) >> (128 - width))
        }
        (Tree::Word(word), _) => word.parse().ok(),
        (Tree::List(parts), _) => Some(-integer(parts.get(1)?)?),
    }
}

fn real(tree: &Tree) -> Option<f64> {
    match tree {
        Tree::Word(word) => word.parse().ok(),
        Tree::List(parts) => match &parts[..] {
            [Tree::Word("-"), a] => Some(-real(a)?),
            [Tree::Word("/"), a, b] => Some(real(a)? / real(b)?),
            _ => None,
        },
    }
}

fn float(tree: &Tree, format: Format) -> Option<f64> {
    let Tree::List(parts) = tree else { return None };
    Some(match &parts[..] {
        [Tree::Word("fp"), fields @ ..] => {
            let word = fields.iter().try_fold(0, |all, field| {
                bits(field).map(|(value, width)| all << width | value)
            })?;
            format.kind()?.to_f64(word as u64)
        }
        [_, Tree::Word("+zero"), ..] => 0.0,
        [_, Tree::Word("-zero"), ..] => -0.0,
        [_, Tree::Word("+oo"), ..] => f64::INFINITY,
        [_, Tree::Word("-oo"), ..] => f64::NEG_INFINITY,
        _ => f64::NAN,
    })
}
