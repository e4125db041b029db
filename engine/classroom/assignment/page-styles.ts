export const PAGE_STYLES = `
:root {
  --paper: light-dark(#fcfbf8, #0f1412);
  --well: light-dark(#f4f3ed, #19211e);
  --line: light-dark(#e2e0d6, #29342f);
  --ink: light-dark(#17211d, #edf2ee);
  --text: light-dark(#2f3a35, #c9d3cd);
  --accent: light-dark(#0d6b45, #7fe0a8);
}
* { box-sizing: border-box; }
body {
  max-width: 90rem;
  margin: 0 auto;
  padding: 0 clamp(1rem, 3vw, 2.5rem) 1rem;
  background: var(--paper);
  color: var(--text);
  font: 1rem/1.6 system-ui, sans-serif;
}
header {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 2rem;
  align-items: center;
  justify-content: space-between;
  padding: 2rem 0 1.25rem;
  border-bottom: 1px solid var(--line);
}
header a {
  padding: 0.45rem 1.1rem;
  border-radius: 2rem;
  background: var(--accent);
  color: var(--paper);
  font-weight: 600;
  text-decoration: none;
}
h1, h2, h3 { color: var(--ink); line-height: 1.2; letter-spacing: -0.015em; }
h1 { margin: 0; font-size: clamp(1.75rem, 4vw, 2.5rem); }
h2 { margin: 1.75rem 0 0.75rem; font-size: 1.3rem; }
a { color: var(--accent); }
main { display: grid; grid-template-columns: minmax(0, 1fr); column-gap: 3rem; }
article > p:first-child { margin-top: 1.75rem; }
img { max-width: 100%; }
code { font: 0.9em ui-monospace, monospace; }
:not(pre) > code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--well); }
pre { padding: 0.75rem 1rem; overflow-x: auto; border-radius: 8px; background: var(--well); }
table { display: block; overflow-x: auto; border-collapse: collapse; }
th, td { padding: 0.4rem 1.5rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--ink); }
.marks tr > :last-child { padding-right: 0; text-align: right; font-variant-numeric: tabular-nums; }
.marks tbody th { font-weight: normal; }
.marks tfoot :is(th, td) { border: 0; font-weight: 600; }
#lab { grid-column: 1 / -1; }
#lab > p { margin-top: 0; }
@media (min-width: 60rem) {
  main { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  aside critter-world { position: sticky; top: 1rem; }
}
@media print { header a, aside, #lab { display: none; } }
`;
