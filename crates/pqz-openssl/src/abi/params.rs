//! `OSSL_PARAM`: lists of named values, which are read, answered, or passed to a callback.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::marker::PhantomData;
use std::ptr::{from_ref, null, null_mut};

use pqz::Error;

use super::buffers::misuse;

const INTEGER: c_uint = 1;
const UNSIGNED_INTEGER: c_uint = 2;
const UTF8_STRING: c_uint = 4;
const OCTET_STRING: c_uint = 5;
const UTF8_PTR: c_uint = 6;
const OCTET_PTR: c_uint = 7;
/// The returned size of a parameter that has not been answered.
const UNMODIFIED: usize = usize::MAX;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Param<'a> {
    name: *const c_char,
    kind: c_uint,
    data: *mut c_void,
    size: usize,
    returned_size: usize,
    lifetime: PhantomData<&'a ()>,
}

// SAFETY: nothing writes through a shared one.
unsafe impl Sync for Param<'_> {}

impl<'a> Param<'a> {
    pub const END: Self = Self::raw(null(), 0, null(), 0);

    const fn raw(name: *const c_char, kind: c_uint, data: *const c_void, size: usize) -> Self {
        let data = data.cast_mut();
        Self { name, kind, data, size, returned_size: UNMODIFIED, lifetime: PhantomData }
    }

    pub const fn integer(name: &'static CStr, value: &'a c_int) -> Self {
        Self::raw(name.as_ptr(), INTEGER, from_ref(value).cast(), size_of::<c_int>())
    }

    pub const fn bytes(name: &'static CStr, value: &'a [u8]) -> Self {
        Self::raw(name.as_ptr(), OCTET_STRING, value.as_ptr().cast(), value.len())
    }

    pub const fn text(name: &'static CStr, value: &'a CStr) -> Self {
        Self::raw(name.as_ptr(), UTF8_STRING, value.as_ptr().cast(), value.count_bytes())
    }

    /// Asks OpenSSL to point `answer` to a string.
    pub fn text_request(name: &'static CStr, answer: &'a mut *const c_char) -> Self {
        Self::raw(name.as_ptr(), UTF8_PTR, (&raw mut *answer).cast(), 0)
    }

    /// An entry in a list of the parameters that can be given or asked for.
    pub const fn an_integer(name: &'static CStr) -> Self {
        Self::raw(name.as_ptr(), INTEGER, null(), size_of::<c_int>())
    }

    /// Likewise.
    pub const fn some_bytes(name: &'static CStr) -> Self {
        Self::raw(name.as_ptr(), OCTET_STRING, null(), 0)
    }

    /// Likewise.
    pub const fn a_text(name: &'static CStr) -> Self {
        Self::raw(name.as_ptr(), UTF8_STRING, null(), 0)
    }

    /// Likewise.
    pub const fn a_text_pointer(name: &'static CStr) -> Self {
        Self::raw(name.as_ptr(), UTF8_PTR, null(), 0)
    }

    fn name(&self) -> &'a CStr {
        // SAFETY: only the end of a list has no name, and `entries` stops before it.
        unsafe { CStr::from_ptr(self.name) }
    }

    fn fault(&self, why: &str) -> Error {
        misuse(format_args!("the parameter {} {why}", self.name().to_string_lossy()))
    }

    fn as_bytes(&self) -> Result<&'a [u8], Error> {
        let start = match self.kind {
            OCTET_STRING => self.data,
            OCTET_PTR if self.data.is_null() => null_mut(),
            // SAFETY: the data of this kind is a pointer.
            OCTET_PTR => unsafe { self.data.cast::<*mut c_void>().read_unaligned() },
            _ => return Err(self.fault("is not an octet string")),
        };
        match self.size {
            0 => Ok(&[]),
            _ if start.is_null() => Err(self.fault("is NULL")),
            // SAFETY: the parameter gives the size of its bytes.
            size => Ok(unsafe { std::slice::from_raw_parts(start.cast(), size) }),
        }
    }

    fn is_integer(&self) -> bool {
        matches!(self.kind, INTEGER | UNSIGNED_INTEGER)
    }

    fn as_flag(&self) -> Result<bool, Error> {
        if !self.is_integer() || self.size == 0 {
            return Err(self.fault("is not an integer"));
        }
        Ok(Self { kind: OCTET_STRING, ..*self }.as_bytes()?.iter().any(|&byte| byte != 0))
    }

    /// Without a buffer, the caller wants only the size.
    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.returned_size = bytes.len();
        if self.data.is_null() {
            return Ok(());
        }
        if self.size < bytes.len() {
            return Err(self.fault(&format!("needs a buffer of {} bytes", bytes.len())));
        }
        // SAFETY: the caller of a request lends its buffers, and this one has the room.
        unsafe { self.data.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        // A secret may have gone through the vector registers.
        pqz_symmetric::wiper(pqz::Backend::Auto).clear_registers();
        Ok(())
    }

    fn answer(&mut self, value: Value<'_>) -> Result<(), Error> {
        match (value, self.kind) {
            (Value::Bytes(bytes), OCTET_STRING) => self.write(bytes),
            (Value::Integer(number), _) if self.is_integer() => {
                let mut bytes = number.to_le_bytes().to_vec();
                bytes.resize(self.size.max(size_of::<i16>()), 0);
                if cfg!(target_endian = "big") {
                    bytes.reverse();
                }
                self.write(&bytes)
            }
            (Value::Text(text), UTF8_STRING) => {
                let has_room_for_nul = self.size > text.count_bytes();
                let bytes = text.to_bytes_with_nul();
                self.write(&bytes[..text.count_bytes() + usize::from(has_room_for_nul)])?;
                self.returned_size = text.count_bytes();
                Ok(())
            }
            (Value::Text(text), UTF8_PTR) => {
                self.returned_size = text.count_bytes();
                if !self.data.is_null() {
                    // SAFETY: the data of this kind is a pointer, and the caller lends it.
                    unsafe { self.data.cast::<*const c_char>().write_unaligned(text.as_ptr()) };
                }
                Ok(())
            }
            _ => Err(self.fault("has the wrong type")),
        }
    }
}

