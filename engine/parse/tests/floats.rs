//! Conversions of the float formats, checked on every value of the narrow ones.

use satura_ir::FloatKind::{self, *};
use satura_ir::{Attribute, NoDialects, Type};
use satura_parse::parse_attribute;

fn narrow() -> impl Iterator<Item = FloatKind> {
    FloatKind::ALL.into_iter().filter(|kind| kind.bits() <= 16)
}

#[test]
fn every_value_converts_and_prints_back() {
    for kind in narrow() {
        for bits in 0..1 << kind.bits() {
            let value = kind.to_f64(bits);
            assert!(
                value.is_nan() || kind.from_f64(value) == bits,
                "{kind:?} {bits}"
            );
            let attribute = Attribute::Float(bits, Type::float(kind));
            assert_eq!(
                parse_attribute(&attribute.to_string(), &NoDialects),
                Ok(attribute)
            );
        }
    }
}

#[test]
fn rounding_is_to_nearest_with_ties_to_even() {
    for kind in narrow().filter(|&kind| kind != F8E8M0FNU) {
        for bits in 0..kind.from_f64(kind.largest()) {
            let middle = (kind.to_f64(bits) + kind.to_f64(bits + 1)) / 2.0;
            let rounded = [middle.next_down(), middle, middle.next_up()].map(|x| kind.from_f64(x));
            assert_eq!(rounded, [bits, bits + bits % 2, bits + 1], "{kind:?}");
        }
    }
}

#[test]
fn overflow_gives_what_the_format_has() {
    for kind in FloatKind::ALL {
        let value = kind.to_f64(kind.from_f64(kind.largest() * 4.0));
        match (kind.has_infinity(), kind.has_nan()) {
            (true, _) => assert_eq!(value, f64::INFINITY),
            (false, true) => assert!(value.is_nan()),
            (false, false) => assert_eq!(value, kind.largest()),
        }
    }
}

#[test]
fn largest_values() {
    let kinds = [F4E2M1FN, F6E3M2FN, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F16, F64];
    let largest = [6.0, 28.0, 448.0, 240.0, 57344.0, 65504.0, f64::MAX];
    assert_eq!(kinds.map(FloatKind::largest), largest);
}
