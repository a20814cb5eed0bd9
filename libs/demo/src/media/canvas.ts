import { crc32, deflateSync } from 'node:zlib';

export type Point = [x: number, y: number];

const palette = {
  paper: [252, 250, 243],
  grid: [200, 218, 230],
  pencil: [70, 70, 76],
  blue: [38, 84, 168],
  red: [196, 62, 54],
  green: [84, 156, 112],
};
export type Ink = keyof typeof palette;

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

/** A sheet to draw on with a round pen. Its y axis points up, as a graph's does. */
export class Canvas {
  /** A byte a pixel, and before each row the zero that tells PNG that it is unfiltered. */
  private readonly rows: Buffer;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = Buffer.alloc((width + 1) * height);
  }

  dot([x, y]: Point, ink: Ink, radius: number): void {
    const colour = Object.keys(palette).indexOf(ink);
    for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
      for (let column = Math.ceil(x - radius); column <= x + radius; column++) {
        const onSheet = column >= 0 && column < this.width && row >= 0 && row < this.height;
        if (onSheet && Math.hypot(column - x, row - y) <= radius)
          this.rows[(this.height - 1 - row) * (this.width + 1) + 1 + column] = colour;
      }
    }
  }

  line([x0, y0]: Point, [x1, y1]: Point, ink: Ink, radius = 1.5): void {
    const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0));
    for (let step = 0; step <= steps; step++)
      this.dot([x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps], ink, radius);
  }

  toPng(name: string): File {
    const eightBitPalette = Buffer.from([8, 3, 0, 0, 0]);
    const content = Buffer.concat([
      PNG_SIGNATURE,
      chunk('IHDR', Buffer.concat([uint32(this.width), uint32(this.height), eightBitPalette])),
      chunk('PLTE', Buffer.from(Object.values(palette).flat())),
      chunk('IDAT', deflateSync(this.rows)),
      chunk('IEND', Buffer.alloc(0)),
    ]);
    return new File([content], name);
  }
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
