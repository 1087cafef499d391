//! From meshes and sprites to the card's triangles.

use glam::{Vec2, Vec3, vec2, vec3};

use super::Card;
use super::art::{Material, TILE, Textures};
use super::light::Light;
use super::mesh::{MAX_ROWS, Mesh, Vertex};
use super::view::{FOCAL_LENGTH, Point, Polygon, View};

/// The most moving lights that one mesh takes.
const MAX_LIGHTS: usize = 4;

/// A point and the planes that it is outside.
type Corner = (Point, u8);

pub struct Painter<'a> {
    pub card: &'a mut Card,
    pub textures: &'a Textures,
    /// The lights that move.
    pub lights: &'a [Light],
    pub alpha: f32,
    pub bound: Option<Material>,
}

impl Painter<'_> {
    fn bind(&mut self, material: Material) {
        if self.bound.replace(material) != Some(material) {
            self.card.set_texture(self.textures.of(material));
        }
    }

    /// Draws the faces that are turned to the viewer, with the texture moved by `scroll` tiles.
    pub fn mesh(&mut self, view: &View, mesh: &Mesh, scroll: Vec2) {
        if !mesh.shown.to(view.eye) || !view.may_see(&mesh.bounds) {
            return;
        }
        let near = self
            .lights
            .iter()
            .filter(|light| light.touches(&mesh.bounds));
        let lights: heapless::Vec<&Light, MAX_LIGHTS> = near.take(MAX_LIGHTS).collect();
        let mut columns = [[Corner::default(); MAX_ROWS]; 2];
        let mut prepared = None;
        for (strip, _) in mesh
            .strips
            .iter()
            .enumerate()
            .filter(|(_, bounds)| view.may_see(bounds))
        {
            // The column shared with the strip before is ready if that strip was in view.
            for column in strip + usize::from(prepared == Some(strip))..strip + 2 {
                let vertices = &mesh.vertices[column * mesh.rows..][..mesh.rows];
                for (corner, vertex) in columns[column & 1].iter_mut().zip(vertices) {
                    *corner = prepare(view, vertex, &lights, scroll * TILE);
                }
            }
            prepared = Some(strip + 1);
            let (left, right) = (&columns[strip & 1], &columns[!strip & 1]);
            for row in 0..mesh.rows - 1 {
                let [a, b, c, d] = [&left[row], &right[row], &right[row + 1], &left[row + 1]];
                if a.1 & b.1 & c.1 & d.1 == 0 && faces_viewer([a, b, c, d]) != view.mirrored {
                    // Alternating the diagonal makes a light's pool a diamond rather than a streak.
                    self.quad(
                        view,
                        mesh.material,
                        if (strip + row) & 1 == 0 {
                            [a, b, c, d]
                        } else {
                            [b, c, d, a]
                        },
                    );
                }
            }
        }
    }

    /// Draws a triangle of a solid if the side turned to the viewer is the one asked for.
    pub fn facet(&mut self, view: &View, material: Material, vertices: &[Vertex; 3], front: bool) {
        let [a, b, c] = &vertices
            .each_ref()
            .map(|vertex| prepare(view, vertex, &[], Vec2::ZERO));
        if (faces_viewer([a, b, c, c]) != view.mirrored) == front {
            self.bind(material);
            self.clipped(view, [a, b, c], Vec2::ZERO);
        }
    }

    /// Draws a picture that faces the viewer. `size` is half its width and height, in metres.
    pub fn sprite(
        &mut self,
        view: &View,
        material: Material,
        position: Vec3,
        size: Vec2,
        color: Vec3,
    ) {
        let centre = view.transform(position);
        let extent = size
            * vec2(
                FOCAL_LENGTH,
                if view.mirrored {
                    -FOCAL_LENGTH
                } else {
                    FOCAL_LENGTH
                },
            );
        let tiles = if material == Material::Flame {
            vec2(0.5, 1.0)
        } else {
            Vec2::ONE
        };
        let [a, b, c, d] = &[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| {
            let position = centre + ((unit * 2.0 - 1.0) * extent).extend(0.0);
            (
                Point {
                    position,
                    color,
                    st: unit * tiles * TILE,
                },
                view.outcode(position),
            )
        });
        if a.1 & c.1 == 0 {
            self.quad(view, material, [a, b, c, d]);
        }
    }

    fn quad(&mut self, view: &View, material: Material, [a, b, c, d]: [&Corner; 4]) {
        self.bind(material);
        // The chip's mipmap level is right only where s and t are near zero.
        let origin = nearest_tile(a.0.st.midpoint(c.0.st));
        if a.1 | b.1 | c.1 | d.1 == 0 {
            let project = |corner: &Corner| corner.0.project(origin, self.alpha);
            self.card
                .draw_polygon(&[project(a), project(b), project(c), project(d)]);
        } else {
            // Clipped whole, the quad would be split another way and its shading would jump.
            self.clipped(view, [a, b, c], origin);
            self.clipped(view, [a, c, d], origin);
        }
    }

    #[inline(never)]
    fn clipped(&mut self, view: &View, [a, b, c]: [&Corner; 3], origin: Vec2) {
        if a.1 & b.1 & c.1 == 0 {
            let mut polygon = Polygon::from_array([a.0, b.0, c.0]);
            view.clip(&mut polygon, a.1 | b.1 | c.1);
            let projected = polygon
                .iter()
                .map(|point| point.project(origin, self.alpha));
            self.card
                .draw_polygon(&projected.collect::<heapless::Vec<_, 13>>());
        }
    }
}

#[inline]
fn prepare(view: &View, vertex: &Vertex, lights: &[&Light], scroll: Vec2) -> Corner {
    let position = view.transform(vertex.position);
    let color = lights.iter().fold(vertex.color, |sum, light| {
        sum + light.on(vertex.position, vertex.normal)
    });
    (
        Point {
            position,
            color: color.min(vec3(255.0, 255.0, 255.0)),
            st: vertex.st + scroll,
        },
        view.outcode(position),
    )
}

/// Whether the corners turn clockwise on screen. It holds for corners behind the eye too.
#[inline]
fn faces_viewer(corners: [&Corner; 4]) -> bool {
    let [a, b, c, d] = corners.map(|corner| corner.0.position);
    (c - a).cross(d - b).dot(a) > 0.0
}

/// Rounds to whole tiles, by adding a number so large that a float keeps nothing finer.
#[inline]
fn nearest_tile(st: Vec2) -> Vec2 {
    const ROUNDER: f32 = TILE * (3 << 22) as f32;
    st + ROUNDER - ROUNDER
}
