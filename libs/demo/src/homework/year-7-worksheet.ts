import type { Homework } from './homework';

const tex = String.raw;

const [FIVE_EIGHTHS, TWO_THIRDS, THREE_FIFTHS] = [tex`$\frac{5}{8}$`, tex`$\frac{2}{3}$`, tex`$\frac{3}{5}$`];

export const fractionQuiz: Homework = {
  title: 'Multiplying and dividing fractions',
  description: 'Five questions, four of which mark themselves.',
  type: 'worksheet',
  instructions: tex`To divide by a fraction, turn it over and multiply: $\frac{a}{b} \div \frac{c}{d} = \frac{a}{b} \times \frac{d}{c}$.`,
  questions: [
    {
      id: 'times',
      kind: 'number',
      prompt: tex`Work out $\dfrac{2}{3} \times \dfrac{3}{4}$.`,
      points: 2,
      accepted: ['1/2'],
    },
    {
      id: 'divide',
      kind: 'number',
      prompt: tex`Work out $\dfrac{3}{4} \div \dfrac{1}{2}$.`,
      points: 2,
      accepted: ['3/2'],
    },
    { id: 'of', kind: 'number', prompt: tex`What is $\dfrac{3}{8}$ of 56?`, points: 2, accepted: ['21'] },
    {
      id: 'largest',
      kind: 'choice',
      prompt: 'Which is the largest?',
      points: 1,
      options: [FIVE_EIGHTHS, TWO_THIRDS, THREE_FIFTHS],
      accepted: [TWO_THIRDS],
    },
    {
      id: 'why',
      kind: 'long',
      prompt: 'Sam says that dividing always makes a number smaller. Is Sam right? Explain.',
      points: 3,
    },
  ],
  rubric: [
    { id: 'verdict', questionId: 'why', text: 'Says that Sam is wrong', points: 1 },
    { id: 'example', questionId: 'why', text: 'Gives an example that shows it', points: 1 },
    { id: 'rule', questionId: 'why', text: 'Says when the number gets larger', points: 1 },
  ],
  answers: [
    {
      fields: {
        ...{ times: '1/2', divide: '1 1/2', of: '21', largest: TWO_THIRDS },
        why: 'No. 6 ÷ 1/2 = 12, because there are 12 halves in 6. It gets bigger if you divide by something between 0 and 1.',
      },
      marks: { why: { rubricItemIds: ['verdict', 'example', 'rule'] } },
      feedback: 'Full marks, and a lovely explanation.',
    },
    {
      fields: {
        ...{ times: '6/12', divide: '1.5', of: '21', largest: TWO_THIRDS },
        why: 'Sam is wrong, question 2 got bigger.',
      },
      marks: {
        why: { rubricItemIds: ['verdict', 'example'], comment: 'Which numbers make it bigger?' },
      },
      feedback: tex`Good work. Can $\frac{6}{12}$ be made simpler?`,
    },
    {
      fields: {
        ...{ times: '0.5', divide: '3/8', of: '21', largest: TWO_THIRDS },
        why: 'No, not always.',
      },
      marks: { why: { rubricItemIds: ['verdict'], comment: 'Right. Now show Sam an example.' } },
      feedback: tex`In 2 you multiplied by $\frac{1}{2}$. Turn it over first.`,
    },
    {
      fields: {
        ...{ times: '1/2', divide: '3/8', of: '7', largest: FIVE_EIGHTHS },
        why: 'Yes because you are sharing it out.',
      },
      marks: { why: { points: 0, comment: 'How many half pizzas are there in 3 pizzas?' } },
      feedback: tex`7 is $\frac{1}{8}$ of 56, so you were one step away. Let’s go through 2 together.`,
    },
  ],
};
