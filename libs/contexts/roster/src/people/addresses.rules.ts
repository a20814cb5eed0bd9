import { isSameAddress } from '@chalkpost/contract';
import type { AddressChange, PersonDetails } from '../roster/roster-events.rules';
import { readers, type Reader } from './readers.rules';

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
 * For `evolve`, which must not apply today's rules to old events. If a stored event treated two spellings as
 * different addresses, it revoked the links sent to one of them, and those must stay revoked.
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
