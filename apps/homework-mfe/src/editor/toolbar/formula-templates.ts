import type { Icon } from '@chalkpost/ui';
import { Divide, Equal, Pi, Radical, Sigma, Subscript, Superscript, Variable, X } from 'lucide-react';
import { formula, type Format } from './text-edits';

export const formulaTemplates: { label: string; icon: Icon; format: Format }[] = [
  { label: 'In the line', icon: Variable, format: formula('', 'x + 1', '') },
  { label: 'On its own line', icon: Equal, format: formula('', 'y = mx + c', '', '$$') },
  { label: 'Fraction', icon: Divide, format: formula('\\frac{', 'a', '}{b}') },
  { label: 'Power', icon: Superscript, format: formula('', 'x', '^{2}') },
  { label: 'Subscript', icon: Subscript, format: formula('', 'x', '_{1}') },
  { label: 'Square root', icon: Radical, format: formula('\\sqrt{', 'x', '}') },
  { label: 'Times', icon: X, format: formula('', 'a', ' \\times b') },
  { label: 'Pi', icon: Pi, format: formula('\\pi ', 'r', '') },
  { label: 'Sum', icon: Sigma, format: formula('\\sum_{i=1}^{n} ', 'i', '') },
];
