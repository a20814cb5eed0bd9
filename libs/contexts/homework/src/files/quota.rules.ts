import type { PricePlan } from '@chalkpost/contract';
import { PlanLimit, TooLarge } from '@chalkpost/rules';

const GB = 1024 ** 3;
const DEFAULT_PER_ACCOUNT = 50 * GB;
const MOST_PER_STUDENT = 5 * GB;
const SHARE_OF_ONE_STUDENT = 0.25;
/** The rest is kept for the teacher's own attachments. */
const SHARE_OPEN_TO_STUDENTS = 0.9;

/** In bytes. */
export interface Quota {
  account: number;
  student: number;
  /** The price plan's name, if it is the plan that sets the quota. */
  plan?: string;
}

/** In bytes: of the whole account, and of the one who is sending a file. */
export interface StorageUse {
  account: number;
  own: number;
}

export class StorageFull extends TooLarge {
  override readonly code = 'storage-full';
}

/** The operator's setting is a ceiling over all price plans. The default is only for a plan that has no limit. */
export function quotaOf({ name, maxStorageGb }: PricePlan, setting?: number): Quota {
  const ofPlan = maxStorageGb === null ? Infinity : Math.round(maxStorageGb * GB);
  const isByPlan = ofPlan < (setting ?? Infinity);
  const account = isByPlan ? ofPlan : (setting ?? DEFAULT_PER_ACCOUNT);
  const student = Math.min(MOST_PER_STUDENT, Math.floor(account * SHARE_OF_ONE_STUDENT));
  return { account, student, plan: isByPlan ? name : undefined };
}

export function refuseBeyondQuota(
  quota: Quota,
  used: StorageUse,
  more: number,
  sender: 'teacher' | 'student',
): void {
  if (sender === 'student') return refuseStudent(quota, used, more);
  if (used.account + more <= quota.account) return;
  const rest = `${describeBytes(quota.account)} of files, and has no room for this one. Make room under Account & Billing, Storage.`;
  throw quota.plan
    ? new PlanLimit('plan-limit', `The ${quota.plan} plan stores ${rest}`, { limit: 'storage' })
    : new StorageFull(`Your account can store ${rest}`);
}

function refuseStudent(quota: Quota, used: StorageUse, more: number): void {
  if (used.own + more > quota.student)
    throw new StorageFull(
      `There is no room for these files: all of yours together can take ${describeBytes(quota.student)}. Send fewer or smaller ones, or ask your teacher to make room. You can still hand in text.`,
    );
  if (used.account + more > quota.account * SHARE_OPEN_TO_STUDENTS)
    throw new StorageFull(
      'There is no room for these files, because your teacher’s storage is full. Please tell them. You can still hand in text.',
    );
}

/** "512 MB", "1.3 GB". */
function describeBytes(bytes: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}
