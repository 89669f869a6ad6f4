/** The built-in cards. They go through the same reader as a designer's file. */
export const CARD_TABLE = `\
Fighter,Card,Name,Cost,Damage,Pierce,Stun,Burn,Drain,Guard,Parry,Dodge,Charge,Heal,Draw
Kaen,Melee 1,Ember Jab,1,3,,,,,,,,,,
Kaen,Melee 2,Cinder Kick,2,5,,,1,,,,,,,
Kaen,Range 1,Foxfire,1,1,,,2,,,,,,,
Kaen,Range 2,Lantern Comet,3,6,,,2,,,,,,,
Kaen,Special 1,Smoke Step,1,,,,,,2,,1,,,1
Kaen,Special 2,Kindle,2,,,,,,,,,3,3,
Kaen,Super,Nine-Tail Blaze,6,12,,1,4,,,,,,,
Goro,Melee 1,Belly Bump,1,2,,,,,2,,,,,
Goro,Melee 2,Iron Club,3,5,,1,,,,,,,,
Goro,Range 1,Pebble Flick,1,3,,,,,,,,,,
Goro,Range 2,Boulder Toss,3,9,,,,,,,,,,
Goro,Special 1,Mountain Stance,1,,,,,,5,,,,,
Goro,Special 2,Bear Hug,2,,,,,,,5,,,,1
Goro,Super,Landslide,7,23,,,,,,,,,,
Suzu,Melee 1,Talon Rake,1,3,,,,,,,,,,
Suzu,Melee 2,Sky Cutter,2,6,1,,,,,,,,,
Suzu,Range 1,Feather Dart,1,2,,,,,,,,,,1
Suzu,Range 2,Thief Bolt,2,6,,,,1,,,,,,
Suzu,Special 1,Mirror Wing,2,,,,,,,5,,,,
Suzu,Special 2,Tailwind,1,,,,,,,,1,3,,
Suzu,Super,Black Tempest,6,20,1,,,,,,,,,
`;
