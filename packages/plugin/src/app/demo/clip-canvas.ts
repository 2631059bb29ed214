/** Red, green and blue from 0 to 255. */
export type Colour = readonly [number, number, number];
/** Distance in pixels from a point to a shape's edge, negative inside. */
type Distance = (x: number, y: number) => number;

export interface Shape {
  readonly distance: Distance;
  readonly bounds: readonly [left: number, top: number, right: number, bottom: number];
}

/** A picture with transparency, painted with smooth-edged shapes. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue already multiplied by opacity, then opacity from 0 to 1. */
  readonly #pixels: Float32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#pixels = new Float32Array(width * height * 4);
  }

  fill(shape: Shape, paint: Colour | ((x: number, y: number) => Colour), blur = 1, opacity = 1): void {
    const pixels = this.#pixels;
    const [left, top, right, bottom] = shape.bounds;
    for (let y = Math.max(0, Math.floor(top - blur)); y < Math.min(this.height, bottom + blur); y++) {
      for (let x = Math.max(0, Math.floor(left - blur)); x < Math.min(this.width, right + blur); x++) {
        const cover = opacity * ease(0.5 - shape.distance(x + 0.5, y + 0.5) / (blur + 0.5));
        if (cover === 0) continue;
        const colour = typeof paint === "function" ? paint(x, y) : paint;
        for (let channel = 0, at = (y * this.width + x) * 4; channel < 4; channel++, at++) {
          const value = channel < 3 ? (colour[channel] as number) : 1;
          pixels[at] = (pixels[at] as number) * (1 - cover) + value * cover;
        }
      }
    }
  }

  /** Lays this canvas over an RGB frame with its corner at `left`, `top`. */
  stamp(frame: Uint8ClampedArray, frameWidth: number, left: number, top: number, opacity = 1): void {
    const pixels = this.#pixels;
    const frameHeight = frame.length / 3 / frameWidth;
    for (let y = Math.max(0, -top); y < Math.min(this.height, frameHeight - top); y++) {
      for (let x = Math.max(0, -left); x < Math.min(this.width, frameWidth - left); x++) {
        const from = (y * this.width + x) * 4;
        const cover = (pixels[from + 3] as number) * opacity;
        if (cover === 0) continue;
        for (let channel = 0, at = ((top + y) * frameWidth + left + x) * 3; channel < 3; channel++, at++) {
          frame[at] = (frame[at] as number) * (1 - cover) + (pixels[from + channel] as number) * opacity;
        }
      }
    }
  }
}

export function box(left: number, top: number, right: number, bottom: number, radius = 0): Shape {
  return {
    bounds: [left, top, right, bottom],
    distance: (x, y) => {
      const across = Math.max(left - x, x - right) + radius;
      const down = Math.max(top - y, y - bottom) + radius;
      return length(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - radius;
    },
  };
}

export function ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number): Shape {
  return {
    bounds: [centreX - radiusX, centreY - radiusY, centreX + radiusX, centreY + radiusY],
    distance: (x, y) => {
      const [u, v] = [(x - centreX) / radiusX, (y - centreY) / radiusY];
      const reach = length(u, v);
      return reach === 0
        ? -Math.min(radiusX, radiusY)
        : (reach * (reach - 1)) / length(u / radiusX, v / radiusY);
    },
  };
}

/** A line with round ends, whose half-width goes from `radius` to `endRadius`. */
export function stroke(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
  endRadius = radius,
): Shape {
  const pad = Math.max(radius, endRadius);
  const [dx, dy] = [x1 - x0, y1 - y0];
  return {
    bounds: [Math.min(x0, x1) - pad, Math.min(y0, y1) - pad, Math.max(x0, x1) + pad, Math.max(y0, y1) + pad],
    distance: (x, y) => {
      const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy));
      return length(x - x0 - along * dx, y - y0 - along * dy) - radius - along * (endRadius - radius);
    },
  };
}

export function outline({ bounds: [left, top, right, bottom], distance }: Shape, radius: number): Shape {
  return {
    bounds: [left - radius, top - radius, right + radius, bottom + radius],
    distance: (x, y) => Math.abs(distance(x, y)) - radius,
  };
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = clamp(share);
  const channel = (index: 0 | 1 | 2) => from[index] + (to[index] - from[index]) * part;
  return [channel(0), channel(1), channel(2)];
}

/** Goes from 0 to 1 as `share` does, starting and ending gently. */
export function ease(share: number): number {
  const part = clamp(share);
  return part * part * (3 - 2 * part);
}

function clamp(share: number): number {
  return Math.min(1, Math.max(0, share));
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
