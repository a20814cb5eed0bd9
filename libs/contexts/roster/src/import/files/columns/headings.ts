import type { ColumnUse } from './column-uses';
import { anyWordOf, listed, plain, squeezed } from './heading-words';
import { isIdHeading } from './school-ids';

/** A bare `name` is the last name beside "Vorname", and the first beside "Apellidos". A `secret` is never shown. */
export type Meaning = ColumnUse | 'name' | 'secret';

const LONGEST_HEADING = 80;

const student = `student, students, pupil, pupils, learner, child, participant, member, person, élève, étudiant,
  apprenant, enfant, Schüler, Schülerin, Schülerinnen, Schülers, Teilnehmer, Kind, Kindes, alumno, alumna, estudiante,
  alunno, studente, allievo, aluno, estudante, leerling, cursist, elev, elevens, oppilas, oppilaan, uczeń, ucznia, žák,
  žáka, tanuló, öğrenci, ученик, ученика, учень, μαθητής`;

const headings: Partial<Record<Meaning, string>> = {
  fullName: `full name, display name, name surname, first and last name, last first, last name first name, nom complet,
    nom prénom, nom et prénom, prénom nom, prénom et nom, vollständiger Name, Vor- und Nachname, Name Vorname,
    nombre completo, nombre y apellidos, apellidos y nombre, apellidos nombre, nome completo, nome e cognome,
    cognome e nome, nominativo, volledige naam, fullständigt namn, fulde navn, fullt navn, koko nimi, imię i nazwisko,
    nazwisko i imię, jméno a příjmení, celé jméno, teljes név, nume complet, ad soyad, adı soyadı, ФИО, ПІБ,
    ονοματεπώνυμο`,
  name: 'name, names, nom, nombre, nombres, nome, naam, namn, navn, nimi, jméno, meno, név, nume, ime, имя, імʼя, όνομα',
  firstName: `first name, first names, first, given name, given names, forename, forenames, fname, prénom, prénoms,
    Vorname, Rufname, primeiro nome, nome próprio, voornaam, roepnaam, förnamn, fornavn, etunimi, eesnimi, imię,
    křestní jméno, keresztnév, utónév, prenume, ad, adı, vardas, vārds`,
  middleName: 'middle name, tussenvoegsel, voorvoegsel, segundo nombre, mellemnavn, mellomnavn',
  lastName: `last name, last, surname, family name, lname, nom de famille, Nachname, Familienname, Zuname, apellido,
    apellidos, primer apellido, segundo apellido, cognome, cognoms, sobrenome, apelido, achternaam, efternamn, efternavn,
    etternavn, sukunimi, perekonnanimi, nazwisko, příjmení, priezvisko, vezetéknév, prezime, priimek, soyad, soyadı,
    pavardė, uzvārds, фамилия, прізвище, επώνυμο`,
  group: `group, group name, class, class name, form, section, course, team, cohort, homeroom, tutor group, label, groupe,
    classe, cours, Gruppe, Klasse, Kurs, grupo, clase, curso, gruppo, corso, turma, groep, klas, stamklas, grupp, klass,
    ryhmä, luokka, grupa, klasa, skupina, třída, trieda, csoport, osztály, clasa, grup, sınıf, razred, группа, класс,
    група, клас, τμήμα, τάξη`,
  groups: `groups, group membership, classes, sections, courses, labels, categories, tags, groupes, Gruppen, Klassen, Kurse,
    grupos, gruppi, groepen, grupy`,
  notes: `notes, note, comment, comments, remarks, remarque, remarques, commentaire, commentaires, Notiz, Notizen,
    Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Kommentar, notas, observaciones, comentarios, observações, notities,
    opmerking, opmerkingen, anteckningar, noter, notater, huomautukset, uwagi, notatki, poznámka, poznámky, megjegyzés,
    примечание, заметки, σημειώσεις`,
  username: `username, user principal name, login, login name, login id, SIS login id, logon name, sign-in name, account,
    account name, nom d’utilisateur, identifiant, Benutzername, Anmeldename, usuario, nombre de usuario, nome utente,
    nome de usuário, utilizador, gebruikersnaam, användarnamn, brugernavn, brukernavn, käyttäjätunnus, nazwa użytkownika,
    uživatelské jméno, felhasználónév, kullanıcı adı, логин`,
  unsubscribed: 'unsubscribed',
  guardianUnsubscribed: 'guardian unsubscribed, parent unsubscribed',
  role: 'role, roles, role name, user role, user type, account type, Rolle, rol, ruolo, papel, roll, rooli, rola',
};

