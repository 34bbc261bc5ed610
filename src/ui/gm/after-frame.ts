/** Resolves once the frame in hand has been painted, for work that the GM should not wait for. */
export function afterFrame(): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)))
}
