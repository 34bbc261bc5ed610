export function monitor(id: number, label: string, x: number, width: number, height: number) {
  return { id, label, bounds: { x, y: 0, width, height }, workArea: { x, y: 0, width, height: height - 40 } }
}

export const laptop = monitor(1, 'Built-in', 0, 1536, 960)
export const television = monitor(2, 'Television', 1536, 1920, 1080)
