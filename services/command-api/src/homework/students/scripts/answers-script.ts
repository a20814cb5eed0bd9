/**
 * Keeps a worksheet's answers as `keeping` does its note. A scrap has only the answers that were changed, each with
 * what it was changed from. One goes back by itself if the form still has that, or nothing. The others are shown
 * until the student has said what becomes of them. A refused form does not know what it started from. An answer
 * whose question or option a correction has taken out can only go into the note.
 */
export const keepingAnswers = `
const prefix = 'answers.' + name, ownAnswers = 'answers.' + own, fields = new Map();
owned.push(ownAnswers);
for (const control of form.querySelectorAll('[name^=q-]:not([type=file])'))
  fields.set(control.name, [...(fields.get(control.name) ?? []), control]);
const isBox = ({ type }) => type === 'radio' || type === 'checkbox';
const valuesOf = (field, ticked = 'checked', typed = 'value') => (fields.get(field) ?? [])
  .flatMap((control) => (!isBox(control) ? control[typed] : control[ticked] ? control.value : []))
  .filter((value) => value.trim());
const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const titleOf = (field) => fields.get(field)?.[0].closest('.q').querySelector('h3').firstChild.textContent.trim();
const changes = () => [...fields.keys()]
  .map((field) => [field, valuesOf(field), refused ? [] : valuesOf(field, 'defaultChecked', 'defaultValue')])
  .filter(([, values, before]) => !areSame(values, before));
const writeAnswers = async () => localStorage.setItem(ownAnswers, await seal(JSON.stringify(changes())));
const fits = (field, values) => fields.has(field) && (isBox(fields.get(field)[0])
  ? values.every((value) => fields.get(field).some((control) => control.value === value)) : values.length < 2);
const fill = (field, values) => {
  for (const control of fields.get(field))
    if (isBox(control)) control.checked = values.includes(control.value);
    else control.value = values[0] ?? '';
};
const lineOf = ([field, values]) => (titleOf(field) ?? 'A question that was taken out') + ': ' + values.join(', ');
byId('scrap').insertAdjacentHTML('afterend', '<div id="kept" class="note warn" role="status" hidden>'
  + 'This device kept answers that you had not sent. The form below has changed since.<blockquote class="written"></blockquote>'
  + '<div class="actions"><button class="quiet" type="button" value="use">Use them</button>'
  + '<button class="quiet" type="button" value="drop">Throw them away</button></div></div>');
const box = byId('kept');
const offerAnswers = async ([from, ...others]) => {
  box.hidden = true;
  if (!from) return;
  const kept = await unseal(localStorage.getItem(from)).then(JSON.parse).catch(() => undefined);
  if (!kept) return offerAnswers(others);
  const clashes = [];
  for (const [field, values, before] of kept) {
    const present = valuesOf(field);
    if (areSame(present, values)) continue;
    if (fits(field, values) && (areSame(present, before) || !present.length)) {
      fill(field, values);
      show('restored');
    } else if (values.length) clashes.push([field, values]);
  }
  const done = () => inTurn(async () => {
    if (changes().length) await writeAnswers();
    localStorage.removeItem(from);
  }).then(() => offerAnswers(others));
  if (!clashes.length) return done();
  box.querySelector('blockquote').textContent = clashes.map(lineOf).join('\\n');
  show('kept');
  box.onclick = ({ target, detail }) => {
    if (detail > 1 || !target.value) return;
    if (target.value === 'use') for (const clash of clashes) {
      if (fits(...clash)) fill(...clash);
      else {
        answer.value = (answer.value + '\\n\\n' + lineOf(clash)).trim();
        keep();
      }
    }
    done();
  };
};
form.addEventListener('input', ({ target }) => fields.has(target.name) && inTurn(writeAnswers));
form.addEventListener('keydown', (event) => {
  const { key, isComposing, target } = event;
  if (key !== 'Enter' || isComposing || !fields.has(target.name) || target.tagName !== 'INPUT') return;
  event.preventDefault();
  (target.closest('.q').nextElementSibling?.querySelector('input,textarea') ?? answer).focus();
});
if (changes().length) inTurn(writeAnswers);
inTurn(() => Object.keys(localStorage).filter((each) => each.startsWith(prefix) && each !== ownAnswers))
  .then((names = []) => offerAnswers(names.sort().reverse()));`;
