import type { PageScript } from '../../../http/pages/page';
import { keepingAnswers } from './answers-script';
import { choosing } from './choosing-script';
import { keeping } from './keeping-script';
import { recording } from './recording-script';
import { ServedScript } from './served-script';

const shared = `
const byId = (id) => document.getElementById(id), form = byId('work'), alarm = byId('fault');
const make = (tag, given) => Object.assign(document.createElement(tag), given);
const say = (text, near = byId('sent')) => near.before(Object.assign(alarm, { textContent: text, hidden: !text }));`;

/** Until it has arrived, or if it never does, the browser's own file chooser works. */
export const filesScript = new ServedScript('files', compact(shared + choosing + recording));

/** Sent from the page, the form stays as it is after a refusal, with the chosen files, and takes over its questions. */
const sending = `
const setBusy = (busy) => {
  for (const control of form.elements) control.disabled = busy;
  byId('sent').hidden = !busy;
};
const send = (event) => {
  event.preventDefault();
  say('');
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
    for (const id of ['newer', 'no-file']) if (page?.getElementById(id)) byId(id).replaceWith(page.getElementById(id));
    if (!byId('newer').hidden) byId('newer').focus();
    say(alert?.firstChild.textContent ?? 'This did not get through. Your work is still here: check your connection and try again.');
  };
  request.send(body);
};
if (window.SubmitEvent) {
  form.onsubmit = send;
  document.head.append(make('script', { integrity: '${filesScript.integrity}', src: '${filesScript.path}' }));
}
form.onclick = (event) => {
  if (event.detail > 1 && event.target.type === 'submit') event.preventDefault();
};
onpageshow = ({ persisted }) => persisted && setBusy(false);`;

/** The page is whole without it. */
export const formScript: PageScript = {
  source: compact(shared + keeping + sending),
  loads: [filesScript.source],
};

/** It is served apart from the page, which leaves the page's 20 kB to the questions. */
export const worksheetScript = new ServedScript(
  'worksheet',
  compact(shared + keeping + keepingAnswers + sending),
  [filesScript.source],
);

/** A script is sent as it stands, less its spare blanks, so it has no comments inside, and only single quotes. */
function compact(source: string): string {
  return `{${source}}`.replace(/('[^']*')|\s*([=,;:?{}()|&<>+])\s*/g, '$1$2');
}
