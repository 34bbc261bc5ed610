import { createContext } from 'svelte'
import type { Problem } from '../../../../systems/homebrew/problems'

/** What the host last found wrong with the game in the form, for each field to show its own. */
export const [problemsInForm, provideProblems] = createContext<() => Problem[]>()

export const isWithin = (path: string, part: string): boolean => path === part || path.startsWith(`${part}.`)

/** Turns the live desk to a working, by its id. */
export const [showOnDesk, provideShowing] = createContext<(working: string) => void>()
