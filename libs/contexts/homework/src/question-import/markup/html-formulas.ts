import { type Element, findAll, textOf } from './element-tree';
import { inlineFormula } from './text-to-markdown';

const PLAIN = '0123456789+-−()';
const SMALL = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎' };

/** The TeX that Canvas keeps with a picture of an equation, or that MathML is annotated with. */
export function formulaIn(element: Element): string | undefined {
  const { alt = '', title, src = '', 'data-equation-content': content } = element.attributes;
  const isEquation =
    element.attributes.class?.includes('equation_image') || src.includes('/equation_images/');
  const annotation = findAll(element, 'annotation').find(({ attributes }) =>
    /tex/i.test(attributes.encoding ?? ''),
  );
  const tex = content ?? (isEquation ? alt.replace(/^LaTeX: ?/, '') || title : textOf(annotation));
  return tex?.trim() ? inlineFormula(tex) : undefined;
}

/** Markdown has neither, and x2 is not x². */
export function raisedOrLowered(element: Element): string {
  const text = textOf(element).trim();
  if (/^(st|nd|rd|th|[®™°]?)$/.test(text)) return text;
  const small = element.name === 'sup' ? SMALL.sup : SMALL.sub;
  const signs = [...text].map((sign) => small[PLAIN.indexOf(sign)]);
  if (signs.every(Boolean)) return signs.join('');
  const tex = text.replace(/[\\^~]/g, ' ').replace(/[{}$%#&_]/g, '\\$&');
  return inlineFormula(
    `{}${element.name === 'sup' ? '^' : '_'}{${/\p{L}{2}/u.test(tex) ? `\\text{${tex}}` : tex}}`,
  );
}
