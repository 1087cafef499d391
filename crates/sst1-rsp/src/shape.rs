//! Puts the pixels of one zone into packets.

use rcp::cache::Line;
use sst1::state::Filter;

use crate::Processor;
use crate::decode::ENTRY_BYTES;
use crate::microcode::{AT_STRIPS, KERNEL};
use crate::outline::Outline;
use crate::packet::{Edges, STRIPS, Strip, word};
use crate::plan::Plan;
use crate::ring::{Call, Ring};
use crate::strips::{Cutter, Rows};

/// A textured kernel fetches texels for this many blocks more than it shades.
pub const LEAD_IN: u32 = 3;

/// Sends the outline if there is one, and otherwise the rows. With a texture the RSP has the more
/// to do, so then the CPU always makes the strips.
#[inline(always)]
pub fn send_zone(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    filter: Option<Filter>,
    outline: Option<&Outline>,
    rows: &Rows,
    cutter: &mut Cutter,
) {
    match outline {
        Some(outline) if filter.is_none() && outline.suits_rsp(cutter.row_bytes as usize / 2) => {
            send_edges(ring, plan, outline, cutter)
        }
        _ => send_strips(ring, plan, filter, outline, rows, cutter),
    }
}

#[rcp::hot(voodoo, 5, small)]
fn send_strips(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    filter: Option<Filter>,
    outline: Option<&Outline>,
    rows: &Rows,
    cutter: &mut Cutter,
) {
    ring.load_kernel(plan.kernels[usize::from(filter == Some(Filter::Bilinear))]);
    let head = plan.used_head();
    let pairs = outline.map_or(rows.pairs(), Outline::pairs);
    cutter.pairs = 0;
    while cutter.pairs < pairs {
        let expected = (pairs - cutter.pairs).min(STRIPS) * size_of::<Strip>() + 4;
        let (start, tail) = ring
            .payload(size_of_val(head) + expected)
            .split_at_mut(head.len());
        let words = &mut bytemuck::must_cast_slice_mut::<_, u32>(tail)[..3 * (STRIPS + 1)];
        let strips: &mut [Strip] = bytemuck::cast_slice_mut(words);
        match outline.zip(strips.first_chunk_mut()) {
            Some((outline, strips)) => outline.cut(cutter, strips),
            None => cutter.cut(rows, &mut strips[..STRIPS]),
        }
        if let Some([last, after, ..]) = strips.get_mut(cutter.count.wrapping_sub(1)..) {
            // What the prefetch runs into: one group of the last strip.
            after.transfer = word(8 << 24 | last.transfer.get() & 0xFF_FFFF);
            for (line, source) in start.iter_mut().zip(head) {
                line.copy_from(source);
            }
            commit(ring, plan, filter, size_of_val(head), cutter);
        }
    }
}

#[inline(always)]
fn commit(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    filter: Option<Filter>,
    head_bytes: usize,
    cutter: &Cutter,
) {
    let last = (cutter.count - 1) * size_of::<Strip>();
    let call = Call {
        entry: KERNEL,
        argument: AT_STRIPS + last as u16,
    };
    let bytes = (head_bytes + last + size_of::<Strip>() + 4).next_multiple_of(8);
    ring.commit(AT_STRIPS - head_bytes as u16, bytes, call);

    // Two planes come in and one or two go out, two rows at a time.
    let (count, plane_bytes) = (cutter.count as u32, 2 * cutter.dma_bytes);
    let planes = 3 + u32::from(plan.writes_depth);
    let (mut transfers, mut bytes) = (planes * count + 2, planes * plane_bytes + 32);
    if let Some(filter) = filter {
        let texels = cutter.lanes + 8 * LEAD_IN;
        transfers += texels;
        bytes += (texels * ENTRY_BYTES as u32) << filter as u32;
    }
    ring.statistics.count_dma(transfers, bytes);
}

/// Sends an untextured triangle as its edges. The RSP counts its pixels and most of its DMA.
#[rcp::hot(voodoo, 1, small)]
fn send_edges(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    outline: &Outline,
    cutter: &mut Cutter,
) {
    /// Where an untextured kernel starts to make its own strips.
    const ENTRY: u16 = KERNEL + 8;
    ring.load_kernel(plan.kernels[0]);
    let head = plan.used_head();
    let bytes = size_of_val(head) + size_of::<Edges>();
    let planes = 3 + u32::from(plan.writes_depth);
    cutter.pairs = 0;
    while cutter.pairs < outline.pairs() {
        let (start, tail) = ring.payload(bytes).split_at_mut(head.len());
        for (line, source) in start.iter_mut().zip(head) {
            line.copy_from(source);
        }
        let edges = &mut tail[..size_of::<Edges>() / size_of::<Line>()];
        let count = outline.edges(
            cutter,
            4 * planes as i32,
            bytemuck::from_bytes_mut(bytemuck::must_cast_slice_mut(edges)),
        );
        cutter.pairs += count;
        let call = Call {
            entry: ENTRY,
            argument: AT_STRIPS + ((count - 1) * size_of::<Strip>()) as u16,
        };
        ring.commit(AT_STRIPS - size_of_val(head) as u16, bytes, call);
        ring.statistics.count_dma(planes * count as u32 + 2, 32);
    }
}
