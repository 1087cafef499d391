//! From meshes and sprites to the card's polygons.

use glam::{Vec2, Vec3, vec2};

use super::Card;
use super::art::{Material, Sprite, TILE, Textures};
use super::clip::{MAX_CORNERS, Polygon};
use super::column::{self, Column};
use super::corner::Corner;
use super::light::Light;
use super::mesh::{MAX_ROWS, Mesh};
use super::view::{FOCAL_LENGTH, Sphere, View};

/// The most moving lights that one strip takes.
const MAX_LIGHTS: usize = 4;

/// What runs for every polygon is in one `.text.hot` section with Glide's set-up, so that none of it
/// evicts the rest from the console's direct-mapped instruction cache.
pub struct Painter<'a> {
    pub card: &'a mut Card,
    textures: &'a Textures,
    /// The lights that move.
    pub lights: &'a [Light],
    pub alpha: f32,
    bound: Option<Material>,
}

impl<'a> Painter<'a> {
    pub fn new(card: &'a mut Card, textures: &'a Textures, lights: &'a [Light]) -> Self {
        Self {
            card,
            textures,
            lights,
            alpha: 255.0,
            bound: None,
        }
    }

    fn bind(&mut self, material: Material) {
        if self.bound.replace(material) != Some(material) {
            self.card.set_texture(self.textures.of(material));
        }
    }

    /// Draws the faces that are turned to the viewer, with the texture moved by `scroll` tiles.
    #[rcp::hot(geometry)]
    pub fn meshes(&mut self, view: &View, meshes: &[Mesh], scroll: Vec2) {
        let mut columns = [[Corner::default(); MAX_ROWS]; 2];
        for mesh in meshes {
            if mesh.shows_in(view) {
                self.mesh(view, mesh, scroll * TILE, &mut columns);
            }
        }
    }

    #[inline]
    fn mesh(
        &mut self,
        view: &View,
        mesh: &Mesh,
        scroll: Vec2,
        columns: &mut [[Corner; MAX_ROWS]; 2],
    ) {
        let mut prepared = None;
        for (strip, (bounds, faces)) in mesh
            .strips
            .iter()
            .zip(mesh.faces.chunks_exact(mesh.rows - 1))
            .enumerate()
        {
            let turned = faces.iter().rfold(0, |bits, face| {
                bits << 1 | u32::from(face.is_turned_to(view.eye))
            });
            if turned == 0 || !view.may_see(bounds) {
                continue;
            }
            let lights = self.lights_on(bounds);
            // The column shared with the strip before is ready if that strip was drawn.
            for column in strip + usize::from(prepared == Some(strip))..strip + 2 {
                let vertices = &mesh.vertices[column * mesh.rows..][..mesh.rows];
                for (corner, vertex) in columns[column & 1].iter_mut().zip(vertices) {
                    corner.light(view, vertex, &lights, scroll);
                }
            }
            prepared = Some(strip + 1);
            let (left, right) = (&columns[strip & 1], &columns[!strip & 1]);
            for row in (0..mesh.rows - 1).filter(|row| turned >> row & 1 != 0) {
                let [a, b, c, d] = [&left[row], &right[row], &right[row + 1], &left[row + 1]];
                // Alternating the diagonal makes a light's pool a diamond rather than a streak.
                let is_even = (strip + row) & 1 == 0;
                let corners = if is_even { [a, b, c, d] } else { [b, c, d, a] };
                self.quad(view, mesh.material, corners);
            }
        }
    }

    #[rcp::hot(geometry)]
    pub fn columns(&mut self, view: &View, columns: &[Column]) {
        let mut rows = [[Corner::default(); 2]; 2];
        for column in columns.iter().filter(|column| view.may_see(&column.bounds)) {
            let lights = self.lights_on(&column.bounds);
            let mut radii = [0.0; 2];
            for (index, level) in column.levels(view).enumerate() {
                radii[index & 1] = level.radius;
                for (corner, vertex) in rows[index & 1].iter_mut().zip(&level.edges) {
                    corner.light(view, vertex, &lights, Vec2::ZERO);
                }
                if index > 0 {
                    let widest = radii[usize::from(radii[1] > radii[0])];
                    for ([left, right], radius) in rows.iter_mut().zip(radii) {
                        [left.point.st.x, right.point.st.x] = column::span(radius, widest);
                    }
                    let [[a, b], [d, c]] = &rows;
                    self.quad(view, Material::Column, [a, b, c, d]);
                }
            }
        }
    }

