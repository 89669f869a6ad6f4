// The style and the script of the self-contained page.

export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f7f4ee, #16171d); --card: light-dark(#fff, #20222b); --ink: light-dark(#1e2029, #ecebe6);
  --soft: light-dark(#5b5e6b, #a9abb6); --rule: light-dark(#e2ddd2, #353845);
  --flaw: light-dark(#b3261e, #ff8f85); --note: light-dark(#8a5a00, #f0bb5e); --sound: light-dark(#1d6b45, #74d3a2);
  --info: light-dark(#2b5f9e, #8dbcf0); --chart-accent: var(--info); --chart-second: var(--note);
  --serif: 'Iowan Old Style', 'Palatino Linotype', Palatino, Charter, Georgia, serif;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; overflow-wrap: break-word; }
main { max-width: 70rem; margin: 0 auto; padding: 2.5rem 1.25rem 3rem; }
h1, h2, h3 { font-family: var(--serif); line-height: 1.15; margin: 0; }
h1 { font-size: clamp(2.2rem, 6vw, 3.4rem); }
h2 { font-size: 1.6rem; margin: 2.5rem 0 1rem; }
h3 { font-size: 1.4rem; margin: 0.35rem 0 0.6rem; }
p { margin: 0 0 0.75rem; }
a { color: var(--info); }
b { white-space: nowrap; }
code { font: 0.9em ui-monospace, monospace; padding: 0.15em 0.4em; border-radius: 5px; background: var(--paper); border: 1px solid var(--rule); user-select: all; display: inline-block; }
.kicker, .label { font-size: 0.75rem; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; color: var(--tone, var(--soft)); margin: 0; }
.headline { font: 1.35rem/1.3 var(--serif); margin: 0.5rem 0 1.5rem; color: var(--soft); }
.small, figcaption span, summary, footer { color: var(--soft); font-size: 0.85rem; }
[data-tone='flaw'] { --tone: var(--flaw); } [data-tone='note'] { --tone: var(--note); }
[data-tone='sound'] { --tone: var(--sound); } [data-tone='info'] { --tone: var(--info); }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.6rem; }
nav a { padding: 0.7rem 0.8rem; background: var(--card); color: inherit; text-decoration: none; line-height: 1.3; font-weight: 600;
  border: 1px solid var(--rule); border-top: 4px solid var(--tone); border-radius: 8px; }
nav a:hover { border-color: var(--tone); }
nav .label { display: block; margin-bottom: 0.3rem; letter-spacing: 0.04em; }
article, .sheet { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; padding: 1.4rem; margin-bottom: 1rem; }
article { display: grid; gap: 1rem 2rem; grid-template-columns: minmax(0, 1fr); border-left: 5px solid var(--tone); break-inside: avoid; }
article[data-part='remedies'] { margin: -0.4rem 0 1rem 1.5rem; }
figure { margin: 0; min-width: 0; } figcaption { font-weight: 600; font-size: 0.9rem; margin-bottom: 0.4rem; }
figcaption span { display: block; font-weight: 400; }
figure .narrow { display: none; }
summary { cursor: pointer; padding: 0.3rem 0; }
.watch { display: inline-block; font-weight: 600; padding: 0.3rem 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.5rem; text-align: right; border-bottom: 1px solid var(--rule); white-space: nowrap; }
tr > :first-child { text-align: left; white-space: normal; } tbody th { font-weight: 500; }
footer { margin-top: 2rem; }
.replay { display: none; position: fixed; inset: 0; background: #000a; padding: min(4vh, 3vw); }
.replay:target { display: grid; place-items: center; }
.replay > div { display: flex; flex-direction: column; gap: 0.5rem; width: min(46rem, 100%); height: min(46rem, 100%); min-height: 0;
  background: var(--card); border-radius: 12px; padding: 1.1rem; }
.replay header, .controls { display: flex; gap: 0.6rem; align-items: center; justify-content: space-between; }
.replay p { margin: 0; } .move { font-weight: 600; min-height: 1.55em; }
.replay pre { flex: 1; margin: 0; padding: 0.7rem; overflow: auto; background: var(--paper); border-radius: 8px; font: 0.82rem/1.45 ui-monospace, monospace; white-space: pre-wrap; }
mark { background: light-dark(#ffe9a8, #5b4a14); color: inherit; }
.controls input { flex: 1; min-width: 0; accent-color: var(--info); }
button { font: inherit; min-width: 2.75rem; min-height: 2.75rem; padding: 0 0.8rem; color: inherit; background: var(--paper); border: 1px solid var(--rule); border-radius: 8px; cursor: pointer; }
@media (min-width: 60rem) { article:has(figure) { grid-template-columns: minmax(0, 1fr) 32.5rem; } }
@media (max-width: 36rem) {
  main { padding: 1.5rem 0.6rem; } article, .sheet { padding: 1rem 0.8rem; } article[data-part='remedies'] { margin-left: 0; }
  figure .wide { display: none; } figure .narrow { display: block; }
}
@media print { body { background: none; } .watch, details { display: none; } }
`;

/** Steps through the replays. Without it, each still shows the position that matters. */
export const SCRIPT = `
for (const replay of document.querySelectorAll('.replay')) {
  const { lines, from, frames } = JSON.parse(replay.querySelector('script').textContent);
  const slider = replay.querySelector('input');
  const show = () => {
    const place = Number(slider.value) - from;
    const before = frames[Math.max(0, place - 1)].lines;
    replay.querySelector('.move').textContent = 'Move ' + slider.value + '. ' + frames[place].move;
    replay.querySelector('pre').replaceChildren(...frames[place].lines.map((line, row) => {
      const isSame = before.length === frames[place].lines.length ? before[row] === line : before.includes(line);
      const shown = document.createElement(isSame ? 'span' : 'mark');
      shown.textContent = lines[line] + '\\n';
      return shown;
    }));
  };
  slider.addEventListener('input', show);
  for (const button of replay.querySelectorAll('button'))
    button.addEventListener('click', () => { slider.stepUp(Number(button.value)); show(); });
  addEventListener('hashchange', () => location.hash === '#' + replay.id && slider.focus());
  replay.addEventListener('keydown', ({ key }) => key === 'Escape' && replay.querySelector('header a').click());
  show();
}
`;
