// What embed.js and the lab in its frame say to each other, over a channel of their own.
import type { Settings } from "./api";

/** Opens the channel. In a deck, the arrow keys turn slides. */
export interface Greeting {
  fitlab: "connect";
  deck: boolean;
}

export type Call = { id: number; set?: Settings };

export type News =
  | { id: number; settings?: Settings; error?: string }
  | { changed: Settings }
  | { height: number }
  | { key: string; keyCode: number };
