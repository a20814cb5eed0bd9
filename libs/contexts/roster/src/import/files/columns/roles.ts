import { anyWordOf, listed, plain, squeezed } from './heading-words';
import { guardian, staff, studentWords } from './headings';

const LONGEST_ROLE = 80;

/** These say too little in a heading, where "Tutor group" and "Head count" are about students. */
const otherAdult =
  anyWordOf(`lecturer, tutor, faculty, principal, headmaster, headmistress, head of, deputy, director, assistant, coach,
  mentor, counsel, librarian, technician, secretary, coordinator, supervisor, educator, examiner, employee, governor,
  volunteer, substitute, observer, designer, course creator, grader, owner, nurse, caretaker, officer, therapist,
  psycholog, relative, Dozent, Schulleit, Mitarbeiter, Erzieher, Sekretariat, directeur, directrice, formateur, formatrice,
  personnel, surveillant, maestro, maestra, dirigente, medewerker, rektor, personal`);
const shortForAdult = new Set(listed('TA, HLTA, LSA, SENCO, SENDCO, head, dean, prof'));
const officesOfStudents = new Set(
  listed('prefect, monitor, captain, rep, representative, trainee, apprentice, auditor'),
);

/** With the endings of their genders and plurals. */
const STUDENT =
  /^(student|etudiant|estudi?ant|alum?n|alunn|allie|apprenant|teilnehm|leerling|learner|undergrad|postgrad)/;

type Kind = 'student' | 'adult' | 'unknown';

/** "Student teacher" and "Staff member" are adults. Somebody with several roles is a student if one of them says so. */
export function kindOfRole(cell: string): Kind {
  if (cell.length > LONGEST_ROLE) return 'unknown';
  const kinds = cell.split(/[,;|/]/).map((role): Kind => {
    const words = plain(role).split(' ');
    const isAdult = [staff, guardian, otherAdult].some((list) => list.test(squeezed(role)));
    if (/^head (boy|girl)$/i.test(role.trim())) return 'student';
    if (isAdult || words.some((word) => shortForAdult.has(word))) return 'adult';
    return words.some((word) => studentWords.has(word) || STUDENT.test(word) || officesOfStudents.has(word))
      ? 'student'
      : 'unknown';
  });
  return kinds.includes('student') ? 'student' : kinds.includes('adult') ? 'adult' : 'unknown';
}

/**
 * Returns the column's roles that are not a student's. No word list has every job, so if the column calls
 * some people students, any other word counts. If it does not, the column may hold something else, such as
 * the parts in a play.
 */
export function otherRoles(cells: string[]): Set<string> {
  const kinds = [...new Set(cells)].map((role) => ({ role, kind: kindOfRole(role) }));
  const namesStudents = kinds.some(({ kind }) => kind === 'student');
  const isOther = ({ role, kind }: (typeof kinds)[number]): boolean =>
    kind === 'adult' || (kind === 'unknown' && namesStudents && /\p{L}{2}/u.test(role));
  return new Set(kinds.filter(isOther).map(({ role }) => role));
}
