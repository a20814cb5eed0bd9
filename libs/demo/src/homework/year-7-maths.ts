import { barChart } from '../media/graphs';
import { worksheet } from '../media/worksheet';
import { answer, type Homework } from './homework';

export const fractions: Homework = {
  title: 'Adding and subtracting fractions',
  description: 'Unlike denominators, and one word problem.',
  type: 'text',
  instructions: `Find a **common denominator** first, and give each answer in its simplest form.

1. 1/2 + 1/3
2. 3/4 − 1/6
3. 2/5 + 1/10
4. Sam eats 1/4 of a pizza and Jo eats 3/8. How much is left?

> Stuck? List the multiples of both denominators until one turns up in both lists.`,
  attachment: () =>
    worksheet('Fractions: a worked example', [
      'To work out 2/3 + 1/4:',
      '1. The first multiple that 3 and 4 share is 12.',
      '2. 2/3 = 8/12, and 1/4 = 3/12.',
      '3. Add the tops, and keep the bottom: 11/12.',
    ]),
  answers: [
    answer(
      '1. 3/6 + 2/6 = 5/6\n2. 9/12 - 2/12 = 7/12\n3. 4/10 + 1/10 = 5/10 = 1/2\n4. They eat 2/8 + 3/8 = 5/8, so 3/8 is left',
      10,
      'Clear working, and every step follows from the last. Well done.',
    ),
    answer('1) 5/6\n2) 7/12\n3) 5/10\n4) 3/8 of the pizza', 9, 'All correct. Can 5/10 be made simpler?'),
    answer(
      '5/6, 14/24 = 7/12, 1/2, and 5/8 for the pizza',
      8,
      '5/8 is what they ate. The question asks what is left.',
    ),
    answer(
      '1. 2/5\n2. 7/12 (my dad helped)\n3. 3/15\n4. 3/8',
      5,
      'In 1 and 3 you added the bottoms too. Make them the same first, as you did in 2.',
    ),
  ],
};

export const percentages: Homework = {
  title: 'Percentages at the shops',
  description: 'Discounts without a calculator.',
  type: 'text',
  instructions: `No calculator: find **10%** first, and build from there.

1. A £40 hoodie has 25% off. What does it cost now?
2. A £60 game has 15% off. How much do you save?
3. Which is cheaper: £50 trainers with 20% off, or £45 trainers with 10% off?

Write a sentence to say how you did number 3.`,
  answers: [
    answer(
      '1. £30\n2. 10% is £6 and 5% is £3, so £9\n3. The £50 ones. They come down to £40 and the others only to £40.50.',
      10,
      'Spot on, and well explained.',
    ),
    answer(
      '£30, £9, and the first pair by 50p. I found 10% of each and doubled it for the 20%.',
      10,
      'Lovely. Doubling 10% is just the way.',
    ),
    answer(
      '1. 30\n2. 51\n3. the £50 ones because 40 is less than 40.5',
      8,
      '£51 is the new price, so what do you save? And remember the units!',
    ),
    answer(
      '1. £15\n2. £9\n3. The £45 ones because they start cheaper',
      4,
      '25% off is not £25 off. Let’s go through this one together in the next lesson.',
    ),
  ],
};

export const survey: Homework = {
  title: 'Run a survey and draw a bar chart',
  description: 'Collecting data, and showing it.',
  type: 'file-upload',
  instructions: `Ask about **20 people** a question that has five possible answers.

- Keep a tally as you go.
- Draw a bar chart on squared paper, with equal gaps between the bars.
- Send a photo of it, and tell me your question and the *mode*.`,
  answers: [
    answer(
      'I asked how people get to school: walk, bus, car, bike or train. The mode is bus.',
      10,
      'A very tidy chart, and the mode is right.',
      { file: barChart },
    ),
    answer(
      'Favourite fruit: apple, mango, banana, grapes, orange. Mango won!',
      9,
      'Good, even bars. Use the word “mode” next time.',
      { file: barChart },
    ),
    answer(
      'Best pet. The second bar is dogs and that is the mode.',
      8,
      'Well drawn. Label the bars, so that I know which pet is which.',
      { file: barChart },
    ),
    answer('crisp flavours', 6, 'The bars are neat. Which flavour was the mode?', { file: barChart }),
  ],
};

export const negatives: Homework = {
  title: 'Negative numbers',
  description: 'Temperatures and the number line.',
  type: 'text',
  instructions: `Draw a number line if it helps.

1. −3 + 8
2. 4 − 9
3. −2 − (−6)
4. At midnight it is −7 °C in Oslo and 5 °C in Leeds. How much warmer is Leeds?

**Challenge:** find two numbers that add up to −1 and multiply to −12.`,
  answers: [
    answer('1. 5\n2. -5\n3. 4\n4. 12 °C warmer\nChallenge: -4 and 3', 10, 'All correct, challenge included.'),
    answer(
      '5, -5, 4, 12 degrees. I tried the challenge and got 4 and -3 but that adds to 1?',
      9,
      'So close on the challenge: swap the signs.',
    ),
    answer('1) 5\n2) -5\n3) -8\n4) 12', 7, 'Taking away a negative moves you up the line.'),
    answer('1. 5\n2. 5\n3. -8\n4. 2 degrees', 4, 'Draw the number line, and count the jumps through zero.'),
  ],
};