    #[inline]
    fn lights_on(&self, bounds: &Sphere) -> heapless::Vec<&'a Light, MAX_LIGHTS> {
        let mut lights = heapless::Vec::new();
        for light in self.lights.iter().filter(|light| light.touches(bounds)) {
            _ = lights.push(light);
        }
        lights
    }

    /// Draws an evenly lit triangle, given each corner's position and texture coordinates.
    pub fn facet(
        &mut self,
        view: &View,
        material: Material,
        places: [(Vec3, Vec2); 3],
        color: Vec3,
    ) {
        let mut corners = [Corner::default(); 3];
        for (corner, (position, st)) in corners.iter_mut().zip(places) {
            corner.place(view, view.transform(position), color, st);
        }
        self.bind(material);
        self.clipped(view, &corners.each_ref(), Vec2::ZERO);
    }

    /// Draws a picture that faces the viewer. `size` is half its width and height, in metres.
    pub fn sprite(
        &mut self,
        view: &View,
        sprite: &Sprite,
        position: Vec3,
        size: Vec2,
        color: Vec3,
    ) {
        let centre = view.transform(position);
        let down = if view.mirrored { -1.0 } else { 1.0 };
        let extent = size * vec2(FOCAL_LENGTH, down * FOCAL_LENGTH);
        let mut corners = [Corner::default(); 4];
        for (corner, unit) in corners.iter_mut().zip(sprite.outline) {
            corner.place(
                view,
                centre + ((unit * 2.0 - 1.0) * extent).extend(0.0),
                color,
                unit * sprite.tiles * TILE,
            );
        }
        self.quad(view, sprite.material, corners.each_ref());
    }

    #[inline(never)]
    #[rcp::hot(geometry)]
    fn quad(&mut self, view: &View, material: Material, corners: [&Corner; 4]) {
        let [a, b, c, d] = corners;
        if a.outcode & b.outcode & c.outcode & d.outcode != 0 {
            return;
        }
        self.bind(material);
        // The chip's mipmap level is right only where s and t are near zero.
        let origin = nearest_tile(a.point.st.midpoint(c.point.st));
        if a.outcode | b.outcode | c.outcode | d.outcode == 0 {
            let vertex = |corner: &Corner| corner.vertex(origin, self.alpha);
            self.card
                .draw_polygon(&[vertex(a), vertex(b), vertex(c), vertex(d)]);
        } else if is_evenly_shaded(corners) && material != Material::Rock {
            self.clipped(view, &corners, origin);
        } else {
            // Clipped whole, the quad would be split another way, and its shading or its crease would jump.
            self.clipped(view, &[a, b, c], origin);
            self.clipped(view, &[a, c, d], origin);
        }
    }

    #[inline(never)]
    #[rcp::hot(geometry)]
    fn clipped(&mut self, view: &View, corners: &[&Corner], origin: Vec2) {
        let (polygon, spare) = (&mut Polygon::new(), &mut Polygon::new());
        let (mut any, mut all) = (0, u8::MAX);
        for corner in corners {
            (any, all) = (any | corner.outcode, all & corner.outcode);
            _ = polygon.push(corner.point);
        }
        if all != 0 {
            return;
        }
        let mut vertices = heapless::Vec::<_, MAX_CORNERS>::new();
        for &point in view.window.clip(polygon, spare, any) {
            _ = vertices.push(Corner::project(point, 0).vertex(origin, self.alpha));
        }
        self.card.draw_polygon(&vertices);
    }
}

/// Whether a quad's shading hardly depends on the diagonal that splits it.
#[inline]
fn is_evenly_shaded([a, b, c, d]: [&Corner; 4]) -> bool {
    (a.point.color + c.point.color - b.point.color - d.point.color)
        .abs()
        .element_sum()
        < 60.0
}

/// Rounds to whole tiles, by adding a number so large that a float keeps nothing finer.
#[inline]
fn nearest_tile(st: Vec2) -> Vec2 {
    const ROUNDER: f32 = TILE * (3 << 22) as f32;
    st + ROUNDER - ROUNDER
}
