import { box, Canvas, type Colour, ease, ellipse, mix, outline, stroke } from "./clip-canvas.ts";

export const WIDTH = 640;
export const HEIGHT = 360;

const DESK_TOP = 236;
const MUG = { left: 268, top: 168 };
const SHADOW: Colour = [48, 28, 14];
const WHITE: Colour = [255, 255, 255];

/** Returns a painter of RGB frames: a mug stands on a desk until a hand carries it off to the right. */
export function deskScene(): (seconds: number) => Uint8ClampedArray {
  const room = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  drawRoom().stamp(room, WIDTH, 0, 0);
  const [mug, shadow, hand] = [drawMug(), drawMugShadow(), drawHand()];
  return (seconds) => {
    const reached = ease((seconds - 4.6) / 0.8);
    const lifted = ease((seconds - 5.5) / 0.5);
    const carried = ease((seconds - 5.6) / 0.9);
    const left = MUG.left + Math.round(carried * 400);
    const top = MUG.top - Math.round(lifted * 44);
    const frame = room.slice();
    shadow.stamp(frame, WIDTH, left - 10, MUG.top + 100, 1 - lifted);
    mug.stamp(frame, WIDTH, left, top);
    hand.stamp(frame, WIDTH, left + 96 + Math.round((1 - reached) * 290), top + 8);
    return frame;
  };
}

function drawRoom(): Canvas {
  const room = new Canvas(WIDTH, HEIGHT);
  room.fill(box(-2, -2, WIDTH + 2, DESK_TOP + 2), (x, y) =>
    mix([240, 233, 219], [205, 198, 188], x / 800 + y / 900),
  );
  drawWindow(room);
  room.fill(box(-20, DESK_TOP - 5, WIDTH + 20, DESK_TOP + 20), SHADOW, 14, 0.2);
  room.fill(box(-2, DESK_TOP, WIDTH + 2, HEIGHT + 2), (x, y) => {
    const grain = Math.sin(y * 0.9 + 2.4 * Math.sin(x / 90 + y / 11)) + Math.sin(y * 0.23 + x / 170);
    return mix([208, 162, 112], [156, 106, 64], 0.15 + (y - DESK_TOP) / 260 + grain * 0.07);
  });
  drawBooks(room);
  drawLaptop(room);
  return room;
}

function drawWindow(room: Canvas): void {
  const pane = box(452, 26, 604, 150);
  room.fill(box(448, 24, 616, 164), SHADOW, 12, 0.16);
  room.fill(pane, (x, y) => {
    const hill = y - 116 - 9 * Math.sin(x / 34);
    return mix(mix([126, 182, 232], [218, 236, 246], (y - 26) / 100), [118, 168, 104], hill);
  });
  room.fill(ellipse(494, 58, 24, 7), WHITE, 5, 0.9);
  room.fill(ellipse(566, 48, 17, 5), WHITE, 5, 0.8);
  for (const bar of [
    outline(pane, 4),
    box(526, 26, 530, 150),
    box(452, 84, 604, 88),
    box(440, 150, 616, 159, 2),
  ]) {
    room.fill(bar, [250, 249, 245]);
  }
}

function drawBooks(room: Canvas): void {
  room.fill(ellipse(548, 266, 76, 8), SHADOW, 10, 0.4);
  const books: Array<[left: number, right: number, cover: Colour]> = [
    [478, 614, [44, 78, 116]],
    [488, 606, [214, 166, 60]],
    [483, 596, [64, 116, 92]],
  ];
  books.forEach(([left, right, cover], index) => {
    const bottom = 266 - index * 20;
    room.fill(box(left, bottom - 20, right, bottom, 4), cover);
    room.fill(box(left + 9, bottom - 17, right, bottom - 3, 1), (_, y) =>
      y % 3 ? [246, 240, 224] : [214, 206, 188],
    );
  });
}

function drawLaptop(room: Canvas): void {
  room.fill(ellipse(134, 290, 122, 10), SHADOW, 12, 0.4);
  room.fill(box(38, 132, 222, 256, 7), [38, 41, 48]);
  room.fill(box(45, 140, 215, 247, 1), (x, y) => mix([58, 112, 190], [136, 196, 214], (x + y - 190) / 270));
  for (let y = 256; y < 286; y++) {
    const flare = (y - 256) * 0.7;
    room.fill(
      box(38 - flare, y - 1, 222 + flare, y + 2),
      mix([186, 190, 197], [212, 215, 220], (y - 256) / 30),
    );
  }
  room.fill(box(16, 285, 244, 291, 3), [150, 154, 162]);
  for (let row = 0; row < 3; row++) {
    const pitch = 13.6 + row * 0.55;
    for (let key = -6; key < 6; key++) {
      room.fill(
        box(131 + key * pitch, 259 + row * 5, 129 + (key + 1) * pitch, 263 + row * 5, 1),
        [56, 59, 66],
      );
    }
  }
  room.fill(box(106, 276, 154, 283, 2), [176, 180, 188]);
}

function drawMug(): Canvas {
  const mug = new Canvas(150, 132);
  const glaze = (x: number): Colour => mix([226, 62, 50], [132, 22, 24], Math.abs(x - 34) ** 1.5 / 560);
  mug.fill(outline(ellipse(106, 66, 28, 31), 7), [170, 34, 32]);
  mug.fill(outline(ellipse(106, 65, 29, 31), 1.5), [232, 96, 84], 4, 0.7);
  mug.fill(box(4, 18, 102, 112), glaze);
  mug.fill(ellipse(53, 112, 49, 15), glaze);
  mug.fill(stroke(24, 44, 24, 106, 3.5, 2), WHITE, 5, 0.5);
  mug.fill(ellipse(53, 18, 49, 15), [250, 246, 240]);
  mug.fill(ellipse(53, 18, 44, 12), (x) => mix([190, 182, 172], [238, 232, 224], x / 100));
  mug.fill(ellipse(53, 22, 38, 8), (x) => mix([58, 32, 18], [104, 62, 34], x / 100));
  return mug;
}

function drawMugShadow(): Canvas {
  const shadow = new Canvas(180, 50);
  shadow.fill(ellipse(84, 20, 70, 13), SHADOW, 14, 0.45);
  return shadow;
}

function drawHand(): Canvas {
  const hand = new Canvas(340, 130);
  const skin = (_: number, y: number): Colour => mix([232, 180, 144], [196, 136, 102], (y - 20) / 90);
  hand.fill(stroke(96, 62, 170, 70, 22, 25), skin);
  hand.fill(ellipse(74, 58, 38, 33), skin);
  hand.fill(stroke(74, 38, 46, 17, 13, 9), skin);
  hand.fill(stroke(46, 17, 22, 15, 9, 7.5), skin);
  for (const [y, tip] of [
    [84, 30],
    [70, 18],
    [55, 13],
    [40, 16],
  ] as const) {
    hand.fill(stroke(tip, y + 3, 48, y + 1, 8, 7), [160, 104, 78], 2, 0.7);
    hand.fill(stroke(tip, y + 1, 62, y - 2, 7, 8.5), skin);
  }
  hand.fill(box(140, 36, 340, 104, 10), (_, y) => mix([74, 122, 150], [40, 72, 98], (y - 36) / 68));
  hand.fill(box(132, 39, 152, 99, 6), [44, 80, 106]);
  return hand;
}
