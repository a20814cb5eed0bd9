import { straightLines } from '../media/graphs';
import type { Homework } from './homework';

const tex = String.raw;

const lines = {
  perpendicular: tex`$y = -\frac{1}{2}x + 4$`,
  reciprocal: tex`$y = \frac{1}{2}x + 4$`,
  negated: '$y = -2x + 4$',
  parallel: '$y = 2x - 1$',
};
const [A, B, C, D] = ['$(1, 3)$', '$(3, -1)$', '$(-2, 6)$', '$(4, 4)$'];
const [LOST, UNSURE, MOSTLY, SURE] = ['Lost', 'Unsure', 'Mostly sure', 'I could teach it'];

/** One for each of the class, in the order of the questions. A blank is left unanswered. */
// prettier-ignore
const filledIn: [string, string, string, string[], string, string, string][] = [
  ['3/4', '2.24', lines.perpendicular, [A, C], 'gradient', 'Rearranged, the second is y = 2x − 3.5. Both have gradient 2, so they are parallel. The intercepts are 1 and −3.5, so they are not the same line.', SURE],
  ['0.75', '2.24', lines.perpendicular, [A, C], 'Gradient.', 'Substituting gives 4x − 2(2x + 1) = 7, so −2 = 7, which is impossible. No point is on both.', MOSTLY],
  ['0,75', '2,24', lines.perpendicular, [A, C], 'slope', 'They are parallel.', SURE],
  ['x = 3/4', '2.236', lines.negated, [A, C], 'the steepness', '2y = 4x − 7 so y = 2x − 3.5. Same gradient.', MOSTLY],
  ['6/8', '√5', lines.perpendicular, [A], 'slope', 'they are parallel', MOSTLY],
  ['1.5', '2.24', lines.reciprocal, [A, C], 'gradiant', 'y = 2x − 7 has the same gradient as y = 2x + 1, so they are parallel', UNSURE],
  ['three quarters', '5', lines.negated, [A, B, C], 'Slope', 'They are parallel', UNSURE],
  ['1.5', '3', lines.parallel, [A, D], 'y-intercept', '', LOST],
  ['0.75', '2.2', lines.negated, [A, C], 'gradient', 'They go in the same direction', UNSURE],
  ['2', '3', lines.parallel, [A], 'm', 'Not sure', LOST],
];

export const coordinates: Homework = {
  title: 'Lines, gradients and equations',
  description: 'Grades 5 to 7. A calculator for question 2 only.',
  type: 'worksheet',
  instructions: tex`The line through $(x_1, y_1)$ and $(x_2, y_2)$ has

$$m = \frac{y_2 - y_1}{x_2 - x_1}$$

Work on paper first. You may give a number as a fraction or as a decimal.`,
  questions: [
    {
      id: 'solve',
      kind: 'number',
      prompt: tex`Solve $\dfrac{2x + 1}{3} = \dfrac{5}{6}$.`,
      points: 2,
      accepted: ['3/4'],
    },
    {
      id: 'distance',
      kind: 'number',
      prompt: tex`How far is $(0, 1)$ from $(1, 3)$, to two decimal places? Use $d = \sqrt{a^2 + b^2}$.`,
      points: 2,
      accepted: ['2.24'],
      tolerance: 0.005,
    },
    {
      id: 'perpendicular',
      kind: 'choice',
      prompt: 'Which line is **perpendicular** to $y = 2x + 1$?',
      points: 1,
      options: [lines.parallel, lines.negated, lines.perpendicular, lines.reciprocal],
      accepted: [lines.perpendicular],
    },
    {
      id: 'points',
      kind: 'multiple',
      prompt: 'Which of these points lie on $y = 4 - x$?',
      points: 2,
      options: [A, B, C, D],
      accepted: [A, C],
    },
    {
      id: 'name',
      kind: 'short',
      prompt: 'In $y = mx + c$, what is $m$ called?',
      points: 1,
      accepted: ['gradient', 'the gradient'],
    },
    {
      id: 'explain',
      kind: 'long',
      prompt: 'Explain why the lines $y = 2x + 1$ and $4x - 2y = 7$ never meet.',
      points: 3,
    },
    {
      id: 'plot',
      kind: 'upload',
      prompt: 'Plot $y = 2x + 1$ and $y = 4 - x$ on the same axes, mark where they cross, and send a photo.',
      points: 4,
    },
    {
      id: 'sure',
      kind: 'scale',
      prompt: 'How sure are you of this topic now?',
      points: 0,
      options: [LOST, UNSURE, MOSTLY, SURE],
    },
  ],
  rubric: [
    { id: 'rearranged', questionId: 'explain', text: 'Rearranges or substitutes correctly', points: 1 },
    { id: 'parallel', questionId: 'explain', text: 'Finds equal gradients, or a contradiction', points: 1 },
    { id: 'distinct', questionId: 'explain', text: 'Shows that they are not the same line', points: 1 },
    { id: 'labels', questionId: 'plot', text: 'The axes or lines have no labels', points: -1 },
    { id: 'crossing', questionId: 'plot', text: 'The crossing point is not marked', points: -1 },
    { id: 'wrong-line', questionId: 'plot', text: 'A line is plotted wrongly', points: -2 },
  ],
  answers: filledIn.map(([solve, distance, perpendicular, points, name, explain, sure]) => ({
    fields: { solve, distance, perpendicular, points, name, explain, plot: straightLines, sure },
  })),
};
