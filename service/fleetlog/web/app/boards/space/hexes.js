// Where hexes are in the drawing. They stand on a point, and direction 0 is east.

const SIDE = 30;
export const PITCH = SIDE * Math.sqrt(3);
export const ROW = SIDE * 1.5;

const DIRECTIONS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

/** The centre of a hex, given as the API's `{ q, r }` or as a script's `[q, r]`. */
export function centre(hex) {
  const [q, r] = Array.isArray(hex) ? hex : [hex.q ?? 0, hex.r ?? 0];
  return [PITCH * (q + r / 2), ROW * r];
}

export const turn = (facing = 0) => `rotate(${-60 * facing})`;

/** The corner between directions `index` and `index + 1`. */
function corner([x, y], index, scale = 1) {
  const angle = -(index + 0.5) * (Math.PI / 3);
  const round = (value) => value.toFixed(2);
  return [round(x + scale * SIDE * Math.cos(angle)), round(y + scale * SIDE * Math.sin(angle))];
}

/** A path round each of these hexes. */
export const outlines = (hexes, scale) =>
  hexes
    .map((hex) => `M${DIRECTIONS.map((_, i) => corner(centre(hex), i, scale)).join(" ")}z`)
    .join("");

export const mapCorners = (radius) => DIRECTIONS.map(([q, r]) => centre([q * radius, r * radius]));

/** A path round the whole map. */
export function mapOutline(radius) {
  const points = DIRECTIONS.flatMap(([q, r], side) => {
    const [dq, dr] = DIRECTIONS[(side + 2) % 6];
    return Array.from({ length: radius + 1 }, (_, step) => {
      const hex = centre([q * radius + dq * step, r * radius + dr * step]);
      return [corner(hex, side - 1), corner(hex, side)].join(" ");
    });
  });
  return `M${points.join(" ")}z`;
}

export function middleOf(points) {
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}
