import { listed, squeezed } from './heading-words';

/** A system gave these out, so they are ids whatever they look like. The first is the likeliest to last. */
const issued =
  listed(`SIS user id, SIS id, student SIS id, sourcedId, external id, idnumber, UPN, unique pupil number,
  ULN, unique learner number, SSID, SASID, state student id, INE, identifier`);

/** A teacher may also write these over a column that counts the rows. */
const numbers =
  listed(`student id, student id number, student number, student no, student num, student code, pupil id,
  pupil number, pupil no, learner id, learner number, admission number, admission no, admissions number, adm no, adno,
  school id number, local id, perm id, enrolment number, enrollment number, registration number, matriculation number,
  matric no, candidate number, numéro élève, numéro d’élève, numéro étudiant, numéro d’étudiant, identifiant élève, matricule,
  Schülernummer, Schüler-Nr, Schüler-ID, Matrikelnummer, ID-Nummer, matrícula, número de matrícula, id alumno,
  id del alumno, NIA, matricola, leerlingnummer, studentnummer, stamnummer, elevnummer, elev-id, oppilasnumero,
  nr albumu, öğrenci no, öğrenci numarası`);

/** Not "School ID", which rosters use for the school itself, nor "No." or "Roll number", which count the rows. */
const headings = [...issued, ...numbers, 'id'];

export function isIdHeading(heading: string): boolean {
  return headings.includes(squeezed(heading));
}

/**
 * Among the columns with an id-like heading, the best one for recognising people at the next import, if any
 * is suitable.
 */
export function bestIdColumn<T extends { heading: string | null; values: string[] }>(
  columns: T[],
): T | undefined {
  const fit = columns.filter(({ heading, values }) => holdsIds(squeezed(heading ?? ''), values));
  return headings.flatMap((known) => fit.filter(({ heading }) => squeezed(heading ?? '') === known))[0];
}

function holdsIds(heading: string, values: string[]): boolean {
  if (issued.includes(heading)) return true;
  const counts = values.filter((value) => /^\d{1,3}\.?$/.test(value)).map(Number);
  if (counts.length * 2 <= values.length) return true;
  // Row numbers stay low when the list is sorted, loses rows, or starts again with each class.
  return heading !== 'id' && Math.max(...counts) > 2 * values.length && Math.min(...counts) > 1;
}
