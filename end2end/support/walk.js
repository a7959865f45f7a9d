// What the seeded random walks share. WALK_SEEDS and WALK_STEPS make them longer.

export const SEEDS = Number(process.env.WALK_SEEDS ?? 1);
export const STEPS = Number(process.env.WALK_STEPS ?? 80);

/** @param {number} seed */
export function dice(seed) {
  let state = seed * 7919;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[Math.floor((state / 2147483647) * choices.length)];
  };
  return pick;
}
