//! NumPy archives.

use std::io::{Cursor, Write};

use satura_interp::{Value, read_npz, write_npz};
use zip::write::SimpleFileOptions;

use crate::tensor;

/// A compressed archive of one array, in format version 1.0 as NumPy writes it.
fn archive(dtype: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    let length = (header.len() as u16).to_le_bytes();
    let array = [&b"\x93NUMPY\x01\x00"[..], &length, header.as_bytes(), data].concat();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
    zip.start_file("arg0.npy", options).unwrap();
    zip.write_all(&array).unwrap();
    zip.finish().unwrap().into_inner()
}

fn read(bytes: &[u8], ty: &str) -> String {
    match read_npz(bytes, "arg", &[satura_parse::parse_type(ty).unwrap()]) {
        Ok(values) => values[0].to_string(),
        Err(error) => error.message,
    }
}

#[test]
fn every_kind_of_value_round_trips() {
    let pair = [tensor("[-8, 7] : 2xi4"), Value::Token];
    let values = [
        tensor("[true, false] : 2xi1"),
        Value::Tuple(pair.into()),
        tensor("[[1.5], [-0.0]] : 2x1xbf16"),
        tensor("0.5 : f16"),
        tensor("448.0 : f8E4M3FN"),
        tensor("(1.0, -2.0) : 2xcomplex<f32>"),
        tensor("18446744073709551615 : ui64"),
        tensor(" : 0x3xf64"),
    ];
    let types: Vec<_> = values.iter().map(Value::ty).collect();
    let bytes = write_npz("out", &values).unwrap();
    assert_eq!(read_npz(&bytes, "out", &types).unwrap(), values);
}

#[test]
fn reads_big_endian_fortran_order_and_raw_bits() {
    let bytes = archive(">i2", true, "(2, 2)", &[0, 1, 0, 2, 0, 3, 1, 0]);
    assert_eq!(read(&bytes, "tensor<?x2xi16>"), "[[1, 3], [2, 256]]");
    assert_eq!(
        read(&archive("<V2", false, "()", &[0x80, 0x3f]), "tensor<bf16>"),
        "1.0"
    );
}

#[test]
fn faults_are_named() {
    let bytes = archive("|i1", false, "(2,)", &[1, 100]);
    assert_eq!(
        read(&bytes, "tensor<2xf32>"),
        "array 'arg0' for tensor<2xf32> has dtype '|i1', expected float32"
    );
    assert!(read(&bytes, "tensor<3xi8>").ends_with("has shape [2]"));
    assert!(read(&bytes, "tensor<2xi4>").ends_with("out of range"));
    assert!(read(&bytes, "tuple<tensor<2xi8>, tensor<i8>>").ends_with("is missing"));
    assert!(read(&bytes[..20], "tensor<2xi8>").starts_with("not an .npz file"));
    let short = archive("|i1", false, "(2,)", &[1]);
    assert!(read(&short, "tensor<2xi8>").contains("length"));
    let vast = archive("|i1", false, "(99999999999, 99999999999)", &[]);
    assert!(read(&vast, "tensor<?x?xi8>").ends_with("impossible shape"));
}
