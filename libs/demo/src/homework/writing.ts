import { answer, type Homework } from './homework';

export const sixWords: Homework = {
  title: 'A story in six words',
  description: 'A warm-up in leaving things out.',
  type: 'text',
  instructions: `Write a whole story in **exactly six words**.

- Something must have changed by the end.
- Let the reader work out the rest.

Write ten, and send me only the one that you cannot stop thinking about.`,
  answers: [
    answer('Grandad’s watch still keeps his time.', undefined, '“His” does all the work. Beautiful.'),
    answer(
      'New school. New name. Same shoes.',
      undefined,
      'The shoes tell me everything. Please read this one aloud.',
    ),
    answer(
      'The lighthouse blinked. Something blinked back.',
      undefined,
      'I shivered. There is a longer story here.',
    ),
    answer('Time machine for sale, used tomorrow.', undefined, 'This made me laugh out loud.'),
    answer('She set two plates, then remembered.', undefined, 'Quiet, and very sad. You trusted the reader.'),
    answer('We won. Nobody came to watch.', undefined, 'A good turn in the middle. Who should have come?'),
  ],
};

export const openings: Homework = {
  title: 'An opening that hooks',
  description: 'First lines, and showing instead of telling.',
  type: 'text',
  instructions: `Write the first **two or three sentences** of a story. They should have:

1. a person who wants something
2. one detail that we can hear, smell or touch
3. a question that you do *not* answer

> Banned this week: waking up, the weather, and the word “suddenly”.`,
  rubric: [
    { id: 'want', text: 'A person who wants something', points: 3 },
    { id: 'detail', text: 'A detail that we can hear, smell or touch', points: 3 },
    { id: 'question', text: 'A question that is left open', points: 3 },
    { id: 'voice', text: 'A voice of its own', points: 1 },
  ],
  answers: [
    answer(
      'The key was still warm when Odile found it under the mat. She had lived alone for eleven years.',
      10,
      'Two sentences, and I have to know more.',
    ),
    answer(
      'My mother hid the letters in the rice jar, so every one of them smelled of jasmine. I only needed the one with the blue stamp.',
      10,
      'The rice jar is a perfect detail.',
    ),
    answer(
      'There were ninety-nine steps to the lamp room, and Nikos counted them every night. Tonight, with the oil can cold in his hand, he counted a hundred.',
      9,
      'A wonderful hook. What does Nikos want?',
    ),
    answer(
      'All I wanted was a sandwich. The fridge, humming smugly, wanted to discuss terms.',
      9,
      '“Smugly” earns its place. Keep going.',
    ),
    answer(
      'Noor pressed her ear to the sticky door of the staff room. They were saying her name again, and this time someone was crying.',
      9,
      'Tense from the first word.',
    ),
    answer(
      'The coach left without Danny. He stood in the diesel fumes holding the trophy, which was not his.',
      8,
      'The last four words make it. Slow down before them.',
    ),
  ],
};

export const checkIn: Homework = {
  title: 'Weekly check-in',
  description: 'Two questions, with no marks. Send it every week.',
  type: 'worksheet',
  instructions: 'This takes a minute, and nothing in it is marked.',
  questions: [
    {
      id: 'week',
      kind: 'scale',
      prompt: 'How did your writing go this week?',
      points: 0,
      options: ['Stuck', 'Slowly', 'All right', 'Well', 'Flying'],
    },
    { id: 'help', kind: 'long', prompt: 'Is there anything that you would like help with?', points: 0 },
  ],
  answers: [
    { fields: { week: 'Flying', help: 'I finished a chapter! Could I read some of it out?' } },
    { fields: { week: 'Well' } },
    { fields: { week: 'All right', help: 'Where the commas go when people speak.' } },
    { fields: { week: 'Slowly', help: 'I have a beginning and an end, but no middle.' } },
    { fields: { week: 'Stuck', help: 'Too much other homework this week.' } },
  ],
};
