import type { Secret } from '@chalkpost/config';
import { limits } from '@chalkpost/domain';
import type { StudentLink } from '@chalkpost/mail';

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
 * Writes take turns, so that a slow one cannot bring back what a later one has dropped.
 */
const keeping = `
const form = document.getElementById('work'), { answer } = form.elements;
const { name, key, refused } = form.dataset, byId = (id) => document.getElementById(id);
const ticks = [...form.querySelectorAll('[name^=tick-]')];
const typed = () => JSON.stringify([answer.value, ticks.map((box) => box.checked)]);
const onServer = JSON.stringify([answer.defaultValue.replace(/\\r\\n?/g, '\\n'), ticks.map((box) => box.defaultChecked)]);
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
};
let turn = Promise.resolve();
const inTurn = (step) => (turn = turn.then(step).catch(() => {}));
const keep = () => inTurn(async () => localStorage.setItem(name, await seal(typed())));
const forget = () => inTurn(() => localStorage.removeItem(name));
form.addEventListener('input', keep);
byId('forget').onclick = () => {
  forget();
  form.reset();
  byId('restored').hidden = true;
};
if (refused) keep();
else inTurn(async () => {
  const kept = await unseal(localStorage.getItem(name));
  if (kept === onServer) return localStorage.removeItem(name);
  const [text, ticked] = JSON.parse(kept);
  answer.value = text;
  ticks.forEach((box, place) => (box.checked = ticked[place]));
  byId('restored').hidden = false;
  form.closest('details')?.setAttribute('open', '');
});`;

/**
 * Sent from the page, the form stays as it is after a failure, with the files that were chosen. A camera gives
 * one photo at a time, and a second would replace the first, so a chooser that is used brings another.
 */
const sending = `
const say = (text) => Object.assign(byId('fault'), { textContent: text, hidden: !text });
const choosers = [byId('files')];
const fileFault = () => {
  const chosen = choosers.flatMap(({ files }) => [...files]), large = chosen.find(({ size }) => size > ${limits.fileBytes});
  if (large) return '“' + large.name + '” is too large. A file can have at most ${limits.fileBytes / 2 ** 20} MB.';
  const count = chosen.length + form.querySelectorAll('[name^=keep-]:checked').length;
  return count > ${limits.files} ? 'There can be at most ${limits.files} files.' : '';
};
const setBusy = (busy) => {
  for (const control of form.elements) control.disabled = busy;
  byId('sent').hidden = !busy;
};
form.onchange = ({ target }) => {
  if (target !== answer) say(fileFault());
  if (target !== choosers[choosers.length - 1] || !target.value) return;
  const next = Object.assign(document.createElement('input'), { type: 'file', name: 'files', multiple: true });
  next.setAttribute('aria-label', 'Add another');
  target.after(next);
  choosers.push(next);
};
form.onsubmit = (event) => {
  if (event.submitter === undefined) return;
  event.preventDefault();
  say(fileFault());
  if (fileFault()) return;
  const body = new FormData(form), request = new XMLHttpRequest();
  if (event.submitter?.value) body.set('intent', event.submitter.value);
  setBusy(true);
  request.open('POST', location.pathname);
  request.responseType = 'document';
  request.upload.onprogress = ({ loaded, total }) => (byId('sent').value = loaded / (total || 1));
  request.onloadend = () => {
    const page = request.response, alert = page?.querySelector('[role=alert]:not([hidden])');
    if (request.status === 200 && page?.querySelector('main>.note'))
      return forget().then(() => location.replace(location.pathname));
    setBusy(false);
    event.submitter?.focus();
    say(alert?.firstChild.textContent ?? 'This did not get through. Your work is still here: check your connection and try again.');
  };
  request.send(body);
};
onpageshow = ({ persisted }) => persisted && setBusy(false);`;

/** The page is whole without it. It is sent as it stands here, so it has no comments inside. */
export const formScript = `{${keeping}${sending}}`.replace(/\n\s*/g, '\n');
