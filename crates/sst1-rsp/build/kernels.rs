//! Which stages make each kernel.

/// The label of the loop over blocks, where the time goes.
pub const BLOCK: &str = "block";

#[derive(Clone, Copy)]
pub enum Step {
    Label(&'static str),
    Stage(&'static str),
    /// A stage that ends in `goto Linked`, and the label to go to.
    Branch(&'static str, &'static str),
    /// From here on DMEM's constants are set, and may be kept in registers.
    Prepared,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Texture {
    None,
    Point,
    Bilinear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fog {
    None,
    /// From an iterator of its own.
    Own,
    /// From the W that the depth is made of.
    Shared,
}

#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    texture: Texture,
    depth_from_w: bool,
    fog: Fog,
    alpha: bool,
}

/// In the order in which `src/kernel.rs` indexes them.
pub fn all() -> Vec<Kernel> {
    let depths_and_fogs = [
        (false, Fog::None),
        (false, Fog::Own),
        (true, Fog::None),
        (true, Fog::Own),
        (true, Fog::Shared),
    ];
    let mut kernels = Vec::new();
    for texture in [Texture::None, Texture::Point, Texture::Bilinear] {
        for (depth_from_w, fog) in depths_and_fogs {
            kernels.extend([false, true].map(|alpha| Kernel {
                texture,
                depth_from_w,
                fog,
                alpha,
            }));
        }
    }
    kernels
}

impl Kernel {
    pub fn steps(&self) -> Vec<Step> {
        use Step::{Branch, Label, Prepared, Stage};
        let (textured, bilinear) = (
            self.texture != Texture::None,
            self.texture == Texture::Bilinear,
        );
        let more_planes = self.alpha || self.fog == Fog::Own;
        let is_plain = !textured && !self.alpha && self.fog == Fog::None;
        let steps = [
            // The entry for outlines comes after this jump and its delay slot.
            (!textured, Branch("Always", "strips")),
            (!textured, Stage("BeginOutline")),
            (!textured, Label("outline")),
            (!textured, Stage("OutlineStrips")),
            (!textured, Branch("IfMoreOutline", "outline")),
            (!textured, Stage("EndOutline")),
            (!textured, Label("strips")),
            (true, Stage("PrefetchFirst")),
            (true, Stage("LoadPlanes")),
            (more_planes, Stage("LoadMorePlanes")),
            (true, Stage("PrepareShading")),
            (self.alpha, Stage("PrepareAlpha")),
            (self.fog == Fog::Own, Stage("PrepareFog")),
            (textured, Stage("PrepareTexturing")),
            (textured, Stage("LeadIn")),
            (true, Prepared),
            (textured, Branch("Always", "ahead")),
            (true, Label("strip")),
            (true, Stage("LoadPlanes")),
            (more_planes, Stage("LoadMorePlanes")),
            (true, Stage("EnterStrip")),
            (true, Label(BLOCK)),
            (true, Stage("BeginBlock")),
            (textured, Stage("Confine")),
            (bilinear, Stage("KeepFractions")),
            (textured, Stage("AddressTexels")),
            (textured, Stage("Reciprocal")),
            (textured, Stage("Project")),
            (textured, Stage("StepAhead")),
            (textured, Stage("Gather")),
            (self.texture == Texture::Point, Stage("SamplePoint")),
            (bilinear, Stage("Weigh")),
            (bilinear, Stage("FilterEven")),
            (bilinear, Stage("FilterOdd")),
            (bilinear, Stage("JoinFiltered")),
            (textured && self.alpha, Stage("Whiten")),
            (is_plain, Stage("IterateFinalColor")),
            (!is_plain, Stage("IterateColor")),
            (self.alpha, Stage("IterateAlpha")),
            (textured, Stage("Modulate")),
            (!textured && !is_plain, Stage("TakeIterated")),
            (true, Stage("IterateDepth")),
            (self.depth_from_w, Stage("DepthFromW")),
            (self.fog == Fog::Own, Stage("IterateFog")),
            (self.fog != Fog::None, Stage("ApplyFog")),
            (true, Stage("StepShading")),
            (true, Stage("TestDepth")),
            (self.alpha, Stage("TestAlpha")),
            (self.alpha, Stage("BlendStored")),
            (true, Stage("WritePixels")),
            (textured, Branch("IfStripAheadEnds", "ahead")),
            (textured, Label("next block")),
            (true, Branch("IfMoreBlocks", BLOCK)),
            (textured, Branch("IfLeadIn", "strip")),
            (true, Stage("WriteColorBack")),
            (true, Branch("IfDepthIsMasked", "masked")),
            (true, Stage("WriteDepthBack")),
            (true, Branch("IfMoreStrips", "strip")),
            (true, Label("masked")),
            (true, Branch("IfMoreStrips", "strip")),
            (self.alpha, Stage("CountAlphaFailures")),
            (true, Stage("EndPacket")),
            (textured, Label("ahead")),
            (textured, Stage("EnterStripAhead")),
            (textured, Branch("Always", "next block")),
        ];
        let wanted = steps.into_iter().filter(|&(wanted, _)| wanted);
        wanted.map(|(_, step)| step).collect()
    }
}

/// The one function that is loaded as it stands.
pub const DECODE_LEVEL: &str = "DecodeLevel";

/// That, and every stage that some kernel uses.
pub fn segments() -> Vec<&'static str> {
    let steps = all().into_iter().flat_map(|kernel| kernel.steps());
    let mut names: Vec<_> = steps
        .filter_map(|step| match step {
            Step::Stage(name) | Step::Branch(name, _) => Some(name),
            _ => None,
        })
        .collect();
    names.push(DECODE_LEVEL);
    names.sort_unstable();
    names.dedup();
    names
}
