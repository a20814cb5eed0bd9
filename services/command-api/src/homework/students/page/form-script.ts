import { limits } from '@chalkpost/contract';
import { keeping } from './keeping-script';

const shared = `
const byId = (id) => document.getElementById(id), form = byId('work'), { answer, seen } = form.elements;
const say = (text) => Object.assign(byId('fault'), { textContent: text, hidden: !text });`;

/**
 * A camera gives one photo at a time, and a chooser would replace the first with the second, so the page holds the
 * chosen files in a list of its own. Phones call them all "image.jpg", so each row has a small picture.
 */
const choosing = `
const chooser = byId('files'), chosen = new Set();
const make = (tag, given) => Object.assign(document.createElement(tag), given);
const fileFault = (files) => {
  const large = files.find(({ size }) => size > ${limits.fileBytes});
  if (large) return '“' + large.name + '” is too large. A file can have at most ${limits.fileBytes / 2 ** 20} MB.';
  const count = files.length + form.querySelectorAll('[name^=keep-]:checked').length;
  return count > ${limits.files} ? 'There can be at most ${limits.files} files.' : '';
};
const counts = new Map();
const count = (name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name);
for (const box of form.querySelectorAll('[name^=keep-]')) count(box.dataset.name);
const [caption] = chooser.labels, firstCaption = caption.textContent;
const showChosen = () => {
  byId('chosen').hidden = !chosen.size;
  caption.textContent = firstCaption + (chosen.size ? ': add another' : '');
};
const choose = (file) => {
  const place = count(file.name), label = file.name + (place > 1 ? ' (' + place + ')' : '');
  const row = make('li', { className: 'row' }), remove = make('button', { type: 'button', className: 'plain', textContent: 'Remove' });
  remove.setAttribute('aria-label', 'Remove ' + label);
  remove.onclick = ({ detail }) => {
    if (detail > 1) return;
    chosen.delete(file);
    row.remove();
    showChosen();
    say('');
    chooser.focus();
  };
  const words = make('span');
  words.append(make('bdi', { textContent: label }), make('small', { textContent: Math.ceil(file.size / 1024) + ' kB' }));
  row.append(words, remove);
  byId('chosen').append(row);
  chosen.add(file);
  if (file.type.startsWith('image/')) createImageBitmap(file, { resizeWidth: 96 }).then((picture) => {
    const canvas = make('canvas', { width: picture.width, height: picture.height });
    canvas.getContext('2d').drawImage(picture, 0, 0);
    row.prepend(canvas);
  }, () => {});
};
if (window.SubmitEvent) chooser.onchange = () => {
  const files = [...chooser.files], fault = fileFault([...chosen, ...files]);
  say(fault);
  if (!fault) files.forEach(choose);
  chooser.value = '';
  showChosen();
  if (chosen.size) byId('no-file').hidden = true;
};`;

/** Sent from the page, the form stays as it is after a refusal, with the chosen files, and takes over its questions. */
const sending = `
const setBusy = (busy) => {
  for (const control of form.elements) control.disabled = busy;
  byId('sent').hidden = !busy;
};
if (window.SubmitEvent) form.onsubmit = (event) => {
  event.preventDefault();
  const fault = fileFault([...chosen]);
  say(fault);
  if (fault) return;
  const body = new FormData(form), request = new XMLHttpRequest();
  for (const file of chosen) body.append('files', file);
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
    for (const id of ['newer', 'no-file']) if (page?.getElementById(id)) byId(id).replaceWith(page.getElementById(id));
    if (!byId('newer').hidden) byId('newer').focus();
    say(alert?.firstChild.textContent ?? 'This did not get through. Your work is still here: check your connection and try again.');
  };
  request.send(body);
};
form.onclick = (event) => {
  if (event.detail > 1 && event.target.type === 'submit') event.preventDefault();
};
onpageshow = ({ persisted }) => persisted && setBusy(false);`;

/** The page is whole without it. It is sent as it stands here, less its spare blanks, so it has no comments inside. */
export const formScript = `{${shared}${keeping}${choosing}${sending}}`.replace(
  /('[^']*')|\s*([=,;:?{}()|&<>+])\s*/g,
  '$1$2',
);
