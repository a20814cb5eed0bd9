/** What students type, and which of those mean the same. A person reading them would know, so the model is told. */
export const meanings = {
  number: { 2: '2', '2.0': '2', '4/2': '2', 3: '3', '3,0': '3', 7: '7', dunno: 'unreadable' },
  word: { apple: 'apple', 'Apple.': 'apple', submarine: 'submarine', violin: 'violin' },
  pick: { red: 'red', green: 'green', blue: 'blue' },
  why: { 'It rains.': 'rain', 'it rains': 'rain', Magic: 'magic' },
};

export const pointsOf = { number: 2, word: 2, pick: 1, why: 4 };
export const MAXIMUM = 9;

/** `secret` is an accepted answer that no student types, so it can only come from the key. */
export function worksheetWith(secret) {
  const question = (id, kind, more) => ({
    id,
    kind,
    prompt: `Question ${id}`,
    points: pointsOf[id],
    ...more,
  });
  return {
    type: 'worksheet',
    questions: [
      question('number', 'number', { accepted: ['2'] }),
      question('word', 'short', { accepted: ['apple', secret] }),
      question('pick', 'choice', { options: Object.keys(meanings.pick), accepted: ['red'] }),
      question('why', 'long'),
    ],
    rubric: [
      { id: 'cause', questionId: 'why', text: 'Names a cause', points: 1 },
      { id: 'effect', questionId: 'why', text: 'Names an effect', points: 2 },
    ],
  };
}

/** An answer that is not among `meanings` is in the student's own words. */
export function meaningOf(questionId, typed) {
  return typed === '' ? 'blank' : (meanings[questionId][typed] ?? typed);
}
