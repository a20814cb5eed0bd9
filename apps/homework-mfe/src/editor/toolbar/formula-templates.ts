import { formula, type Format } from './text-edits';

export const formulaTemplates: Record<string, Format> = {
  'In the line': formula('', 'x + 1', ''),
  'On its own line': formula('', 'y = mx + c', '', '$$'),
  Fraction: formula('\\frac{', 'a', '}{b}'),
  Power: formula('', 'x', '^{2}'),
  Subscript: formula('', 'x', '_{1}'),
  'Square root': formula('\\sqrt{', 'x', '}'),
  Times: formula('', 'a', ' \\times b'),
  Pi: formula('\\pi ', 'r', ''),
  Sum: formula('\\sum_{i=1}^{n} ', 'i', ''),
};
