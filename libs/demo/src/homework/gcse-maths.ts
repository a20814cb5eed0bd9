import { emptyAxes, straightLines } from '../media/graphs';
import { worksheet } from '../media/worksheet';
import { answer, type Homework } from './homework';

export const quadratics: Homework = {
  title: 'Solving quadratics by factorising',
  description: 'Grades 5 to 7. No calculator.',
  type: 'text',
  instructions: `Factorise, and then solve. Show the **brackets** as well as the solutions.

1. x² + 7x + 12 = 0
2. x² − 2x − 15 = 0
3. x² − 49 = 0
4. 2x² + 5x − 3 = 0

Check one solution of each by putting it back in. The attached sheet has the method.`,
  attachment: () =>
    worksheet('Factorising quadratics', [
      'To solve x² + 5x + 6 = 0:',
      '1. Find two numbers that multiply to 6 and add to 5. They are 2 and 3.',
      '2. Write the brackets: (x + 2)(x + 3) = 0.',
      '3. One of the brackets must be zero, so x = -2 or x = -3.',
    ]),
  answers: [
    answer(
      '1. (x+3)(x+4), x = -3 or -4\n2. (x-5)(x+3), x = 5 or -3\n3. (x-7)(x+7), x = ±7\n4. (2x-1)(x+3), x = 1/2 or -3',
      10,
      'Faultless. Try completing the square on number 2.',
    ),
    answer(
      '1) (x+3)(x+4) so -3, -4\n2) (x-5)(x+3) so 5, -3\n3) (x+7)(x-7) so 7, -7\n4) (2x-1)(x+3) so 1, -3',
      9,
      'The method is right. In 4, 2x − 1 = 0 gives a half.',
    ),
    answer(
      '1. x = -3, -4\n2. x = 5, -3\n3. x = 7\n4. I could not find the brackets for this one',
      6,
      'Number 3 has two solutions. Please show the brackets: they carry marks.',
    ),
    answer(
      '1. (x+3)(x+4) x = 3, 4\n2. (x-5)(x+3) x = -5, 3\n3. 7',
      4,
      'Your brackets are right, but the signs flip when you solve. What makes x + 3 zero?',
    ),
  ],
};

export const lines: Homework = {
  title: 'Straight-line graphs',
  description: 'Plotting, and solving by where lines cross.',
  type: 'file-upload',
  instructions: `On the attached axes, or on squared paper, plot both lines:

- **y = 2x + 1**
- **y = 4 − x**

Use a ruler, and at least three points for each. Send a photo, and write down:

1. the gradient of each line
2. the point where they cross`,
  attachment: emptyAxes,
  answers: [
    answer(
      'The gradients are 2 and -1. They cross at (1, 3). Check: 2×1 + 1 = 3 and 4 - 1 = 3.',
      10,
      'Accurate, and I like the check.',
      { file: straightLines },
    ),
    answer('Gradients 2 and -1, crossing at (1, 3)', 10, 'Neat lines, and both answers are right.', {
      file: straightLines,
    }),
    answer('2 and 1. They meet at (1,3)', 8, 'The second line goes downhill, so its gradient is negative.', {
      file: straightLines,
    }),
    answer(
      'gradient 2 and 4, cross at (3,1)',
      5,
      'The graph is good. The gradient is the number with x, and x comes first in a point.',
      { file: straightLines },
    ),
  ],
};

export const simultaneous: Homework = {
  title: 'Simultaneous equations',
  description: 'Elimination, and setting up from words.',
  type: 'text',
  instructions: `Solve by **elimination**, and say at each step whether you add or subtract.

1. x + y = 10 and x − y = 4
2. 3x + 2y = 16 and x + 2y = 8
3. Two teas and a cake cost £7. One tea and two cakes cost £8. Find the price of each.`,
  answers: [
    answer(
      '1. Add: 2x = 14, so x = 7, y = 3\n2. Subtract: 2x = 8, so x = 4, y = 2\n3. 2t + c = 7 and t + 2c = 8. Double the first and subtract: 3t = 6. Tea is £2 and cake is £3.',
      10,
      'A model answer.',
    ),
    answer(
      '1) added, x=7 y=3\n2) subtracted, x=4 y=2\n3) tea £2, cake £3 (by trying numbers)',
      8,
      'All right, but trial and error earns few marks. Write the two equations.',
    ),
    answer(
      '1. x = 7, y = 3\n2. x = 4, y = 2\n3. Not sure how to start this one, sorry',
      6,
      'Call a tea t and a cake c. What does the first sentence become?',
    ),
    answer('1. 7 and 3\n2. 4x = 24 so x = 6, y = 1', 3, 'In 2 the y terms have the same sign, so subtract.'),
  ],
};

export const revision: Homework = {
  title: 'Get ready for the mock exam',
  description: 'A week of revision, in five short sittings.',
  type: 'checklist',
  instructions: `Do **one item a day**, for about 25 minutes, with your phone in another room.

Tick only what you have really done, and tell me which topic worries you most. We will start with it.`,
  checklist: [
    'Write the formulae on cards, and test yourself',
    'Redo the quadratics that you got wrong',
    'Do questions 1 to 10 of the practice paper, timed',
    'Mark them with the mark scheme',
    'Pack a calculator, ruler, protractor and compasses',
  ],
  answers: [
    answer('All done. Circle theorems, please.', undefined, 'Good. Circle theorems it is.', { ticks: 5 }),
    answer(
      'I got 31 out of 40. Vectors worry me most.',
      undefined,
      '31 is a good base. We will do vectors.',
      { ticks: 4 },
    ),
    answer(
      'Ran out of time on the paper. Histograms.',
      undefined,
      'Skip what you are stuck on, and come back to it.',
      { ticks: 3 },
    ),
  ],
};
