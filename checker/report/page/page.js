"use strict";
// Users' text reaches the page only as text nodes.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const lines = new Map(Object.entries(JSON.parse(byId("lines").textContent)));
const ITEMS_AT_ONCE = 100;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const count = (n, one, many) => `${n} ${n === 1 ? one : many}`;
const nameOf = (place) => (place ? `${place.file}:${place.line}` : "");
const inOrder = (a, b) => a.file.localeCompare(b.file) || a.line - b.line;
const textAt = (file, line) => lines.get(file)?.[line];
const tag = (tone, text) => make("span", `tag ${tone}`, text);
const placeOf = (place) => place && make("span", "place", nameOf(place));
const quote = (place) => place && make("code", "", textAt(place.file, place.line)?.trim());
const named = (thing, otherwise) => (thing.name ? `'${thing.name}'` : otherwise);

const findings = report.findings.filter((finding) => finding.impact);
const findingsAt = groupBy(findings, nameOf);
const isOpen = (launch) => launch.verdict === "unchecked" && launch.runs !== "clean";

// An item has a tone, a title, a place and a body that is made when it is opened.

function stepsInSource(file, steps) {
  const atLine = groupBy(steps, (step) => step.line);
  const shown = new Set(steps.flatMap((step) => [-2, -1, 0, 1, 2].map((by) => step.line + by)));
  const source = make("div", "source");
  for (const line of [...shown].sort((a, b) => a - b)) {
    const text = textAt(file, line);
    const look = [atLine.has(line) && "marked", source.firstChild && !shown.has(line - 1) && "apart"];
    if (text !== undefined)
      source.append(
        make("div", `line ${look.filter(Boolean).join(" ")}`, make("span", "", `${line}`), make("span", "", text)),
      );
    for (const step of atLine.get(line) ?? [])
      source.append(make("div", `remark ${step.tone}`, make("b", "", `${step.label} `), step.message));
  }
  return [make("div", "place", file), source];
}

function findingItem(finding) {
  const steps = [
    { ...finding, tone: finding.impact, label: `${finding.impact}:` },
    ...finding.notes.map((note, at) => ({ ...note, tone: "step", label: `${at + 1}` })),
  ];
  return {
    ...finding,
    tone: finding.impact,
    title: [tag(finding.impact, finding.impact), finding.confirmed && tag("step", "confirmed on a GPU"), finding.message],
    place: `${nameOf(finding)} · ${finding.rule}`,
    text: finding.message,
    body: () => [
      ...[...groupBy(steps, (step) => step.file)].flatMap(([file, own]) => stepsInSource(file, own)),
      finding.cure && make("p", "", finding.cure[0].toUpperCase() + finding.cure.slice(1) + "."),
    ],
  };
}

function toneOf(launch) {
  if (launch.verdict !== "finding") return isOpen(launch) ? "unchecked" : "clean";
  const own = findingsAt.get(nameOf(launch)) ?? [];
  return own.length && own.every((finding) => finding.impact === "fragile") ? "fragile" : "wrong";
}

function verdictOf(launch) {
  if (launch.verdict === "finding") return "faulty";
  if (launch.verdict === "clean") return launch.assumes.length ? "clean if callers are right" : "clean";
  return { clean: "clean in these runs", never: "unchecked, never ran" }[launch.runs] ?? "unchecked";
}

const MEMORY = {
  array: "a CUDA array",
  caller: "a caller's memory",
  unknown: "memory that was not traced",
};
const kindOf = (memory) => MEMORY[memory.kind] ?? `${memory.kind} memory`;
const describe = (memory) => (memory.name ? `'${memory.name}', ${kindOf(memory)}` : kindOf(memory));
const identityOf = (memory) => JSON.stringify(memory);
const writersOf = groupBy(
  report.launches.flatMap((launch) => launch.writes.map((memory) => ({ launch, memory }))),
  ({ memory }) => identityOf(memory),
);

