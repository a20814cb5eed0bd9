/** What the teacher gave to one answer, to a group of equal answers, or to a piece of work as a whole. */
export interface HandMark {
  /** Null if there is only a comment. */
  points: number | null;
  /** The points come from the ticked rubric items, and change with them. */
  byRubric?: true;
  rubricItemIds: string[];
  comment: string | null;
}

export interface SheetEntry {
  /** A digest that equal answers share. Null if the question was not answered on the page. */
  group: string | null;
  /** What the key gives. Null if only the teacher can tell. */
  automatic: number | null;
  own?: HandMark;
}

/** How one student's newest work is marked so far. It is the teacher's alone: a student is shown only a review. */
export interface MarkSheet {
  /** A digest of the work that it is about. Null for work on paper. */
  work: string | null;
  questions: Record<string, SheetEntry>;
  /** Its points replace the sum of the questions, and its comment is the feedback. */
  whole?: HandMark;
  /** No question carries points, so there is no score. */
  unscored?: true;
}

/** A rubric item as it was when a review applied it. */
export interface AppliedItem {
  text: string;
  points: number;
}

/** How a review's score came about. */
export interface Breakdown {
  /** By question id. A question that was not marked is left out. */
  marks: Record<string, { points: number | null; comment: string | null; rubric: AppliedItem[] }>;
  /** The items that apply to the work as a whole. */
  rubric: AppliedItem[];
}
