//! What a host function works with, and the C types of its arguments and result.

use tvm_isa::internal::LongDouble;

use super::checked::CheckedMemory;
use super::errno::Errno;
use super::request::{Answer, Reply, Request};
use super::state::Process;
use super::value::{Caller, HostStop, HostTrap, HostValue, Scalar};
use super::world::World;

/// How a host function ends. `None` is the result of a `void` function.
pub type Return = Result<Option<HostValue>, HostStop>;

/// One call in progress.
pub(super) struct Call<'a, 'w> {
    pub process: &'a mut Process,
    pub memory: CheckedMemory<'a>,
    pub world: &'a mut World<'w>,
    pub caller: &'a mut dyn Caller,
}

impl Call<'_, '_> {
    /// The next argument, as raw bits.
    pub fn argument(&mut self, ty: Scalar) -> Result<u128, HostStop> {
        Ok(ty.truncate(self.caller.argument(ty, self.memory.unchecked)?))
    }

    pub fn int(&mut self) -> Result<i32, HostStop> {
        Ok(self.argument(Scalar::Int(32))? as i32)
    }

    /// A pointer, a `size_t` or an `unsigned long`.
    pub fn word(&mut self) -> Result<u64, HostStop> {
        Ok(self.argument(self.word_type())? as u64)
    }

    /// The next `N` arguments, each as [`Self::word`].
    pub fn words<const N: usize>(&mut self) -> Result<[u64; N], HostStop> {
        let mut words = [0; N];
        for word in &mut words {
            *word = self.word()?;
        }
        Ok(words)
    }

    pub fn f32(&mut self) -> Result<f32, HostStop> {
        Ok(f32::from_bits(self.argument(Scalar::F32)? as u32))
    }

    pub fn f64(&mut self) -> Result<f64, HostStop> {
        Ok(f64::from_bits(self.argument(Scalar::F64)? as u64))
    }

    /// The next argument, a `long`.
    pub fn long(&mut self) -> Result<i64, HostStop> {
        self.signed(self.word_type())
    }

    /// The next argument, a signed integer of at most 64 bits.
    pub fn signed(&mut self, ty: Scalar) -> Result<i64, HostStop> {
        Ok(ty.sign_extend(self.argument(ty)?) as i64)
    }

    /// The string that the next argument points at.
    pub fn string(&mut self) -> Result<Vec<u8>, HostStop> {
        let address = self.word()?;
        Ok(self.memory.string(address)?.to_vec())
    }

    pub fn load_word(&self, address: u64) -> Result<u64, HostStop> {
        Ok(self.memory.load(address, self.process.abi.pointer_bytes())?)
    }

    pub fn load_long(&self, address: u64) -> Result<i64, HostStop> {
        Ok(self.word_type().sign_extend(self.load_word(address)?.into()) as i64)
    }

    pub fn store_word(&mut self, address: u64, value: u64) -> Result<(), HostStop> {
        Ok(self.memory.store(address, self.process.abi.pointer_bytes(), value)?)
    }

    pub fn set_errno(&mut self, errno: Errno) {
        let stored = self.memory.unchecked.store(self.process.errno_address(), 4, errno as u64);
        stored.expect("`errno` lies in the heap");
    }

    /// Sets `errno` if `result` is a failure.
    pub fn or_errno<T>(&mut self, result: Result<T, Errno>) -> Option<T> {
        result.map_err(|errno| self.set_errno(errno)).ok()
    }

    /// Returns 0, or else -1.
    pub fn return_status<T>(&mut self, result: Result<T, Errno>) -> Return {
        return_int(self.or_errno(result).map_or(-1, |_| 0))
    }

    /// Returns an `int` that is not negative, or else -1.
    pub fn return_int_or_errno(&mut self, result: Result<u64, Errno>) -> Return {
        return_int(self.or_errno(result).map_or(-1, |value| value as i32))
    }

    /// Returns an address, or else null.
    pub fn return_pointer(&mut self, result: Result<u64, Errno>) -> Return {
        let address = self.or_errno(result).unwrap_or(0);
        self.return_word(address)
    }

