//! The numbers that the reader and the writer share.

pub const MAGIC: &[u8] = b"ML\xefR";

/// What an artifact's producer is called, before its version.
pub const ARTIFACT_PRODUCER: &str = "StableHLO_v";

/// The size of a dynamic dimension.
pub const DYNAMIC: i64 = i64::MIN;

/// The version of the bytecode that brought each feature.
pub mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const NESTED_SECTIONS: u64 = 2;
    pub const USE_ORDERS: u64 = 3;
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const NATIVE_SEGMENT_SIZES: u64 = 6;
    pub const NEWEST: u64 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const OPS: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const PROPERTIES: u8 = 8;
    pub const COUNT: usize = 9;
}

/// The bits that say which parts an op has.
pub mod has {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 2;
    pub const OPERANDS: u8 = 4;
    pub const SUCCESSORS: u8 = 8;
    pub const REGIONS: u8 = 16;
    pub const USE_ORDERS: u8 = 32;
    pub const PROPERTIES: u8 = 64;
}

/// The attributes of the builtin dialect.
pub mod builtin {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const SYMBOL: u64 = 4;
    pub const NESTED_SYMBOL: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_POINT: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAME: u64 = 14;
    pub const UNKNOWN: u64 = 15;
    pub const RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
    pub const AFFINE_MAP: u64 = 23;
    pub const AFFINE_SET: u64 = 24;
    pub const STRIDED: u64 = 25;
}

/// VHLO's copies of builtin attributes.
pub mod vhlo_attribute {
    pub const ARRAY: u64 = 1;
    pub const BOOL: u64 = 2;
    /// An `i32` in StableHLO.
    pub const API_VERSION: u64 = 5;
    pub const DICTIONARY: u64 = 6;
    pub const FLOAT: u64 = 8;
    pub const INTEGER: u64 = 9;
    pub const STRING: u64 = 14;
    pub const TENSOR: u64 = 15;
    pub const TYPE: u64 = 17;
}

/// VHLO's copies of the builtin types that hold others.
pub mod vhlo_type {
    pub const COMPLEX: u64 = 1;
    pub const FUNCTION: u64 = 8;
    pub const TENSOR: u64 = 20;
    pub const TENSOR_WITH_ENCODING: u64 = 21;
    pub const TUPLE: u64 = 23;
    pub const QUANTIZED: u64 = 24;
    pub const UNRANKED_TENSOR: u64 = 25;
    pub const QUANTIZED_PER_AXIS: u64 = 30;
    pub const BUFFER: u64 = 41;
}
