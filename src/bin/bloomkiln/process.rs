//! Runs a command once, and leaves nothing of it behind.

use std::{
    ffi::OsString,
    io::{self, Read, Seek, Write},
    process::{ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use bloomkiln::check::Run;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// Set on Ctrl-C. The program has a process group of its own, which the terminal does not signal.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

const OUTPUT_BYTES: usize = 64 << 10;
const ERROR_BYTES: usize = 2 << 10;

pub fn run(command: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
    // A regular file, because some solutions map or seek their input.
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;

    let mut wrapped = CommandWrap::with_new(&command[0], |process| {
        process.args(&command[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = wrapped.spawn()?;
    let stdout = in_background(child.stdout().take(), head);
    let stderr = in_background(child.stderr().take(), tail);

    let status = wait(child.as_mut(), limit);
    // This fails when the program has ended and left no children, which is the usual case.
    _ = child.kill();
    let status = status?;

    // A process that left the group could hold the pipes open for ever.
    let text = |bytes: Receiver<Vec<u8>>| bytes.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
    let output = text(stdout);
    Ok(match status {
        _ if output.len() == OUTPUT_BYTES => {
            Run::Printed(String::from_utf8_lossy(&output).into_owned() + "…")
        }
        Some(status) if status.success() => Run::Printed(String::from_utf8_lossy(&output).into_owned()),
        Some(status) => Run::Crashed(
            format!("{}\n({status})", String::from_utf8_lossy(&text(stderr)).trim_end())
                .trim_start()
                .to_owned(),
        ),
        None => Run::TimedOut,
    })
}

fn wait(child: &mut dyn ChildWrapper, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if status.is_some() || start.elapsed() > limit {
            return Ok(status);
        }
        thread::sleep((start.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(10)));
    }
}

fn in_background<R: Read + Send + 'static>(pipe: Option<R>, read: fn(R) -> Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// Closing the pipe at the cap also stops a program that prints without end.
fn head(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    _ = pipe.take(OUTPUT_BYTES as u64).read_to_end(&mut bytes);
    bytes
}

fn tail(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(OUTPUT_BYTES as u64).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
        bytes.drain(..bytes.len().saturating_sub(ERROR_BYTES));
    }
    bytes
}
