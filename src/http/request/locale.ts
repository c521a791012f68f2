import type { IncomingMessage } from "node:http";
import { english, type Say } from "../../wording/say";

/** The language of whoever sent a request. English is the only one that has a catalogue. */
export const sayTo: (request: IncomingMessage) => Say = () => english;
