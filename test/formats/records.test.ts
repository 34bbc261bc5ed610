import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { stats } from '../../src/core/characters/stats'
import { refusalOf } from '../../src/core/refusal'
import { kindOf } from '../../src/formats/kind-of'
import { previewRecords, readFoes, readSpells } from '../../src/formats/records'
import { Collection } from '../../src/formats/records/reading'
import { MAX_COLLECTION_BYTES } from '../../src/formats/source-text'
import { readGame } from '../../src/host/games/read-game-file'
import { preset, sorcerer } from '../homebrew/games'
import { Table } from '../support/table'
import { foeData, foeText, spellData } from './record-sources'

const json = (value) => JSON.stringify(value, null, 1)
const foes = (source, choice?) => readFoes(source, choice).found
const spells = (source) => readSpells(source).found
const brief = ({ name, health, stats: { numbers, attacks } }) =>
  [
    name,
    health,
    ...Object.entries(numbers).map((pair) => pair.join(' ')),
    ...attacks.map((one) => Object.values(one).join(' ').trim()),
  ].join(', ')

describe('foes', () => {
  const EEL =
    'Weir Eel, 30, AC 14, Strength 3, Dexterity 2, Constitution 1, Intelligence -4, Wisdom 0, Charisma -3, Dexterity save 4, Constitution save 3, Bite 5 1d8+3+1d6'
  const text = foeText('Weir Eel')
  const scores = /STR.*\n.*/

  test.each([
    'Bog Imp\nArmor Class 12\nHit Points 9\nSaving Throws Dex +6, Wisdom −1',
    json({ name: 'Bog Imp', hp: 9, saves: { dex: '+6', wis: '-1' } }),
  ])('saving throws are numbers of their own: %#', (source) => {
    expect(foes(source)[0].stats.numbers).toMatchObject({ 'Dexterity save': 6, 'Wisdom save': -1 })
  })

  test.each([
    'Bog Imp\nAC 7 [12], HD 2* (9hp), Att 2 × claw (1d3), 1 × bite (1d6), THAC0 18 [+1], MV 90’ (30’), ML 7, XP 25',
    'Bog Imp\nArmour Class 7 [12]\nHit Dice 2* (9hp)\nAttacks 2 × claw (1d3), 1 × bite (1d6)\nTHAC0 18 [+1]\nXP 25',
  ])('an old-school block gives its figures for a d20: %#', (source) => {
    expect(foes(source).map(brief)).toEqual(['Bog Imp, 9, AC 12, Claw 1 1d3, Bite 1 1d6'])
    expect(foes(source)[0].notes).toContain('2*')
  })

  test.each([
    ['JSON', json(foeData('Weir Eel'))],
    ['JSON under a key', json({ count: 1, results: [foeData('Weir Eel')] })],
    ['JSON by name', json({ 'Weir Eel': foeData(undefined) })],
    ['a fence', `# Weir Eel\n\n\`\`\`statblock\n${stringify(foeData(undefined))}\`\`\``],
    ['properties', `---\n${stringify(foeData('Weir Eel'))}---\nSeen at the mill.`],
    ['a PDF', text],
    ['Windows', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    [
      'a web page',
      text.replace(scores, 'STR\n17 (+3)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n3 (-4)\nWIS\n10 (+0)\nCHA\n5 (-3)'),
    ],
    [
      'scores with saves',
      text.replace(scores, 'Str 17 +3 +3 Dex 14 +2 +4 Con 12 +1 +3\nInt 3 −4 −4 Wis 10 +0 +0 Cha 5 −3 −3'),
    ],
    [
      'Markdown',
      `## ${text}`
        .replace(/^(Armor Class|Hit Points|Speed)/gm, '- **$1**')
        .replace(
          scores,
          '\n|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|17 (+3)|14 (+2)|12 (+1)|3 (-4)|10 (+0)|5 (-3)|\n',
        )
        .replace(/^/gm, '> '),
    ],
    [
      'a sheet',
      'Monster\tHP\tAC\tStr\tDex\tCon\tInt\tWis\tCha\tAttack\tTo hit\tDamage\tSaves\nWeir Eel\t30\t14\t17\t14\t12\t3\t10\t5\tBite\t5\t1d8+3+1d6\tDex +4 Con +3',
    ],
  ])('a foe reads the same from %s', (_, source) => {
    expect(foes(source).map((foe) => [brief(foe), foe.problems])).toEqual([[EEL, []]])
  })

  test('what is not taken stays in the notes', () => {
    for (const words of ['Large beast', 'natural armor', 'swim 40 ft.', 'Dex +4', 'regains', 'DC 12', 'STR 17'])
      expect(foes(text)[0].notes).toContain(words)
  })

  test.each([
    [
      'Dock Rat (rabble)\nMind 0  Defence 1\nCareers: Beggar 2\nLifeblood: 3  Protection: d6−2\nKnife +1, d6L',
      'Dock Rat, 3, Mind 0, Defense 1, Beggar 2, Protection d6-2, Knife 1 d6L',
    ],
    [
      '# Bog Hen\n\n5 HP, 2 Armor, 9 STR, 7 WIL, beak (d8) or spurs (d4+d4)',
      'Bog Hen, 5, Armor 2, STR 9, WIL 7, Beak 0 d8, Spurs 0 d4+d4',
    ],
    ['Ghoul: HP 8, AC 12, claws +3 (1d6+1)', 'Ghoul, 8, AC 12, Claws 3 1d6+1'],
    ['Ape\nLifeblood 15\nAttack +2; Damage d6H x2\nIt hoards coins (2d6) in a tree.', 'Ape, 15, Attack 2 d6H×2'],
    ['Imp\nHP 4\nSting. Melee Attack Roll: +4, reach 5 ft. Hit: 1 Piercing damage.', 'Imp, 4, Sting 4 1'],
    ['Seer\nHP 6\nSpells. Her save is DC 12, +4 to hit with spell attacks.', 'Seer, 6'],
    [
      'Asp\nHP 2\nBite. Melee Weapon Attack: +3 to hit, reach 5 ft.\nHit: 3 (1d4 + 1)\npiercing damage plus\n2 (1d4) poison damage.',
      'Asp, 2, Bite 3 1d4+1+1d4',
    ],
    ['| Foe | HP | Grit |\n|-|-|-|\n| **Hag** | 1,200 | −1 |', 'Hag, 1200, Grit -1'],
  ])('%j', (source, want) => expect(foes(source).map(brief)).toEqual([want]))

  test('a text is split at each title', () => {
    expect(foes(`${text}\n${foeText('Mill Pike')}\n\n## Newt\n*Shy*\n\nHP 1`).map(({ name }) => name)).toEqual([
      'Weir Eel',
      'Mill Pike',
      'Newt',
    ])
  })

  test('a Foundry pack gives its latest lines, and weapons draw on their bearer', () => {
    const item = (name, properties, more = {}) => ({ name, system: { properties, ...more } })
    const weapon = {
      weapon: true,
      attackAttribute: 'agility',
      attackAptitude: 'melee',
      attackModifiers: 1,
      damage: 'd6M',
    }
    const actor = (_id, name, max) => ({
      _id,
      name,
      items: [
        item('Hook', { ...weapon, damageAttribute: 'vigor' }),
        item('Tail', { ...weapon, onlymodifier: true, damage: 'd6B', damageModifiers: 1, damageMultiplier: '2' }),
        item('Hide', { armor: true, soak: { formula: 'd6-2' } }),
        item('Diver', {}, { subtype: 'career', rank: 2, description: '<p>Holds its breath&hellip;</p>' }),
      ],
      system: {
        attributes: { vigor: { value: 3, max: 5 }, agility: { value: 2, max: 5 } },
        aptitudes: { melee: { key: 'melee', value: 1 } },
        resources: { hp: { value: 1, max } },
      },
    })
    const lines = [
      actor('a', 'Old', 5),
      actor('b', 'Gone', 5),
      actor('a', 'Newt King', 12),
      { $$deleted: true, _id: 'b' },
    ]
    const found = foes(lines.map((line) => JSON.stringify(line)).join('\n'))
    expect(found.map(brief)).toEqual([
      'Newt King, 12, Strength 3, Agility 2, Melee 1, Protection d6-2, Diver 2, Hook 4 d6L+3, Tail 1 (d6H+1)×2',
    ])
    expect(found[0].notes).toContain('Diver. Holds its breath…')
  })

  test('doubts are named', () => {
    const { found, problems } = readFoes(
      'My foes,,\nName,HP,AC\nWolf,2d6,12\nUndead,,\nWight,lots,3-Jan\nwolf,,9\nTotal,7,21',
    )
    expect(problems).toEqual([expect.stringContaining('Line 4: “Undead”'), expect.stringContaining('Line 7: “Total”')])
    expect(found.map(({ health, problems }) => [health, ...problems])).toEqual([
      [7, 'Health is given as 2d6, so its average is taken.'],
      [null, expect.stringContaining('HP is “lots”'), expect.stringContaining('AC is “3-Jan”')],
      [null, 'Line 6 has the same name as line 3.', 'No health was found.'],
    ])
  })

  test('the GM can change each guess', () => {
    const source = 'Wesen;Leben;Mut;Preis\nWolf;9;2;5\nBär;20;3;8'
    expect(readFoes(source).columns.map(({ role }) => role)).toEqual(['name', 'number', 'number', 'number'])
    const [wolf] = foes(source, { roles: ['name', 'health', 'counter', 'unused'] })
    expect(wolf).toMatchObject({ health: 9, notes: '', stats: { numbers: {}, counters: [{ name: 'Mut', max: 2 }] } })
    expect(foes(source, { headed: false })).toHaveLength(3)
  })

  test.each([
    [new Uint8Array(MAX_COLLECTION_BYTES + 1), /over 22 MB/],
    [`Name,HP\n${'Rat,1\n'.repeat(5_001)}`, /over 5,000/],
    ['# Rat\n\n```statblock\nname: Rat\nhp: a: b\n```', /Line 5: this YAML is broken/],
    ['[{"name": "Rat",\n"hp" 3}]', /Line 2: this JSON is broken/],
  ])('refusal %#', (source, message) => expect(() => readFoes(source)).toThrow(message))
})

describe('spells', () => {
  const HAIL = {
    name: 'Hail Ring',
    tier: 2,
    tag: 'Storm',
    lasts: '10 rounds',
    maintained: true,
    damage: '(slot + 1)d8',
    save: { number: 'Constitution', success: 'half' },
  }
  const GROWS = 'The damage increases by 1d8 for each slot level above 2nd.'
  const PASTED = `Hail Ring\n2nd-level storm\nCasting Time: 1 action\nRange: 60 feet\nComponents: V, S\nDuration: Concentration, up to 1 minute\nEach must make a Constitution saving throw, and takes 3d8 cold damage, or half as much.\n${GROWS}`

  test.each([
    ['JSON', json([spellData('Hail Ring')]), 0],
    [
      'a sheet',
      `Name,Lvl,School,Duration,Conc,Damage,Save,Text\nHail Ring,2nd-level,Storm,1 min,x,3d8 cold,Con half,${GROWS}`,
      0,
    ],
    [
      'Foundry',
      json({
        name: 'Hail Ring',
        system: {
          level: 2,
          school: 'storm',
          description: { value: `<p>Half damage on a save.</p><p>${GROWS}</p>` },
          duration: { value: '1', units: 'minute' },
          components: { concentration: true },
          damage: { parts: [['3d8', 'cold']] },
          save: { ability: 'con' },
        },
      }),
      0,
    ],
    ['a page, naming what it took from prose', PASTED, 2],
  ])('a spell reads the same from %s', (_, source, doubts) => {
    expect(spells(source)).toMatchObject([{ ...HAIL, problems: { length: doubts } }])
  })

  test('a text is split at each title', () => {
    const second = 'Glow\nEvocation cantrip\nCasting Time 1 action\nRange Touch\nDuration 1 hour\nIt glows.'
    expect(spells(`${PASTED}\n${second}`)).toMatchObject([HAIL, { name: 'Glow', tier: 0, lasts: '1 hour' }])
  })

  test.each([
    ['Instantaneous', ''],
    ['1 round', '1 round'],
    ['30 seconds', '5 rounds'],
    ['Up to ten minutes', '10 minutes'],
    ['Until dispelled or triggered', 'until broken'],
    ['until dawn', 'until dawn'],
  ])('“%s” lasts “%s”', (duration, lasts) => {
    expect(spells(json({ name: 'A', level: 1, duration }))).toMatchObject([{ lasts, problems: [] }])
  })

  test('what no formula can say is named, and stays in the text', () => {
    const [spell] = spells('Name,Level,Duration,Damage\nSleet,4,Special,2d8 + 4d6')
    expect(spell).toMatchObject({
      damage: '',
      lasts: '',
      text: 'Duration: Special\nDamage: 2d8 + 4d6',
      problems: { length: 2 },
    })
  })

  test('they join the slots preset, and do what their source says at each slot and level', () => {
    const source = [
      { name: 'Mend', level: 1, heal_at_slot_level: { 1: '1d4 + 1 + MOD', 2: '3d4 + 2 + MOD', 3: '5d4 + 3 + MOD' } },
      { name: 'Snap', level: 0, damage: { damage_at_character_level: { 1: '1d6', 5: '2d6', 11: '3d6' } } },
      { ...spellData('Hail Ring'), desc: 'Cold. '.repeat(3_000) },
    ]
    const game = preset('slots')
    game.workings.spells = spells(json(source)).map(({ problems, ...spell }) => spell)
    expect(readGame(Buffer.from(json(game))).problems).toEqual([])
    const table = new Table()
    table.do('homebrew.keep', { id: 'game', game })
    table.campaign.act(sorcerer('ila', 'game', { values: { level: 17 } }))
    const does = (working, slot?) => table.ask('homebrew.desk', { sorcerer: 'ila', working, slot }).terms.does[0]
    expect([does('mend', 3), does('snap'), does('hail-ring', 9)]).toEqual(['heals 5d4+6', '3d6 damage', '10d8 damage'])
  })
})

test('any source gives sound foes and spells, or a refusal', () => {
  const pieces = [
    'Name',
    'HP',
    'AC',
    'Level',
    'Duration',
    'Attack',
    'Damage',
    'Bite',
    '+2',
    '-1',
    '0',
    '99999',
    'd6',
    '0d0',
    '(',
    ')',
    ',',
    ': ',
    ' ',
    '\n',
    '\t',
    '"',
    '|',
    '# ',
    '__proto__',
  ]
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((all) => all.join(''))
  const records = fc.dictionary(
    fc.constantFrom('name', 'hp', 'ac', 'actions', 'items', 'level', 'damage', 'dc', 'duration', 'stats'),
    fc.oneof(texts, fc.jsonValue()),
  )
  const game = preset('slots')
  fc.assert(
    fc.property(
      fc.oneof(
        texts,
        texts.map((rows) => `Name,HP,Level,Attack,Damage,Duration\n${rows}`),
        records.map(json),
      ),
      (source) => {
        refusalOf(() => foes(source).forEach((foe) => expect(stats.parse(foe.stats)).toEqual(foe.stats)))
        refusalOf(() => {
          for (const { problems, ...spell } of spells(source))
            expect(readGame(Buffer.from(json({ ...game, workings: { spells: [spell] } }))).problems).toEqual([])
        })
      },
    ),
    { seed: 29, numRuns: 400 },
  )
})

const PROSE = 'The road bends at the mill, where the party may ask after the ferry.\n\n'
test.each([
  ['foes', foeText('Weir Eel')],
  ['foes', 'Name,HP\nRat,1\nBat,2'],
  ['spells', json([spellData('Hail Ring')])],
  ['tables', 'd4,Injury,Duration\n1-2,Limp,1 day\n3-4,Cough,2 days'],
  ['tables', json({ name: 'Omens', results: [{ range: [1, 2], text: 'Owl' }] })],
  ['calendar', json({ calendars: [] })],
  ['game', json(preset('slots'))],
  ['notes', PROSE],
  ['notes', `${PROSE.repeat(200)}${foeText('Weir Eel')}`],
  ['notes', `${PROSE.repeat(10)}d4 Omens\n1-2 Owl\n3-4 Hare`],
])('source %# is taken for %s', (kind, source) => expect(kindOf(new Collection(source))).toBe(kind))

test('imported spells join a game in its own words, once, and keep what the GM set', () => {
  const game = { name: 'Knots', sheet: [{ id: 'wits', name: 'Wits' }] }
  const workings = { spells: [{ id: 'mine', name: 'hail', effect: 'prone' }] }
  const table = new Table([{ type: 'homebrew.keep', id: 'knots', game: { ...game, workings } }])
  const read = spells(json([spellData('Hail'), spellData('Mine')])).map(({ problems, ...spell }) => spell)
  const fields = { game: 'knots', spells: read }
  expect(table.refusal('homebrew.spells', fields)?.message).toContain('intellect')
  for (let again = 0; again < 2; again++)
    table.do('homebrew.spells', { ...fields, words: { intellect: 'wits', level: '1' } })
  const kept = () => table.ask('homebrew.games')[0].game.workings.spells
  expect(kept()).toMatchObject([
    { id: 'mine', effect: 'prone', save: { target: '10 + wits + floor((1 - 1) / 4)' } },
    { id: 'mine-2', name: 'Mine' },
  ])
  table.do('undo')
  expect(kept()).toHaveLength(1)
})

test('a spell is an attack, or has modifiers, where its source says so', () => {
  const change = (key: string) => ({ key: `system.bonuses.${key}`, mode: 2, value: '+1d4' })
  const blessing = { name: 'Favored', changes: ['mwak.attack', 'rwak.attack', 'abilities.save'].map(change) }
  const read = (more: object) => readSpells(JSON.stringify({ ...spellData('Hail'), ...more })).found[0]
  expect(read({ attack_type: 'ranged' })).toMatchObject({ attack: '2 + intellect + floor((level - 1) / 4)' })
  expect(read({ attack_type: 'ranged' })).not.toHaveProperty('save')
  expect(read({ actionType: 'save' })).not.toHaveProperty('attack')
  expect(read({ attack: 'No attack' })).not.toHaveProperty('attack')
  expect(read({ desc: 'Make a melee spell attack.' }).problems.join()).toContain('Its attack')
  expect(read({ effects: [blessing] }).effect).toBe('+1d4 to attack; +1d4 to saves')
  expect(read({ modifier: '+2 to AC' }).effect).toBe('+2 to AC')
  expect(read({ desc: 'They add +1d4 to saves.' })).not.toHaveProperty('effect')
})

test.each([
  ['Action type', 'Bonus action'],
  ['Attack', 'DEX save'],
  ['Attack', '+5'],
  ['Modifier', 'INT'],
  ['Modifier', '+3'],
  ['Modifier', '+2 to Stealth'],
  ['Modifier', '+1d4 to AC'],
])('a spell’s “%s: %s” is doubted, and stays in its text', (label, value) => {
  const [{ attack, effect, text, problems }] = readSpells(`Name,Level,Duration,${label}\nZap,1,1 minute,${value}`).found
  expect([attack, effect, text]).toEqual([undefined, undefined, `${label}: ${value}`])
  expect(problems).toEqual([expect.stringContaining(value)])
})

test('a source that was guessed at, and read by other columns, reads as a fresh one does', () => {
  for (const text of [JSON.stringify([foeData('Eel')]), foeText('Eel'), 'Name,Grit,HP\nEel,7,9']) {
    const source = new Collection(text)
    kindOf(source)
    previewRecords('foes', [source], { roles: ['name', 'health'] })
    expect(previewRecords('foes', [source], {})).toEqual(readFoes(text))
  }
})
