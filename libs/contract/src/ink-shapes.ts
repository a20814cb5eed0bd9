import {
  inkColors,
  pointsOf,
  rotatedPoint,
  rotatedSize,
  unrotatedPoint,
  type Ink,
  type PageSize,
  type Point,
  type Rotation,
} from './ink';

// The teacher's screen and the student's page both draw from these SVG attributes, so they cannot differ.

const FONT_SIZE = 50;
const LINE_HEIGHT = 60;
/** Generous, since the reader's font is not known. */
const LETTER_WIDTH = 29;
const LINE_LETTERS = { fewest: 14, most: 44 };
const LINES_AT_EDGE = 8;
const WIDE_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

export const strokeWidths = { pen: 8, highlighter: 44 } as const;

export function pageTransform(size: PageSize, rotation: Rotation): string {
  return `translate(${rotatedPoint([0, 0], size, rotation).join(' ')}) rotate(${rotation})`;
}

export function strokeAttributes(stroke: Omit<Ink, 'id'>): Record<string, string | number> {
  const isHighlight = stroke.kind === 'highlighter';
  return {
    d: smoothPath(pointsOf(stroke)),
    fill: 'none',
    stroke: inkColors[stroke.color],
    strokeWidth: strokeWidths[isHighlight ? 'highlighter' : 'pen'],
    strokeOpacity: isHighlight ? 0.4 : 1,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  };
}

/** Curves from the middle of each segment to the next. A single point gives a dot. */
function smoothPath(points: Point[]): string {
  const curves = points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at] as Point;
    return `Q${fromX} ${fromY} ${(fromX + x) / 2} ${(fromY + y) / 2}`;
  });
  return `M${points[0]?.join(' ')}${curves.join('')}L${points.at(-1)?.join(' ')}`;
}

export interface NoteLayout {
  attributes: Record<string, string | number>;
  lines: { text: string; y: number }[];
  /** On the page as it was rotated when the note was written. */
  box: PageSize & { x: number; y: number };
}

/** SVG wraps no text, so this breaks the lines, and moves a note in from the page's edge. */
export function noteLayout(note: Ink, size: PageSize): NoteLayout {
  const { rotation = 0, text = '' } = note;
  const page = rotatedSize(size, rotation);
  const [left, top] = rotatedPoint(pointsOf(note)[0] ?? [0, 0], size, rotation);
  const room = Math.floor((page.width - left) / LETTER_WIDTH);
  // A long note would otherwise be taller than the page.
  const fewest = Math.max(LINE_LETTERS.fewest, Math.ceil(widthOf(text) / LINES_AT_EDGE));
  const letters = Math.min(LINE_LETTERS.most, Math.max(fewest, room));
  const lines = text.split('\n').flatMap((paragraph) => wrapped(paragraph, letters));
  const width = Math.max(...lines.map(widthOf)) * LETTER_WIDTH;
  const height = lines.length * LINE_HEIGHT;
  const x = Math.max(0, Math.min(left, page.width - width));
  const y = Math.max(0, Math.min(top, page.height - height));
  return {
    attributes: {
      transform: `translate(${unrotatedPoint([x, y], size, rotation).join(' ')}) rotate(${-rotation})`,
      fill: inkColors[note.color],
      fontFamily: 'Arial, Helvetica, sans-serif',
      fontSize: FONT_SIZE,
      fontWeight: 600,
      // A white edge keeps it readable over handwriting.
      stroke: '#fff',
      strokeWidth: 8,
      strokeLinejoin: 'round',
      paintOrder: 'stroke',
    },
    lines: lines.map((line, at) => ({ text: line, y: FONT_SIZE + at * LINE_HEIGHT })),
    box: { x, y, width, height },
  };
}

function wrapped(paragraph: string, letters: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.split(' ')) {
    if (line && widthOf(`${line} ${word}`) > letters) {
      lines.push(line);
      line = '';
    } else if (line) line += ' ';
    for (const segment of word) {
      if (line && widthOf(line + segment) > letters) {
        lines.push(line);
        line = '';
      }
      line += segment;
    }
  }
  return [...lines, line];
}

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '')].reduce((sum, each) => sum + (WIDE_LETTER.test(each) ? 2 : 1), 0);
}
