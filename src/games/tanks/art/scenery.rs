//! What each theme is made of.

use super::props::Prop;
use super::weather::Weather;
use crate::games::tanks::sim::level::Theme;
use crate::scene::landscape::Cover;
use crate::scene::{Color, Painting};

/// The default of the option for the ground's colour, which leaves that to the theme.
const NATURAL: u32 = 0x4be3ac;
/// The share of any other that the earth takes.
const DYE: f32 = 0.6;

pub struct Scenery {
    pub sky: Painting,
    pub ground: Painting,
    pub cover: Cover,
    /// The colours of its earth and its stones, as a blast throws them up.
    pub debris: [Color; 2],
    pub props: [Prop; 3],
    pub weather: Weather,
}

fn paintings(source: &'static str, names: [&'static str; 2]) -> [Painting; 2] {
    names.map(|name| Painting { name, source })
}

impl Scenery {
    /// `ground` is the option for the ground's colour.
    pub fn of(theme: Theme, ground: u32) -> Self {
        let natural = Self::natural(theme);
        if ground == NATURAL {
            return natural;
        }
        let color = Color::hex(ground);
        let debris = natural.debris.map(|own| own.mix(color.mix(Color::BLACK, 0.35), DYE));
        Self { cover: Cover { color, dye: DYE, ..natural.cover }, debris, ..natural }
    }

    fn natural(theme: Theme) -> Self {
        let [sky, ground] = match theme {
            Theme::Meadow => {
                paintings(include_str!("../../../../shaders/paintings/meadow.wgsl"), ["meadow_sky", "meadow_ground"])
            }
            Theme::Canyon => {
                paintings(include_str!("../../../../shaders/paintings/canyon.wgsl"), ["canyon_sky", "canyon_ground"])
            }
            Theme::Glacier => {
                paintings(include_str!("../../../../shaders/paintings/glacier.wgsl"), ["glacier_sky", "glacier_ground"])
            }
            Theme::Volcano => {
                paintings(include_str!("../../../../shaders/paintings/volcano.wgsl"), ["volcano_sky", "volcano_ground"])
            }
            Theme::Moon => {
                paintings(include_str!("../../../../shaders/paintings/moon.wgsl"), ["moon_sky", "moon_ground"])
            }
            Theme::Keep => {
                paintings(include_str!("../../../../shaders/paintings/keep.wgsl"), ["keep_sky", "keep_ground"])
            }
        };
        let cover = |color, thickness, blades| Cover { color: Color::hex(color), thickness, blades, dye: 0.0 };
        let (cover, debris, props, weather) = match theme {
            Theme::Meadow => (
                cover(0x74cc3c, 8.5, 7.0),
                [0x8a5228, 0xa08c78],
                [Prop::Oak, Prop::Flowers, Prop::Bush],
                Weather::Leaves,
            ),
            Theme::Canyon => (
                cover(0xf8d08c, 6.5, 0.0),
                [0xb8542a, 0xe8a468],
                [Prop::Cactus, Prop::Boulder, Prop::Snag],
                Weather::Dust,
            ),
            Theme::Glacier => {
                (cover(0xe8f4ff, 8.5, 0.0), [0x78bce8, 0xc8ecfc], [Prop::Fir, Prop::Icicles, Prop::Fir], Weather::Snow)
            }
            Theme::Volcano => (
                cover(0xa8989c, 5.0, 0.0),
                [0x3c3440, 0xe86420],
                [Prop::Snag, Prop::Vent, Prop::Boulder],
                Weather::Embers,
            ),
            Theme::Moon => (
                cover(0xdcdeea, 5.5, 0.0),
                [0x686a82, 0xacaec0],
                [Prop::Dish, Prop::Boulder, Prop::Boulder],
                Weather::Meteors,
            ),
            Theme::Keep => (
                cover(0x68b448, 6.5, 5.0),
                [0x8c8270, 0xc4b496],
                [Prop::Banner, Prop::Torch, Prop::Bush],
                Weather::Rain,
            ),
        };
        Self { sky, ground, cover, debris: debris.map(Color::hex), props, weather }
    }
}