const meanings = new Map(
  Object.entries(headings).flatMap(([meaning, list]) =>
    listed(list).map((word) => [word, meaning as Meaning]),
  ),
);
export const studentWords = new Set(listed(student));
/** What can stand around a heading without changing it, as in "Student's legal first name". */
const fillers = new Set(
  listed('s, of, the, legal, required, optional, de, du, l, d, del, dell, dello, do, des, der, van, in'),
);

const mail = anyWordOf(
  'mail, courriel, correo, correio, correu, epost, sähköposti, adresse électronique, posta, почта, пошта',
);
export const guardian =
  anyWordOf(`guardian, parent, mother, father, carer, responsable, tuteur, mère, père, Eltern, Erziehungsber,
  Sorgeber, Mutter, Vater, padre, madre, tutore, tutor legal, correo tutor, del tutor, apoderado, genitor, encarregado,
  responsável, ouder, verzorger, vårdnadshavare, förälder, forælder, foresatt, huoltaja, rodzic, opiekun, rodič, zástupce,
  szülő, părinte, veli, родител, батьк, γονέα, κηδεμόν, family e, familia, famille e`);
export const staff =
  anyWordOf(`teacher, instructor, admin, staff, aide, proctor, manager, professeur, enseignant, Lehrer, Lehrkraft,
  Trainer, profesor, professor, docent, insegnante, leraar, lärare, lærer, opettaja, nauczyciel, učitel, tanár, учител`);
const secret =
  anyWordOf(`password, passcode, passphrase, pwd, secret, token, mot de passe, mdp, Passwort, Kennwort, contraseña,
  clave, senha, palavra-passe, wachtwoord, lösenord, adgangskode, passord, salasana, hasło, heslo, jelszó, parola, şifre,
  пароль, κωδικός, passwd, credential, access code, login code, activation code, security code, recovery code, access key,
  API key, code d’accès, Zugangscode, Zugangsdaten, código de acceso`);
/** Whole words only, since "universidad" ends in one. */
const SECRET = /^(pin|pass|pw|pword|otp)$/;
const PARENT = /^(mum|mom|dad|mama|maman|papa)s?$/;
const OUTSIDER = /\b(emergency|urgence|notfall|tutor (s )?e ?mail)/;

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > LONGEST_HEADING || heading.includes('@')) return undefined;
  const whole = squeezed(heading);
  const words = plain(heading).split(' ');
  if (secret.test(whole) || words.some((word) => SECRET.test(word))) return 'secret';
  if (isIdHeading(heading)) return 'externalId';
  if (mail.test(whole) || whole === 'mel') {
    if (staff.test(whole) || OUTSIDER.test(words.join(' '))) return 'unused';
    const isContact = words.includes('contact') && !words.some((word) => studentWords.has(word));
    return guardian.test(whole) || isContact || words.some((word) => PARENT.test(word))
      ? 'guardianEmail'
      : 'email';
  }
  const core = words.filter((word) => !studentWords.has(word) && !fillers.has(word)).join('');
  if (core === '' && words.some((word) => studentWords.has(word))) return 'fullName';
  const known = meanings.get(whole) ?? meanings.get(core) ?? compound(whole);
  if (known) return known === 'group' && /\([sn]\)/i.test(heading) ? 'groups' : known;
  if (staff.test(whole)) return 'unused';
  return guardian.test(whole) ? 'guardianEmail' : undefined;
}

/** Such as "Schülername". */
function compound(whole: string): Meaning | undefined {
  const prefix = [...studentWords].find(
    (word) => whole.startsWith(word) && meanings.has(whole.slice(word.length)),
  );
  return prefix === undefined ? undefined : meanings.get(whole.slice(prefix.length));
}
