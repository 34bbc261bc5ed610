/** Other threads go on drawing a frame after the page has handed it over, perhaps on the same processor. */
const DRAWING_MS = 4

/** Resolves once the frame in hand has been painted, for work that the GM should not wait for. */
export function afterFrame(): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, DRAWING_MS)))
}
