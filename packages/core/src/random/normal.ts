import { type Random, uniform } from "./random.js";

// Marsaglia and Tsang's ziggurat (2000): 128 layers of equal area under the bell curve.
const LAYERS = 128;
const TAIL = 3.442619855899;
const AREA = 9.91256303526217e-3;

const bell = (x: number): number => Math.exp(-0.5 * x * x);
const edge = new Float64Array(LAYERS + 1);
edge[0] = AREA / bell(TAIL);
edge[1] = TAIL;
for (let layer = 2; layer < LAYERS; layer++) {
  edge[layer] = Math.sqrt(-2 * Math.log(AREA / edge[layer - 1] + bell(edge[layer - 1])));
}
const height = edge.map(bell);

/** A draw from the standard normal distribution. */
export function normal(random: Random): number {
  const bits = random.next();
  const layer = bits & (LAYERS - 1);
  const x = ((bits >> 7) + 0.5) * 2 ** -24 * edge[layer];
  // Without the plus, V8 cannot tell that the rare call gives a number, and boxes every draw.
  return Math.abs(x) < edge[layer + 1] ? x : +beyondLayer(random, layer, x);
}

function beyondLayer(random: Random, layer: number, x: number): number {
  if (layer > 0) {
    const low = height[layer];
    return low + uniform(random) * (height[layer + 1] - low) < bell(x) ? x : normal(random);
  }
  for (;;) {
    const excess = -Math.log(uniform(random)) / TAIL;
    if (-2 * Math.log(uniform(random)) > excess * excess) return Math.sign(x) * (TAIL + excess);
  }
}
