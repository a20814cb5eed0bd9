import type { InstanceTerms } from '../instances/instance-events.rules';

/** One instance's share of a month. */
export interface Claim {
  /** The instance itself, so that it can be finished from here after a crash. */
  terms: InstanceTerms;
  /** Null while it waits: it then counts whoever is in its groups. */
  messages: number | null;
  /** The revision of the instance that will bear the claim out. */
  asOf: number;
}
