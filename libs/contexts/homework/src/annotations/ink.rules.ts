import {
  formatCount,
  inkLimits,
  pointsOf,
  type Ink,
  type InkChange,
  type PageSize,
} from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files/rules';
import { Invalid, Refusal, TooLarge } from '@chalkpost/rules';
import {
  pageOf,
  valuesIn,
  type AnnotatedPage,
  type AnnotationEvent,
  type AnnotationState,
  type Answering,
  type PageId,
  type WorkId,
} from './annotations.rules';

/** Some hours of drawing, and about 5 MB of log. */
const MOST_CHANGES = 10_000;
const MOST_VALUES = 1_000_000;

/** The first picture of a page stays, since ink has been measured against it. */
export function recordPicture(
  state: AnnotationState,
  data: WorkId & PageId & PageSize,
  picture: StoredFile,
): AnnotationEvent[] {
  const page = pageOf(state, data);
  if (page.picture) return [];
  refuseFurtherPage(state, page);
  refuseLargePicture(picture.size);
  if (picture.mediaType !== 'image/jpeg') throw new Invalid('The picture of a page must be a JPEG');
  return [{ type: 'PagePictured', data, personal: { picture } }];
}

export function refuseLargePicture(bytes: number): void {
  if (bytes > inkLimits.pictureBytes)
    throw new TooLarge(`The picture of a page can have at most ${inkLimits.pictureBytes / 2 ** 20} MB.`);
}

/** What is already so is left out, which makes a repeat harmless and lets two tabs draw on one page. */
export function changeInk(
  state: AnnotationState,
  where: WorkId & PageId & Answering,
  change: InkChange,
): AnnotationEvent[] {
  const page = pageOf(state, where);
  const present = new Set(page.ink.map(({ id }) => id));
  const remove = (change.remove ?? []).filter((id) => present.delete(id));
  const add = (change.add ?? []).filter(({ id }) => !present.has(id) && present.add(id));
  const rotation = change.rotation === page.rotation ? undefined : change.rotation;
  // Erasing needs no budget, since only what was added can be erased.
  if (add.length > 0 || rotation !== undefined) {
    refuseFurtherPage(state, page);
    refuseBeyondBudget(state, add);
  } else if (remove.length === 0) return [];
  if (present.size > inkLimits.onPage)
    throw new Refusal(
      'too-much-ink',
      `A page can have at most ${formatCount(inkLimits.onPage)} strokes and notes. Erase some first.`,
    );
  for (const ink of add) refuseOffPage(ink, page);
  const data = { ...where, added: add.length, removed: remove.length };
  return [{ type: 'InkChanged', data, personal: { add, remove, rotation } }];
}

function refuseFurtherPage({ pages }: AnnotationState, page: AnnotatedPage): void {
  if (pages.length < inkLimits.pages || pages.includes(page)) return;
  throw new Refusal(
    'too-much-ink',
    `At most ${inkLimits.pages} pages of one student’s homework can be drawn on or rotated.`,
  );
}

function refuseBeyondBudget({ spent }: AnnotationState, add: Ink[]): void {
  if (spent.changes < MOST_CHANGES && spent.values + valuesIn(add) <= MOST_VALUES) return;
  throw new Refusal(
    'too-much-ink',
    'This student’s homework has had all the ink that it can take. You can still erase, record or attach a file.',
  );
}

function refuseOffPage(ink: Ink, { picture }: AnnotatedPage): void {
  if (!picture) throw new Refusal('page-without-picture', 'Send a picture of the page before its first ink');
  if (pointsOf(ink).some(([x, y]) => x > picture.width || y > picture.height))
    throw new Invalid(`Ink must lie on the page, which is ${picture.width} by ${picture.height}`);
}