/// Each parameter of a list, which may be NULL.
///
/// # Safety
/// The list ends with a parameter that has no name.
unsafe fn entries(list: *mut Param<'_>) -> impl Iterator<Item = *mut Param<'_>> {
    let all = (0..).map(move |index| list.wrapping_add(index));
    // SAFETY: nothing after the end is read.
    all.take_while(move |&entry| !list.is_null() && unsafe { !(*entry).name.is_null() })
}

/// Values from OpenSSL. Those with unknown names are ignored, as its manual asks.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Given<'a>(*const Param<'a>);

impl<'a> Given<'a> {
    fn find(self, name: &CStr) -> Option<Param<'a>> {
        // SAFETY: OpenSSL ends its lists, and they are only read.
        let mut all = unsafe { entries(self.0.cast_mut()).map(|entry| *entry) };
        all.find(|param| param.name() == name)
    }

    pub fn bytes(self, name: &CStr) -> Result<Option<&'a [u8]>, Error> {
        self.find(name).map(|param| param.as_bytes()).transpose()
    }

    /// Bytes that must have this length.
    pub fn exactly(self, length: usize, name: &CStr) -> Result<Option<&'a [u8]>, Error> {
        let read = |param: Param<'a>| match param.as_bytes()? {
            bytes if bytes.len() == length => Ok(bytes),
            bytes => Err(param.fault(&format!("has {} bytes instead of {length}", bytes.len()))),
        };
        self.find(name).map(read).transpose()
    }

    /// Whether an integer is other than zero.
    pub fn flag(self, name: &CStr) -> Result<Option<bool>, Error> {
        self.find(name).map(|param| param.as_flag()).transpose()
    }
}

pub enum Value<'a> {
    /// It is not negative.
    Integer(i16),
    Bytes(&'a [u8]),
    Text(&'static CStr),
}

impl Value<'_> {
    pub fn number(number: usize) -> Self {
        Self::Integer(number.try_into().expect("no size or count is so large"))
    }
}

/// Questions from OpenSSL.
#[repr(transparent)]
pub struct Request<'a>(*mut Param<'a>);

impl Request<'_> {
    pub fn asks_for(&self, name: &CStr) -> bool {
        Given(self.0).find(name).is_some()
    }

    /// Answers the question for `name`, if there is one.
    pub fn answer(&mut self, name: &CStr, value: Value<'_>) -> Result<(), Error> {
        // SAFETY: OpenSSL ends its lists, and lends this one to be written.
        let mut all = unsafe { entries(self.0).map(|entry| &mut *entry) };
        all.find(|param| param.name() == name).map_or(Ok(()), |param| param.answer(value))
    }
}

/// `OSSL_CALLBACK`.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Callback(unsafe extern "C" fn(*const Param<'_>, *mut c_void) -> c_int);

/// What OpenSSL gives with a [`Callback`], to be passed on.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Argument(*mut c_void);

impl Callback {
    /// Whether it accepts `params`. If not, it has reported why.
    pub fn call(self, argument: Argument, params: &[Param<'_>]) -> bool {
        let list = [params, &[Param::END]].concat();
        // SAFETY: the list has its end, and a callback only reads it.
        unsafe { self.0(list.as_ptr(), argument.0) != 0 }
    }
}
