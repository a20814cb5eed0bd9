export const questionKinds = ['choice', 'multiple', 'number', 'short', 'long', 'scale', 'upload'] as const;
export type QuestionKind = (typeof questionKinds)[number];

/** The steps of a scale that names none. */
export const USUAL_SCALE = ['1', '2', '3', '4', '5'];

export function hasOptions(kind: QuestionKind): boolean {
  return kind === 'choice' || kind === 'multiple' || kind === 'scale';
}

/** Whether answers of this kind are checked against a key. */
export function takesKey(kind: QuestionKind): boolean {
  return kind === 'choice' || kind === 'multiple' || kind === 'number' || kind === 'short';
}
