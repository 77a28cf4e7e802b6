//! Finds the code that runs an op.

mod body;
mod call;
mod checks;
mod companions;
mod contraction;
mod control;
mod convolution;
mod custom_call;
mod elementwise;
mod fft;
mod indexing;
mod linear_algebra;
mod matrix_product;
pub(crate) mod noise;
mod normalization;
mod random;
mod reduction;
mod shapes;
mod slicing;
mod sort;
mod tensorflow;
mod window;

pub(crate) use call::Call;
pub(crate) use control::{branch, jump, while_loop};
pub use random::RANDOM_BITS;
use smallvec::smallvec;

use crate::Tensor;
use crate::error::Result;
use crate::machine::{Machine, Values};

enum Implementation {
    /// Gives one tensor, which is then converted to the result's type, and so quantized.
    Computes(fn(&mut Machine, Call) -> Result<Tensor>),
    /// Gives one tensor, whose bits are the result's even if its scales lie along another axis.
    Moves(fn(&mut Machine, Call) -> Result<Tensor>),
    General(fn(&mut Machine, Call) -> Result<Values>),
    Refused(&'static str),
}
use Implementation::{Computes, General, Moves, Refused};

const UNKNOWN: Implementation = Refused("its meaning is not known");

pub(crate) fn run(machine: &mut Machine, call: Call) -> Result<Values> {
    let result = match implementation(call) {
        Computes(run) => run(machine, call)?.converted(call.element(0)?, &mut machine.flag)?,
        Moves(run) => run(machine, call)?.retyped(call.element(0)?)?,
        General(run) => return run(machine, call),
        Refused(reason) => return machine.run_meaning(call, reason),
    };
    Ok(smallvec![result.into()])
}

fn implementation(call: Call) -> Implementation {
    if elementwise::is_elementwise(call.op) {
        return Computes(elementwise::run);
    }
    match call.op.name.as_str().split_once('.') {
        Some(("stablehlo", name)) => stablehlo(name),
        Some(("chlo", name)) => chlo(name),
        Some(("check", name)) if checks::is_known(name) => General(checks::check_op),
        Some(("tf", "Bitcast")) => Moves(shapes::bitcast),
        Some(("tf" | "tf_device" | "tf_executor", _)) => {
            tensorflow::implementation(call).unwrap_or(UNKNOWN)
        }
        _ => companion(call.op.name.as_str()),
    }
}

fn stablehlo(name: &str) -> Implementation {
    match name {
        "after_all" | "create_token" => General(control::token),
        "batch_norm_grad" => General(normalization::gradient),
        "batch_norm_inference" => Computes(normalization::inference),
        "batch_norm_training" => General(normalization::training),
        "bitcast_convert" => Moves(shapes::bitcast),
        "broadcast" => Moves(shapes::broadcast),
        "broadcast_in_dim" | "dynamic_broadcast_in_dim" => Moves(shapes::broadcast_in_dim),
        "case" | "if" => General(control::branch),
        "cholesky" => Computes(linear_algebra::cholesky),
        "composite" => General(control::composite),
        "concatenate" => Moves(slicing::concatenate),
        "constant" => Moves(shapes::constant),
        "convolution" | "dynamic_conv" => Computes(convolution::convolution),
        "custom_call" => General(custom_call::run),
        "dot" => Computes(contraction::dot),
        "dot_general" => Computes(contraction::dot_general),
        "dynamic_pad" => Moves(slicing::dynamic_pad),
        "dynamic_slice" => Moves(slicing::dynamic_slice),
        "dynamic_update_slice" => Moves(slicing::dynamic_update_slice),
        "einsum" | "unary_einsum" => Computes(contraction::einsum),
        "fft" => Computes(fft::fft),
        "fma" => Computes(elementwise::fused_multiply_add),
        "gather" | "dynamic_gather" => Moves(indexing::gather),
        "get_dimension_size" => Computes(shapes::get_dimension_size),
        "get_tuple_element" => General(control::get_tuple_element),
        "iota" | "dynamic_iota" => Computes(shapes::iota),
        "map" => Moves(reduction::map),
        "optimization_barrier" => General(control::identity),
        "pad" => Moves(slicing::pad),
        "real_dynamic_slice" => Moves(slicing::real_dynamic_slice),
        "reduce" => General(reduction::reduce),
        "reduce_window" => General(reduction::reduce_window),
        "reshape" | "dynamic_reshape" => Moves(shapes::reshape),
        "reverse" => Moves(shapes::reverse),
        "rng" => Computes(random::rng),
        "rng_bit_generator" => General(random::rng_bit_generator),
        "scatter" => General(indexing::scatter),
        "select_and_scatter" => Moves(reduction::select_and_scatter),
        "set_dimension_size" => Moves(slicing::set_dimension_size),
        "slice" => Moves(slicing::slice),
        "sort" => General(sort::sort),
        "torch_index_select" => Moves(indexing::torch_index_select),
        "transpose" => Moves(shapes::transpose),
        "triangular_solve" => Computes(linear_algebra::triangular_solve),
        "tuple" => General(control::tuple),
        "uniform_dequantize" | "uniform_quantize" => Computes(shapes::operand),
        "while" => General(control::while_loop),
        "all_gather"
        | "all_reduce"
        | "all_to_all"
        | "async_done"
        | "async_start"
        | "collective_broadcast"
        | "collective_permute"
        | "collective_reduce"
        | "cross-replica-sum"
        | "partition_id"
        | "reduce_scatter"
        | "replica_id" => Refused("it needs other devices"),
        "infeed" | "outfeed" | "recv" | "send" => Refused("it does input or output"),
        _ => UNKNOWN,
    }
}

fn chlo(name: &str) -> Implementation {
    match name {
        "constant" => Moves(shapes::constant),
        "constant_like" => Computes(shapes::constant_like),
        "ragged_dot" => Computes(contraction::ragged_dot),
        "scan" => General(control::scan),
        "top_k" => General(sort::top_k),
        _ => UNKNOWN,
    }
}

/// The ops of other dialects that turn up in StableHLO programs.
fn companion(name: &str) -> Implementation {
    match name {
        "arith.constant" | "sdy.constant" => Moves(shapes::constant),
        "quant.dcast" | "quant.qcast" => Computes(shapes::operand),
        "builtin.unrealized_conversion_cast" | "quant.scast" | "tensor.cast" => {
            Moves(shapes::operand)
        }
        "satura.list" => General(tensorflow::list),
        "satura.list_items" => General(|_, call| tensorflow::list_part(call, 0)),
        "satura.list_length" => General(|_, call| tensorflow::list_part(call, 1)),
        "satura.poison_if" => Moves(control::poison_if),
        "satura.call" => General(control::function_call),
        "satura.view" => General(control::view),
        "func.call" => General(control::function_call),
        "sdy.data_flow_edge"
        | "sdy.func_data_flow_edge"
        | "sdy.propagation_barrier"
        | "sdy.reshard"
        | "sdy.sharding_constraint" => General(control::identity),
        "sdy.named_computation" => General(control::inline_region),
        "sdy.sharding_group" => General(|_, _| Ok(Values::new())),
        "shape.broadcast" => Computes(companions::broadcast_shapes),
        "shape.num_elements" => Computes(companions::element_count),
        "shape.shape_of" => Computes(companions::shape_of),
        "tensor.dim" => Computes(companions::dimension),
        "tensor.extract" => Moves(companions::extract),
        "tensor.from_elements" => Moves(companions::from_elements),
        _ => UNKNOWN,
    }
}
