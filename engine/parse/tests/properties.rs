//! Seeded properties: printing then parsing changes nothing, and no text causes a panic.

mod common;

use common::{PROGRAMS, contents, parse, parse_attribute, print, print_generic};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use satura_ir::*;
use satura_parse::parse_type;

fn integer() -> impl Strategy<Value = Type> {
    let signs = [
        Signedness::Signless,
        Signedness::Signed,
        Signedness::Unsigned,
    ];
    (
        select(&[1, 2, 4, 8, 16, 24, 32, 64]),
        select(signs.to_vec()),
    )
        .prop_map(|(width, signedness)| Type::new(TypeKind::Integer { width, signedness }))
}

fn float() -> impl Strategy<Value = Type> {
    select(&FloatKind::ALL).prop_map(Type::float)
}

fn number_type() -> impl Strategy<Value = Type> {
    let complex = float().prop_map(|part| Type::new(TypeKind::Complex(part)));
    prop_oneof![3 => integer(), 3 => float(), 1 => complex, 1 => Just(Type::new(TypeKind::Index))]
}

fn quantized() -> impl Strategy<Value = Type> {
    let parameters = vec((1e-30..1e30f64, -128..128i64), 1..4);
    (parameters, -128..0i64).prop_map(|(parameters, storage_min)| {
        Type::new(TypeKind::Quantized(Quantized {
            storage: Type::integer(8),
            is_spelled_ui: false,
            storage_min,
            storage_max: 127,
            expressed: Type::float(FloatKind::F32),
            axis: (parameters.len() > 1).then_some(1),
            scales: parameters
                .iter()
                .map(|(scale, _)| scale.to_bits())
                .collect(),
            zero_points: parameters.iter().map(|&(_, zero)| zero).collect(),
        }))
    })
}

fn any_type() -> BoxedStrategy<Type> {
    let element = || prop_oneof![4 => number_type(), 1 => quantized()];
    let dim = prop_oneof![Just(Dim::Dynamic), (0..20i64).prop_map(Dim::Static)];
    let leaf = prop_oneof![
        element(),
        element().prop_map(Type::unranked),
        (vec(dim, 0..4), element()).prop_map(|(shape, element)| Type::tensor(shape, element)),
        Just(Type::new(TypeKind::Opaque("!stablehlo.token".into()))),
    ];
    let nested = leaf.prop_recursive(3, 8, 3, |inner| {
        let list = move || vec(inner.clone(), 0..3).prop_map(Vec::into_boxed_slice);
        let function = |(inputs, results)| TypeKind::Function { inputs, results };
        prop_oneof![
            list().prop_map(TypeKind::Tuple),
            (list(), list()).prop_map(function)
        ]
        .prop_map(Type::new)
    });
    nested.boxed()
}

fn constant() -> impl Strategy<Value = Elements> {
    (vec(0..8i64, 0..4), number_type(), vec(any::<u64>(), 1..8)).prop_map(
        |(shape, element, words)| {
            let parts = 1 + i64::from(matches!(element.kind(), TypeKind::Complex(_)));
            let count = (parts * shape.iter().product::<i64>()) as usize;
            let ty = Type::tensor(shape.into_iter().map(Dim::Static), element);
            Elements::from_words(ty, words.into_iter().cycle().take(count))
        },
    )
}

fn name() -> impl Strategy<Value = Symbol> {
    "[a-c.é\" 1]{1,4}".prop_map(|name| Symbol::new(&name))
}

fn dictionary(value: impl Strategy<Value = Attribute>) -> impl Strategy<Value = Dictionary> {
    proptest::collection::btree_map(name(), value, 0..3).prop_map(Dictionary::from_iter)
}

