//! What a host function works with, and the C types of its arguments and result.

use tvm_isa::internal::LongDouble;

use super::errno::Errno;
use super::{Caller, Host, HostTrap, Scalar, Stop, Value, World};
use crate::memory::Memory;

/// How a host function ends. `None` is the result of a `void` function.
pub type Return = Result<Option<Value>, Stop>;

/// One call in progress.
pub(super) struct Call<'a, 'w> {
    pub host: &'a mut Host,
    pub memory: &'a mut Memory,
    pub world: &'a mut World<'w>,
    pub caller: &'a mut dyn Caller,
}

impl Call<'_, '_> {
    /// The next argument, as raw bits.
    pub fn argument(&mut self, ty: Scalar) -> Result<u128, Stop> {
        Ok(ty.truncate(self.caller.argument(ty, self.memory)?))
    }

    pub fn int(&mut self) -> Result<i32, Stop> {
        Ok(self.argument(Scalar::Int(32))? as i32)
    }

    /// A pointer, a `size_t` or an `unsigned long`.
    pub fn word(&mut self) -> Result<u64, Stop> {
        Ok(self.argument(self.word_type())? as u64)
    }

    /// The next `N` arguments, each as [`Self::word`].
    pub fn words<const N: usize>(&mut self) -> Result<[u64; N], Stop> {
        let mut words = [0; N];
        for word in &mut words {
            *word = self.word()?;
        }
        Ok(words)
    }

    pub fn f32(&mut self) -> Result<f32, Stop> {
        Ok(f32::from_bits(self.argument(Scalar::F32)? as u32))
    }

    pub fn f64(&mut self) -> Result<f64, Stop> {
        Ok(f64::from_bits(self.argument(Scalar::F64)? as u64))
    }

    /// The next argument, a `long`.
    pub fn long(&mut self) -> Result<i64, Stop> {
        let unused = 64 - self.word_type().bits();
        Ok((self.word()? << unused) as i64 >> unused)
    }

    /// The string that the next argument points at.
    pub fn string(&mut self) -> Result<Vec<u8>, Stop> {
        let address = self.word()?;
        Ok(self.memory.string(address)?.to_vec())
    }

    pub fn load_word(&self, address: u64) -> Result<u64, Stop> {
        Ok(self.memory.load(address, self.host.abi.pointer_bytes())?)
    }

    pub fn store_word(&mut self, address: u64, value: u64) -> Result<(), Stop> {
        Ok(self.memory.store(address, self.host.abi.pointer_bytes(), value)?)
    }

    pub fn set_errno(&mut self, errno: Errno) {
        let stored = self.memory.store(self.host.errno_address(), 4, errno as u64);
        stored.expect("`errno` lies in the heap");
    }

    /// Sets `errno` if `result` is a failure.
    pub fn or_errno<T>(&mut self, result: Result<T, Errno>) -> Option<T> {
        result.map_err(|errno| self.set_errno(errno)).ok()
    }

    /// Returns a count or a position as a `long`, or else -1.
    pub fn return_or_errno(&mut self, result: Result<u64, Errno>) -> Return {
        let value = self.or_errno(result).unwrap_or(u64::MAX);
        self.return_word(value)
    }

    /// The address of the library's own storage for `purpose`, which at first holds `initial`.
    pub fn storage(
        &mut self,
        purpose: &[u8],
        initial: impl FnOnce(u64) -> Vec<u8>,
        bytes: u64,
    ) -> Result<u64, Stop> {
        if let Some(&address) = self.host.statics.get(purpose) {
            return Ok(address);
        }
        let address =
            self.host.heap.allocate(bytes, 1).ok_or(HostTrap::Misuse("the heap is full"))?;
        self.memory.bytes_mut(address, bytes)?.fill(0);
        self.memory.write(address, &initial(address))?;
        self.host.statics.insert(purpose.into(), address);
        Ok(address)
    }

    /// The address of a copy of `text` that lasts.
    pub fn constant_string(&mut self, text: &str) -> Result<u64, Stop> {
        self.storage(format!("\"{text}").as_bytes(), |_| text.into(), text.len() as u64 + 1)
    }

    pub fn word_type(&self) -> Scalar {
        Scalar::Int(8 * self.host.abi.pointer_bytes())
    }

    pub fn long_double_type(&self) -> Scalar {
        match self.host.abi.long_double() {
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
    Ok(Some(Value::new(ty, bits)))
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
