//! Picks the function that a program is run by, and calls it `@main`.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::Role;
use satura_ir::functions::{is_function, is_main, named_symbols, symbol_name, visibility};
use satura_ir::symbols::drop_unused_functions;
use satura_ir::{Attribute, Module, Op, Symbol, symbol};
use satura_ops::{Library, renumber};
use satura_verify::OpError;

/// The entry is the function that is `wanted`, else `@main`, else the only one that the program exports.
/// If it is not `@main` already, the program keeps only what it needs. Without any entry, nothing changes.
pub fn choose_entry(
    library: &Library,
    module: &mut Module,
    wanted: Option<&str>,
) -> Result<(), Box<OpError>> {
    let location = module.root.location.clone();
    let Some(ops) = module.root.regions[0]
        .blocks
        .first_mut()
        .map(|top| &mut top.ops)
    else {
        return Ok(());
    };
    let found = find(library, ops, wanted).map_err(|message| OpError::at(&location, message))?;
    let Some(position) = found.filter(|&position| wanted.is_some() || !is_main(&ops[position]))
    else {
        return Ok(());
    };
    // Other functions may call it by its name, so the entry is a copy.
    let mut entry = ops[position].clone();
    renumber(
        &mut entry,
        &mut FxHashMap::default(),
        &mut module.value_count,
    );
    let others: FxHashSet<_> = ops
        .iter()
        .filter(|op| is_function(op))
        .filter_map(symbol_name)
        .collect();
    for function in ops.iter_mut().filter(|op| is_function(op)) {
        set(function, symbol!("sym_visibility"), Some("private"));
    }
    set(&mut entry, symbol!("sym_name"), None);
    set(&mut entry, symbol!("sym_visibility"), None);
    ops.insert(position, entry);
    drop_unused_functions(ops, &others);
    if let Some(taken) = ops.iter().find(|op| is_main(op)) {
        return Err(OpError::new(
            taken,
            "is called by the entry, which therefore cannot take its name",
        )
        .into());
    }
    let entry = ops
        .iter_mut()
        .find(|op| is_function(op) && symbol_name(op).is_none());
    set(
        entry.expect("the entry was kept"),
        symbol!("sym_name"),
        Some("main"),
    );
    Ok(())
}

fn find(library: &Library, ops: &[Op], wanted: Option<&str>) -> Result<Option<usize>, String> {
    let functions = Vec::from_iter(
        (0..ops.len()).filter(|&at| is_function(&ops[at]) && ops[at].blocks().next().is_some()),
    );
    let names = |at: usize| {
        let mut names = exported_names(library, &ops[at]).unwrap_or_default();
        names.extend(symbol_name(&ops[at]));
        names
    };
    let listed = |positions: &[usize]| {
        Vec::from_iter(positions.iter().map(|&at| format!("`{}`", names(at)[0]))).join(", ")
    };
    let public = Vec::from_iter(
        functions
            .iter()
            .copied()
            .filter(|&at| visibility(&ops[at]) == "public"),
    );
    if let Some(wanted) = wanted {
        let name = Symbol::new(wanted.strip_prefix('@').unwrap_or(wanted));
        let found = functions
            .iter()
            .copied()
            .find(|&at| names(at).contains(&name));
        return found.map(Some).ok_or_else(|| {
            format!(
                "--entry names no function: `{wanted}` is not among {}",
                listed(&public)
            )
        });
    }
    if let Some(&main) = functions.iter().find(|&&at| is_main(&ops[at])) {
        return Ok(Some(main));
    }
    // An initializer is exported too, and the program names it.
    let named: FxHashSet<_> = ops
        .iter()
        .filter(|op| !is_function(op))
        .flat_map(named_symbols)
        .collect();
    let is_candidate = |op| {
        exported_names(library, op).is_some()
            && symbol_name(op).is_some_and(|name| !named.contains(&name))
    };
    match &Vec::from_iter(public.into_iter().filter(|&at| is_candidate(&ops[at])))[..] {
        [] => Ok(None),
        [only] => Ok(Some(*only)),
        several => Err(format!(
            "the program exports several functions: {}; name one with `--entry`",
            listed(several)
        )),
    }
}

/// Present if a dialect's `entry` attribute marks the function, with the names that it lists.
fn exported_names(library: &Library, function: &Op) -> Option<Vec<Symbol>> {
    let roles = library
        .program
        .dialects
        .iter()
        .flat_map(|dialect| &dialect.roles);
    let marks = roles
        .filter(|role| role.0 == Role::Entry)
        .filter_map(|role| function.attribute(Symbol::new(&role.1)));
    marks.fold(None, |names, mark| {
        let mut names: Vec<Symbol> = names.unwrap_or_default();
        if let Attribute::Array(items) = mark {
            names.extend(items.iter().filter_map(Attribute::as_str).map(Symbol::new));
        }
        Some(names)
    })
}

fn set(function: &mut Op, name: Symbol, text: Option<&str>) {
    for dictionary in [&mut function.properties, &mut function.attributes] {
        *dictionary = dictionary
            .entries()
            .iter()
            .filter(|entry| entry.0 != name)
            .cloned()
            .collect();
    }
    if let Some(text) = text {
        function.properties = function.properties.with(name, Attribute::string(text));
    }
}
