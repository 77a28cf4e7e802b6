//! Removes temporary files when a signal ends the process, since no destructor runs then.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The temporary files and folders that exist now.
static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// While this lives, Ctrl-C, a hang-up or a request to terminate removes its path.
pub struct SignalGuard(PathBuf);

/// Makes a temporary file or folder with `create`, and guards it from its first moment.
pub fn guarded<T: AsRef<Path>>(
    create: impl FnOnce() -> io::Result<T>,
) -> io::Result<(T, SignalGuard)> {
    #[cfg(unix)]
    signals::watch();
    let mut paths = paths();
    let created = create()?;
    let path = created.as_ref().to_path_buf();
    paths.push(path.clone());
    Ok((created, SignalGuard(path)))
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        paths().retain(|path| *path != self.0);
    }
}

fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
mod signals {
    use std::fs;
    use std::sync::Once;

    use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
    use signal_hook::iterator::Signals;

    /// Starts the thread that cleans up. If it cannot start, the signals act as they did before.
    pub fn watch() {
        static START: Once = Once::new();
        START.call_once(|| {
            let Ok(signals) = Signals::new([0; 0]) else {
                return;
            };
            let handle = signals.handle();
            if std::thread::Builder::new().spawn(|| wait(signals)).is_err() {
                return;
            }
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                if is_default(signal) {
                    let _ = handle.add_signal(signal);
                }
            }
        });
    }

    fn wait(mut signals: Signals) {
        for signal in &mut signals {
            // The lock is held to the end, so that no other thread starts a file.
            let paths = super::paths();
            for path in paths.iter() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }

    /// A signal that `nohup` ignores, or that a host program handles, must not end the process.
    fn is_default(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_DFL
        }
    }
}