function storyOf(uses) {
  const { made, memory } = uses[0].texture;
  const events = new Map();
  const add = (place, event) => events.set(nameOf(place), { ...place, ...event });
  for (const { texture } of uses) {
    for (const place of texture.fills) add(place, { tone: "plain", what: "Written" });
    for (const place of texture.moves) add(place, { tone: "step", what: "The pointer changes" });
  }
  if (memory.origin)
    for (const { launch } of writersOf.get(identityOf(memory)) ?? [])
      add(launch, { tone: "plain", what: `Written by '${launch.kernel}'` });
  for (const { launch, texture } of uses) {
    const verb = texture.kind === "surface" ? "Used" : "Fetched";
    const what = `${texture.written ? `${verb} and written` : verb} by '${launch.kernel}'`;
    add(launch, { tone: toneOf(launch), what, verdict: verdictOf(launch) });
  }
  // The order is that of the text. A fill in another file comes before the bind.
  const rest = [...events.values()].sort(inOrder);
  const isEarly = (event) => made && event.what === "Written" && (event.file !== made.file || event.line < made.line);
  return [
    { ...memory.origin, tone: "plain", what: memory.origin ? `Allocated: ${describe(memory)}` : `On ${describe(memory)}` },
    ...rest.filter(isEarly),
    ...(made ? [{ ...made, tone: "step", what: "Bound" }] : []),
    ...rest.filter((event) => !isEarly(event)),
  ];
}

function drawEvent(event) {
  const place = event.file && event;
  const hazards = (place && findingsAt.get(nameOf(place))) || [];
  return make(
    "li",
    hazards.length ? hazards[0].impact : event.tone,
    make("div", "", make("b", "", event.what), " ", event.verdict && tag(event.tone, event.verdict), placeOf(place)),
    quote(place),
    hazards.map((finding) => make("div", "", tag(finding.impact, finding.impact), finding.message)),
  );
}

const TONES = ["wrong", "fragile", "unchecked", "clean"];
const worstFirst = (items) => items.sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));

function textureItems() {
  const uses = report.launches.flatMap((launch) => launch.textures.map((texture) => ({ launch, texture })));
  const groups = groupBy(uses, ({ launch, texture }) =>
    JSON.stringify([texture.name, texture.made ?? launch.file, texture.memory]),
  );
  return worstFirst(
    [...groups.values()].map((own) => {
      const { texture, launch } = own[0];
      const text = `${texture.kind} ${named(texture, "without a name")} on ${describe(texture.memory)}`;
      const tone = TONES.find((each) => own.some((use) => toneOf(use.launch) === each));
      return {
        tone,
        title: [tag(tone, tone), text],
        place: `${nameOf(texture.made ?? launch)} · ${count(own.length, "launch", "launches")}`,
        text: `${text} ${own.map((use) => use.launch.kernel).join(" ")}`,
        body: () => [make("ol", "story", storyOf(own).map(drawEvent))],
      };
    }),
  );
}

function list(title, entries) {
  return entries.length ? [make("p", "", title), make("ul", "", entries.map((entry) => make("li", "", entry)))] : [];
}

function launchItem(launch) {
  const tone = toneOf(launch);
  return {
    tone,
    title: [tag(tone, verdictOf(launch)), launch.kernel || "a kernel that is not known"],
    place: nameOf(launch),
    text: `${launch.kernel} ${verdictOf(launch)}`,
    body: () => [
      quote(launch),
      ...list("It uses:", launch.textures.map((each) => [`${each.kind} ${named(each, "")} on ${describe(each.memory)} `, placeOf(each.made)])),
      ...list("It writes:", launch.writes.map((each) => [`${describe(each)} `, placeOf(each.origin)])),
      ...list("It assumes that:", launch.assumes.map((note) => note.message)),
      ...list("It was left open because:", launch.reasons.map((why) => [`${why.message} `, placeOf(why)])),
    ],
  };
}

function causeItems() {
  const open = report.launches.filter(isOpen).flatMap((launch) => launch.reasons.slice(0, 1).map((why) => ({ launch, why })));
  const causes = [...groupBy(open, ({ why }) => `${nameOf(why)} ${why.message}`).values()];
  const explained = new Set(open.flatMap(({ launch, why }) => [nameOf(launch), nameOf(why)]));
  const obstacles = report.findings.filter((each) => !each.impact && !explained.has(nameOf(each)));
  return [
    ...causes
      .sort((a, b) => b.length - a.length)
      .map((own) => {
        const { why } = own[0];
        return {
          tone: "unchecked",
          title: [tag("unchecked", count(own.length, "launch", "launches")), why.message],
          place: `${nameOf(why)} · ${why.code}`,
          text: `${why.message} ${own.map(({ launch }) => `${launch.kernel} ${nameOf(launch)}`).join(" ")}`,
          body: () => [
            quote(why),
            make("p", "", make("b", "", "What to do: "), why.cure || "check it with texture-sanitizer"),
            ...list("Launches:", own.map(({ launch }) => [`${launch.kernel} `, launch.runs === "never" && tag("unchecked", "never ran"), placeOf(launch)])),
          ],
        };
      }),
    ...obstacles.map((each) => ({
      tone: "unchecked",
      title: [tag("unchecked", "in part"), each.message],
      place: nameOf(each),
      text: each.message,
      body: () => [quote(each), make("p", "", each.cure)],
    })),
  ];
}

