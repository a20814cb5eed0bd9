/**
 * Sent only with a page that has a formula. Roots and brackets stretch only in a font made for mathematics, so ours
 * is fetched where the device has none. A phone may hide scroll bars, so a shadow shows that there is more. The
 * app has the other rules in formulas.css.
 */
export const formulaStyle = `
@font-face{font-family:"Chalkpost Math";src:url(/fonts/math.woff2);font-display:swap}
math{display:inline-flex;flex-wrap:wrap;align-items:baseline;font:1.1em/normal "Cambria Math","STIX Two Math","Noto Sans Math","Latin Modern Math","DejaVu Math TeX Gyre","Chalkpost Math",math;direction:ltr;white-space:nowrap}
math>mrow{padding:.25ex 0}
math[display]{display:block;display:block math;width:max-content;margin:auto}
.formula{display:inline-block;max-width:100%;padding:2px;overflow:auto hidden;vertical-align:middle;direction:ltr}
.formula.display{display:block;padding:8px 2px}
.formula::-webkit-scrollbar{height:6px}
.formula::-webkit-scrollbar-thumb{border-radius:3px;background:#8a8d84}
.formula[tabindex]{background:linear-gradient(var(--card) 0 0) 100%/16px 100% no-repeat local,linear-gradient(to left,var(--edge),#0000) 100%/12px 100% no-repeat}
[mathcolor]{-webkit-text-fill-color:color-mix(in srgb,currentColor 65%,var(--ink))}
mspace[mathbackground]{background:currentColor}
mrow[mathbackground]{padding:.2em}
mrow[mathbackground]:not([mathcolor]){color:#000}
.tml-left{text-align:left;text-align:-webkit-left}
.tml-right{text-align:right;text-align:-webkit-right}
.tml-fbox{padding:3px;border:1px solid}
.tml-bold{font-weight:700}
.tml-prime{padding-left:.1em}
.tml-vec{transform:scale(.75)}
.flush-left{padding-left:0}
.flush-right{padding-right:0}
.gap-left{padding-left:1em}
.rule-above{border-top:1px solid}
.rule-below{border-bottom:1px solid}
.rule-left{border-left:1px solid}
.rule-right{border-right:1px solid}
.mirrored{transform:scaleX(-1)}
.lap-base{position:relative}
.lap-left{position:absolute;right:0;bottom:0}
.tml-overline,.actuarial,.longdiv-top{padding-top:.1em;border-top:.065em solid}
.tml-underline,.phasor-bottom{padding-bottom:.1em;border-bottom:.065em solid}
.actuarial{border-right:.065em solid}
.longdiv-top,.phasor-bottom{padding-left:.25em;border-left:.065em solid}
.circle-pad{padding:.25em;border:.065em solid;border-radius:50%}
[class*=strike]{--strike:#0000 calc(50% - 1px),currentColor 50%,#0000 calc(50% + 1px);padding:.1em}
.updiagonalstrike{background:linear-gradient(to top left,var(--strike))}
.downdiagonalstrike{background:linear-gradient(to top right,var(--strike))}
.horizontalstrike{background:linear-gradient(var(--strike))}
.updiagonalstrike.downdiagonalstrike{background:linear-gradient(to top left,var(--strike)),linear-gradient(to top right,var(--strike))}
@supports (-moz-appearance:none){math{display:inline}}
`.replaceAll('\n', '');