fn attribute() -> BoxedStrategy<Attribute> {
    let leaf = prop_oneof![
        Just(Attribute::Unit),
        any::<bool>().prop_map(Attribute::Bool),
        any::<i64>().prop_map(Attribute::i64),
        any::<u64>().prop_map(|bits| Attribute::Float(bits, Type::float(FloatKind::F64))),
        vec(any::<u8>(), 0..8).prop_map(|bytes| Attribute::String(bytes.into())),
        vec(any::<i64>(), 0..4).prop_map(|values| Attribute::integers(&values)),
        vec(name(), 1..3).prop_map(|path| Attribute::SymbolRef(path.into())),
        any_type().prop_map(Attribute::Type),
        constant().prop_map(Attribute::Elements),
    ];
    let nested = leaf.prop_recursive(2, 6, 3, |inner| {
        let array = vec(inner.clone(), 0..3).prop_map(|items| Attribute::Array(items.into()));
        prop_oneof![array, dictionary(inner).prop_map(Attribute::Dictionary)]
    });
    nested.boxed()
}

/// Ops whose operands and types are arbitrary, so that some fit their custom form and some do not.
fn module() -> impl Strategy<Value = Module> {
    let names = "my.op stablehlo.add stablehlo.abs stablehlo.select stablehlo.tuple \
        stablehlo.after_all stablehlo.complex stablehlo.optimization_barrier chlo.erf tensor.cast \
        stablehlo.constant builtin.unrealized_conversion_cast";
    let op = (
        select(names.split(' ').collect::<Vec<_>>()),
        vec(any::<Index>(), 0..4),
        vec(any::<Index>(), 0..3),
        dictionary(attribute()),
        any::<bool>(),
    );
    (vec(any_type(), 1..3), vec(op, 0..12)).prop_map(|(types, plans)| {
        let (mut ops, mut values, mut count) = (Vec::new(), Vec::new(), 0);
        for (name, operands, results, attributes, wraps) in plans {
            let mut op = Op::new(Symbol::new(name), Location::default());
            if wraps && name == "my.op" {
                let ops = std::mem::take(&mut ops);
                op.regions = Box::new([Region {
                    blocks: vec![Block {
                        ops,
                        ..Block::default()
                    }],
                }]);
                values.clear();
            }
            if !values.is_empty() {
                op.operands = operands.iter().map(|index| *index.get(&values)).collect();
            }
            for index in results {
                op.results.push(Value {
                    id: ValueId(count),
                    ty: *index.get(&types),
                });
                count += 1;
            }
            op.attributes = attributes;
            values.extend_from_slice(&op.results);
            ops.push(op);
        }
        let mut module = parse("").unwrap();
        module.root.regions[0].blocks[0].ops = ops;
        module.value_count = count;
        module
    })
}

/// Whatever is accepted prints as text that is accepted too, and an error lies within the text.
fn survives(text: &str) {
    match parse(text) {
        Ok(module) => {
            let printed = print(&module);
            let read = parse(&printed).unwrap_or_else(|errors| panic!("{errors:?} in\n{printed}"));
            assert_eq!(print(&read), printed);
        }
        Err(errors) => {
            assert!(!errors.is_empty());
            for Diagnostic { span, .. } in errors {
                assert!(text.get(span.start as usize..span.end as usize).is_some());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn types_read_back(ty in any_type()) {
        prop_assert_eq!(parse_type(&ty.to_string()), Ok(ty));
    }

    #[test]
    fn constants_read_back(constant in constant()) {
        prop_assert_eq!(parse_attribute(&constant.to_string()), Ok(Attribute::Elements(constant)));
    }

    #[test]
    fn modules_read_back(module in module()) {
        for text in [print(&module), print_generic(&module)] {
            let read = parse(&text).unwrap_or_else(|errors| panic!("{errors:?} in\n{text}"));
            prop_assert_eq!(contents(&read), contents(&module));
        }
    }

    #[test]
    fn damaged_text_never_panics(
        text in select(&PROGRAMS),
        edits in vec((any::<Index>(), 0..4usize, "[-<>(){}\\[\\]\"#%^!@:,.x09 \n\\\\/é\0]{0,2}"), 8),
    ) {
        for (place, removed, inserted) in edits {
            let start = place.index(text.len());
            let end = text.len().min(start + removed);
            survives(&[&text[..start], &inserted, &text[end..]].concat());
            survives(&text[..start]);
        }
    }
}
