//! Fields of any width, packed from the low bit of each byte.

/// A count takes groups of this many bits, each followed by whether more follow.
const GROUP_BITS: u32 = 7;

#[derive(Default)]
pub(super) struct Writer {
    pub bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    pub fn field(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            if self.bits.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.bits / 8] |= ((value >> bit & 1) as u8) << (self.bits % 8);
            self.bits += 1;
        }
    }

    pub fn flag(&mut self, set: bool) {
        self.field(set.into(), 1);
    }

    pub fn count(&mut self, mut value: u64) {
        loop {
            self.field(value, GROUP_BITS);
            value >>= GROUP_BITS;
            self.flag(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    pub fn signed(&mut self, value: i32) {
        self.count(u64::from((value << 1 ^ value >> 31) as u32));
    }

    pub fn list<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.count(items.len() as u64);
        items.for_each(|item| write(self, item));
    }

    pub fn option<T>(&mut self, item: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(item.is_some());
        if let Some(item) = item {
            write(self, item);
        }
    }

    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.list(bytes.as_ref().iter(), |writer, &byte| writer.field(byte.into(), 8));
    }
}

/// Each method gives `None` past the end, or for a value that does not fit.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    pub fn field(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, bit| {
            let set = self.bytes.get(self.bits / 8)? >> (self.bits % 8) & 1;
            self.bits += 1;
            Some(value | u64::from(set) << bit)
        })
    }

    pub fn signed_field(&mut self, width: u32) -> Option<i32> {
        Some((self.field(width)? as i32) << (32 - width) >> (32 - width))
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.field(1)? == 1)
    }

    pub fn count<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut value = 0;
        for position in (0..64).step_by(GROUP_BITS as usize) {
            value |= self.field(GROUP_BITS)? << position;
            if !self.flag()? {
                return value.try_into().ok();
            }
        }
        None
    }

    /// The number of a symbol, a label, a bank or a file.
    pub fn index(&mut self) -> Option<u32> {
        self.count().filter(|&index| index < u32::MAX)
    }

    pub fn signed(&mut self) -> Option<i32> {
        self.count().map(|value: u32| (value >> 1) as i32 ^ -((value & 1) as i32))
    }

    /// Every item takes a bit or more, so a false count soon runs out.
    pub fn list<T, C: FromIterator<T>>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<C> {
        (0..self.count::<u32>()?).map(|_| read(self)).collect()
    }

    pub fn option<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        self.list(|reader| Some(reader.field(8)? as u8))
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }
}
