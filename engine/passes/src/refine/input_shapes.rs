//! `--input-shapes`: fixes the shapes of the arguments of `@main`.

use std::str::FromStr;

use satura_interp::{Semantics, handle_to};
use satura_ir::{Dim, Location, Module, Type, symbol};
use satura_ops::{are_compatible, merge};

use satura_ir::functions::{is_main, is_simple_function, set_signature, signature};
use satura_verify::OpError;

/// `1,224,224,3:?,10` for all arguments, or `32=2,16,32` for some. An empty shape is a scalar's.
#[derive(Clone, Debug)]
pub struct InputShapes {
    /// Each with its argument's position. No shape means unranked.
    shapes: Vec<(usize, Option<Vec<Dim>>)>,
    is_complete: bool,
}

impl FromStr for InputShapes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut shapes, is_complete) = (Vec::new(), !text.contains('='));
        for (index, entry) in text.split(':').enumerate() {
            let (position, shape) = match entry.split_once('=') {
                None if is_complete => (index, entry),
                None => {
                    return Err(format!(
                        "`{entry}` has no position; give one to every shape, as in `0=2,3`, or to none"
                    ));
                }
                Some((position, shape)) => (
                    position
                        .trim()
                        .parse()
                        .map_err(|_| format!("`{position}` is not an argument's position"))?,
                    shape,
                ),
            };
            if shapes.iter().any(|&(earlier, _)| earlier == position) {
                return Err(format!("argument {position} is given twice"));
            }
            shapes.push((position, parse_shape(shape.trim())?));
        }
        Ok(InputShapes {
            shapes,
            is_complete,
        })
    }
}

fn parse_shape(text: &str) -> Result<Option<Vec<Dim>>, String> {
    if text == "*" {
        return Ok(None);
    }
    let sizes = text.split(',').filter(|_| !text.is_empty()).map(|size| match (size.trim(), size.trim().parse()) {
        ("?" | "-1", _) => Ok(Dim::Dynamic),
        (_, Ok(size @ 0..)) => Ok(Dim::Static(size)),
        _ => Err(format!("`{size}` in `{text}` is not a size; write numbers or `?` with commas between, as in `2,?,32`")),
    });
    sizes.collect::<Result<_, _>>().map(Some)
}

impl InputShapes {
    /// Changes the arguments and the signature. Refinement must follow, to reach their uses.
    ///
    /// A handle is given the shape of its variable, and one of a constant does not count.
    pub fn apply(&self, semantics: &Semantics, module: &mut Module) -> Result<(), Vec<OpError>> {
        let variables = semantics.variables(module, symbol!("main"));
        let variable = |position: usize| variables.get(position).and_then(Option::as_ref);
        let error = |location: &Location, message: String| {
            OpError::at(location, format!("--input-shapes {message}"))
        };
        let missing = error(
            &module.root.location,
            "needs a function @main with one block".into(),
        );
        let mut functions = module.root.blocks_mut().flat_map(|block| &mut block.ops);
        let main = functions.find(|op| is_simple_function(op) && is_main(op));
        let main = main.ok_or(vec![missing])?;
        let (inputs, results) = signature(main).expect("the function was verified");
        let (mut inputs, mut errors) = (inputs.to_vec(), Vec::new());
        let passed = Vec::from_iter(
            (0..inputs.len()).filter(|&at| variable(at).is_none_or(|own| own.constant.is_none())),
        );
        if self.is_complete && self.shapes.len() != passed.len() {
            let counts = format!(
                "has {} shapes, but @main has {} arguments",
                self.shapes.len(),
                passed.len()
            );
            return Err(vec![error(
                &main.location,
                format!("{counts}; to give only some, write their positions, as in `0=2,3`"),
            )]);
        }

        let body = &mut main.regions[0].blocks[0];
        for (position, shape) in &self.shapes {
            let Some(&at) = passed.get(*position) else {
                let message = format!(
                    "names argument {position}, but @main has {}, counted from 0",
                    passed.len()
                );
                errors.push(error(&main.location, message));
                continue;
            };
            let location = body.argument_locations.get(at).unwrap_or(&main.location);
            let stated = variable(at).map_or(inputs[at], |own| own.held);
            // A token has no shape, and takes a scalar's.
            let Some(shape) = shape
                .as_ref()
                .filter(|shape| stated.is_tensor() || !shape.is_empty())
            else {
                continue;
            };
            let given = Type::tensor(shape.iter().copied(), stated.element());
            if are_compatible(given, stated) {
                let fixed = merge(given, stated);
                inputs[at] = variable(at).map_or(fixed, |_| handle_to(fixed));
            } else {
                errors.push(error(
                    location,
                    format!(
                        "makes argument {position} '{given}', which contradicts its type '{stated}'"
                    ),
                ));
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        body.arguments
            .iter_mut()
            .zip(&inputs)
            .for_each(|(argument, &ty)| argument.ty = ty);
        set_signature(main, inputs.into(), results.into());
        Ok(())
    }
}
