import { formatCount } from '@chalkpost/contract';
import { formulaAt, usesParentheses, type FoundFormula } from './find-formula';
import type { MathElement } from './math-element';
import { toMathml } from './mathml';
import { parseTex } from './parse-tex';

export interface Formula {
  root: MathElement;
  display: boolean;
  mathml: string;
}

/** For all the formulas of one text. */
const MOST_FORMULAS = 1_000;
const MOST_STEPS = 100_000;
const MOST_MATHML = 300_000;

/** Reads the formulas of one text, within one budget. */
export class FormulaReader {
  /** The first limit that was passed, in words that follow a plural such as "Instructions". */
  fault?: string;
  private readonly amongTex: boolean;
  private readonly known = new Map<string, Formula | undefined>();
  private readonly spent = { formulas: 0, steps: 0, mathml: 0 };

  constructor(
    wholeText: string,
    private readonly mostSteps = MOST_STEPS,
  ) {
    this.amongTex = usesParentheses(wholeText);
  }

  find(text: string, start: number): FoundFormula | undefined {
    return formulaAt(text, start, this.amongTex);
  }

  /** Nothing for one that is not valid TeX or passes a limit. The caller shows that as it was typed. */
  read({ tex, display }: FoundFormula): Formula | undefined {
    const { spent } = this;
    if (++spent.formulas > MOST_FORMULAS)
      return this.refuse(`more than ${formatCount(MOST_FORMULAS)} formulas`);
    if (spent.steps > this.mostSteps || spent.mathml > MOST_MATHML)
      return this.refuse('too many long formulas to be shown');
    const key = `${display} ${tex}`;
    if (!this.known.has(key)) this.known.set(key, this.parse(tex, display));
    const formula = this.known.get(key);
    spent.mathml += formula?.mathml.length ?? 0;
    return formula;
  }

  private parse(tex: string, display: boolean): Formula | undefined {
    // A paragraph's indentation has become spaces that do not break, which TeX would keep.
    const { root, fault, steps } = parseTex(tex.replace(/^\u00A0+/gm, ' '), display);
    this.spent.steps += steps;
    this.fault ??= fault;
    return root && { root, display, mathml: toMathml(root, display) };
  }

  private refuse(what: string): undefined {
    this.fault ??= `have ${what}.`;
  }
}
