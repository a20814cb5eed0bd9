import type { Homework } from '../homework/homework';
import { library } from '../homework/library';
import * as quick from '../homework/quick';
import type { GroupKey, Name } from './roster';

type Audience = { groups: GroupKey[] } | { people: Name[] };

/** Days count from today. An instance whose day is yet to come is scheduled. */
export interface DemoInstance {
  homework: Homework;
  to: Audience;
  sent: number;
  due: number | 'soon';
  /** Everyone else hands in and is reviewed. These do not, unless an incident has them do so. */
  except?: Name[];
  /** For work that is still going on: the only ones who have handed in, and how many waking hours ago. */
  toReview?: Partial<Record<Name, number>>;
}

const year7: Audience = { groups: ['year7'] };
const gcse: Audience = { groups: ['gcse'] };
const science: Audience = { groups: ['science'] };
const writing: Audience = { groups: ['writing'] };
const keyboard: Audience = { groups: ['keyboard'] };

export const instances = {
  catchUp: {
    homework: library.fractions,
    to: { groups: ['catchUp'] },
    sent: -69,
    due: -64,
    except: ['ravi'],
  },
  fractions: { homework: library.fractions, to: year7, sent: -68, due: -61 },
  quadratics: { homework: library.quadratics, to: gcse, sent: -66, due: -59 },
  photosynthesis: { homework: library.photosynthesis, to: science, sent: -60, due: -53 },
  firstPractice: { homework: library.practice, to: keyboard, sent: -55, due: -48 },
  sixWords: { homework: library.sixWords, to: writing, sent: -51, due: -44 },
  percentages: { homework: library.percentages, to: year7, sent: -47, due: -40 },
  danielsPercentages: { homework: library.percentages, to: { people: ['daniel'] }, sent: -43, due: -36 },
  pastPaper: { homework: quick.pastPaper, to: gcse, sent: -38, due: -31 },
  moon: { homework: library.moon, to: science, sent: -39, due: -32 },
  secondPractice: { homework: library.practice, to: keyboard, sent: -34, due: -27 },
  inesQuadratics: { homework: library.quadratics, to: { people: ['ines'] }, sent: -29, due: -19 },
  survey: { homework: library.survey, to: year7, sent: -26, due: -19, except: ['finn'] },
  cooling: { homework: library.cooling, to: science, sent: -25, due: -18 },
  lines: { homework: library.lines, to: gcse, sent: -24, due: -17 },
  museum: { homework: quick.museum, to: science, sent: -16, due: -9 },
  doses: { homework: quick.doses, to: { people: ['daniel'] }, sent: -15, due: -8 },
  fractionQuiz: { homework: library.fractionQuiz, to: year7, sent: -15, due: -8 },
  firstCheckIn: { homework: library.checkIn, to: writing, sent: -27, due: -25 },
  secondCheckIn: { homework: library.checkIn, to: writing, sent: -20, due: -18 },
  thirdCheckIn: { homework: library.checkIn, to: writing, sent: -13, due: -11 },
  fourthCheckIn: { homework: library.checkIn, to: writing, sent: -6, due: -4 },

  simultaneous: {
    homework: library.simultaneous,
    to: gcse,
    sent: -11,
    due: -4,
    except: ['tyler', 'grace', 'joao'],
  },
  circuits: {
    homework: library.circuits,
    to: science,
    sent: -10,
    due: -3,
    except: ['ruby', 'jake', 'marco', 'siobhan'],
    toReview: { marco: 9.3 },
  },
  negatives: {
    homework: library.negatives,
    to: year7,
    sent: -6,
    due: 'soon',
    toReview: { priya: 26.2, zoe: 15.6, mia: 4.4, isla: 2.1, sofia: 0.3 },
  },
  recording: {
    homework: library.recording,
    to: keyboard,
    sent: -5,
    due: 2,
    toReview: { seoyeon: 12.7, mateo: 1.2 },
  },
  openings: {
    homework: library.openings,
    to: writing,
    sent: -4,
    due: 4,
    toReview: { eleni: 17.9, amara: 3.3 },
  },
  coordinates: {
    homework: library.coordinates,
    to: gcse,
    sent: -4,
    due: 3,
    toReview: {
      wei: 29.5,
      amara: 24.1,
      lukasz: 19.4,
      layla: 16.8,
      freya: 11.2,
      arjun: 5.6,
      chloe: 3.9,
      joao: 0.8,
    },
  },
  inesLines: { homework: library.lines, to: { people: ['ines'] }, sent: -3, due: 5, toReview: { ines: 6.5 } },
  sharedSurvey: { homework: library.survey, to: { groups: ['gcse', 'writing'] }, sent: -2, due: 6 },
  morePercentages: {
    homework: library.percentages,
    to: { people: ['kwame', 'leo', 'isla'] },
    sent: -1,
    due: 6,
  },

  revision: { homework: library.revision, to: gcse, sent: 2, due: 9 },
  thirdPractice: { homework: library.practice, to: keyboard, sent: 3, due: 10 },
  danielsFractions: { homework: library.fractions, to: { people: ['daniel'] }, sent: 6, due: 13 },
} satisfies Record<string, DemoInstance>;
