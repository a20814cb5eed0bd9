import type { Secret } from '@chalkpost/config';
import type { StudentLink } from '@chalkpost/homework';

/** Under which name the browser keeps what is typed, and with which key. Neither leads back to the link. */
export interface Safe {
  name: string;
  key: string;
}

/** The link's generation is left out, so that a replaced link finds what was typed under the old one. */
export function safeFor(secret: Secret, { instanceId, personId }: StudentLink): Safe {
  const bytes = secret.sign('student-pages', `typed ${instanceId} ${personId}`);
  return { name: `chalkpost.typed.${bytes.toString('hex', 0, 16)}`, key: bytes.toString('base64', 16) };
}

/**
 * Siblings share a browser, and all pages here share its storage, so each page encrypts with a key that only
 * it is given. Browsers encrypt only over HTTPS and on loopback; elsewhere the name alone keeps them apart.
 */
const sealing = `
const { name, key, refused } = form.dataset, { answer, seen } = form.elements;
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
const toText = (bytes) => btoa(Array.from(new Uint8Array(bytes), (code) => String.fromCharCode(code)).join(''));
const { subtle } = crypto, cipher = 'AES-GCM';
const secret = subtle?.importKey('raw', toBytes(key), cipher, false, ['encrypt', 'decrypt']);
const seal = async (text) => {
  if (!subtle) return text;
  const iv = crypto.getRandomValues(new Uint8Array(12));
  return toText(iv) + ' ' + toText(await subtle.encrypt({ name: cipher, iv }, await secret, new TextEncoder().encode(text)));
};
const unseal = async (text) => {
  if (!subtle) return text;
  const [iv, data] = text.split(' ').map(toBytes);
  return new TextDecoder().decode(await subtle.decrypt({ name: cipher, iv }, await secret, data));
};`;

/**
 * Each page keeps its own scrap, so that two tabs cannot overwrite each other's, with the `seen` that it was typed
 * over. A scrap goes into the form by itself only if it replaces nothing newer. Any other is shown beside the form,
 * and stays until the student has said what becomes of it. Writes take turns, so that a slow one cannot bring back
 * what a later one has dropped. Scraps from an earlier release have no `seen`, and have their ticks by place.
 */
const scraps = `
const ticks = [...form.querySelectorAll('[name^=tick-]')], own = name + '.' + Date.now() + Math.random();
const ticked = () => ticks.filter((box) => box.checked).map((box) => box.name);
let turn = Promise.resolve(), hasTyped = false;
const owned = [own];
const inTurn = (step) => (turn = turn.then(step).catch(() => {}));
const write = async () => localStorage.setItem(own, await seal(JSON.stringify([answer.value, ticked(), seen.value])));
const keep = () => {
  hasTyped = true;
  inTurn(write);
};
const forget = () => inTurn(() => owned.forEach((each) => localStorage.removeItem(each)));
const show = (id) => {
  byId(id).hidden = false;
  form.closest('details')?.setAttribute('open', '');
};
form.addEventListener('input', ({ target }) => (target === answer || ticks.includes(target)) && keep());
byId('forget').onclick = () => {
  forget();
  form.reset();
  byId('restored').hidden = true;
};
const offer = async ([from, ...others]) => {
  byId('scrap').hidden = true;
  if (!from) return;
  const [text, boxes, over] = await unseal(localStorage.getItem(from)).then(JSON.parse).catch(() => []);
  if (text === undefined) return offer(others);
  const names = boxes.map((box, place) => (box === true ? 'tick-' + place : box));
  const done = () => inTurn(() => localStorage.removeItem(from)).then(() => offer(others));
  const take = (value, alone) => {
    hasTyped = true;
    answer.value = value;
    for (const box of ticks) box.checked = names.includes(box.name) || (!alone && box.checked);
    inTurn(() => write().then(() => localStorage.removeItem(from))).then(() => offer(others));
  };
  const isCurrent = over === seen.value, isUntouched = !hasTyped;
  const addsText = !('\\n' + answer.value.trim() + '\\n').includes('\\n' + text.trim() + '\\n') && text.trim();
  const addsTicks = ticks.some((box) => names.includes(box.name) && !box.checked);
  const isSame = text === answer.value && !addsTicks && ticked().every((box) => names.includes(box));
  if (isSame || (!(isCurrent && isUntouched) && !addsText && !addsTicks)) return done();
  if (isUntouched && (isCurrent || !answer.value.trim())) {
    show('restored');
    return take(text, isCurrent);
  }
  byId('scrap-text').textContent = addsText ? text : 'Only ticks';
  show('scrap');
  byId('scrap').onclick = ({ target, detail }) => {
    if (detail > 1) return;
    if (target.value === 'add') take(addsText ? (answer.value + '\\n\\n' + text).trim() : answer.value);
    if (target.value === 'use') take(text, true);
    if (target.value === 'drop') done();
  };
};
if (refused || answer.value !== answer.defaultValue) keep();
inTurn(() => Object.keys(localStorage).filter((each) => each.startsWith(name) && each !== own)).then((names = []) => offer(names.sort().reverse()));`;

export const keeping = sealing + scraps;
