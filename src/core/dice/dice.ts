import type { TypedDice } from '../fields'
import { refuse } from '../refusal'
import { totalOf } from './sum'
import { count, LIMITS } from '../words'

/** Rolls one die. It is passed in, so that the rules stay pure. */
export type Roller = (sides: number) => number

export interface Die {
  face: number
  sides: number
  dropped: boolean
}

/** What a GM can say about real dice: a finished total (`=12`), or numbers for the game to read. */
export type Typed = { total: number } | { numbers: number[] }

export function rollFaces(roll: Roller, dice: number, sides: number): number[] {
  if (dice > LIMITS.dice) refuse('limit', `A roll takes at most ${LIMITS.dice} dice.`)
  return Array.from({ length: dice }, () => roll(sides))
}

export function readTyped(typed: TypedDice, field = 'dice'): Typed {
  if (typeof typed !== 'string') return { numbers: typed }
  const total = /^=\s*([-−]?\d{1,4})$/.exec(typed.trim())?.[1]
  if (total) return { total: Number(total.replace('−', '-')) }
  const parts = typed.split(/[\s,;+]+/).filter(Boolean)
  if (parts.length === 0 || !parts.every((part) => /^\d{1,4}$/.test(part)))
    refuse('dice', `"${field}" must be numbers: the faces, such as 6 2, or a finished total, such as =12.`)
  return { numbers: parts.map(Number) }
}

export function checkFaces(faces: number[], dice: number, sides: number, field = 'dice'): number[] {
  if (faces.length !== dice)
    refuse('dice', `"${field}" needs ${count(dice, 'face')} for this roll, and has ${faces.length}.`)
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides)
  if (wrong !== undefined) refuse('dice', `"${field}" has a ${wrong}, but a d${sides} shows 1 to ${sides}.`)
  return faces
}

export interface Keep {
  keep: number
  best: boolean
}

/** Marks all but the best or worst `keep` dice as dropped. The dice stay in the order rolled. */
export function keeping(faces: number[], sides: number, { keep, best }: Keep): Die[] {
  const ranked = faces
    .map((face, index) => ({ face, index }))
    .sort((a, b) => (best ? b.face - a.face : a.face - b.face))
  const kept = new Set(ranked.slice(0, keep).map(({ index }) => index))
  return faces.map((face, index) => ({ face, sides, dropped: !kept.has(index) }))
}

export function asDice(faces: readonly number[], sides: number): Die[] {
  return faces.map((face) => ({ face, sides, dropped: false }))
}

export function keptTotal(dice: readonly Die[]): number {
  return totalOf(dice.filter((die) => !die.dropped).map((die) => die.face))
}

/** "6+4 (dropped 2)". */
export function diceWords(dice: readonly Die[]): string {
  const faces = (dropped: boolean): number[] => dice.filter((die) => die.dropped === dropped).map((die) => die.face)
  const dropped = faces(true)
  return faces(false).join('+') + (dropped.length > 0 ? ` (dropped ${dropped.join(', ')})` : '')
}
