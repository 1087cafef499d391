//! Puts the pixels of one zone into packets.

use rcp::cache::Line;
use sst1::Triangle;
use sst1::state::Filter;

use crate::Processor;
use crate::decode::ENTRY_BYTES;
use crate::microcode::{AT_STRIPS, KERNEL};
use crate::outline::Outline;
use crate::packet::{Edges, Head, STRIPS, Strip, word};
use crate::plan::Plan;
use crate::plane::Placement;
use crate::ring::{Call, Ring};
use crate::strips::{Cutter, Rows};

/// A textured kernel fetches texels for this many blocks more than it shades.
pub const LEAD_IN: u32 = 3;

/// Sends `rows` as strips.
#[rcp::hot(voodoo, 3, small)]
pub fn send_strips(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    head: &Head,
    filter: Option<Filter>,
    rows: &Rows,
    cutter: &mut Cutter,
) {
    ring.load_kernel(plan.kernels[usize::from(filter == Some(Filter::Bilinear))]);
    let head = plan.used_part(head);
    cutter.pairs = 0;
    while cutter.pairs < rows.pairs() {
        if cut_packet(ring, head, rows, cutter).is_some() {
            commit(ring, plan, filter, size_of_val(head), cutter);
        }
    }
}

/// Begins a packet with `head`, and as many of the pairs that `cutter` has yet to cut as fit. Gives
/// its strips and the one after them, unless there are none.
#[inline(always)]
pub fn cut_packet<'a>(
    ring: &'a mut Ring<impl Processor>,
    head: &[Line],
    rows: &Rows,
    cutter: &mut Cutter,
) -> Option<&'a mut [Strip]> {
    let expected = (rows.pairs() - cutter.pairs).min(STRIPS) * size_of::<Strip>() + 4;
    let tail = ring.begin(head, expected);
    let words = &mut bytemuck::must_cast_slice_mut::<_, u32>(tail)[..3 * (STRIPS + 1)];
    let strips: &mut [Strip] = bytemuck::cast_slice_mut(words);
    cutter.cut(rows, &mut strips[..STRIPS]);
    let strips = strips.get_mut(..cutter.count + 1)?;
    let [.., last, after] = strips else {
        return None;
    };
    // What the prefetch runs into: one group of the last strip.
    after.transfer = word(8 << 24 | last.transfer.get() & 0xFF_FFFF);
    Some(strips)
}

#[inline(always)]
fn commit(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    filter: Option<Filter>,
    head_bytes: usize,
    cutter: &Cutter,
) {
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

    let last = (cutter.count - 1) * size_of::<Strip>();
    let call = Call {
        entry: KERNEL,
        argument: AT_STRIPS + last as u16,
    };
    let bytes = (head_bytes + last + size_of::<Strip>() + 4).next_multiple_of(8);
    ring.commit(AT_STRIPS - head_bytes as u16, bytes, call);
}

/// Sends an untextured triangle as its edges, if it is an [`Outline`]. The RSP then counts its
/// pixels and most of its DMA. With a texture the RSP has the more to do, so the CPU makes the strips.
#[rcp::hot(voodoo, 1, small)]
pub fn send_edges(
    ring: &mut Ring<impl Processor>,
    plan: &Plan,
    head: &Head,
    triangle: &Triangle,
    placement: &Placement,
    cutter: &Cutter,
) -> bool {
    /// Where an untextured kernel starts to make its own strips.
    const ENTRY: u16 = KERNEL + 8;
    let Some(outline) = &Outline::new(triangle, placement, plan.target.stride) else {
        return false;
    };
    ring.load_kernel(plan.kernels[0]);
    let head = plan.used_part(head);
    let planes = 3 + u32::from(plan.writes_depth);
    let mut pairs = outline.pairs();
    while !pairs.is_empty() {
        let tail = ring.begin(head, size_of::<Edges>());
        let edges = &mut tail[..size_of::<Edges>() / size_of::<Line>()];
        let edges = bytemuck::from_bytes_mut(bytemuck::must_cast_slice_mut(edges));
        let count = outline.edges(cutter, pairs.start, 4 * planes as i32, edges);
        pairs.start += count as i32;
        let call = Call {
            entry: ENTRY,
            argument: AT_STRIPS + ((count - 1) * size_of::<Strip>()) as u16,
        };
        ring.statistics.count_dma(planes * count as u32 + 2, 32);
        let head_bytes = size_of_val(head);
        ring.commit(
            AT_STRIPS - head_bytes as u16,
            head_bytes + size_of::<Edges>(),
            call,
        );
    }
    true
}
