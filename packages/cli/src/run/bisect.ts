/** The search for the one site, among candidates, that moves a piece of prompt text. */
export class Search<Site> {
  #candidates: Site[];
  /** Sites that were set aside without being cleared. One of them may move the text too. */
  readonly #unproven = new Set<Site>();
  readonly #tierOf: (site: Site) => number;
  #moved = false;
  #stood = false;

  /** Sites of a lower tier are likelier. */
  constructor(candidates: Site[], tierOf: (site: Site) => number) {
    this.#candidates = candidates;
    this.#tierOf = tierOf;
  }

  /** Text that moves in every run, whatever is varied, has another cause. So it must have stood still once. */
  get culprit(): Site | undefined {
    return this.#moved && this.#stood && this.#candidates.length === 1 ? this.#candidates[0] : undefined;
  }

  get open(): boolean {
    return this.#candidates.length > 0 && !this.culprit;
  }

  /** Whether only a run that leaves the last candidate alone can settle it. */
  get needsControl(): boolean {
    return this.#moved && !this.#stood && this.#candidates.length === 1;
  }

  /** The likeliest tier of the candidates or, when only one tier is left, half of it. */
  nextTrial(): Site[] {
    const best = Math.min(...this.#candidates.map(this.#tierOf));
    const tier = this.#candidates.filter((site) => this.#tierOf(site) === best);
    return tier.length < this.#candidates.length ? tier : tier.slice(0, Math.ceil(tier.length / 2));
  }

  /** Whether a run that varies these sites would leave this search none the wiser, should the text move. */
  isBlurredBy(varied: Site[]): boolean {
    return varied.some((site) => this.#unproven.has(site));
  }

  /** Whether a run that varies these sites splits the candidates, or tries the last one. */
  isNarrowedBy(varied: Site[]): boolean {
    return this.#candidates.length === 1 || this.#candidates.some((site) => !varied.includes(site));
  }

  learn(varied: Site[], moved: boolean): void {
    const inTrial = this.#candidates.filter((site) => varied.includes(site));
    const rest = this.#candidates.filter((site) => !varied.includes(site));
    if (!moved) {
      this.#stood = true;
      this.#candidates = rest;
      for (const site of varied) this.#unproven.delete(site);
    } else if (!this.isBlurredBy(varied)) {
      this.#moved = true;
      this.#candidates = inTrial;
      for (const site of rest) this.#unproven.add(site);
    }
  }
}

/** The sites to vary in the next run: a trial for the first open search, and for each other that can share the run. */
export function nextVariation<Site>(open: Search<Site>[]): Site[] {
  const sharing: Search<Site>[] = [];
  let varied: Site[] = [];
  for (const search of open.filter(({ needsControl }) => !needsControl)) {
    const trial = search.nextTrial();
    const joined = [...new Set([...varied, ...trial])];
    if ([...sharing, search].some((each) => each.isBlurredBy(joined) || !each.isNarrowedBy(joined))) continue;
    sharing.push(search);
    varied = joined;
  }
  return varied;
}
