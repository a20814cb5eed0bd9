import { formatCount } from '@chalkpost/contract';
import temml, { type Options } from 'temml';
import { TooComplex } from '../markdown-limits';
import { toElement, type MathElement, type TemmlNode } from './math-element';

const LONGEST = 2_000;
/** In nodes of the parse, of which a fraction or a root takes two. */
const DEEPEST = 60;
/** In proportion to the length, so that many short texts cost no more than one long one. */
const STEPS = { atLeast: 200, perCharacter: 25 };
/** temml builds the content of these twice, so nesting them doubles the work each time. */
const BUILT_TWICE = new Set(['lap', 'bordermatrix']);
const MACROS = {
  // temml draws this with styles that pages do not allow.
  '\\cancelto': '{\\cancel{#2}}^{#1}',
  // temml would join the digits of 3\sfrac14 into one number.
  '\\sfrac': '\\tfrac{#1}{#2}',
  // It is drawn as several tables, which cannot be read on one line.
  '\\bordermatrix': '\\undefined',
  // Over or under a letter, temml would make these a power or an index.
  '\\overset': '\\stackrel{#1}{#2}',
  '\\underset': '{\\mathop{#2}\\limits_{#1}}',
};

export interface Parsed {
  /** Missing if it is not valid TeX, or has a fault. */
  root?: MathElement;
  /** The limit that it passes, in words that follow a plural such as "Instructions". */
  fault?: string;
  /** The work that it took, whatever came of it. */
  steps: number;
}

/** The limits count work and not time, so that all processes agree on a formula. */
export function parseTex(tex: string, display: boolean): Parsed {
  const fault = (cause: string): string => `have a formula that ${cause}: “${startOf(tex)}”.`;
  if (tex.length > LONGEST)
    return { steps: 0, fault: fault(`is longer than ${formatCount(LONGEST)} characters`) };

  let steps = 0;
  const step = (count = 1): void => {
    if ((steps += count) > STEPS.atLeast + STEPS.perCharacter * tex.length)
      throw new TooComplex('expands too far to be shown');
  };
  try {
    const parts = temml.__parse(tex, optionsFor(display, step)) as { type: string }[];
    weigh(parts, step);
    // LaTeX ignores a line break in a displayed formula, which would run "a = 1" into "b = 2".
    const hasRows = display && parts.some(({ type }) => type === 'cr');
    const source = hasRows ? `\\begin{gathered}${tex}\n\\end{gathered}` : tex;
    // The same tokens again, which have now been counted.
    const tree = temml.__renderToMathMLTree(source, optionsFor(display)) as TemmlNode;
    return { root: tree.type === 'math' ? toElement(tree) : undefined, steps };
  } catch (error) {
    const cause = causeOf(error);
    return { steps, fault: cause && fault(cause) };
  }
}

function optionsFor(displayMode: boolean, step?: () => void): Options {
  // `maxExpand` counts expansions but not their size. temml looks up each token here, so this counts them all.
  const macros = new Proxy<Record<string, unknown>>(
    { ...MACROS },
    {
      getOwnPropertyDescriptor(defined, name) {
        step?.();
        return Reflect.getOwnPropertyDescriptor(defined, name);
      },
      set(defined, name, macro?: { numArgs?: number }) {
        // Such a macro can double its argument at each expansion, before any of it is looked up.
        if (macro?.numArgs) throw new TooComplex('defines a command with arguments');
        return Reflect.set(defined, name, macro);
      },
    },
  );
  const bounds = { maxExpand: 2_000, maxSize: [10, 100] as [em: number, pt: number] };
  return { ...bounds, displayMode, macros, throwOnError: true, trust: false, wrap: 'tex' };
}

/** Counts what building this part of the parse will take. */
function weigh(part: unknown, step: (count: number) => void, depth = 0, times = 1): void {
  if (typeof part !== 'object' || part === null) return;
  const { type } = part as { type?: string };
  if (depth > DEEPEST) throw new RangeError('Too deep');
  if (type) step(times);
  for (const [name, child] of Object.entries(part))
    if (name !== 'loc')
      weigh(child, step, type ? depth + 1 : depth, BUILT_TWICE.has(type ?? '') ? 2 * times : times);
}

/** Nothing for a mistake in the TeX. temml throws errors of several kinds for those. */
function causeOf(error: unknown): string | undefined {
  if (error instanceof TooComplex) return error.message;
  if (error instanceof RangeError) return 'has too many parts inside one another';
  return String(error).includes('Too many expansions') ? 'expands too far to be shown' : undefined;
}

function startOf(tex: string): string {
  const characters = [...tex.slice(0, 200).replace(/\s+/g, ' ').trim()];
  return characters.length > 30 ? `${characters.slice(0, 30).join('')}…` : characters.join('');
}
