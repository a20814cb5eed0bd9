/** Only a worksheet's page carries it. Its rules go by element, since a class would be repeated for each option. */
export const worksheetStyle = `
.q,.q>[id],.q fieldset{display:grid;grid-template-columns:minmax(0,1fr);gap:8px}
.q{padding-bottom:16px;border-bottom:1px solid var(--line)}
.q:last-child{padding:0;border:0}
.q h3{display:flex;gap:12px;align-items:baseline;margin:0;font-size:16px}
h3 small{flex:1 0 4em;color:var(--soft);font-size:14px;font-weight:400;text-align:end}
h3 b{color:var(--ink);font-size:16px}
.q>ul{margin:0}
.q>fieldset>label,.q>input{min-height:44px;padding:8px 12px;border:1px solid var(--edge);border-radius:8px;background:none;color:inherit;font:inherit}
.q>fieldset>label{display:flex;gap:12px;align-items:center;unicode-bidi:plaintext}
.q>fieldset>label:has(:checked){border-color:var(--accent);background:var(--good)}
.q label>input{flex:none;width:24px;height:24px;margin:0;accent-color:var(--accent)}
.q label>span{min-width:0}
.a img{max-width:100%}
.q .scale{display:flex;flex-wrap:wrap;gap:4px}
.q .scale>label{flex:auto;gap:4px;padding:8px 6px}
.a{padding:8px 12px;border-inline-start:3px solid var(--edge);background:var(--paper);white-space:pre-wrap;unicode-bidi:plaintext}
.on-enter{position:fixed;top:-99px;opacity:0}
`.replaceAll('\n', '');
