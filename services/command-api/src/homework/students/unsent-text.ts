import {
  fieldOf,
  isAnswerField,
  nameOfQuestion,
  type Fields,
  type NumberedQuestion,
} from '@chalkpost/homework';

/** All that was typed and chosen in a form that cannot be shown again, as text to copy. */
export function unsentText(fields: Fields, questions: NumberedQuestion[] = []): string {
  const answers = [...fields.keys()].filter(isAnswerField).flatMap((name) => {
    const text = fields.getAll(name).join(', ');
    const question = questions.find(({ id }) => fieldOf(id) === name);
    return text.trim() === '' ? [] : question ? `${nameOfQuestion(question)}: ${text}` : text;
  });
  return [...answers, fields.get('answer')].filter(Boolean).join('\n\n');
}
