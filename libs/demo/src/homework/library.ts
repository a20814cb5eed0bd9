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
