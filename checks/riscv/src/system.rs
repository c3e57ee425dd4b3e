//! Printing, and the marks that the emulator listens for. A bare-metal build makes Linux's system
//! calls itself, so that qemu-user can run it.

/// Prints a line.
macro_rules! say {
    ($($arguments:tt)*) => {
        $crate::system::print_line(format_args!($($arguments)*))
    };
}

#[cfg(target_os = "none")]
pub use bare::{Start, exit, mark, print_line};

#[cfg(not(target_os = "none"))]
pub fn print_line(line: core::fmt::Arguments<'_>) {
    println!("{line}");
}

/// Starts or ends a region.
#[cfg(not(target_os = "none"))]
pub fn mark() {
    #[cfg(unix)]
    core::hint::black_box(std::os::unix::process::parent_id());
}

#[cfg(target_os = "none")]
#[allow(unsafe_code, reason = "there is no library to do this")]
mod bare {
    use core::arch::{asm, global_asm};
    use core::ffi::{CStr, c_char};
    use core::fmt::{self, Write};

    #[cfg(target_arch = "riscv32")]
    global_asm!(".globl _start", "_start:", "mv a0, sp", "tail main");
    #[cfg(target_arch = "arm")]
    global_asm!(".globl _start", ".thumb_func", "_start:", "mov r0, sp", "bl main");

    const IS_ARM: bool = cfg!(target_arch = "arm");
    const WRITE: usize = if IS_ARM { 4 } else { 64 };
    const EXIT: usize = if IS_ARM { 1 } else { 93 };
    const GETPPID: usize = if IS_ARM { 64 } else { 173 };

    /// # Safety
    /// The arguments are what that call takes.
    unsafe fn call(number: usize, a: usize, b: usize, c: usize) {
        // SAFETY: the caller answers for the call, which changes only its result's register.
        unsafe {
            #[cfg(target_arch = "riscv32")]
            asm!("ecall", in("a7") number, inout("a0") a => _, in("a1") b, in("a2") c);
            #[cfg(target_arch = "arm")]
            asm!(
                "push {{r7}}", "mov r7, r3", "svc 0", "pop {{r7}}",
                in("r3") number, inout("r0") a => _, in("r1") b, in("r2") c,
            );
        }
    }

    /// The number of arguments, which their addresses follow. Only `_start` makes one.
    #[repr(transparent)]
    pub struct Start(*const usize);

    impl Start {
        /// An argument, or nothing if there are fewer.
        pub fn argument(&self, n: usize) -> &'static str {
            // SAFETY: Linux put the count there, and then that many addresses of C strings.
            unsafe {
                if n >= *self.0 {
                    return "";
                }
                CStr::from_ptr(*self.0.add(1 + n) as *const c_char).to_str().expect("text")
            }
        }
    }

    struct Stream(usize);

    impl Write for Stream {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            // SAFETY: the call reads that many bytes.
            unsafe { call(WRITE, self.0, text.as_ptr() as usize, text.len()) };
            Ok(())
        }
    }

    pub fn print_line(line: fmt::Arguments<'_>) {
        let _ = writeln!(Stream(1), "{line}");
    }

    /// Starts or ends a region.
    pub fn mark() {
        // SAFETY: the call takes nothing.
        unsafe { call(GETPPID, 0, 0, 0) }
    }

    pub fn exit(status: usize) -> ! {
        loop {
            // SAFETY: the call takes any status.
            unsafe { call(EXIT, status, 0, 0) }
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        let _ = writeln!(Stream(2), "{info}");
        exit(101)
    }
}
