//! Spares the binary the work of freeing what its exit frees anyway.

use std::sync::atomic::{AtomicBool, Ordering};

static EXITS_SOON: AtomicBool = AtomicBool::new(false);

/// Says that the process ends with the command. In a host program it does not.
pub fn announce() {
    EXITS_SOON.store(true, Ordering::Relaxed);
}

/// Drops a large value, unless the end of the process is about to free it all at once.
pub fn discard<T>(value: T) {
    if EXITS_SOON.load(Ordering::Relaxed) {
        std::mem::forget(value);
    }
}

/// Ends the process without the allocator's handler, which would hand back its pages one by one.
/// Every writer has been flushed by now, apart from what clap printed.
pub fn now(status: u8) -> ! {
    let _ = std::io::Write::flush(&mut std::io::stdout());
    #[cfg(unix)]
    // SAFETY: `_exit` has no preconditions.
    unsafe {
        libc::_exit(status.into())
    }
    #[cfg(not(unix))]
    std::process::exit(status.into())
}
