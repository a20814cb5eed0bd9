/** One question of each kind. */
export const questions = [
  { id: 'sum', kind: 'number', prompt: 'What is $7 \\div 2$?', points: 2, accepted: ['3.5'] },
  {
    id: 'city',
    kind: 'choice',
    prompt: 'Which is the capital of Peru?',
    options: ['Lima', 'Cusco', 'Quito'],
    accepted: ['Lima'],
  },
  {
    id: 'primes',
    kind: 'multiple',
    prompt: 'Which are prime?',
    options: ['2', '4', '7', '$3^2$'],
    accepted: ['2', '7'],
  },
  { id: 'word', kind: 'short', prompt: 'Name the top part of a fraction.', accepted: ['numerator'] },
  { id: 'why', kind: 'long', prompt: 'Explain why you cannot divide by zero.', points: 3 },
  { id: 'sure', kind: 'scale', prompt: 'How sure are you?' },
  { id: 'working', kind: 'upload', prompt: 'Show your working.', points: 2 },
];

export const worksheet = { title: 'Quiz', instructions: 'No calculators.', type: 'worksheet', questions };
