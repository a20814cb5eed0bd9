import { untilIdle } from './metrics';
import type { School } from './school-years';

export const YEAR_SIZE = 150;

/** What all but one student answer to each of the teacher's questions, and what that one does. */
const explanations = {
  common: 'The denominators must be the same before the numerators are added.',
  single: 'I drew both fractions as pizzas.',
};

const questions = [
  { id: 'sum', kind: 'number', prompt: 'Work out $\\frac{1}{2} + \\frac{1}{3}$.', accepted: ['5/6'] },
  { id: 'half', kind: 'number', prompt: 'What is $\\frac{1}{2}$ of 9?', accepted: ['4.5'] },
  { id: 'larger', kind: 'choice', prompt: 'Which is larger?', options: ['1/3', '1/4'], accepted: ['1/3'] },
  { id: 'bottom', kind: 'short', prompt: 'Name the bottom of a fraction.', accepted: ['denominator'] },
  { id: 'first', kind: 'long', prompt: 'How did you work out question 1?', points: 3 },
  { id: 'last', kind: 'long', prompt: 'Why is the answer not $\\frac{2}{5}$?', points: 3 },
];

interface HandedIn {
  id: string;
  /** By person id, a wrong answer that nobody else has given, and that tells their hand-in from the others. */
  ownAnswers: Record<string, string>;
}

/** A year group of 150, and one student more. */
export async function addYearGroup({ teacher }: School): Promise<string> {
  const groupId = await teacher.create('/groups', { name: 'Year 7' });
  const people = Array.from({ length: YEAR_SIZE + 1 }, (_, n) => `Student ${n},student${n}@school.example`);
  await teacher.ok('POST', `/people/import?groupId=${groupId}`, ['Name,Email', ...people].join('\n'));
  return groupId;
}

/** Six questions, which everybody has answered. The key marks four, and `first` and `last` await the teacher. */
export async function handedInWorksheet({ teacher, product }: School, groupId: string): Promise<HandedIn> {
  const quick = { title: 'Fractions', instructions: 'No calculator.', type: 'worksheet', questions };
  const id = await teacher.send({ groupId, quick, remindersEnabled: false });
  await untilIdle(product.url);
  const links = (await teacher.list(`/instances/${id}/links?limit=200`)) as Record<
    'personId' | 'url',
    string
  >[];
  const ownAnswers: Record<string, string> = {};
  for (const [place, { personId, url }] of links.entries()) {
    const ownAnswer = (ownAnswers[personId] = String(77_000 + place));
    const explanation = place < YEAR_SIZE ? explanations.common : explanations.single;
    const body = new URLSearchParams({
      'q-sum': ownAnswer,
      'q-half': '4.5',
      'q-larger': '1/3',
      'q-bottom': 'denominator',
      'q-first': explanation,
      'q-last': explanation,
    });
    const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
    const page = await response.text();
    if (response.status >= 400) throw new Error(`A hand-in answered ${response.status}: ${page}`);
  }
  await untilIdle(product.url);
  return { id, ownAnswers };
}
