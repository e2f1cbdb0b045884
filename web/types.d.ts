// The data that src/site/ writes. It is read by the type checker, and is not part of a site.

/** A place in `Index.objects`. */
type Place = number;
/** A place in the `texts` of the same file. */
type TextNumber = number;
/** The game's text: parts that are plain, or have a colour. */
type Rich = (string | [text: string, colour: string])[];

/** An object, with or without a remark, or the name of what has no page, such as any altar. */
type Link = Place | [place: Place, remark: string] | string;

interface Row {
  kind: string;
  id: string;
  name: string;
  /** `stock` and `unused` are the game's own, which the map does or does not lead to. `random` is its pool of items. */
  status: "new" | "changed" | "stock" | "random" | "unused";
  properNames?: string[];
  suffix?: string;
  icon?: string;
  hero?: boolean;
  /** A pair is a number to sort by, and the text that is shown for it. */
  cells: (string | number | [number, string] | null)[];
  skills?: Place[];
  builds?: Place[];
  trains?: Place[];
  researches?: Place[];
  becomes?: Place[];
  sells?: Place[];
  requires?: Place[];
}

interface Index {
  title: string;
  author: string;
  description: string;
  facts: string[];
  preview: string;
  terrain: string;
  since: string;
  pageSize: number;
  kinds: Record<string, { columns: string[]; fields: [key: string, label: string][] }>;
  objects: Row[];
}

/** `position` is a line, or a byte with its sign changed. */
type Step = [role: number, value: TextNumber, file: number, position: number, note: TextNumber];
type Story = [value: TextNumber, steps: Step[], notes: TextNumber[], formula?: TextNumber, inputs?: [TextNumber, Story][]];
type Shown = [text: TextNumber, changed: 0 | 1, story: Story];

interface Details {
  id: string;
  base?: Place;
  /** A level that is left out has the values of the one before it. */
  levels: number[];
  lastLevel: number;
  tooltips: { label: string; title: Rich; body: Rich }[];
  inMap: string[];
  links: { label: string; to: Link[] }[];
  cells: (Story | null)[];
  /** A value of 0 comes from the same place as that of the level before. */
  sections: { heading: string; rows: [field: number, values: (Shown | 0)[]][] }[];
  hero?: { levels: number[]; stats: { label: string; values: string[]; story: Story }[] };
}

/** What the stories of one file refer to by number. */
interface Words {
  texts: string[];
  files: string[];
}

interface Page extends Words {
  objects: Details[];
}

interface Factors {
  name: string;
  key: string;
  factors: number[];
  story: Story;
}

interface Damage extends Words {
  defences: string[];
  attacks: Factors[];
  armours: number[];
  armour: Factors;
}

interface NoteLine {
  label: string;
  /** A role of 1 is text that has gone, and 2 is new. */
  pieces: [text: string, role: 0 | 1 | 2][];
  field?: string;
  level?: number;
}

interface Note {
  title: string;
  /** All of them, if the title has no room for all. */
  names: string[];
  /** None for what was removed, and for the map itself. */
  places: Place[];
  status: "added" | "changed" | "removed";
  lines: NoteLine[];
  parts: Note[];
}

type Child = Node | string | false | null | undefined | Child[];
