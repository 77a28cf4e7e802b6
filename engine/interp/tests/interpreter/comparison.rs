//! Tensors as data: conversion, comparison and summaries.

use satura_interp::{Mismatches, Tensor, Tolerance, compare};

use crate::tensor;

fn difference(expected: &str, actual: &str, tolerance: Tolerance) -> Option<String> {
    compare(&[tensor(expected)], &[tensor(actual)], &tolerance).map(|it| it.to_string())
}

#[test]
fn exact_comparison_matches_nan_and_tells_zeros_apart() {
    let (a, b) = ("[0x7FC00000, 0.0] : 2xf32", "[0xFFC00001, -0.0] : 2xf32");
    let exact = Tolerance::EXACT;
    assert_eq!(
        difference(a, b, exact).unwrap(),
        "result 0 differs at [1]: got -0.0, expected 0.0"
    );
    assert_eq!(
        difference(
            a,
            b,
            Tolerance {
                signed_zeros: false,
                ..exact
            }
        ),
        None
    );
    assert_eq!(
        difference("1 : i8", "1 : ui8", exact).unwrap(),
        "result 0 differs: got tensor<ui8>, expected tensor<i8>"
    );
}

#[test]
fn a_tolerance_ignores_other_elements_and_never_covers_infinity() {
    let (a, b) = ("[1000.0, 0.0] : 2xf32", "[1000.0, 1.0e-4] : 2xf32");
    let own = Tolerance {
        ulps: 4,
        ..Tolerance::EXACT
    };
    assert!(difference(a, b, own).is_some());
    assert!(difference("0x7F7FFFFF : f32", "0x7F800000 : f32", own).is_some());
}

#[test]
fn noise_explains_only_the_elements_that_it_moves_far_enough() {
    let [expected, actual, noisy] = ["1.0, 2.0, 3.0", "1.5, 2.5, 3.5", "1.25, 2.125, 9.0"]
        .map(|numbers| [tensor(&format!("[{numbers}] : 3xf32"))]);
    let mut mismatches = Mismatches::between(&expected, &actual, &Tolerance::EXACT);
    assert_eq!(mismatches.first().unwrap().index, Some(vec![0]));
    mismatches.explain([&noisy, &actual]);
    assert_eq!(mismatches.first().unwrap().index, Some(vec![1]));
    mismatches.explain([&expected, &noisy]);
    assert_eq!(mismatches.first(), None);
}

#[test]
fn words_and_elements_round_trip() {
    let ty = satura_parse::parse_type("tensor<2xi4>").unwrap();
    let splat = Tensor::from_words(ty, [0xff]).unwrap();
    assert_eq!((splat.bits(1), splat.bits(2)), (Some(15), None));
    assert!(splat.to_elements().is_splat());
    assert_eq!(Tensor::from_elements(&splat.to_elements()), Ok(splat));
    assert!(Tensor::from_words(ty, [1, 2, 3]).is_err());
}

#[test]
fn summaries() {
    assert_eq!(tensor("[1, 2] : 2xi8").summary(), "tensor<2xi8> = [1, 2]");
    let many = tensor("[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 0x7FC00000] : 9xf32");
    assert_eq!(
        many.summary(),
        "tensor<9xf32>: min 1.0, max 8.0, mean 4.5, 1 NaN"
    );
}
