//! Cut and damaged bytecode gets an error or is a program. It never causes a panic, or takes much memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::{Duration, Instant};

use satura::Rules;
use satura_interp::Generator;

use crate::{binaries, recorded};

/// A file of a few kilobytes may take this much at once, for its ops, its text and an error.
const MOST_BYTES: isize = 2 << 20;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(bytes: isize) {
    let (now, most) = HELD.get();
    HELD.set((now + bytes, most.max(now + bytes)));
}

// SAFETY: `System` does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn damaged(files: &[Vec<u8>], random: &mut Generator) -> Vec<u8> {
    let mut below = |bound: usize| random.below(bound as u64) as usize;
    let mut bytes = files[below(files.len())].clone();
    for _ in 0..[1, 1, 1, 2, 3, 12][below(6)] {
        let at = below(bytes.len());
        let end = bytes.len().min(at + 1 + below(9));
        match below(16) {
            0 => _ = bytes.drain(at + 1..end),
            1 => bytes[at..end].fill([0, 0x80, 0xFF][below(3)]),
            2 => bytes.copy_within(at..end, below(at + 1)),
            3..7 => bytes[at] ^= 1 << below(8),
            // A number of one byte, a little more or less.
            7..12 => bytes[at] = bytes[at].wrapping_add(2 * below(9) as u8).wrapping_sub(8),
            _ => bytes[at] = below(256) as u8,
        }
    }
    bytes
}

/// Whether the bytes are a valid program. What is read and written must be read again.
fn survives(rules: &Rules, bytes: &[u8]) -> bool {
    HELD.set((0, 0));
    let program = rules.decode("damaged", bytes.into());
    // The process's tables of names and types double at times in a long run. That does not happen twice in a row.
    if HELD.get().1 >= MOST_BYTES {
        HELD.set((0, 0));
        drop(rules.decode("damaged", bytes.into()));
    }
    assert!(
        HELD.get().1 < MOST_BYTES,
        "{} bytes were held",
        HELD.get().1
    );
    assert!(HELD.get().1 >= bytes.len() as isize);
    let Some(program) = program.ok().filter(|own| rules.verify(own, &[]).is_ok()) else {
        return false;
    };
    if let Ok(again) = rules.encode(&program) {
        rules.decode("again", again).unwrap();
    }
    true
}

/// How many of the cases were still valid.
fn fuzz(seeds: impl Iterator<Item = u64>) -> usize {
    let rules = Rules::builder().add("none").load().unwrap();
    let files = Vec::from_iter(binaries().iter().map(|name| recorded(name)));
    let valid = seeds.filter(|&seed| {
        let bytes = damaged(&files, &mut Generator::new(seed));
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| survives(&rules, &bytes)));
        outcome.unwrap_or_else(|_| panic!("the seed is {seed}"))
    });
    valid.count()
}

#[test]
fn no_part_of_a_file_is_a_program() {
    let (rules, whole) = (
        Rules::builder().load().unwrap(),
        recorded("newest.1.27.0.mlirbc"),
    );
    assert!((4..whole.len()).all(|length| !survives(&rules, &whole[..length])));
    assert!(survives(&rules, &whole));
}

#[test]
fn seeded_damage_is_survived() {
    let valid = fuzz(0..5000);
    assert!((100..4000).contains(&valid), "{valid}");
}

/// `FUZZ_SECONDS=1200` says for how long, and `FUZZ_SEED` where to start.
#[test]
#[ignore = "runs for as long as it is told to"]
fn further_damage_is_survived() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (end, mut cases) = (
        Instant::now() + Duration::from_secs(number("FUZZ_SECONDS", 5)),
        0,
    );
    let seeds = (number("FUZZ_SEED", 5000)..).take_while(|_| Instant::now() < end);
    let valid = fuzz(seeds.inspect(|_| cases += 1));
    println!("{cases} cases, of which {valid} were still valid");
}
