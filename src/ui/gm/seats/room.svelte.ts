/** How tall the seats' proposals and whispers stand at the foot of the side, in pixels. Nothing may cover them. */
export const seatsRoom = $state({ height: 0 })
