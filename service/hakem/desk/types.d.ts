// For the type checker alone. The API's types are made from openapi.yaml by `make lint`.

import type { components } from "hakem-api";

type Schemas = components["schemas"];

export type AuditedFile = Schemas["AuditedFile"];
export type AuditedGame = Schemas["AuditedGame"];
export type Board = Schemas["Board"];
export type Cube = Schemas["Cube"];
export type DiceFigures = Schemas["DiceFigures"];
export type DiceStatistics = Schemas["DiceStatistics"];
export type EventReport = Schemas["EventReport"];
export type Finding = Schemas["Finding"];
export type Frame = Schemas["Frame"];
export type Move = Schemas["Move"];
export type NextSteps = Schemas["NextSteps"];
export type PlayList = Schemas["PlayList"];
export type PositionReport = Schemas["PositionReport"];
export type ProblemDocument = Schemas["Problem"];
export type Replay = Schemas["Replay"];
export type Report = Schemas["AuditReport"];
export type Score = Schemas["Score"];
export type Variant = Schemas["Variant"];
export type Verdict = Schemas["Verdict"];

export interface Replies {
  "v1/positions": PositionReport;
  "v1/score": Score;
  "v1/plays": PlayList;
  "v1/plays/next": NextSteps;
  "v1/plays/validate": Verdict;
}

export type Colour = "light" | "dark";
export type Child = Node | string | number | false | null | undefined | Child[];

/** A file that was given, under a name that no other has. */
export interface Upload {
  name: string;
  file: File;
}

/** Where one match is: in a file, or in a `member` of that file if it is a zip. */
export interface Source extends Upload {
  member?: string;
}

/** How the director wants files judged: as a query, and in words. */
export interface Choices {
  query: URLSearchParams;
  words: string[];
}

/** A turn of a match, as a finding or a frame names it. */
export interface Place {
  game: number;
  turn: number | null;
}

export interface Fix extends Place {
  text: string;
}

/** A turn as the viewer draws it: a frame, or what a finding says was or might have been played. */
export type ShownTurn = Pick<Frame, "player" | "position" | "roll" | "play" | "handed_over">;

export type NameOf = (seat: number) => HTMLElement;

/** What the desk is asked. It has at most one of `play`, `steps` and `after`. */
export interface Case {
  position: string;
  variant: string;
  rules: Record<string, unknown>;
  roll?: string;
  cube?: string;
  cube_owner?: string;
  play?: string;
  steps?: string;
  after?: string;
  /** The mover's colour, where it is not light. */
  mover?: string;
  /** The turn that led here. */
  last?: string;
  /** "jacoby", where the game began from an ID with that rule. A house rule overrides it. */
  id_rules?: string;
  /** Whether `play` was picked from the list. A link does not say. */
  isListed?: boolean;
}

/** What the service says of a case, as far as it can be judged. */
export interface Found {
  stated: Case;
  problems: import("./api.js").Problem[];
  variants?: Map<string, Variant>;
  position?: PositionReport;
  score?: Score;
  list?: PlayList;
  soFar?: NextSteps;
  verdict?: Verdict;
  board?: Element;
}
