//! The handlers that move control. Whatever is rare, or may trap, they leave to the driver.

use std::marker::PhantomData;

use super::operands::{R, Source};
use super::operations::{Arithmetic, Step};
use super::raw::{Continue, Exit, Handler, Hot, handler};
use crate::arithmetic::Bits;
use crate::load::{CODE_STRIDE, FunctionId, PacketId, Slot};
use crate::memory::CODE_START;

/// An edge follows.
pub(super) struct Jump;

impl Step for Jump {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        hot.follow(1)
    }
}

/// Two edges follow: for a true condition, and for a false one.
pub(super) struct Branch<F, X, Y>(PhantomData<(F, X, Y)>);

impl<F: Arithmetic, X: Source, Y: Source> Step for Branch<F, X, Y> {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        if F::compute::<X, Y, R>(&hot).is_some_and(|holds| holds.bits() != 0) {
            // Keeps the host's compiler from merging the arms, whose jumps predict better apart.
            std::hint::black_box(());
            hot.follow(1)
        } else {
            hot.follow(2)
        }
    }
}

/// Passes over as many words as field 2 says, if the predicate is `WHEN`.
pub(super) struct Skip<X, const WHEN: bool>(PhantomData<X>);

impl<X: Source, const WHEN: bool> Step for Skip<X, WHEN> {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        if X::read::<bool>(&hot, 1) == WHEN {
            std::hint::black_box(());
            let words = hot.field(2) as usize;
            hot.skip(1 + words).dispatch()
        } else {
            Next::go(hot.skip(1))
        }
    }
}

/// As many edges follow as field 2 says.
pub(super) struct Table<X>(PhantomData<X>);

impl<X: Source> Step for Table<X> {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        match X::read::<u64>(&hot, 1) {
            entry if entry >= hot.field(2).into() => hot.exit(Exit::Transfer, entry),
            entry => match ENTRIES.as_flattened().get(entry as usize) {
                Some(&handler) => hot.pass_to(handler),
                None => hot.follow(1 + entry as usize),
            },
        }
    }
}

/// Follows one edge of a table. The host predicts the jump to here, and so need not wait for the
/// entry's value to know which operation comes next.
struct Entry<const HIGH: usize, const LOW: usize>;

impl<const HIGH: usize, const LOW: usize> Continue for Entry<HIGH, LOW> {
    #[inline(always)]
    fn go(hot: Hot) -> Exit {
        hot.follow(1 + 16 * HIGH + LOW)
    }
}

macro_rules! entries {
    ($($digit:literal)*) => {
        const fn entries<const HIGH: usize>() -> [Handler; 16] {
            [$(handler::<Entry<HIGH, $digit>>()),*]
        }
        static ENTRIES: [[Handler; 16]; 16] = [$(entries::<$digit>()),*];
    };
}
entries!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

/// Leaves the transfer to the driver, with the selector in field 1.
pub(super) struct Delegate;

impl Step for Delegate {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        let selector = R::read(&hot, 1);
        hot.exit(Exit::Transfer, selector)
    }
}

/// Bounds the host's stack inside a long block.
pub(super) struct Pause;

impl Step for Pause {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        hot.skip(1).exit(Exit::Pause, 0)
    }
}

/// The fields are the words of the caller's activation (for a tail call, the bytes of its frame),
/// the selector, the call's own position, and its packet. The edge for the return follows, and then
/// a header: the callee's, with its edge, or for an indirect call one that only finds the table.
pub(super) struct Call<
    const SHARED: bool,
    const TAIL: bool,
    const INDIRECT: bool,
    const PROFILED: bool,
>;

impl<const SHARED: bool, const TAIL: bool, const INDIRECT: bool, const PROFILED: bool> Step
    for Call<SHARED, TAIL, INDIRECT, PROFILED>
{
    #[inline(always)]
    fn run<Next: Continue>(mut hot: Hot) -> Exit {
        let selector: u64 = if INDIRECT { R::read(&hot, 1) } else { 0 };
        let mut callee = hot.ahead(2);
        if INDIRECT {
            let number = selector.wrapping_sub(CODE_START).rotate_right(CODE_STRIDE.ilog2());
            if number >= hot.context.function_count {
                return hot.exit(Exit::Transfer, selector);
            }
            callee = hot.position(hot.header(callee).table as usize + 2 * number as usize);
        }
        let (header, own) = (hot.header(callee), hot.field(0));
        let (sp, below) = match TAIL {
            true => (hot.get::<u64>(Slot::FP.0) + u64::from(own), 0),
            false => (hot.get::<u64>(Slot::SP.0), own),
        };
        let fp = sp.wrapping_sub(header.frame_bytes);
        if !hot.has_room::<SHARED>(fp, u64::from(below) + header.activation_words) {
            return hot.exit(Exit::Transfer, selector);
        }
        let (position, packet) = (hot.field(2), hot.field(3));
        if !TAIL {
            hot.push::<SHARED>(own, u64::from(packet) << 32 | u64::from(position));
        }
        hot.set(Slot::SP.0, fp);
        hot.set(Slot::FP.0, fp);
        if PROFILED {
            let (now, counted) = (hot.arrival(), position >= hot.context.counted_from);
            let (site, function) =
                (PacketId::from_u32(packet), FunctionId::from_u32(header.function));
            hot.context
                .calls
                .iter_mut()
                .for_each(|calls| calls.enter(site, function, TAIL, counted, now));
        }
        hot.go_to(callee).follow(1)
    }
}

pub(super) struct Return<const SHARED: bool, const PROFILED: bool>;

impl<const SHARED: bool, const PROFILED: bool> Step for Return<SHARED, PROFILED> {
    #[inline(always)]
    fn run<Next: Continue>(hot: Hot) -> Exit {
        let site = hot.call_site::<SHARED>();
        if site == 0 {
            return hot.exit(Exit::Transfer, 0);
        }
        let call = hot.position(site as usize);
        let mut hot = hot.go_to(call);
        hot.pop::<SHARED>(hot.field(0));
        if PROFILED {
            let now = hot.arrival();
            hot.context.calls.iter_mut().for_each(|calls| calls.leave(now));
        }
        hot.follow(1)
    }
}
