// One foe and one spell, in the shapes that collections have them.
const BITE =
  'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) cold damage, and the target must succeed on a DC 12 Constitution saving throw or take 7 (2d6) poison damage.'
const kind = (name: string) => ({ index: name.toLowerCase(), name, url: `/kinds/${name}` })

export const foeData = (name: string) => ({
  index: 'eel',
  name,
  size: 'Large',
  armor_class: [
    { type: 'natural', value: 14 },
    { type: 'spell', value: 17 },
  ],
  hit_points: 30,
  speed: { swim: '40 ft.' },
  ...{ strength: 17, dexterity: 14, constitution: 12, intelligence: 3, wisdom: 10, charisma: 5 },
  proficiencies: [
    { value: 4, proficiency: { name: 'Saving Throw: DEX' } },
    { value: 3, proficiency: { name: 'Saving Throw: CON' } },
    { value: 6, proficiency: { name: 'Skill: Stealth' } },
  ],
  special_abilities: Array.from({ length: 8 }, (_, nth) => ({
    name: `Habit ${nth + 1}`,
    desc: 'It lies under the weir with its mouth open, and waits for the thaw to bring something down. '.repeat(3),
  })),
  actions: [
    { name: 'Bite', desc: BITE, attack_bonus: 5, damage: [{ damage_type: kind('Piercing'), damage_dice: '1d8+3' }] },
    { name: 'Icy Spray', desc: 'All nearby take 7 (2d6) cold damage.', damage: [{ damage_dice: '2d6' }] },
  ],
})

/** As it comes out of a PDF, wrapped. */
export const foeText = (name: string) => `${name}
Large beast, unaligned
Armor Class 14 (natural armor)
Hit Points 30 (4d10 + 8)
Speed 5 ft., swim 40 ft.
STR DEX CON INT WIS CHA
17 (+3) 14 (+2) 12 (+1) 3 (−4) 10 (+0) 5 (−3)
Saving Throws Dex +4, Con +3
Mending. At the start of each turn in water it regains
10 hit points, unless it is burning.
Actions
${BITE.replace('Melee', 'Bite. Melee').replace(/(.{50,60}) /g, '$1\n')}`

export const spellData = (name: string) => ({
  name,
  desc: ['Hail falls on all in a ring. '.repeat(30), 'It melts within the hour.'],
  range: '60 feet',
  duration: 'Up to 1 minute',
  concentration: true,
  level: 2,
  damage: { damage_type: kind('Cold'), damage_at_slot_level: { 2: '3d8', 3: '4d8', 4: '5d8' } },
  dc: { dc_type: kind('CON'), dc_success: 'half' },
  school: kind('Storm'),
})
