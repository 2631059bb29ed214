import { PICTURE_PX } from "../architecture.ts";

export interface RgbPicture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Stretches a picture to the model's square, as planes of red, green and blue from -1 to 1. */
export function modelPixels({ width, height, data }: RgbPicture): Float32Array {
  const across = taps(width);
  const down = taps(height);
  const narrowed = new Float32Array(height * PICTURE_PX);
  const planes = new Float32Array(3 * PICTURE_PX ** 2);
  for (let colour = 0; colour < 3; colour++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < PICTURE_PX; x++) {
        narrowed[y * PICTURE_PX + x] = blend(across[x] as Tap, data, y * width * 3 + colour, 3);
      }
    }
    for (let y = 0; y < PICTURE_PX; y++) {
      for (let x = 0; x < PICTURE_PX; x++) {
        const level = Math.min(255, Math.max(0, blend(down[y] as Tap, narrowed, x, PICTURE_PX)));
        planes[(colour * PICTURE_PX + y) * PICTURE_PX + x] = level / 127.5 - 1;
      }
    }
  }
  return planes;
}

interface Tap {
  readonly first: number;
  readonly weights: readonly number[];
}

function blend({ first, weights }: Tap, values: ArrayLike<number>, offset: number, stride: number): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) {
    sum += (weights[i] as number) * (values[offset + (first + i) * stride] as number);
  }
  return sum;
}

/** Lanczos weights, the filter that the model was trained with, for each output pixel along one side. */
function taps(size: number): Tap[] {
  const step = size / PICTURE_PX;
  const spread = Math.max(1, step);
  return Array.from({ length: PICTURE_PX }, (_, index) => {
    const centre = (index + 0.5) * step;
    const first = Math.max(0, Math.round(centre - 3 * spread));
    const end = Math.min(size, Math.round(centre + 3 * spread));
    const weights = Array.from({ length: end - first }, (_, i) => {
      const distance = (first + i + 0.5 - centre) / spread;
      return sinc(distance) * sinc(distance / 3);
    });
    const total = weights.reduce((sum, weight) => sum + weight);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

function sinc(x: number): number {
  return x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
}
