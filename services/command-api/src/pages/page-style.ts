/** Sent inside each server-rendered page, so that a student's page is one small request. */
export const pageStyle = `
:root{color-scheme:light dark;--paper:#faf8f3;--card:#fff;--ink:#1d1f1c;--soft:#5d6159;--line:#e4dfd3;--edge:#8a8d84;--accent:#23604a;--on-accent:#fff;--good:#e3f1e9;--bad:#fbe9e5;--bad-ink:#9a2c18}
@media(prefers-color-scheme:dark){:root{--paper:#151815;--card:#1e221e;--ink:#edeee8;--soft:#a7aca2;--line:#333932;--edge:#757b71;--accent:#7fcaa8;--on-accent:#10231b;--good:#1c3329;--bad:#3d221c;--bad-ink:#f5a796}}
*{box-sizing:border-box}
body{margin:0;background:var(--paper);color:var(--ink);font:16px/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:680px;margin:0 auto;padding:32px 16px 48px;display:grid;grid-template-columns:minmax(0,1fr);gap:16px}
h1,p{margin:0}
h1{font-size:24px;line-height:1.25;letter-spacing:-.01em}
a{color:var(--accent)}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
.card{display:grid;grid-template-columns:minmax(0,1fr);gap:12px;padding:24px;background:var(--card);border:1px solid var(--line);border-radius:12px}
.soft{color:var(--soft);font-size:14px}
.due{color:var(--accent);font-size:14px;font-weight:600}
.due.late{color:var(--bad-ink)}
.written{white-space:pre-wrap}
.note{padding:12px 16px;border-radius:12px;background:var(--good)}
.note.bad{background:var(--bad);color:var(--bad-ink)}
label{font-weight:600}
textarea{width:100%;padding:12px;border:1px solid var(--edge);border-radius:8px;background:none;color:inherit;font:inherit;resize:vertical}
button{justify-self:start;min-height:44px;padding:0 24px;border:0;border-radius:8px;background:var(--accent);color:var(--on-accent);font:inherit;font-weight:600;cursor:pointer}
.messages{margin:0;padding:0;gap:0;list-style:none}
.messages li+li{border-top:1px solid var(--line)}
.messages a{display:grid;padding:12px 20px;color:inherit;text-decoration:none}
.messages a:hover strong{color:var(--accent)}
iframe{width:100%;height:520px;border:1px solid var(--line);border-radius:12px;background:#fff}
@media(max-width:480px){main{padding-top:20px}.card{padding:16px}.messages{padding:0}button{justify-self:stretch}}
`;
