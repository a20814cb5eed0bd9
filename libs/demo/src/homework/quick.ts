import { answer, type Homework } from './homework';

export const pastPaper: Homework = {
  title: 'Practice paper 1, on paper',
  type: 'text',
  instructions:
    'Do the paper that I handed out, in **90 minutes** and with no calculator. Bring it to the lesson.',
  answers: [],
};

export const museum: Homework = {
  title: 'Three questions for the museum trip',
  type: 'text',
  instructions: 'Write down three questions that you would like to ask the curator of the space gallery.',
  answers: [],
};

export const doses: Homework = {
  title: 'Ratio: medicine doses',
  type: 'text',
  instructions: 'A syrup has 120 mg in every 5 ml. How many ml give **300 mg**? How many mg are in **8 ml**?',
  answers: [
    answer(
      '1 ml has 24 mg. So 300 ÷ 24 = 12.5 ml, and 8 × 24 = 192 mg.',
      10,
      'Both right. Finding 1 ml first always works.',
    ),
  ],
};
