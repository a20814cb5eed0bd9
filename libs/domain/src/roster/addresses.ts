import { isSameAddress } from '@chalkpost/contract';
import { readers, type Reader } from '../instance/instance-events';
import type { PersonDetails } from './roster-events';

/** What an event says of the addresses that it changes or joins. */
export interface AddressChange {
  /** Whose address has changed. They are then sent what failed to reach them. */
  readdressed?: Reader[];
  /** Whose address is the same, though it differs by more than case. */
  respelled?: Reader[];
}

/** Undefined for a guardian who is not named, or who shares the student's inbox. */
export function addressOf({ email, guardianEmail }: PersonDetails, reader: Reader): string | undefined {
  if (reader === 'student') return email;
  return guardianEmail && !isSameAddress(guardianEmail, email) ? guardianEmail : undefined;
}

export function hasSameAddress(one: PersonDetails, other: PersonDetails, reader: Reader): boolean {
  return isSameAddress(addressOf(one, reader), addressOf(other, reader));
}

export function respelling(one: PersonDetails, other: PersonDetails): Pick<AddressChange, 'respelled'> {
  const respelled = readers.filter(
    (reader) => hasSameAddress(one, other, reader) && spellingOf(one, reader) !== spellingOf(other, reader),
  );
  return respelled.length > 0 ? { respelled } : {};
}

/**
 * For `evolve`, which must not judge anew. Where a stored event took two spellings for two addresses, it ended
 * the links to one of them, and those must stay ended.
 */
export function keptAddress(
  one: PersonDetails,
  other: PersonDetails,
  reader: Reader,
  { readdressed = [], respelled = [] }: AddressChange,
): boolean {
  if (readdressed.includes(reader)) return false;
  return respelled.includes(reader) || spellingOf(one, reader) === spellingOf(other, reader);
}

function spellingOf({ email, guardianEmail }: PersonDetails, reader: Reader): string | undefined {
  const [student, guardian] = [email.toLowerCase(), guardianEmail?.toLowerCase()];
  if (reader === 'student') return student;
  return guardian && guardian !== student ? guardian : undefined;
}
