import * as gcse from './gcse-maths';
import { coordinates } from './gcse-worksheet';
import type { Homework } from './homework';
import * as keyboard from './keyboard';
import * as science from './science';
import * as writing from './writing';
import * as year7 from './year-7-maths';
import { fractionQuiz } from './year-7-worksheet';

/** The tutor's reusable homework. */
export const library = {
  ...year7,
  ...gcse,
  ...science,
  ...writing,
  ...keyboard,
  coordinates,
  fractionQuiz,
} satisfies Record<string, Homework>;

const tagged: Record<string, Homework[]> = {
  Maths: [...Object.values(year7), ...Object.values(gcse), coordinates, fractionQuiz],
  GCSE: [...Object.values(gcse), coordinates],
  Science: Object.values(science),
  Writing: Object.values(writing),
  Music: Object.values(keyboard),
};

export function tagsOf(homework: Homework): string[] {
  return Object.keys(tagged).filter((tag) => tagged[tag]?.includes(homework));
}
