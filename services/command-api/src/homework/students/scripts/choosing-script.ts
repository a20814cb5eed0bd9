import { limits } from '@chalkpost/contract';

/**
 * A camera gives one photo at a time, and a chooser would replace the first with the second, so the page holds the
 * chosen files in lists of its own. Phones call them all "image.jpg", so each row has a small picture.
 */
export const choosing = `
const chosen = new Map(), counts = new Map();
const chosenFiles = () => [...chosen.values()].map(({ file }) => file);
const choosers = [...form.querySelectorAll('[type=file]')];
const listOf = (chooser) => chooser.parentNode.querySelector('ul');
const fileFault = (added) => {
  const files = [...chosenFiles(), ...added], large = files.find(({ size }) => size > ${limits.fileBytes});
  if (large) return '“' + large.name + '” is too large. A file can have at most ${limits.fileBytes / 2 ** 20} MB.';
  const count = files.length + form.querySelectorAll('[name^=keep-]:checked').length;
  return count > ${limits.files} ? 'There can be at most ${limits.files} files.' : '';
};
const count = (name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name);
for (const box of form.querySelectorAll('[name^=keep-]')) count(box.dataset.name);
const showChosen = (chooser) => {
  const list = listOf(chooser), [caption] = chooser.labels, more = ': add another';
  list.hidden = !list.firstChild;
  caption.textContent = caption.textContent.replace(more, '') + (list.hidden ? '' : more);
  if (chosen.size) byId('no-file').hidden = true;
};
const choose = (file, chooser, isRecording) => {
  const place = count(file.name), label = file.name + (place > 1 ? ' (' + place + ')' : '');
  const item = make('li'), row = make('p', { className: 'row' }), words = make('span');
  const remove = make('button', { type: 'button', className: 'plain', textContent: 'Remove' });
  const player = isRecording && make('audio', { controls: true, src: URL.createObjectURL(file) });
  remove.setAttribute('aria-label', 'Remove ' + label);
  remove.onclick = ({ detail }) => {
    if (detail > 1) return;
    chosen.delete(item);
    item.remove();
    if (player) URL.revokeObjectURL(player.src);
    showChosen(chooser);
    say('');
    chooser.focus();
  };
  words.append(make('bdi', { textContent: label }), make('small', { textContent: Math.ceil(file.size / 1024) + ' kB' }));
  row.append(words, remove);
  item.append(row);
  if (player) item.appendChild(player).setAttribute('aria-label', label);
  chosen.set(item, { file, chooser, isRecording });
  listOf(chooser).append(item);
  showChosen(chooser);
  if (file.type.startsWith('image/')) createImageBitmap(file, { resizeWidth: 96 }).then((picture) => {
    const canvas = make('canvas', { width: picture.width, height: picture.height });
    canvas.getContext('2d').drawImage(picture, 0, 0);
    row.prepend(canvas);
  }, () => {});
};
const takeFrom = (chooser) => {
  const files = [...chooser.files], fault = files.length ? fileFault(files) : '';
  if (files.length) say(fault, chooser);
  if (!fault) for (const file of files) choose(file, chooser);
  chooser.value = '';
};
const refuse = (event, fault, near) => {
  event.preventDefault();
  event.stopImmediatePropagation();
  say(fault, near);
};
choosers.forEach(takeFrom);
form.addEventListener('change', ({ target }) => target.type === 'file' && takeFrom(target));
form.addEventListener('formdata', ({ formData }) => {
  for (const { file, chooser } of chosen.values()) formData.append(chooser.name, file);
});
document.addEventListener('submit', (event) => {
  if (event.target === form && fileFault([])) refuse(event, fileFault([]));
}, true);`;