const views = [
  { name: "Findings", items: worstFirst(findings.map(findingItem)), isOfFindings: true },
  { name: "Textures", items: textureItems() },
  { name: "Unchecked", items: causeItems() },
  { name: "Launches", items: worstFirst(report.launches.map(launchItem)) },
];
let current = views[0];
let chosen = [];

function draw(item) {
  const summary = make("summary", "", item.title, make("span", "place", item.place));
  const details = make("details", item.tone, summary);
  details.addEventListener("toggle", () => details.append(make("div", "body", item.body())), { once: true });
  return details;
}

function showMore() {
  const shown = byId("list").childElementCount;
  const next = chosen.slice(shown, shown + ITEMS_AT_ONCE).map(draw);
  byId("list").append(...next);
  byId("more").hidden = shown + next.length >= chosen.length;
  byId("status").textContent = current.items.length
    ? `Showing ${shown + next.length} of ${chosen.length}.`
    : "There are none.";
  return next[0];
}

function show(view) {
  current = view;
  for (const each of views) each.button.setAttribute("aria-pressed", each === view);
  byId("impact").hidden = byId("rule").hidden = !view.isOfFindings;
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const fits = (item, key) => !view.isOfFindings || ["", item[key]].includes(byId(key).value);
  chosen = view.items.filter((item) => {
    const text = `${item.text} ${item.place}`.toLowerCase();
    return fits(item, "impact") && fits(item, "rule") && words.every((word) => text.includes(word));
  });
  byId("list").replaceChildren();
  showMore()?.toggleAttribute("open", true);
}

function move(forwards) {
  const from = document.activeElement.closest("details");
  let next = byId("list").firstElementChild;
  if (from) next = forwards ? (from.nextElementSibling ?? showMore()) : from.previousElementSibling;
  next?.firstElementChild.focus();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") event.target.blur();
  else if (event.target.matches("input, select")) return;
  else if (event.key === "/") byId("search").focus();
  else if (event.key === "j" || event.key === "k") move(event.key === "j");
  else if (/^[1-4]$/.test(event.key)) show(views[event.key - 1]);
  else return;
  event.preventDefault();
}

function showCounts() {
  const { counts } = report;
  const withImpact = (impact) => findings.filter((finding) => finding.impact === impact).length;
  const always = [
    ["wrong", "wrong", withImpact("wrong")],
    ["fragile", "fragile", withImpact("fragile")],
    ["clean", "clean launches", counts.cleanLaunches],
    ["wrong", "faulty launches", counts.faultyLaunches],
    ["unchecked", "unchecked launches", counts.uncheckedLaunches - counts.launchesCleanInRuns],
  ];
  const ifAny = [
    ["clean", "clean in these runs", counts.launchesCleanInRuns],
    ["plain", "clean if callers are right", counts.assumingLaunches],
    ["plain", "accepted or filtered", counts.suppressed + counts.baselined + counts.filtered],
  ];
  for (const [tone, label, number] of [...always, ...ifAny.filter((each) => each[2])])
    byId("counts").append(make("div", number ? tone : "plain", make("dt", "", label), make("dd", "", `${number}`)));
  for (const failure of report.notAnalysed.failures)
    byId("failures").append(make("p", "", `'${failure.file}' was not analysed: ${failure.message}`));
}

const project = report.sourceRoot.split("/").pop();
document.title = `texture-tidy: ${project}`;
byId("project").textContent = `${project}, ${count(report.counts.files, "file", "files")}`;
showCounts();
for (const view of views) {
  view.button = make("button", "", `${view.name} ${view.items.length}`);
  view.button.addEventListener("click", () => show(view));
  byId("views").append(view.button);
}
for (const rule of [...new Set(findings.map((finding) => finding.rule))].sort())
  byId("rule").append(make("option", "", rule));
for (const id of ["search", "impact", "rule"]) byId(id).addEventListener("input", () => show(current));
byId("more").addEventListener("click", () => showMore().firstElementChild.focus());
document.addEventListener("keydown", onKey);
show(views.find((view) => view.items.length) ?? current);
