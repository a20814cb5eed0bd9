/** Sent inside each server-rendered page, so that a student's page is one small request. */
export const pageStyle = `
:root{color-scheme:light dark;--paper:#faf8f3;--card:#fff;--ink:#1d1f1c;--soft:#5d6159;--line:#e4dfd3;--edge:#8a8d84;--accent:#23604a;--on-accent:#fff;--fill:var(--accent);--on-fill:var(--on-accent);--good:#e3f1e9;--warn:#fbf0d4;--bad:#fbe9e5;--bad-ink:#9a2c18}
@media(prefers-color-scheme:dark){:root{--paper:#151815;--card:#1e221e;--ink:#edeee8;--soft:#a7aca2;--line:#333932;--edge:#757b71;--accent:#7fcaa8;--on-accent:#10231b;--good:#1c3329;--warn:#3a3118;--bad:#3d221c;--bad-ink:#f5a796}}
*{box-sizing:border-box}
body{margin:0;background:var(--paper);color:var(--ink);font:16px/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:680px;margin:0 auto;padding:32px 16px 48px;display:grid;grid-template-columns:minmax(0,1fr);gap:16px}
[hidden]{display:none!important}
h1,h2,p,blockquote{margin:0}
h2{font-size:18px;line-height:1.3}
h1{font-size:24px;line-height:1.25;letter-spacing:-.01em}
a{color:var(--accent)}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
.card,#work{display:grid;grid-template-columns:minmax(0,1fr);gap:12px}
.card{padding:24px;background:var(--card);border:1px solid var(--line);border-radius:12px}
.logo{max-width:100%;height:64px;padding:8px;border-radius:8px;background:#fff;object-fit:contain}
.inked{display:block;width:100%;height:auto;outline:1px solid var(--line)}
.soft{color:var(--soft);font-size:14px}
.due{color:var(--accent);font-size:14px;font-weight:600}
.due.late{color:var(--bad-ink)}
.written{white-space:pre-wrap}
.note{padding:12px 16px;border-radius:12px;background:var(--good)}
.note.warn{background:var(--warn)}
.note.plain{background:var(--line)}
.note>strong{display:block;font-size:18px}
.note a{color:inherit}
.note blockquote{margin:8px 0;padding:12px;border-radius:8px;background:var(--card)}
.score{margin-left:4px;font-size:24px}
.note.bad{background:var(--bad);color:var(--bad-ink)}
.prose>*{margin-block:0 12px}
.prose>:last-child{margin-bottom:0}
.prose :is(h3,h4,h5,h6){font-size:16px}
.prose :is(ul,ol){padding-inline-start:24px}
.prose blockquote{margin-inline:0;padding-inline-start:12px;border-inline-start:3px solid var(--line)}
.prose pre{padding:12px;border-radius:8px;background:var(--paper);white-space:pre-wrap;unicode-bidi:plaintext}
.prose li[dir]{margin-inline-start:24px}
.prose .scrolls{overflow-x:auto;overflow-wrap:normal}
:is(.prose,label,legend) img{max-width:100%;background:#fff;vertical-align:middle}
.prose audio{width:100%;margin:8px 0}
.prose table{border-collapse:collapse}
.prose :is(td,th){padding:4px 8px;border:1px solid var(--line);text-align:start}
.more{justify-self:start;margin:-4px 0 -8px;padding:12px 0;font-size:14px;font-weight:600}
.rows,.ticks{margin:0;padding:0;list-style:none}
.rows{border:1px solid var(--line);border-radius:8px}
.rows>*+*{border-top:1px solid var(--line)}
.row,.ticks li{display:flex;gap:12px}
.row{align-items:center;min-height:48px;padding:0 12px;font-weight:400}
.row>:is(a,bdi){padding:12px 0}
.row small{margin-left:auto;color:var(--soft);white-space:nowrap}
.row input{flex:none;width:24px;height:24px;margin:0;accent-color:var(--accent)}
.row>.row{flex:1;padding:0}
.row canvas{flex:none;width:48px;height:48px;margin:4px 0;border-radius:4px;object-fit:cover}
.row>span{flex:1;padding:8px 0}
.row>span small{display:block}
.row>:is(label+a,button.plain){flex:none;min-height:44px}
.rows:not([hidden])~input{color:transparent}
.ticks span{flex:none;width:16px;color:var(--accent);font-weight:700}
audio{display:block;width:calc(100% - 24px);height:40px;margin:0 12px 12px}
#work{gap:20px}
details #work{margin-top:8px}
details.card{display:block}
summary{margin:-12px 0;padding:12px 0;font-weight:600;cursor:pointer}
[open]>summary{margin-bottom:0}
fieldset{min-width:0;margin:0;padding:0;border:0}
legend{margin-bottom:8px;padding:0}
label,legend{font-weight:600}
.field{display:grid;gap:8px}
[type=file]{width:100%;min-width:0;padding:8px;border:1px dashed var(--edge);border-radius:8px;color:var(--soft);font:inherit;font-size:14px}
::file-selector-button{min-height:44px;margin-right:12px;padding:0 16px;border:0;border-radius:8px;background:var(--good);color:var(--ink);font:inherit;font-weight:600;cursor:pointer}
progress{width:100%;accent-color:var(--accent)}
.actions{display:flex;flex-wrap:wrap;gap:8px}
textarea{width:100%;padding:12px;border:1px solid var(--edge);border-radius:8px;background:none;color:inherit;font:inherit;resize:vertical}
button{justify-self:start;min-height:44px;padding:0 24px;border:1px solid var(--accent);border-radius:8px;background:var(--fill);color:var(--on-fill);font:inherit;font-weight:600;cursor:pointer}
.quiet{border:1px solid var(--edge);background:none;color:inherit}
button.plain{min-height:0;padding:0;border:0;background:none;color:inherit;text-decoration:underline}
button:disabled{opacity:.6}
@media(max-width:480px){main{padding-top:20px}.card{padding:16px}button{justify-self:stretch}.actions{flex-direction:column}}
`.replaceAll('\n', '');

/** For the pages that list or show messages and homework, so that a student's form need not carry it. */
export const listStyle = `
.messages{margin:0;padding:0;gap:0;list-style:none}
.messages li+li{border-top:1px solid var(--line)}
.messages a{display:grid;padding:12px 20px;color:inherit;text-decoration:none}
.messages a:hover strong{color:var(--accent)}
iframe{width:100%;height:520px;border:1px solid var(--line);border-radius:12px;background:#fff}
`;
