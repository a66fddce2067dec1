//! `setjmp` and `longjmp`. A `jmp_buf` holds only a number; what it stands for is kept here.

use super::{Guest, Site};
use crate::host::HostTrap;
use crate::load::Image;
use crate::memory::Memory;

#[derive(Clone)]
pub(super) struct JumpPoint {
    buffer: u64,
    site: Site,
    activation: usize,
    registers: Box<[u64]>,
}

impl Guest {
    pub(super) fn set_jump(
        &mut self,
        image: &Image,
        memory: &mut Memory,
        site: Site,
        buffer: u64,
    ) -> Result<(), HostTrap> {
        let points = &mut self.jump_points;
        while points.pop_if(|point| point.activation > self.activation).is_some() {}
        // Calling it again at the same place, as a loop does, must not take more room.
        let same_activation = points.iter().rev().take_while(|it| it.activation == self.activation);
        let repeated =
            same_activation.enumerate().find(|(_, it)| (it.buffer, it.site) == (buffer, site));
        let position = repeated.map_or(points.len(), |(back, _)| points.len() - 1 - back);
        let number = position as u32 + 1;
        memory.store(buffer, 4, number.into())?;
        let slots = image.numbering(image.packets[site.packet].function).first_temporary as usize;
        let registers = self.words[self.registers()..][..slots].into();
        let point = JumpPoint { buffer, site, activation: self.activation, registers };
        self.jump_points.splice(position..(position + 1).min(self.jump_points.len()), [point]);
        Ok(())
    }

    /// Gives the site of the `setjmp`, and how many activations have ended.
    pub(super) fn long_jump(
        &mut self,
        image: &Image,
        memory: &Memory,
        from: Site,
        buffer: u64,
    ) -> Result<(Site, usize), HostTrap> {
        let stale = HostTrap::Misuse("the buffer was not set by a function that is still running");
        let number = memory.load(buffer, 4)? as u32;
        let point = self.jump_points.get(number.wrapping_sub(1) as usize).ok_or(stale)?;
        let function = |packet| image.packets[packet].function;
        let (unwound, _) = (self.activations(image, from.packet).enumerate())
            .find(|(_, (_, activation))| *activation <= point.activation)
            .filter(|(_, (packet, activation))| {
                *activation == point.activation && function(*packet) == function(point.site.packet)
            })
            .ok_or(stale)?;
        self.activation = point.activation;
        let start = self.registers();
        // The record is the caller's business, and this may be a later call of the same function.
        let record = self.words[start + super::SITE_WORD];
        self.words[start..][..point.registers.len()].copy_from_slice(&point.registers);
        self.words[start + super::SITE_WORD] = record;
        Ok((point.site, unwound))
    }
}
