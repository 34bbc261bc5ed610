/**
 * For the end of a test's name. A sweep repeats another test with another theme, game, device or seed, or is a long
 * run. `npm test` leaves out every test with `@sweep` in its name, and `npm run test:sweeps` runs those.
 */
export const sweepIf = (isSweep: boolean) => (isSweep ? ' @sweep' : '')