    /// Returns a count or a position as a `long`, or else -1.
    pub fn return_or_errno(&mut self, result: Result<u64, Errno>) -> Return {
        self.return_signed(self.word_type(), result)
    }

    /// Returns a count or a position if a signed `ty` holds it, or else -1.
    pub fn return_signed(&mut self, ty: Scalar, result: Result<u64, Errno>) -> Return {
        let fitting = |value: u64| (value >> (ty.bits() - 1) == 0).then_some(value);
        let result = result.and_then(|value| fitting(value).ok_or(Errno::Overflow));
        returns(ty, self.or_errno(result).unwrap_or(u64::MAX).into())
    }

    pub fn request(&mut self, request: Request) -> Reply {
        self.world.request(&mut self.process.requests, request)
    }

    /// Makes a request whose answer is a `T`.
    pub fn ask<T: TryFrom<Answer, Error = Errno>>(&mut self, request: Request) -> Result<T, Errno> {
        self.request(request)?.try_into()
    }

    pub fn errno(&self) -> i32 {
        self.memory
            .unchecked
            .load(self.process.errno_address(), 4)
            .expect("`errno` lies in the heap") as i32
    }

    /// A new block that holds `bytes`.
    pub fn allocate_copy(&mut self, bytes: &[u8]) -> Result<u64, Errno> {
        let address = self.memory.heap.allocate(bytes.len() as u64, 1).ok_or(Errno::NoMemory)?;
        self.memory.write(address, bytes).expect("the block is new");
        Ok(address)
    }

    /// As [`Self::allocate_copy`], with a terminator.
    pub fn allocate_string(&mut self, text: &[u8]) -> Result<u64, Errno> {
        self.allocate_copy(&[text, &[0]].concat())
    }

    /// The address of the library's own storage for `purpose`, which at first holds `initial`.
    pub fn storage(
        &mut self,
        purpose: &[u8],
        initial: impl FnOnce(u64) -> Vec<u8>,
        bytes: u64,
    ) -> Result<u64, HostStop> {
        if let Some(&address) = self.process.statics.get(purpose) {
            return Ok(address);
        }
        let address =
            self.memory.heap.allocate(bytes, 1).ok_or(HostTrap::Misuse("the heap is full"))?;
        self.memory.bytes_mut(address, bytes)?.fill(0);
        self.memory.write(address, &initial(address))?;
        self.process.statics.insert(purpose.into(), address);
        Ok(address)
    }

    /// As [`Self::storage`], which at first holds zeros.
    pub fn zeroed_storage(&mut self, purpose: &[u8], bytes: u64) -> Result<u64, HostStop> {
        self.storage(purpose, |_| Vec::new(), bytes)
    }

    /// The address of a copy of `text` that lasts.
    pub fn constant_string(&mut self, text: &str) -> Result<u64, HostStop> {
        self.storage(format!("\"{text}").as_bytes(), |_| text.into(), text.len() as u64 + 1)
    }

    pub fn word_type(&self) -> Scalar {
        Scalar::pointer(self.process.abi)
    }

    pub fn long_double_type(&self) -> Scalar {
        match self.process.abi.long_double() {
            LongDouble::X87 => Scalar::SoftFloat(80),
            LongDouble::Quad => Scalar::SoftFloat(128),
        }
    }

    /// Returns a pointer, a `size_t` or a `long`.
    pub fn return_word(&self, value: u64) -> Return {
        returns(self.word_type(), value.into())
    }
}

pub(super) fn returns(ty: Scalar, bits: u128) -> Return {
    Ok(Some(HostValue::new(ty, bits)))
}

pub(super) fn return_int(value: i32) -> Return {
    returns(Scalar::Int(32), value as u128)
}

pub(super) fn return_f32(value: f32) -> Return {
    returns(Scalar::F32, value.to_bits().into())
}

pub(super) fn return_f64(value: f64) -> Return {
    returns(Scalar::F64, value.to_bits().into())
}
